//! Reads one instruction, as `print` writes it.

use super::names::{find_method, find_type};
use super::parse::Parser;
use super::words::{Result, unexpected, variant};
use crate::isa::{Operation, Row};
use crate::jit::ir::*;
use crate::types::Type;

impl Parser<'_> {
    /// `ty` is that of the result.
    pub fn operation(&mut self, word: &str, ty: Ty) -> Result<Op> {
        Ok(match word.split_once('.').unwrap_or((word, "")) {
            ("select", "") => {
                let test = self.test()?;
                let then = self.words.expect("?").and_then(|()| self.operand())?;
                Op::Select(test, then, self.words.expect(":").and_then(|()| self.operand())?)
            }
            ("check", "element") => Op::CheckElement(self.operand()?, self.next_operand()?),
            ("check", kind) if let Ok(check) = variant(kind) => {
                let (object, handle) = (self.operand()?, self.next_operand()?);
                Op::CheckType { check, object, handle, ty: self.next_type()? }
            }
            ("check", fault) => Op::Check(self.test()?, variant(fault)?),
            ("lea", "") => Op::Lea(self.address()?),
            ("load", access) => Op::Load(variant(access)?, self.address()?),
            ("load_early", access) => Op::LoadEarly(variant(access)?, self.address()?),
            ("store", access) => {
                let (access, to, value) = (variant(access)?, self.address()?, self.next_operand()?);
                Op::Store { access, to, value, barrier: self.barrier()? }
            }
            ("copy", "") => {
                let (to, from) = (self.address()?, self.words.expect(",").and_then(|()| self.address())?);
                Op::Copy { to, from, size: self.next_number()?, barrier: self.barrier()? }
            }
            ("zero", "") => Op::Zero { to: self.address()?, size: self.next_number()? },
            ("call", "") => Op::Call(self.call(ty)?),
            ("result", "") => Op::Result(self.operand()?, self.next_number()?),
            ("new_object", "") => Op::NewObject(self.ty()?),
            ("new_array", "") => Op::NewArray(self.ty()?, self.next_operand()?),
            ("local_alloc", "") => Op::LocalAlloc(self.operand()?),
            ("fence", "") => Op::Fence,
            ("keep_alive", "") => Op::KeepAlive(self.operand()?),
            ("row", "") => Op::Row(self.row()?, self.list(Self::operand)?),
            ("handle_is", "") => Op::HandleIs(self.operand()?, self.next_type()?),
            ("init_class", "") => Op::InitClass(self.ty()?),
            _ if let Ok(op) = variant(word) => Op::Unary(op, self.operand()?),
            _ if let Ok(op) = variant(word) => Op::Binary(op, self.operand()?, self.next_operand()?),
            _ if let Ok(cond) = variant(word) => Op::Compare(Test::new(cond, self.operand()?, self.next_operand()?)),
            _ => return Err(unexpected(word, "an instruction or an exit")),
        })
    }

    pub fn test(&mut self) -> Result<Test> {
        Ok(Test::new(self.words.variant()?, self.operand()?, self.next_operand()?))
    }

    fn ty(&mut self) -> Result<Type> {
        find_type(&self.words.quoted()?)
    }

    fn next_type(&mut self) -> Result<Type> {
        self.words.expect(",").and_then(|()| self.ty())
    }

    fn next_number<T: std::str::FromStr>(&mut self) -> Result<T> {
        self.words.expect(",").and_then(|()| self.words.number())
    }

    fn in_parentheses<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let item = self.words.expect("(").and_then(|()| read(self))?;
        self.words.expect(")").map(|()| item)
    }

    /// `element(4)[v1 + v2 * 4 + 16]`
    fn address(&mut self) -> Result<Address> {
        let region = match self.words.accept("element") {
            true => Region::Element(self.in_parentheses(|this| this.words.number())?),
            false => self.words.variant()?,
        };
        self.words.expect("[")?;
        let mut at = Address::new(self.operand()?, 0, region);
        while self.words.accept("+") {
            let term = self.operand()?;
            match self.func.as_const(term) {
                _ if at.index.is_none() && self.words.accept("*") => {
                    (at.index, at.scale) = (Some(term), self.words.number()?)
                }
                Some(offset) if self.func.ty(term) == Ty::I32 => at = at.plus(offset as i32),
                _ => return Err("an address is a base, an index with its scale, and an offset".into()),
            }
        }
        self.words.expect("]").map(|()| at)
    }

    fn barrier(&mut self) -> Result<Barrier> {
        if !self.words.accept("with") {
            return Ok(Barrier::None);
        }
        let barrier = if self.words.accept("checked") { Barrier::Checked } else { Barrier::Heap };
        self.words.expect("barrier").map(|()| barrier)
    }

    /// The text is never compiled to machine code, so a helper needs no address.
    pub fn call(&mut self, ty: Ty) -> Result<Box<Call>> {
        let callee = match if self.words.peek().starts_with('"') { "" } else { self.words.take() } {
            "" => Callee::Method(find_method(&self.words.quoted()?)?),
            "itself" => Callee::Itself,
            "virtual" => {
                let method = find_method(&self.words.quoted()?)?;
                Callee::Virtual(method, self.words.expect("by").and_then(|()| self.operand())?)
            }
            "through" => Callee::Pointer(self.operand()?),
            "helper" => Callee::Helper(0, self.words.quoted()?.leak()),
            kind @ ("leaf" | "pure") => {
                Callee::Leaf { address: 0, name: self.words.quoted()?.leak(), pure: kind == "pure" }
            }
            word => return Err(unexpected(word, "a callee")),
        };
        let args: Vec<Value> = self.list(Self::operand)?;
        let mut call = Call::new(callee, &args, &Vec::from_iter((ty != Ty::Void).then_some(ty)));
        if self.words.accept("results") {
            call.results = self.list(|this| this.words.variant())?;
        }
        if self.words.accept("site") {
            call.profile_site = Some(self.words.number()?);
        }
        call.can_fail &= !self.words.accept("never_fails");
        Ok(call.into())
    }

    fn row(&mut self) -> Result<Operation> {
        let word = self.words.take();
        let (name, bytes) = word.strip_suffix(".256").map_or((word, 16), |name| (name, 32));
        Row::named(name).map(|row| row.at(bytes)).ok_or_else(|| unexpected(word, "a row of the table of instructions"))
    }
}
