//! C's calling convention, and the thunks between it and a *block*: a call's result and then its arguments, each in
//! whole words of memory.

// `dynasm!` converts every register number, though it is a `u8` already.
#![allow(clippy::useless_conversion)]

use dynasmrt::{DynasmApi, dynasm};

use super::thunks::{Assembler, FLOAT_ARGS, INT_ARG_REGISTERS, INT_ARGS, INT_RESULT_REGISTERS, assemble};
use crate::abi::memory::code;
use crate::types::{Primitive, Type, TypeKind};

/// The largest value that travels in registers.
const MOST_IN_REGISTERS: u32 = 16;
const RBX: u8 = 3;
const RSP: u8 = 4;

/// A number or a pointer within a value.
pub struct Scalar {
    pub offset: u32,
    pub size: u32,
    pub is_float: bool,
}

/// What the convention asks of an argument or a result.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Class {
    size: u32,
    /// For each word, whether it goes in a vector register. `None` for a value that stays in memory.
    is_float: Option<[bool; 2]>,
}

impl Class {
    /// `scalars` is asked only of a small value.
    pub fn new(size: u32, scalars: impl FnOnce() -> Vec<Scalar>) -> Class {
        let is_aligned = |scalars: &Vec<Scalar>| scalars.iter().all(|it| it.offset.is_multiple_of(it.size));
        let is_float = (size <= MOST_IN_REGISTERS).then(scalars).filter(is_aligned).map(|scalars| {
            [0, 1].map(|word| {
                let mut within = scalars.iter().filter(|it| it.offset / 8 == word).peekable();
                within.peek().is_some() && within.all(|it| it.is_float)
            })
        });
        Class { size, is_float }
    }

    /// Of a blittable type.
    pub fn of(ty: Type) -> Class {
        let scalar = |(offset, ty): (u32, Type)| {
            let is_float = matches!(ty.kind(), TypeKind::Scalar(Primitive::R4 | Primitive::R8));
            Scalar { offset, size: ty.size(), is_float }
        };
        let size = if ty.kind() == TypeKind::Void { 0 } else { ty.size() };
        Class::new(size, || ty.native_scalars().into_iter().map(scalar).collect())
    }

    fn words(self) -> usize {
        self.size.div_ceil(8) as usize
    }
}

/// Where C has one word of a value.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
enum Place {
    Int(u8),
    Float(u8),
    /// By its offset among the arguments there.
    Stack(i32),
}

/// Hands out registers in the order of the convention.
struct Banks {
    ints: &'static [u8],
    floats: std::ops::Range<u8>,
}

impl Banks {
    /// A value gets registers for all its words, or for none.
    fn take(&mut self, class: Class) -> Option<Vec<Place>> {
        let words = &class.is_float?[..class.words()];
        let floats = words.iter().filter(|&&is_float| is_float).count();
        if floats > self.floats.len() || words.len() - floats > self.ints.len() {
            return None;
        }
        let next = |&is_float: &bool| match is_float {
            true => self.floats.next().map(Place::Float),
            false => self.ints.split_off_first().copied().map(Place::Int),
        };
        words.iter().map(next).collect()
    }
}

/// The place of each word of a block.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Shape {
    result_size: u32,
    /// `None` if the caller passes the address for it.
    result: Option<Vec<Place>>,
    arguments: Vec<Place>,
    floats: u8,
    stack_size: i32,
}

/// Calls the C function at the second address with the block at the first.
pub type Thunk = unsafe extern "C" fn(usize, usize);
/// Takes the number that its callback was made with, and the block.
pub type Handler = unsafe extern "C" fn(u32, usize);

impl Shape {
    pub fn new(result: Class, params: impl IntoIterator<Item = Class>) -> Shape {
        let returned = Banks { ints: &INT_RESULT_REGISTERS, floats: 0..2 }.take(result);
        let first_int = usize::from(returned.is_none());
        let mut banks = Banks { ints: &INT_ARG_REGISTERS[first_int..INT_ARGS], floats: 0..FLOAT_ARGS as u8 };
        let (mut arguments, mut stack_size) = (Vec::new(), 0);
        for param in params {
            match banks.take(param) {
                Some(registers) => arguments.extend(registers),
                None => {
                    arguments.extend((stack_size..).step_by(8).take(param.words()).map(Place::Stack));
                    stack_size += 8 * param.words() as i32;
                }
            }
        }
        Shape { result_size: result.size, result: returned, arguments, floats: banks.floats.start, stack_size }
    }

    /// Of a blittable signature.
    pub fn of(result: Type, params: &[Type]) -> Shape {
        Shape::new(Class::of(result), params.iter().copied().map(Class::of))
    }

    /// The offset of the first argument in the block.
    pub fn arguments_start(&self) -> usize {
        self.result_size.next_multiple_of(8) as usize
    }

    pub fn block_size(&self) -> usize {
        self.arguments_start() + 8 * self.arguments.len()
    }

    fn argument_words(&self) -> impl Iterator<Item = (i32, Place)> {
        (self.arguments_start() as i32..).step_by(8).zip(self.arguments.iter().copied())
    }

