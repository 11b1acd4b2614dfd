//! A method's header, and the directives in its body.

use rustc_hash::FxHashMap;

use super::instructions::Branch;
use super::regions::Place;
use super::{Context, Parser, flags};
use crate::asm::diagnostics::{Reported, Result, Span, quote};
use crate::asm::lexer::Kind;
use crate::asm::limits;
use crate::asm::program::{Body, Clause, Import, Method, MethodId, Override, Owner, Param, ParamId, Piece, Program};
use crate::metadata::flags::{method, method_impl};
use crate::metadata::opcodes::Op;
use crate::metadata::signature::{Primitive, convention};

pub const DIRECTIVES: &[&str] =
    &[".locals", ".maxstack", ".entrypoint", ".try", ".override", ".param", ".zeroinit", ".emitbyte", ".data"];
const DEFAULT_MAX_STACK: u16 = 8;
const PARAM_HAS_DEFAULT: u16 = 0x1000;
const PARAM_HAS_MARSHAL: u16 = 0x2000;

/// The method being read. Its collections are reused, as most methods are small.
#[derive(Default)]
pub struct OpenMethod<'a> {
    pub id: Option<MethodId>,
    /// Where its IL starts in the program's.
    pub code_start: usize,
    first_instruction: usize,
    max_stack: u16,
    init_locals: bool,
    pub arguments: FxHashMap<&'a str, u16>,
    pub locals: FxHashMap<&'a str, u16>,
    /// Each local's name, with the slot that it had before, to restore when its block ends.
    pub shadowed: Vec<(&'a str, Option<u16>)>,
    /// For each open block, the length of `shadowed` at its start.
    pub block_starts: Vec<usize>,
    /// Each slot's type within `local_pieces`.
    local_types: Vec<std::ops::Range<usize>>,
    local_pieces: Vec<Piece>,
    pub labels: FxHashMap<&'a str, u32>,
    pub branches: Vec<Branch<'a>>,
    pub clauses: Vec<Clause<Place<'a>>>,
    /// An error has hidden some declarations, so their uses are not reported too.
    pub may_lack_labels: bool,
    pub may_lack_locals: bool,
}

/// Clearing costs as much as the capacity, which one large method must not pass on to all the rest.
fn empty<Value>(map: &mut FxHashMap<&str, Value>) {
    map.clear();
    map.shrink_to(64);
}

