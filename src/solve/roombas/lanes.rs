//! Four bitboards worked on as one: in plain Rust anywhere, and in one register where there is AVX2.

pub const LANES: usize = 4;

/// Four bitboards in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Quad(pub [u64; LANES]);

/// Four bitboards in the processor. Every operation but `transpose` treats each on its own.
pub trait Lanes: Copy {
    fn load(quad: Quad) -> Self;
    fn store(self) -> Quad;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn shl(self, bits: i32) -> Self;
    fn shr(self, bits: i32) -> Self;
    fn is_empty(self) -> bool;
    /// Swaps the rows and columns of a four by four block of bitboards.
    fn transpose(block: [Self; LANES]) -> [Self; LANES];

    #[inline(always)]
    fn splat(squares: u64) -> Self {
        Self::load(Quad([squares; LANES]))
    }
}

/// A piece of work that can be done with any kind of lanes.
///
/// `run` and all that it calls must be `#[inline(always)]`, so as to be compiled for that kind.
pub trait Kernel {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs `kernel` with the fastest lanes that this processor has.
pub fn run_fastest<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2, which is all that `avx2::run` asks.
        return unsafe { avx2::run(kernel) };
    }
    kernel.run::<Quad>()
}

macro_rules! lane_by_lane {
    ($a:expr, $op:tt, $b:expr) => {{
        let (a, b) = ($a, $b);
        Quad([a[0] $op b[0], a[1] $op b[1], a[2] $op b[2], a[3] $op b[3]])
    }};
}

impl Lanes for Quad {
    #[inline(always)]
    fn load(quad: Quad) -> Self {
        quad
    }

    #[inline(always)]
    fn store(self) -> Quad {
        self
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        lane_by_lane!(self.0, &, other.0)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        lane_by_lane!(self.0, |, other.0)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.and(lane_by_lane!(other.0, ^, [u64::MAX; LANES]))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        lane_by_lane!(self.0, +, other.0)
    }

    #[inline(always)]
    fn shl(self, bits: i32) -> Self {
        lane_by_lane!(self.0, <<, [bits; LANES])
    }

    #[inline(always)]
    fn shr(self, bits: i32) -> Self {
        lane_by_lane!(self.0, >>, [bits; LANES])
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    fn transpose([Quad(a), Quad(b), Quad(c), Quad(d)]: [Self; LANES]) -> [Self; LANES] {
        [0, 1, 2, 3].map(|lane| Quad([a[lane], b[lane], c[lane], d[lane]]))
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Kernel, LANES, Lanes, Quad};

    #[target_feature(enable = "avx2")]
    pub fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }

    /// Private to this module, so its methods can be reached only through `run`.
    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    // SAFETY: no method touches memory. The intrinsics need only AVX2, which the caller of `run` has
    // vouched for, and `Quad` and `__m256i` are both 32 bytes in which every bit pattern is valid.
    impl Lanes for Avx2 {
        #[inline(always)]
        fn load(quad: Quad) -> Self {
            Self(unsafe { transmute::<Quad, __m256i>(quad) })
        }

        #[inline(always)]
        fn store(self) -> Quad {
            unsafe { transmute::<__m256i, Quad>(self.0) }
        }

        #[inline(always)]
        fn and(self, other: Self) -> Self {
            Self(unsafe { _mm256_and_si256(self.0, other.0) })
        }

        #[inline(always)]
        fn or(self, other: Self) -> Self {
            Self(unsafe { _mm256_or_si256(self.0, other.0) })
        }

        #[inline(always)]
        fn without(self, other: Self) -> Self {
            Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
        }

        #[inline(always)]
        fn add(self, other: Self) -> Self {
            Self(unsafe { _mm256_add_epi64(self.0, other.0) })
        }

        #[inline(always)]
        fn shl(self, bits: i32) -> Self {
            Self(unsafe { _mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits)) })
        }

        #[inline(always)]
        fn shr(self, bits: i32) -> Self {
            Self(unsafe { _mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits)) })
        }

        #[inline(always)]
        fn is_empty(self) -> bool {
            unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
        }

        #[inline(always)]
        fn transpose([Self(a), Self(b), Self(c), Self(d)]: [Self; LANES]) -> [Self; LANES] {
            unsafe {
                let (even_ab, odd_ab) = (_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
                let (even_cd, odd_cd) = (_mm256_unpacklo_epi64(c, d), _mm256_unpackhi_epi64(c, d));
                [
                    Self(_mm256_permute2x128_si256::<0x20>(even_ab, even_cd)),
                    Self(_mm256_permute2x128_si256::<0x20>(odd_ab, odd_cd)),
                    Self(_mm256_permute2x128_si256::<0x31>(even_ab, even_cd)),
                    Self(_mm256_permute2x128_si256::<0x31>(odd_ab, odd_cd)),
                ]
            }
        }
    }
}
