//! The workbooks of Excel 97 to 2003: a stream of records, as [MS-XLS] describes them.

use std::io::{Cursor, Read};

use super::{Cells, Workbook};
use crate::classroom::roster::error::RosterError::{DamagedWorkbook, LockedWorkbook};
use crate::classroom::roster::error::{MAX_ROSTER_BYTES, RosterError, damaged};

const FORMULA: u16 = 0x0006;
const EOF: u16 = 0x000a;
const FILE_PASS: u16 = 0x002f;
const CONTINUE: u16 = 0x003c;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
const SST: u16 = 0x00fc;
const LABEL_SST: u16 = 0x00fd;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
const BOOL_ERR: u16 = 0x0205;
const STRING: u16 = 0x0207;
const ROW: u16 = 0x0208;
const RK: u16 = 0x027e;
const BOF: u16 = 0x0809;

pub struct Xls {
    stream: Vec<u8>,
    /// Each sheet that is not hidden, with its place in the stream.
    sheets: Vec<(String, usize)>,
    shared_strings: Vec<String>,
}

impl Xls {
    pub fn open(bytes: &[u8]) -> Result<Self, RosterError> {
        let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
        if !file.exists("Workbook") && (file.exists("EncryptedPackage") || file.exists("Book")) {
            return Err(LockedWorkbook);
        }
        let mut stream = Vec::new();
        let part = file.open_stream("Workbook").map_err(damaged)?;
        part.take(MAX_ROSTER_BYTES as u64)
            .read_to_end(&mut stream)
            .map_err(damaged)?;

        let (mut sheets, mut shared_strings) = (Vec::new(), Vec::new());
        let mut records = Records {
            record: &[],
            rest: &stream,
        };
        loop {
            match records.advance()? {
                BOF if records.u16()? != 0x0600 => return Err(LockedWorkbook),
                FILE_PASS => return Err(LockedWorkbook),
                BOUND_SHEET => {
                    let (start, [state, kind, length]) = (records.u32()?, records.bytes()?);
                    let name = records.string(length.into())?;
                    sheets.extend((state & 3 == 0 && kind == 0).then_some((name, start as usize)));
                }
                SST => {
                    let (_uses, count) = (records.u32()?, records.u32()?);
                    // Some programs overstate the count.
                    let strings = (0..count).map_while(|_| records.long_string().ok());
                    shared_strings = strings.collect();
                }
                EOF => {
                    return Ok(Self {
                        stream,
                        sheets,
                        shared_strings,
                    });
                }
                _ => {}
            }
        }
    }
}

impl Workbook for Xls {
    fn sheets(&self) -> Vec<String> {
        self.sheets.iter().map(|(name, _)| name.clone()).collect()
    }

    fn fill(&mut self, sheet: usize, cells: &mut Cells) -> Result<(), RosterError> {
        let rest = self
            .stream
            .get(self.sheets[sheet].1..)
            .ok_or(DamagedWorkbook)?;
        let mut records = Records { record: &[], rest };
        let (mut row, mut column, mut hidden) = (0, 0, Vec::new());
        // A chart on the sheet has a beginning and an end of its own.
        let mut depth = 0;
        loop {
            let kind = records.advance()?;
            if matches!(
                kind,
                FORMULA | MUL_RK | LABEL_SST | NUMBER | LABEL | BOOL_ERR | RK | ROW
            ) {
                (row, column) = (records.u16()?.into(), records.u16()?.into());
                records.skip(2)?;
            }
            let mut put = |text: &str| cells.put(row, column, text);
            match kind {
                BOF => depth += 1,
                EOF if depth > 1 => depth -= 1,
                EOF => break,
                _ if depth > 1 => {}
                ROW => hidden.extend((records.bytes::<7>()?[6] & 0x20 != 0).then_some(row)),
                LABEL_SST => put(self
                    .shared_strings
                    .get(records.u32()? as usize)
                    .ok_or(DamagedWorkbook)?)?,
                // A formula's text comes in a record after it.
                LABEL | STRING => put(&records.long_string()?)?,
                BOOL_ERR => {
                    if let [value, 0] = records.bytes()? {
                        put(&(value != 0).to_string())?;
                    }
                }
                NUMBER | FORMULA => match records.bytes::<8>()? {
                    [1, _, value, .., 0xff, 0xff] => put(&(value != 0).to_string())?,
                    [.., 0xff, 0xff] => {}
                    number => put(&f64::from_le_bytes(number).to_string())?,
                },
                RK | MUL_RK => {
                    for column in (column..).take((records.record.len() + 2) / 6) {
                        cells.put(row, column, &short_number(records.u32()?).to_string())?;
                        records.skip(records.record.len().min(2))?;
                    }
                }
                _ => {}
            }
        }
        hidden.into_iter().for_each(|row| cells.hide(row));
        Ok(())
    }
}

/// Thirty bits of an integer or of a double, which may be in hundredths.
fn short_number(bits: u32) -> f64 {
    let number = match bits & 2 {
        0 => f64::from_bits(u64::from(bits & !3) << 32),
        _ => f64::from(bits.cast_signed() >> 2),
    };
    if bits & 1 == 0 {
        number
    } else {
        number / 100.0
    }
}

/// Reads the fields of one record after another, and never past the end of one.
struct Records<'a> {
    /// What is unread of the present record.
    record: &'a [u8],
    rest: &'a [u8],
}

impl Records<'_> {
    /// Moves to the next record, and gives its kind.
    fn advance(&mut self) -> Result<u16, RosterError> {
        let (&[a, b, c, d], rest) = self.rest.split_first_chunk().ok_or(DamagedWorkbook)?;
        let length = u16::from_le_bytes([c, d]).into();
        (self.record, self.rest) = rest.split_at_checked(length).ok_or(DamagedWorkbook)?;
        Ok(u16::from_le_bytes([a, b]))
    }

    /// Moves on if a long record has run out and goes on in the next, and says whether it did.
    fn carry_on(&mut self) -> bool {
        self.record.is_empty()
            && self.rest.starts_with(&CONTINUE.to_le_bytes())
            && self.advance().is_ok()
    }

    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], RosterError> {
        self.carry_on();
        let (&bytes, rest) = self.record.split_first_chunk().ok_or(DamagedWorkbook)?;
        self.record = rest;
        Ok(bytes)
    }

    fn u16(&mut self) -> Result<u16, RosterError> {
        self.bytes().map(u16::from_le_bytes)
    }

    fn u32(&mut self) -> Result<u32, RosterError> {
        self.bytes().map(u32::from_le_bytes)
    }

    fn skip(&mut self, count: usize) -> Result<(), RosterError> {
        (0..count).try_for_each(|_| self.bytes::<1>().map(drop))
    }

    fn long_string(&mut self) -> Result<String, RosterError> {
        let length = self.u16()?;
        self.string(length)
    }

    fn string(&mut self, length: u16) -> Result<String, RosterError> {
        let [mut flags] = self.bytes()?;
        let formats = if flags & 8 == 0 { 0 } else { self.u16()? };
        let phonetics = if flags & 4 == 0 { 0 } else { self.u32()? };
        let mut units = Vec::new();
        for _ in 0..length {
            // Each record says afresh whether its characters take one byte or two.
            if self.carry_on() {
                [flags] = self.bytes()?;
            }
            units.push(if flags & 1 == 0 {
                self.bytes::<1>()?[0].into()
            } else {
                self.u16()?
            });
        }
        self.skip(4 * usize::from(formats))?;
        self.skip(phonetics as usize)?;
        Ok(String::from_utf16_lossy(&units))
    }
}
