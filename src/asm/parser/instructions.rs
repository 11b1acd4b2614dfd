//! Instructions and labels. Each instruction is encoded as it is written: none is shortened or widened.

use super::{Alias, Parser};
use crate::asm::diagnostics::{Reported, Result, Span, did_you_mean, quote};
use crate::asm::lexer::{Kind, Lexeme};
use crate::asm::limits;
use crate::asm::program::Symbol;
use crate::metadata::opcodes::{Op, OperandKind};
use crate::metadata::signature::convention;

/// A displacement that awaits its label.
pub struct Branch<'a> {
    label: &'a str,
    span: Span,
    /// The IL offset of the displacement.
    at: u32,
    /// The IL offset from which it counts.
    base: u32,
    is_short: bool,
}

pub fn opcode(word: &str) -> Option<Op> {
    Op::from_name(word).or(match word {
        "ldc.i4.M1" => Some(Op::LdcI4M1),
        "ldind.u8" => Some(Op::LdindI8),
        "ldelem.u8" => Some(Op::LdelemI8),
        "ldelem.any" => Some(Op::Ldelem),
        "stelem.any" => Some(Op::Stelem),
        "endfault" => Some(Op::Endfinally),
        "brnull" | "brzero" => Some(Op::Brfalse),
        "brnull.s" | "brzero.s" => Some(Op::BrfalseS),
        "brinst" => Some(Op::Brtrue),
        "brinst.s" => Some(Op::BrtrueS),
        _ => None,
    })
}

