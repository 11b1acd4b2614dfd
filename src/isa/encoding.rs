//! One instruction as bytes.
//!
//! With run-time registers `dynasm` always picks the longest form: a REX prefix, a SIB byte, four bytes of
//! displacement. So [`op!`] has it assemble a sample at build time, and [`Encoding::write`] puts the real operands in
//! place of the sample's, as briefly as they go.

const RSP: u8 = 4;

/// The [`Encoding`] of a sample instruction, whose memory operand, if any, is `[rax]`.
macro_rules! op {
    ($($sample:tt)*) => {
        const {
            let mut sample = $crate::isa::encoding::Sample::EMPTY;
            dynasmrt::dynasm!(sample; .arch x64; $($sample)*);
            sample.parse()
        }
    };
}
pub(crate) use op;

/// What `dynasm!` writes to, in a constant.
pub struct Sample {
    bytes: [u8; 16],
    length: usize,
}

/// An instruction with a ModRM byte, less its registers and address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Encoding {
    /// As VEX numbers them: an index into [`PREFIXES`].
    prefix: u8,
    /// An index into [`ESCAPES`].
    map: u8,
    opcode: u8,
    /// The `reg` field, where no register goes there.
    extension: u8,
    flags: u8,
    immediate_size: u8,
    immediate: i32,
}

const PREFIXES: [u8; 4] = [0, 0x66, 0xf3, 0xf2];
const ESCAPES: [&[u8]; 4] = [&[], &[0x0f], &[0x0f, 0x38], &[0x0f, 0x3a]];

const WIDE: u8 = 1;
const VEX: u8 = 2;
/// Of 256 bits.
const LONG: u8 = 4;
/// Without a REX prefix, registers 4 to 7 would mean `ah` to `bh`. A sample says so by naming `sil`.
const BYTE_REGISTER: u8 = 8;
/// The immediate stands for a fourth register.
const FOURTH_REGISTER: u8 = 16;

/// `base + index * scale + offset`, with registers of type `R`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Memory<R> {
    pub base: Base<R>,
    pub index: Option<R>,
    pub scale: u8,
    pub offset: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Base<R> {
    None,
    Register(R),
    /// `rsp`; but before emission, the start of the slots, which lie above the spills.
    Frame,
}

/// The operand that may be in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rm<R> {
    Register(R),
    Memory(Memory<R>),
}

impl Sample {
    pub const EMPTY: Sample = Sample { bytes: [0; 16], length: 0 };

    pub const fn extend(&mut self, bytes: &[u8]) {
        self.bytes.split_at_mut(self.length).1.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
        self.length += bytes.len();
    }

    pub const fn push(&mut self, byte: u8) {
        self.extend(&[byte]);
    }

    pub const fn push_i8(&mut self, value: i8) {
        self.extend(&value.to_le_bytes());
    }

    pub const fn push_i32(&mut self, value: i32) {
        self.extend(&value.to_le_bytes());
    }

    pub const fn parse(self) -> Encoding {
        let bytes = self.bytes;
        let (mut prefix, mut flags, mut at) = (0, 0, 0);
        let map;
        if let 0xc4 | 0xc5 = bytes[0] {
            (map, at) = if bytes[0] == 0xc4 { (bytes[1] & 3, 3) } else { (1, 2) };
            let last = bytes[at - 1];
            prefix = last & 3;
            flags = VEX | (last & LONG) | if at == 3 { last >> 7 } else { 0 };
        } else {
            if let 0x66 | 0xf3 | 0xf2 = bytes[0] {
                (prefix, at) = (if bytes[0] == 0x66 { 1 } else { 3 - (bytes[0] & 1) }, 1);
            }
            if bytes[at] & 0xf0 == 0x40 {
                flags = if bytes[at] & 8 != 0 { WIDE } else { BYTE_REGISTER };
                at += 1;
            }
            (map, at) = match (bytes[at], bytes[at + 1]) {
                (0x0f, 0x38) => (2, at + 2),
                (0x0f, 0x3a) => (3, at + 2),
                (0x0f, _) => (1, at + 1),
                _ => (0, at),
            };
        }
        let (opcode, extension) = (bytes[at], bytes[at + 1] >> 3 & 7);
        // A gather's sample has a SIB byte and a displacement.
        if bytes[at + 1] & 7 == RSP && bytes[at + 1] >> 6 != 3 {
            at = self.length - 2;
        }
        let immediate_size = (self.length - at - 2) as u8;
        let immediate = i32::from_le_bytes([bytes[at + 2], bytes[at + 3], bytes[at + 4], bytes[at + 5]]);
        Encoding { prefix, map, opcode, extension, flags, immediate_size, immediate }
    }
}

impl Encoding {
    /// From a sample on 32 bits, the form on 64 if `is_wide`.
    pub const fn wide(self, is_wide: bool) -> Encoding {
        Encoding { flags: self.flags | if is_wide { WIDE } else { 0 }, ..self }
    }

