//! A checked cursor over little-endian bytes and the compressed integers of ECMA-335 II.23.2.

use super::{Error, Result};

#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Reader { rest: bytes }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    #[inline]
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..count).ok_or(ENDS_EARLY)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (head, rest) = self.rest.split_first_chunk().ok_or(ENDS_EARLY)?;
        self.rest = rest;
        Ok(*head)
    }

    #[inline]
    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    #[inline]
    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    #[inline]
    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    #[inline]
    pub fn u64(&mut self) -> Result<u64> {
        self.array().map(u64::from_le_bytes)
    }

    #[inline]
    pub fn compressed(&mut self) -> Result<u32> {
        match self.u8()? {
            first @ 0..0x80 => Ok(first.into()),
            first @ 0x80..0xc0 => Ok(u32::from_be_bytes([0, 0, first & 0x3f, self.u8()?])),
            first @ 0xc0..0xe0 => {
                let [second, third, fourth] = self.array()?;
                Ok(u32::from_be_bytes([first & 0x1f, second, third, fourth]))
            }
            _ => Err(Error::Corrupt("a compressed integer is malformed")),
        }
    }

    /// The sign is rotated into the lowest bit of however many bits the encoding has.
    pub fn compressed_signed(&mut self) -> Result<i32> {
        let before = self.rest.len();
        let rotated = self.compressed()? as i32;
        let magnitude_bits = match before - self.rest.len() {
            1 => 6,
            2 => 13,
            _ => 28,
        };
        Ok((rotated >> 1) - ((rotated & 1) << magnitude_bits))
    }

    /// Bytes that follow their compressed length.
    #[inline]
    pub fn counted_bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.compressed()?;
        self.bytes(length as usize)
    }
}

const ENDS_EARLY: Error = Error::Corrupt("a header, signature or method body ends too early");
