//! The one hash whose value may be written down: in a file's name, a PDF, a pack code or a seed.

/// The 64-bit FNV-1a hash of some bytes, which is the same in every release and on every machine.
///
/// It is not a `Hasher`, because the bytes that `Hash` supplies differ from machine to machine.
#[derive(Clone, Copy, Debug)]
pub struct Fingerprint(u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fingerprint {
    /// The value for `parts` laid end to end.
    pub fn of(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> u64 {
        let mut fingerprint = Self::default();
        for part in parts {
            fingerprint.add(part.as_ref());
        }
        fingerprint.value()
    }

    pub fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    pub fn value(self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_matches_the_published_fnv_vectors() {
        assert_eq!(Fingerprint::of(["a"]), 0xaf63_dc4c_8601_ec8c);
        assert_eq!(Fingerprint::of(["foo", "bar"]), 0x8594_4171_f739_67e8);
    }
}