impl<'a> Parser<'_, 'a> {
    /// The IL offset of what comes next in the open method.
    pub(super) fn offset(&self) -> u32 {
        (self.program.code.len() - self.method.code_start) as u32
    }

    pub(super) fn start_instruction(&mut self, span: Span) {
        self.program.instructions.push((self.offset(), span.start));
    }

    pub(super) fn instruction_or_label(&mut self) -> Result {
        if let Some(Alias::Attribute(attribute)) = self.alias() {
            return self.aliased_attribute(attribute);
        }
        let word = self.advance();
        if self.eat(b':') {
            let (label, offset) = (self.spelling(word)?, self.offset());
            if self.method.labels.insert(label, offset).is_some() {
                self.error(word.span, format!("the label {} is defined twice in this method", quote(label)));
            }
            return Ok(());
        }
        let op = opcode(word.text).ok_or_else(|| self.unknown_opcode(word))?;
        self.attribute_owner = None;
        self.start_instruction(word.span);
        match (op as u16).to_be_bytes() {
            [0, only] => self.program.code.push(only),
            both => self.program.code.extend(both),
        }
        self.operand(op)
    }

    fn unknown_opcode(&mut self, word: Lexeme) -> Reported {
        self.source.report.error_with_help(word.span, format!("unknown opcode {}", quote(word.text)), || {
            let handlers = ["catch", "filter", "finally", "fault"];
            if handlers.contains(&word.text) {
                return Some("a handler follows a `.try` block or another handler".into());
            }
            did_you_mean(word.text, Op::ALL.iter().map(|op| op.name()).chain(handlers).chain([".locals", ".maxstack"]))
        })
    }

    #[inline]
    fn emit<const N: usize>(&mut self, bytes: [u8; N]) {
        self.program.code.extend(bytes);
    }

    fn operand(&mut self, op: Op) -> Result {
        let symbol = match op.operand_kind() {
            OperandKind::Method => {
                let implied = if matches!(op, Op::Newobj | Op::Callvirt) { convention::HAS_THIS } else { 0 };
                Symbol::Member(self.method_reference(implied)?)
            }
            OperandKind::Field => Symbol::Member(self.field_reference()?),
            OperandKind::Type => Symbol::Type(self.type_spec()?),
            OperandKind::Member => self.token_operand()?,
            OperandKind::Signature => Symbol::Signature(self.call_site_signature()?),
            kind => return self.immediate(kind),
        };
        self.program.symbols.push((self.program.code.len() as u32, symbol));
        self.emit([0; 4]);
        Ok(())
    }

    fn token_operand(&mut self) -> Result<Symbol> {
        Ok(if self.token.text == "method" && !self.at_function_pointer() {
            self.advance();
            Symbol::Member(self.method_reference(0)?)
        } else if self.eat_word("field") || matches!(self.alias(), Some(Alias::Member(_))) {
            Symbol::Member(self.field_reference()?)
        } else {
            Symbol::Type(self.type_spec()?)
        })
    }

    /// An operand that needs no row. As in ilasm, a constant too wide for its opcode loses its high bits.
    fn immediate(&mut self, kind: OperandKind) -> Result {
        match kind {
            OperandKind::U8 | OperandKind::I8 => self.integer().map(|value| self.emit([value as u8])),
            OperandKind::I32 => self.integer().map(|value| self.emit((value as u32).to_le_bytes())),
            OperandKind::I64 => self.integer().map(|value| self.emit(value.to_le_bytes())),
            OperandKind::F32 => self.float().map(|value| self.emit(value.single())),
            OperandKind::F64 => self.float().map(|value| self.emit(value.double())),
            OperandKind::Arg | OperandKind::Local => {
                self.variable(kind == OperandKind::Local).map(|number| self.emit(number.to_le_bytes()))
            }
            OperandKind::ShortArg | OperandKind::ShortLocal => {
                let span = self.token.span;
                let number = self.variable(kind == OperandKind::ShortLocal)?;
                let message = || format!("variable {number} is past 255, the last that a `.s` form can name");
                u8::try_from(number).map(|number| self.emit([number])).map_err(|_| self.error(span, message()))
            }
            OperandKind::ShortTarget | OperandKind::Target => self.target(kind == OperandKind::ShortTarget),
            OperandKind::Switch => self.switch_targets(),
            OperandKind::String => self.string_operand(),
            _ => Ok(()),
        }
    }

    fn variable(&mut self, is_local: bool) -> Result<u16> {
        if self.token.kind == Kind::Integer {
            return self.integer_for("a variable's number");
        }
        let (span, kind) = (self.token.span, if is_local { "local" } else { "argument" });
        let name = self.name("a variable's name or number")?;
        let open = &self.method;
        let (known, others) = if is_local { (&open.locals, &open.arguments) } else { (&open.arguments, &open.locals) };
        match known.get(name) {
            Some(&number) => Ok(number),
            None if is_local && open.may_lack_locals => Ok(0),
            None => Err(self.source.report.error_with_help(span, format!("unknown {kind} {}", quote(name)), || {
                let other =
                    if is_local { "an argument: use `ldarg` or `starg`" } else { "a local: use `ldloc` or `stloc`" };
                let mistaken = others.contains_key(name).then(|| format!("it is {other}"));
                mistaken.or_else(|| did_you_mean(name, known.keys().copied()))
            })),
        }
    }

    fn string_operand(&mut self) -> Result {
        let span = self.token.span;
        let mut utf16 = if self.eat_word("bytearray") {
            match self.byte_list()? {
                // monodis also prints the flag that ends each string in an image.
                [units @ .., 0 | 1] if units.len() % 2 == 0 => units.to_vec(),
                units => units.to_vec(),
            }
        } else if self.eat_word("ansi") {
            self.parenthesized(Self::string)?.into_bytes()
        } else {
            self.utf16_string()?
        };
        utf16.resize(utf16.len().next_multiple_of(2), 0);
        let token = self.program.user_strings.add(utf16);
        let token = token.ok_or_else(|| self.source.report.fatal(span, limits::USER_STRINGS.message()))?;
        self.emit(token.0.to_le_bytes());
        Ok(())
    }

    /// A label, or a displacement in bytes.
    fn target(&mut self, is_short: bool) -> Result {
        let (at, span, width) = (self.offset(), self.token.span, if is_short { 1 } else { 4 });
        let displacement = match self.token.kind {
            Kind::Integer if is_short => self.integer_for::<i8>("a short branch")?.into(),
            Kind::Integer => self.integer()? as i32,
            _ => {
                let label = self.name("a label")?;
                self.method.branches.push(Branch { label, span, at, base: at + width, is_short });
                0
            }
        };
        self.program.code.extend(&displacement.to_le_bytes()[..width as usize]);
        Ok(())
    }

    fn switch_targets(&mut self) -> Result {
        self.expect(b'(')?;
        let (count_at, first_branch) = (self.program.code.len(), self.method.branches.len());
        self.emit([0; 4]);
        let count = self.list(b')', |parser| parser.target(false))?;
        self.program.code[count_at..][..4].copy_from_slice(&count.to_le_bytes());
        let base = self.offset();
        self.method.branches[first_branch..].iter_mut().for_each(|branch| branch.base = base);
        Ok(())
    }

    pub(super) fn label_offset(&mut self, label: &str, span: Span) -> Result<u32> {
        match self.method.labels.get(label) {
            Some(&offset) => Ok(offset),
            None if self.method.may_lack_labels => Err(Reported),
            None => Err(self.source.report.error_with_help(span, format!("undefined label {}", quote(label)), || {
                did_you_mean(label, self.method.labels.keys().copied())
            })),
        }
    }

    pub(super) fn patch_branches(&mut self) {
        let mut branches = std::mem::take(&mut self.method.branches);
        for Branch { label, span, at, base, is_short } in branches.drain(..) {
            let Ok(target) = self.label_offset(label, span) else { continue };
            let displacement = target.wrapping_sub(base) as i32;
            let code = &mut self.program.code[self.method.code_start + at as usize..];
            if !is_short {
                code[..4].copy_from_slice(&displacement.to_le_bytes());
            } else if let Ok(short) = i8::try_from(displacement) {
                code[0] = short as u8;
            } else {
                let distance = displacement.unsigned_abs();
                let message = format!("{} is {distance} bytes away, too far for a short branch", quote(label));
                self.source.report.error_with_help(span, message, || Some("drop the `.s` from the opcode".into()));
            }
        }
        self.method.branches = branches;
    }
}