impl<'a> Parser<'_, 'a> {
    pub(super) fn method_header(&mut self) -> Result {
        const FLAGS: &[&[flags::Flag]] = &[flags::ACCESS, flags::METHOD];
        self.advance();
        let id = self.start_method();
        let mut flags = self.flags(FLAGS, 0)?;
        let import = if self.eat_word("pinvokeimpl") { Some(self.import(id)?) } else { None };
        flags = self.flags(FLAGS, flags)?;
        let mut convention = self.calling_convention()?;
        let mut flags = self.flags(FLAGS, flags)? as u16;

        let first_param = self.program.params.len() as u32;
        let result_flags = self.parameter_flags()?;
        if !self.at_type_keyword() && self.alias().is_none() {
            return Err(self.not_a_type(&[flags::keywords(FLAGS), vec!["instance"]].concat()));
        }
        self.pieces.extend([Piece::Byte(0), Piece::Number(0)]);
        self.parameter(result_flags)?;
        let span = self.token.span;
        let name = self.method_name()?;
        let arity = self.generic_params(Owner::Method(id))?;

        for (applies, implied) in [
            (self.class() == Program::GLOBALS || name == ".cctor", method::STATIC),
            (matches!(name, ".ctor" | ".cctor"), method::SPECIAL_NAME | method::RT_SPECIAL_NAME),
            (import.is_some(), method::PINVOKE_IMPL),
        ] {
            flags |= if applies { implied } else { 0 };
        }
        convention = match flags & method::STATIC {
            0 => convention | convention::HAS_THIS,
            _ => convention & !(convention::HAS_THIS | convention::EXPLICIT_THIS),
        };
        let has_hidden_this = convention & (convention::HAS_THIS | convention::EXPLICIT_THIS) == convention::HAS_THIS;
        let count = self.parameters(has_hidden_this.into())?;
        self.pieces[0] = Piece::Byte(convention);
        self.set_counts(0, arity, count);
        let signature = self.finish_draft(0);

        let mut impl_flags = self.flags(&[flags::METHOD_IMPL], 0)? as u16;
        // As monodis spells it.
        if self.eat_word("agressive") {
            self.expect(b'-')?;
            self.expect_word("inlining")?;
            impl_flags =
                self.flags(&[flags::METHOD_IMPL], (impl_flags | method_impl::AGGRESSIVE_INLINING).into())? as u16;
        }
        if !self.at(b'{') {
            return Err(self.expected_one_of("`{`", &flags::keywords(&[flags::METHOD_IMPL])));
        }
        let params = first_param..self.program.params.len() as u32;
        self.program.methods.push(Method { name, span, flags, impl_flags, signature, params, body: None });
        let class = self.class();
        self.program.classes[class].methods.push(id);
        let import = import.filter(|import| !import.library.is_empty());
        let named = |import: Import<'a>| if import.name.is_empty() { Import { name, ..import } } else { import };
        self.program.imports.extend(import.map(named));
        self.open(Context::Method)
    }

    fn start_method(&mut self) -> MethodId {
        let (id, open) = (self.program.methods.next_key(), &mut self.method);
        open.id = Some(id);
        open.code_start = self.program.code.len();
        open.first_instruction = self.program.instructions.len();
        open.max_stack = DEFAULT_MAX_STACK;
        (open.init_locals, open.may_lack_labels, open.may_lack_locals) = (false, false, false);
        empty(&mut open.arguments);
        empty(&mut open.locals);
        empty(&mut open.labels);
        open.shadowed.clear();
        open.block_starts.clear();
        open.local_types.clear();
        open.local_pieces.clear();
        self.generics.start_header(Owner::Method(id));
        id
    }

    /// Reads the type of a parameter or of the result, and how it is marshalled.
    fn parameter(&mut self, mut flags: u16) -> Result<ParamId> {
        self.signature_type()?;
        if let Some(native_type) = self.marshalling()? {
            flags |= PARAM_HAS_MARSHAL;
            self.program.marshalling.push((Owner::Param(self.program.params.next_key()), native_type));
        }
        Ok(self.program.params.push(Param { name: "", flags, is_annotated: false }))
    }

    fn parameters(&mut self, first_number: usize) -> Result<u32> {
        self.expect(b'(')?;
        let mut count = 0;
        self.list(b')', |parser| {
            if parser.eat_kind(Kind::Ellipsis) {
                return Ok(());
            }
            parser.source.report.within(&limits::VARIABLES, count + 1, parser.token.span)?;
            let flags = parser.parameter_flags()?;
            let id = parser.parameter(flags)?;
            let name = parser.optional_name()?;
            parser.program.params[id].name = name;
            if !name.is_empty() {
                parser.method.arguments.entry(name).or_insert((first_number + count) as u16);
            }
            count += 1;
            Ok(())
        })?;
        Ok(count as u32)
    }

    pub(super) fn method_id(&self) -> MethodId {
        self.method.id.expect("a method is open")
    }

    pub(super) fn method_directive(&mut self) -> Result {
        let directive = self.token;
        match directive.text {
            ".try" => return self.try_region(),
            ".data" => return self.data(),
            ".method" | ".class" | ".field" | ".property" | ".event" => return self.close_unclosed_method(),
            ".vtentry" | ".export" => {}
            known if DIRECTIVES.contains(&known) => {}
            _ => {
                self.method.may_lack_locals = true;
                return Err(self.unknown_directive("in a method", DIRECTIVES));
            }
        }
        self.advance();
        match directive.text {
            ".maxstack" => self.method.max_stack = self.integer_for("`.maxstack`, which is at most 65535")?,
            ".locals" => self.locals().inspect_err(|_| self.method.may_lack_locals = true)?,
            ".zeroinit" => self.method.init_locals = true,
            ".entrypoint" => self.entry_point(directive.span)?,
            ".override" => self.method_override()?,
            ".param" if self.at(b'[') => self.param_directive()?,
            ".param" => self.generic_param_directive(Owner::Method(self.method_id()))?,
            ".emitbyte" => {
                let byte = self.integer()? as u8;
                self.start_instruction(directive.span);
                self.program.code.push(byte);
            }
            ".vtentry" => {
                self.integer()?;
                self.expect(b':')?;
                self.integer()?;
            }
            _ => {
                self.skip_bracketed(b'[', b']')?;
                if self.eat_word("as") {
                    self.name("the name to export")?;
                }
            }
        }
        Ok(())
    }

    /// A declaration has begun inside a method: report the missing brace, and go on as if it were there.
    fn close_unclosed_method(&mut self) -> Result {
        let name = quote(self.program.methods[self.method_id()].name);
        let message = format!("`{}` inside the method {name}: a `}}` is missing before it", self.token.text);
        self.error(self.token.span, message);
        while self.is_in_method() {
            self.open.pop();
        }
        self.close_method(self.token.span);
        Ok(())
    }

    fn entry_point(&mut self, span: Span) -> Result {
        let id = self.method_id();
        if self.program.methods[id].flags & method::STATIC == 0 {
            return Err(self.error(span, "the entry point must be a static method"));
        }
        match self.program.entry_point.replace(id) {
            Some(first) if first != id => {
                let name = quote(self.program.methods[first].name);
                Err(self.error(span, format!("a second `.entrypoint`: {name} is already the entry point")))
            }
            _ => Ok(()),
        }
    }

    fn locals(&mut self) -> Result {
        self.method.init_locals |= self.eat_word("init");
        self.expect(b'(')?;
        self.list(b')', Self::local).map(drop)
    }

    fn local(&mut self) -> Result {
        let (span, mut slot) = (self.token.span, self.method.local_types.len());
        if self.at(b'[') && self.source.peek().kind == Kind::Integer {
            self.advance();
            slot = self.integer_for("a local's number")?;
            self.expect(b']')?;
            // A gap is filled with locals that the text does not spell out.
            self.source.charge_expansion(
                slot.min(limits::VARIABLES.most).saturating_sub(self.method.local_types.len()),
                span,
            )?;
        }
        self.source.report.within(&limits::VARIABLES, slot + 1, span)?;
        self.parameter_flags()?;
        self.signature_type()?;
        let name = self.optional_name()?;

        let open = &mut self.method;
        let start = open.local_pieces.len();
        open.local_pieces.append(&mut self.pieces);
        if slot >= open.local_types.len() {
            open.local_types.resize(slot + 1, 0..0);
        }
        open.local_types[slot] = start..open.local_pieces.len();
        if !name.is_empty() {
            open.shadowed.push((name, open.locals.insert(name, slot as u16)));
        }
        Ok(())
    }

    /// `.param [n]`, with a default value or before a `.custom`.
    fn param_directive(&mut self) -> Result {
        let span = self.advance().span;
        let number: usize = self.integer_for("a parameter's number")?;
        self.expect(b']')?;
        let id = self.program.methods[self.method_id()].params.clone().nth(number).map(ParamId::from_u32);
        let id = id.ok_or_else(|| self.error(span, format!("this method has no parameter {number}")))?;
        if self.initializer(Owner::Param(id))? {
            self.program.params[id].flags |= PARAM_HAS_DEFAULT;
        }
        self.program.params[id].is_annotated = true;
        self.attribute_owner = Some(Owner::Param(id));
        Ok(())
    }

    fn method_override(&mut self) -> Result {
        let &Method { name, signature, span, .. } = &self.program.methods[self.method_id()];
        let declaration = if self.eat_word("method") {
            self.method_reference(0)?
        } else {
            let declared = self.member_name()?;
            self.plain_member(declared.owner, declared.name, signature, declared.span)
        };
        let owner = self.own_type();
        let body = self.plain_member(owner, name, signature, span);
        self.program.overrides.push(Override { class: self.class(), declaration, body });
        Ok(())
    }

    /// Whether the method that was read last has `UnsafeAccessorAttribute`, for which the runtime writes a body.
    fn is_accessor(&self, id: MethodId) -> bool {
        let program = &self.program;
        let is_inside = |owner: &Owner| match owner {
            Owner::Method(method) => *method == id,
            other => matches!(other, Owner::Param(_) | Owner::GenericParam(_) | Owner::Constraint(..)),
        };
        let attributes = program.attributes.iter().rev().take_while(|(owner, _)| is_inside(owner));
        let own = attributes.filter(|(owner, _)| *owner == Owner::Method(id));
        own.filter_map(|(_, attribute)| program.members[attribute.constructor].owner).any(|class| {
            matches!(program.drafts[class], [Piece::Class(name) | Piece::Bare(name)]
                if program.names[*name].name == "System.Runtime.CompilerServices.UnsafeAccessorAttribute")
        })
    }

    pub(super) fn close_method(&mut self, brace: Span) {
        let id = self.method_id();
        self.patch_branches();
        let clauses = self.placed_clauses().unwrap_or_else(|Reported| Vec::new());
        self.method.id = None;
        if self.offset() == 0 {
            let Method { flags, impl_flags, .. } = self.program.methods[id];
            let is_provided = impl_flags & (method_impl::CODE_TYPE_MASK | method_impl::INTERNAL_CALL) != 0;
            if is_provided || flags & (method::ABSTRACT | method::PINVOKE_IMPL) != 0 || self.is_accessor(id) {
                return;
            }
            // As in ilasm, an empty body returns.
            self.start_instruction(brace);
            self.program.code.push(Op::Ret as u8);
        }
        let open = &self.method;
        let has_locals = !open.local_types.is_empty();
        if has_locals {
            self.pieces.extend([Piece::Byte(convention::LOCALS), Piece::Number(open.local_types.len() as u32)]);
            for pieces in &open.local_types {
                let filler = [Piece::Byte(Primitive::I4 as u8)];
                self.pieces.extend(if pieces.is_empty() { &filler } else { &open.local_pieces[pieces.clone()] });
            }
        }
        self.program.methods[id].body = Some(Body {
            code: open.code_start as u32..self.program.code.len() as u32,
            instructions: open.first_instruction as u32..self.program.instructions.len() as u32,
            max_stack: open.max_stack,
            init_locals: open.init_locals,
            locals: has_locals.then(|| self.finish_draft(0)),
            clauses,
        });
    }
}