    fn result_words(&self) -> impl Iterator<Item = (i32, Place)> {
        (0..).step_by(8).zip(self.result.iter().flatten().copied())
    }

    /// Makes the code that calls a function of this shape.
    pub fn install_thunk(&self) -> Thunk {
        let frame = (self.stack_size + 15) & !15;
        let emit = |asm: &mut Assembler| {
            dynasm!(asm; .arch x64; push rbx; sub rsp, frame; mov rbx, rdi; mov r11, rsi);
            // `rdi` is the block already, which is where a result in memory belongs.
            self.argument_words().for_each(|(offset, place)| load(asm, place, RBX, offset));
            // A variadic function asks `al` how many vector registers are in use.
            dynasm!(asm; .arch x64; mov eax, self.floats.into(); call r11);
            self.result_words().for_each(|(offset, place)| store(asm, RBX, offset, place, 0));
            dynasm!(asm; .arch x64; add rsp, frame; pop rbx; ret);
        };
        // SAFETY: the code follows C's convention for two words, and is never freed.
        unsafe { std::mem::transmute(code::install_stub(|_| assemble(emit)) as usize) }
    }

    /// Makes a C function of this shape, which puts its arguments in a block on its stack and runs `handler`.
    pub fn install_callback(&self, handler: Handler, number: u32) -> u32 {
        // The address for a result in memory is kept above the block.
        let kept = self.block_size().next_multiple_of(16) as i32;
        let frame = kept + 8;
        let emit = |asm: &mut Assembler| {
            dynasm!(asm; .arch x64; sub rsp, frame; mov [rsp + kept], rdi);
            self.argument_words().for_each(|(offset, place)| store(asm, RSP, offset, place, frame + 8));
            dynasm!(asm; .arch x64
                ; mov edi, number as i32
                ; mov rsi, rsp
                ; mov rax, QWORD handler as usize as i64
                ; call rax
            );
            self.result_words().for_each(|(offset, place)| load(asm, place, RSP, offset));
            if self.result.is_none() {
                dynasm!(asm; .arch x64
                    ; mov rax, [rsp + kept]
                    ; mov rdi, rax
                    ; mov rsi, rsp
                    ; mov ecx, self.result_size as i32
                    ; rep movsb
                );
            }
            dynasm!(asm; .arch x64; add rsp, frame; ret);
        };
        code::install_stub(|_| assemble(emit))
    }
}

/// Moves a word from the block that `base` points to. Uses `rax` for one that goes to the stack.
fn load(asm: &mut Assembler, place: Place, base: u8, offset: i32) {
    match place {
        Place::Int(register) => dynasm!(asm; .arch x64; mov Rq(register), [Rq(base) + offset]),
        Place::Float(register) => dynasm!(asm; .arch x64; movsd Rx(register), QWORD [Rq(base) + offset]),
        Place::Stack(at) => dynasm!(asm; .arch x64; mov rax, [Rq(base) + offset]; mov [rsp + at], rax),
    }
}

/// The reverse. The arguments on the stack start at `stack_start` from `rsp`.
fn store(asm: &mut Assembler, base: u8, offset: i32, place: Place, stack_start: i32) {
    match place {
        Place::Int(register) => dynasm!(asm; .arch x64; mov [Rq(base) + offset], Rq(register)),
        Place::Float(register) => dynasm!(asm; .arch x64; movsd QWORD [Rq(base) + offset], Rx(register)),
        Place::Stack(at) => dynasm!(asm; .arch x64; mov rax, [rsp + stack_start + at]; mov [Rq(base) + offset], rax),
    }
}

#[cfg(test)]
mod tests {
    use super::Place::{Float, Int, Stack};
    use super::*;

    /// Each scalar is an offset, a size and whether it is a float.
    fn class(size: u32, scalars: &[(u32, u32, bool)]) -> Class {
        Class::new(size, || scalars.iter().map(|&(offset, size, is_float)| Scalar { offset, size, is_float }).collect())
    }

    #[test]
    fn a_word_goes_in_a_vector_register_if_it_holds_only_floats() {
        let mixed = class(16, &[(0, 4, true), (4, 4, false), (8, 4, true), (12, 4, true)]);
        let shape = Shape::new(mixed, [mixed]);
        assert_eq!((shape.result, shape.arguments), (Some(vec![Int(0), Float(0)]), vec![Int(7), Float(0)]));
    }

    #[test]
    fn a_struct_that_finds_too_few_registers_leaves_them_to_later_arguments() {
        let (word, pair) = (class(8, &[(0, 8, false)]), class(16, &[(0, 8, false), (8, 8, false)]));
        let shape = Shape::new(class(24, &[]), [pair, pair, pair, word]);
        assert_eq!(shape.result, None);
        assert_eq!(shape.arguments, [Int(6), Int(2), Int(1), Int(8), Stack(0), Stack(8), Int(9)]);
    }

    #[test]
    fn a_misaligned_field_keeps_its_struct_in_memory() {
        let packed = class(5, &[(0, 1, false), (1, 4, false)]);
        assert_eq!(Shape::new(class(0, &[]), [packed]).arguments, [Stack(0)]);
    }
}
