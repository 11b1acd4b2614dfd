//! Fields and methods as instructions name them, and `.typedef`, which gives such things short names.

use super::{Alias, Parser};
use crate::asm::diagnostics::{Result, Span};
use crate::asm::lexer::Kind;
use crate::asm::limits;
use crate::asm::program::{DraftId, Member, MemberId, Piece, Scope, TypeName};
use crate::metadata::signature::{code, convention};

/// `Owner::name`, or a global's name alone.
pub struct MemberName<'a> {
    pub owner: Option<DraftId>,
    pub name: &'a str,
    pub span: Span,
    /// The type arguments that followed a global's name, which had to be read to see that it was no class.
    instantiation: Option<DraftId>,
}

impl<'a> Parser<'_, 'a> {
    pub(super) fn method_name(&mut self) -> Result<&'a str> {
        if matches!(self.token.text, ".ctor" | ".cctor") {
            Ok(self.advance().text)
        } else {
            self.loose_name("a member's name")
        }
    }

    pub(super) fn member_name(&mut self) -> Result<MemberName<'a>> {
        let span = self.token.span;
        let owner = if self.at(b'[') && self.source.peek().text == ".module" && self.is_module_of_global() {
            self.skip_bracketed(b'[', b']')?;
            None
        } else if self.at_type_keyword() && !self.at_global_named_as_keyword() || self.alias().is_some() {
            Some(self.type_spec()?)
        } else {
            let name = self.method_name()?;
            let mut global = MemberName { owner: None, name, span, instantiation: None };
            if self.at(b'<') && self.source.peek().kind != Kind::Mark(b'[') {
                global.instantiation = Some(self.type_arguments()?);
            }
            if !self.at(b'/') && self.token.kind != Kind::DoubleColon {
                return Ok(global);
            }
            let class = Piece::Bare(self.nested_names(TypeName { scope: Scope::Here, name }, span)?);
            let arguments = if self.at(b'<') { Some(self.type_arguments()?) } else { global.instantiation };
            Some(match arguments.map(|arguments| &self.program.drafts[arguments][1..]) {
                Some(counted) => self.draft_of(&[&[Piece::Byte(code::GENERIC_INST), class], counted].concat()),
                None => self.draft_of(&[class]),
            })
        };
        if !self.eat_kind(Kind::DoubleColon) {
            return Err(self.expected("`::` and a member's name"));
        }
        Ok(MemberName { owner, span: self.token.span, name: self.method_name()?, instantiation: None })
    }

    /// Whether `[.module M]` is followed by `::`.
    fn is_module_of_global(&mut self) -> bool {
        let mut ahead = self.source.lexer().clone();
        std::iter::repeat_with(|| ahead.next().kind).nth(3) == Some(Kind::DoubleColon)
    }

    fn at_global_named_as_keyword(&self) -> bool {
        self.token.kind == Kind::Word && self.source.peek().kind == Kind::Mark(b'(')
    }

    /// `<int32, string>`, as a `MethodSpec` has it.
    fn type_arguments(&mut self) -> Result<DraftId> {
        let (start, span) = (self.pieces.len(), self.advance().span);
        self.pieces.extend([Piece::Byte(convention::INSTANTIATION), Piece::Number(0)]);
        match self.list(b'>', |parser| parser.read_type(true))? {
            0 => return Err(self.error(span, "this list of type arguments is empty")),
            count => self.pieces[start + 1] = Piece::Number(count),
        }
        Ok(self.finish_draft(start))
    }

    fn aliased_member(&mut self) -> Option<MemberId> {
        let Some(Alias::Member(member)) = self.alias() else { return None };
        self.advance();
        Some(member)
    }

    pub(super) fn field_reference(&mut self) -> Result<MemberId> {
        if let Some(member) = self.aliased_member() {
            return Ok(member);
        }
        let start = self.pieces.len();
        self.pieces.push(Piece::Byte(convention::FIELD));
        self.signature_type()?;
        let signature = self.finish_draft(start);
        let name = self.member_name()?;
        Ok(self.plain_member(name.owner, name.name, signature, name.span))
    }

    pub(super) fn plain_member(
        &mut self,
        owner: Option<DraftId>,
        name: &'a str,
        signature: DraftId,
        span: Span,
    ) -> MemberId {
        self.program.members.intern(Member { owner, name, signature, fixed_signature: None, instantiation: None }, span)
    }

    /// `implied` is added to the calling convention that is written.
    pub(super) fn method_reference(&mut self, implied: u8) -> Result<MemberId> {
        if let Some(member) = self.aliased_member() {
            return Ok(member);
        }
        let start = self.start_signature(implied)?;
        let MemberName { owner, name, span, mut instantiation } = self.member_name()?;
        let mut arity = 0;
        if self.at(b'<') && self.source.peek().kind == Kind::Mark(b'[') && self.at_arity() {
            self.advance();
            self.advance();
            arity = self.integer_for::<u16>("a number of generic parameters")?.into();
            self.expect(b']')?;
            self.expect(b'>')?;
        } else if self.at(b'<') {
            instantiation = Some(self.type_arguments()?);
        }
        if let Some(&[_, Piece::Number(count), ..]) = instantiation.map(|arguments| self.program.drafts[arguments]) {
            arity = count;
        }
        let fixed_signature = self.parameter_types(start, arity)?;
        let signature = self.finish_draft(start);
        Ok(self.program.members.intern(Member { owner, name, signature, fixed_signature, instantiation }, span))
    }

    /// Tells `<[2]>` from `<[mscorlib]System.Type>`.
    fn at_arity(&mut self) -> bool {
        let mut ahead = self.source.lexer().clone();
        ahead.next();
        ahead.next().kind == Kind::Integer
    }

    /// A signature with no name, as `calli` has.
    pub(super) fn call_site_signature(&mut self) -> Result<DraftId> {
        let start = self.start_signature(0)?;
        self.parameter_types(start, 0)?;
        Ok(self.finish_draft(start))
    }

    /// Reads the calling convention and the result, and tells where their pieces start.
    pub(super) fn start_signature(&mut self, implied: u8) -> Result<usize> {
        let (start, convention) = (self.pieces.len(), self.calling_convention()?);
        self.pieces.extend([Piece::Byte(convention | implied), Piece::Number(0)]);
        self.signature_type().map(|()| start)
    }

    /// Completes the signature at `start`. If it has variable arguments, gives the draft of what precedes them.
    pub(super) fn parameter_types(&mut self, start: usize, arity: u32) -> Result<Option<DraftId>> {
        self.expect(b'(')?;
        let (mut count, mut fixed) = (0, None);
        self.list(b')', |parser| {
            if parser.token.kind == Kind::Ellipsis {
                fixed = Some((count, parser.pieces.len()));
            }
            if parser.before_parameter()? {
                count += 1;
                parser.signature_type()?;
                parser.marshalling()?;
                parser.optional_name()?;
            }
            Ok(())
        })?;
        let fixed = fixed.map(|(count, end)| {
            let copy = self.pieces.len();
            self.pieces.extend_from_within(start..end);
            self.set_counts(copy, arity, count);
            self.finish_draft(copy)
        });
        self.set_counts(start, arity, count);
        Ok(fixed)
    }

    /// Fills in the numbers of generic parameters and of parameters in the signature at `start`.
    pub(super) fn set_counts(&mut self, start: usize, arity: u32, params: u32) {
        self.pieces[start + 1] = Piece::Number(params);
        if let (1.., Piece::Byte(first)) = (arity, &mut self.pieces[start]) {
            *first |= convention::GENERIC;
            self.pieces.insert(start + 1, Piece::Number(arity));
        }
    }

    pub(super) fn typedef(&mut self) -> Result {
        self.advance();
        let alias = if self.eat_word(".custom") {
            Alias::Attribute(self.attribute()?)
        } else if self.eat_word("field") {
            Alias::Member(self.field_reference()?)
        } else if self.token.text == "method" && !self.at_function_pointer() {
            self.advance();
            Alias::Member(self.method_reference(0)?)
        } else {
            Alias::Type(self.type_spec()?)
        };
        self.expect_word("as")?;
        let name = self.name("the name to define")?;
        self.aliases.insert(name, alias);
        Ok(())
    }

    /// Tells `method void *(int32)` from `method void Owner::Name(int32)`, by what precedes the parameters.
    pub(super) fn at_function_pointer(&mut self) -> bool {
        let mut ahead = self.source.lexer().clone();
        let (mut previous, mut depth) = (self.token, 0usize);
        for _ in 0..limits::TYPE_SIZE.most {
            let next = ahead.next();
            match next.kind {
                Kind::Mark(b'<') => depth += 1,
                Kind::Mark(b'>') => depth = depth.saturating_sub(1),
                Kind::Mark(b'(') if depth == 0 && !matches!(previous.text, "modreq" | "modopt") => {
                    return previous.kind == Kind::Mark(b'*');
                }
                Kind::DoubleColon | Kind::End => break,
                _ if next.text == "method" => break,
                _ => {}
            }
            previous = next;
        }
        false
    }
}