    /// From a sample of a move or of arithmetic on 32 bits, the form on so many bytes.
    pub fn sized(self, bytes: u32) -> Encoding {
        let immediate_size = self.immediate_size.min(bytes as u8);
        match bytes {
            // The forms on bytes have the lowest bit clear; 0x83 only abbreviates 0x81.
            1 => {
                let opcode = if self.opcode == 0x83 { 0x80 } else { self.opcode & !1 };
                Encoding { opcode, flags: self.flags | BYTE_REGISTER, immediate_size, ..self }
            }
            2 => Encoding { prefix: 1, immediate_size, ..self },
            _ => self.wide(bytes == 8),
        }
    }

    /// From an SSE sample, the AVX form if `is_vex`.
    pub const fn vex(self, is_vex: bool) -> Encoding {
        Encoding { flags: self.flags | if is_vex { VEX } else { 0 }, ..self }
    }

    /// From an AVX sample, the form on 256 bits.
    pub fn long(self) -> Encoding {
        Encoding { flags: self.flags | LONG, ..self }
    }

    /// From a sample on a double, the form on a single if `is_single`.
    pub fn single(self, is_single: bool) -> Encoding {
        // `sd` becomes `ss`, and `pd` becomes `ps`.
        Encoding { prefix: self.prefix - u8::from(is_single), ..self }
    }

    /// From a sample on `o`, the form on this condition code.
    pub fn on(self, code: u8) -> Encoding {
        Encoding { opcode: self.opcode + code, ..self }
    }

    /// Takes the form with one byte of immediate, where there is one and it is enough.
    pub fn with(self, immediate: i32) -> Encoding {
        if self.map == 0 && matches!(self.opcode, 0x81 | 0x69) && i8::try_from(immediate).is_ok() {
            return Encoding { opcode: self.opcode + 2, immediate_size: 1, immediate, ..self };
        }
        Encoding { immediate, ..self }
    }

    /// With a fourth register, by a number that [`resolve`](Self::resolve) is to replace.
    pub fn with_register(self, number: u8) -> Encoding {
        Encoding { flags: self.flags | FOURTH_REGISTER, immediate: number.into(), ..self }
    }

    pub fn resolve(self, register: impl FnOnce(u8) -> u8) -> Encoding {
        if self.flags & FOURTH_REGISTER == 0 { self } else { self.with((register(self.immediate as u8) << 4).into()) }
    }

    pub fn is_vex(self) -> bool {
        self.flags & VEX != 0
    }

    /// `second` is the extra source of a VEX form.
    pub fn write(self, out: &mut Vec<u8>, reg: Option<u8>, second: Option<u8>, rm: Rm<u8>) {
        let is_high_byte = |register| self.flags & BYTE_REGISTER != 0 && (4..8).contains(&register);
        let needs_rex = reg.is_some_and(is_high_byte) || matches!(rm, Rm::Register(rm) if is_high_byte(rm));
        let reg = reg.unwrap_or(self.extension);
        let (base, index) = match rm {
            Rm::Register(register) => (register, 0),
            Rm::Memory(memory) => (memory.base_register().unwrap_or(0), memory.index.unwrap_or(0)),
        };
        let (wide, extensions) = (self.flags & WIDE, reg >> 3 << 2 | index >> 3 << 1 | base >> 3);
        if self.is_vex() {
            let last = (!second.unwrap_or(0) & 15) << 3 | self.flags & LONG | self.prefix;
            if wide == 0 && extensions & 3 == 0 && self.map == 1 {
                out.extend_from_slice(&[0xc5, !extensions << 5 & 0x80 | last]);
            } else {
                out.extend_from_slice(&[0xc4, !extensions << 5 | self.map, wide << 7 | last]);
            }
        } else {
            if self.prefix != 0 {
                out.push(PREFIXES[usize::from(self.prefix)]);
            }
            if needs_rex || wide | extensions != 0 {
                out.push(0x40 | wide << 3 | extensions);
            }
            if self.map != 0 {
                out.extend_from_slice(ESCAPES[usize::from(self.map)]);
            }
        }
        out.push(self.opcode);
        match rm {
            Rm::Register(register) => out.push(fields(3, reg, register)),
            Rm::Memory(memory) => memory.write(out, reg),
        }
        if self.immediate_size != 0 {
            out.extend_from_slice(&self.immediate.to_le_bytes()[..usize::from(self.immediate_size)]);
        }
    }
}

/// A ModRM or SIB byte.
fn fields(high: u8, middle: u8, low: u8) -> u8 {
    high << 6 | (middle & 7) << 3 | low & 7
}

