//! The lines of a file of any length, in constant memory.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

/// How many bytes are decoded at once. The encoding is told from the first so many.
const CHUNK: usize = 1 << 20;
/// In bytes.
const LONGEST_LINE: usize = 1_000_000;

/// Reads as [`decode`](super::decode) does when it may guess.
pub struct Lines<R> {
    source: R,
    decoder: Decoder,
    bytes: Vec<u8>,
    is_finished: bool,
    /// Decoded, with `\n` for each line end, and given out up to `start`.
    text: String,
    start: usize,
    /// Whether the last chunk ended with `\r`, to which a first `\n` would belong.
    after_return: bool,
    number: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(mut source: R, locale: &str) -> io::Result<Self> {
        let mut bytes = Vec::new();
        source.by_ref().take(CHUNK as u64).read_to_end(&mut bytes)?;
        let mut lines = Self {
            source,
            decoder: super::guess(&bytes, bytes.len() < CHUNK, locale).new_decoder(),
            bytes,
            is_finished: false,
            text: String::new(),
            start: 0,
            after_return: false,
            number: 0,
        };
        lines.decode().map(|()| lines)
    }

    /// The code page, if one had to be guessed. The user must be told.
    pub fn guessed(&self) -> Option<&'static Encoding> {
        Some(self.decoder.encoding()).filter(|used| used.output_encoding() != UTF_8)
    }

    /// The next line and its number. A file that is not text gives [`ErrorKind::InvalidData`].
    pub fn next_line(&mut self) -> io::Result<Option<(usize, &str)>> {
        let length = loop {
            let rest = &self.text[self.start..];
            match rest.find('\n') {
                Some(length) => break length,
                None if rest.len() > LONGEST_LINE => break rest.len(),
                None if self.is_finished && rest.is_empty() => return Ok(None),
                None if self.is_finished => self.text.push('\n'),
                None => {
                    self.bytes.clear();
                    let mut chunk = self.source.by_ref().take(CHUNK as u64);
                    chunk.read_to_end(&mut self.bytes)?;
                    self.decode()?;
                }
            }
        };
        self.number += 1;
        if length > LONGEST_LINE {
            let cause = format!("line {} is longer than the limit of 1 MB", self.number);
            return Err(io::Error::new(ErrorKind::InvalidData, cause));
        }
        let line = self.start..self.start + length;
        self.start = line.end + 1;
        Ok(Some((self.number, &self.text[line])))
    }

    fn decode(&mut self) -> io::Result<()> {
        self.is_finished = self.bytes.len() < CHUNK;
        let room = self.decoder.max_utf8_buffer_length(self.bytes.len());
        let mut fresh = String::with_capacity(room.expect("a chunk is small"));
        let _ = (self.decoder).decode_to_string(&self.bytes, &mut fresh, self.is_finished);
        if fresh.contains('\0') {
            return Err(io::Error::new(ErrorKind::InvalidData, "it is not text"));
        }
        let rest = fresh.strip_prefix('\n').filter(|_| self.after_return);
        let fresh = rest.unwrap_or(&fresh);
        self.after_return = fresh.ends_with('\r');
        self.text.drain(..std::mem::take(&mut self.start));
        match fresh.contains('\r') {
            true => self.text += &fresh.replace("\r\n", "\n").replace('\r', "\n"),
            false => self.text += fresh,
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(bytes: &[u8]) -> io::Result<Vec<String>> {
        let (mut lines, mut all) = (Lines::new(bytes, "")?, Vec::new());
        while let Some((number, line)) = lines.next_line()? {
            all.push(line.to_owned());
            assert_eq!(number, all.len());
        }
        Ok(all)
    }

    #[test]
    fn a_character_or_a_line_end_may_lie_across_two_chunks() {
        let half = "a".repeat(CHUNK / 2);
        for short in 2..6 {
            let second = format!("{}é", &half[short..]);
            let lines = all(format!("{half}\n{second}\r\nb\rc").as_bytes()).unwrap();
            assert!(lines == [&half, &second, "b", "c"], "{short}");
        }
    }

    #[test]
    fn an_endless_line_and_a_binary_file_are_refused() {
        let mut endless = Lines::new(io::repeat(b'a'), "").unwrap();
        let refusal = endless.next_line().unwrap_err().to_string();
        assert!(refusal.contains("line 1 is longer"), "{refusal}");
        assert!(all(b"\x28\xb5\x2f\xfd\x04\x58\0\0\0\0ab").is_err());
    }
}