impl Memory<u8> {
    fn base_register(self) -> Option<u8> {
        match self.base {
            Base::None => None,
            Base::Register(base) => Some(base),
            Base::Frame => Some(RSP),
        }
    }

    fn write(self, out: &mut Vec<u8>, reg: u8) {
        // In the place of `rsp`, a SIB byte follows, or has no index. In that of `rbp`, mode 0 has no base.
        const NO_BASE: u8 = 5;
        let sib = |base| fields(self.scale.trailing_zeros() as u8, self.index.unwrap_or(RSP), base);
        let Some(base) = self.base_register() else {
            out.extend_from_slice(&[fields(0, reg, RSP), sib(NO_BASE)]);
            return out.extend_from_slice(&self.offset.to_le_bytes());
        };
        let (mode, offset_size) = match self.offset {
            0 if base & 7 != NO_BASE => (0, 0),
            -128..128 => (1, 1),
            _ => (2, 4),
        };
        if self.index.is_some() || base & 7 == RSP {
            out.extend_from_slice(&[fields(mode, reg, RSP), sib(base)]);
        } else {
            out.push(fields(mode, reg, base));
        }
        out.extend_from_slice(&self.offset.to_le_bytes()[..offset_size]);
    }
}

impl<R> Memory<R> {
    pub fn new(base: Base<R>, offset: i32) -> Self {
        Memory { base, index: None, scale: 1, offset }
    }

    pub fn at(base: R, offset: i32) -> Self {
        Memory::new(Base::Register(base), offset)
    }

    pub fn indexed(base: R, index: R, scale: u8) -> Self {
        Memory { index: Some(index), scale, ..Memory::at(base, 0) }
    }

    /// At an address below 2 GiB.
    pub fn absolute(address: u32) -> Self {
        Memory::new(Base::None, address as i32)
    }

    pub fn plus(self, offset: i32) -> Self {
        Memory { offset: self.offset.wrapping_add(offset), ..self }
    }

    pub fn map<S>(self, mut map: impl FnMut(R) -> S) -> Memory<S> {
        let base = match self.base {
            Base::None => Base::None,
            Base::Register(base) => Base::Register(map(base)),
            Base::Frame => Base::Frame,
        };
        Memory { base, index: self.index.map(map), scale: self.scale, offset: self.offset }
    }
}

impl<R> From<Memory<R>> for Rm<R> {
    fn from(memory: Memory<R>) -> Self {
        Rm::Memory(memory)
    }
}

#[cfg(test)]
mod tests {
    use iced_x86::{Decoder, Formatter, IntelFormatter};

    use super::*;

    fn text(encoding: Encoding, reg: Option<u8>, second: Option<u8>, rm: Rm<u8>) -> (String, usize) {
        let (mut bytes, mut text) = (Vec::new(), String::new());
        encoding.write(&mut bytes, reg, second, rm);
        let inst = Decoder::new(64, &bytes, 0).decode();
        assert_eq!(inst.len(), bytes.len());
        IntelFormatter::new().format(&inst, &mut text);
        (text, bytes.len())
    }

    #[test]
    fn every_base_and_index_gets_its_shortest_form() {
        let load = |memory: Memory<u8>| text(op!(mov eax, [rax]), Some(1), None, memory.into());
        assert_eq!(load(Memory::at(3, 8)), ("mov ecx,[rbx+8]".into(), 3));
        assert_eq!(load(Memory::at(5, 0)), ("mov ecx,[rbp]".into(), 3));
        assert_eq!(load(Memory::at(12, 0)), ("mov ecx,[r12]".into(), 4));
        assert_eq!(load(Memory::indexed(13, 12, 8)), ("mov ecx,[r13+r12*8]".into(), 5));
        assert_eq!(load(Memory::new(Base::Frame, 128)), ("mov ecx,[rsp+80h]".into(), 7));
        assert_eq!(load(Memory::absolute(0x1000)), ("mov ecx,[1000h]".into(), 7));
    }

    #[test]
    fn one_sample_gives_every_size() {
        let add = |bytes, immediate| {
            text(op!(add DWORD [rax], DWORD 0).with(immediate).sized(bytes), None, None, Rm::Register(6)).0
        };
        assert_eq!(
            [add(1, 1), add(2, 256), add(4, 1), add(8, 256)],
            ["add sil,1", "add si,100h", "add esi,1", "add rsi,100h"]
        );
        let sum = op!(addsd xmm0, [rax]);
        assert_eq!(text(sum.single(true), Some(9), None, Rm::Register(1)), ("addss xmm9,xmm1".into(), 5));
        assert_eq!(text(sum.vex(true), Some(9), Some(2), Rm::Register(1)), ("vaddsd xmm9,xmm2,xmm1".into(), 4));
        assert_eq!(text(sum.vex(true), Some(0), Some(2), Rm::Register(8)), ("vaddsd xmm0,xmm2,xmm8".into(), 5));
    }
}
