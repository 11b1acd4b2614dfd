//! Types and signatures, appended to the parser's `pieces`.

use super::{Alias, Parser};
use crate::asm::diagnostics::{Reported, Result, Span, did_you_mean};
use crate::asm::lexer::Kind;
use crate::asm::limits;
use crate::asm::program::{DraftId, NameId, Piece, Scope, TypeName};
use crate::metadata::signature::{Primitive, code, convention};
use crate::metadata::writer::MAX_COMPRESSED;

/// A type whose parts are being read.
struct Unfinished {
    kind: Compound,
    /// Where its pieces start. The number of its parts goes two pieces on.
    start: usize,
    /// For a modifier, the suffixes that the type has so far.
    parts: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Compound {
    Instantiation,
    FunctionResult,
    FunctionParams,
    /// `modreq(` or `modopt(`, with its code and the place of the pieces in the parentheses.
    Modifier(u8, usize),
}

const KEYWORDS: &[&str] = &[
    "void",
    "bool",
    "char",
    "int8",
    "int16",
    "int32",
    "int64",
    "uint8",
    "uint16",
    "uint32",
    "uint64",
    "float32",
    "float64",
    "string",
    "object",
    "typedref",
    "native",
    "unsigned",
    "class",
    "valuetype",
    "method",
];

/// Those spelled in one word.
fn primitive(word: &str) -> Option<Primitive> {
    Some(match word {
        "void" => Primitive::Void,
        "bool" => Primitive::Bool,
        "char" | "wchar" => Primitive::Char,
        "int8" => Primitive::I1,
        "int16" => Primitive::I2,
        "int32" | "int" => Primitive::I4,
        "int64" => Primitive::I8,
        "uint8" => Primitive::U1,
        "uint16" => Primitive::U2,
        "uint32" | "uint" => Primitive::U4,
        "uint64" => Primitive::U8,
        "float32" => Primitive::R4,
        "float64" => Primitive::R8,
        "string" => Primitive::String,
        "object" => Primitive::Object,
        "typedref" | "refany" => Primitive::TypedByRef,
        _ => return None,
    })
}

impl<'a> Parser<'_, 'a> {
    /// Takes the pieces from `start` on as a draft.
    pub(super) fn finish_draft(&mut self, start: usize) -> DraftId {
        let pieces = &self.pieces[start..];
        let drafts = &mut self.program.drafts;
        let id =
            drafts.find(pieces).unwrap_or_else(|| drafts.intern(self.arena.alloc_slice_copy(pieces), self.token.span));
        self.pieces.truncate(start);
        id
    }

    pub(super) fn draft_of(&mut self, pieces: &[Piece]) -> DraftId {
        self.pieces.extend(pieces);
        self.finish_draft(self.pieces.len() - pieces.len())
    }

    /// A type as an operand or a base, where a class needs no keyword.
    pub(super) fn type_spec(&mut self) -> Result<DraftId> {
        let start = self.pieces.len();
        self.read_type(true)?;
        Ok(self.finish_draft(start))
    }

    /// A type within a signature.
    pub(super) fn signature_type(&mut self) -> Result {
        self.read_type(false)
    }

    pub(super) fn read_type(&mut self, may_be_bare: bool) -> Result {
        let (outermost, span) = (self.pieces.len(), self.token.span);
        let mut unfinished: Vec<Unfinished> = Vec::new();
        'next_part: loop {
            self.source.report.within(&limits::TYPE_DEPTH, unfinished.len(), span)?;
            let mut start = self.pieces.len();
            let is_modifier = unfinished.last().is_some_and(|outer| matches!(outer.kind, Compound::Modifier(..)));
            if let Some(kind) = self.type_head(may_be_bare || is_modifier)? {
                unfinished.push(Unfinished { kind, start, parts: 0 });
                continue;
            }
            let mut suffixes = 0;
            loop {
                suffixes = self.type_suffixes(start, suffixes, &unfinished)?;
                self.source.report.within(&limits::TYPE_SIZE, self.pieces.len() - outermost, span)?;
                if let Some(kind) = self.open_modifier()? {
                    unfinished.push(Unfinished { kind, start, parts: suffixes + 1 });
                    continue 'next_part;
                }
                let Some(compound) = unfinished.last_mut() else { return Ok(()) };
                if self.has_another_part(compound)? {
                    continue 'next_part;
                }
                start = compound.start;
                if let Compound::Modifier(code, modifier) = compound.kind {
                    let length = self.pieces.len() - modifier;
                    self.pieces[start..].rotate_right(length);
                    self.pieces.splice(start..start, [Piece::Byte(code), Piece::Token(length as u32)]);
                    suffixes = compound.parts;
                } else {
                    self.pieces[start + 2] = Piece::Number(compound.parts);
                    suffixes = 0;
                }
                unfinished.pop();
            }
        }
    }

    fn open_modifier(&mut self) -> Result<Option<Compound>> {
        let code = match self.token.text {
            "modreq" => code::MOD_REQUIRED,
            "modopt" => code::MOD_OPTIONAL,
            _ => return Ok(None),
        };
        self.advance();
        self.expect(b'(').map(|()| Some(Compound::Modifier(code, self.pieces.len())))
    }

    /// Reads what follows a part of a compound type: a separator, or its end.
    fn has_another_part(&mut self, compound: &mut Unfinished) -> Result<bool> {
        if let Compound::Modifier(..) = compound.kind {
            return self.expect(b')').map(|()| false);
        }
        let has_more = if compound.kind == Compound::FunctionResult {
            compound.kind = Compound::FunctionParams;
            self.expect(b'*')?;
            self.expect(b'(')?;
            !self.at(b')')
        } else {
            compound.parts += 1;
            if compound.kind == Compound::FunctionParams {
                self.optional_name()?;
            }
            self.eat(b',')
        };
        match compound.kind {
            Compound::Instantiation if !has_more => self.expect(b'>').map(|()| false),
            Compound::Instantiation => Ok(true),
            _ if has_more && self.before_parameter()? => Ok(true),
            _ => self.expect(b')').map(|()| false),
        }
    }

    /// Reads the `...` and the attributes that may precede a parameter, and tells whether one follows.
    pub(super) fn before_parameter(&mut self) -> Result<bool> {
        if self.eat_kind(Kind::Ellipsis) {
            if self.at(b')') {
                return Ok(false);
            }
            self.eat(b',');
            self.pieces.push(Piece::Byte(code::SENTINEL));
        }
        self.parameter_flags().map(|_| true)
    }

    pub(super) fn parameter_flags(&mut self) -> Result<u16> {
        let mut flags = 0;
        while self.at(b'[') {
            flags |= match self.source.peek().text {
                "in" => 0x1,
                "out" => 0x2,
                "opt" => 0x10,
                _ => break,
            };
            self.advance();
            self.advance();
            self.expect(b']')?;
        }
        Ok(flags)
    }

    /// Whether a type starts here that is more than a bare name.
    pub(super) fn at_type_keyword(&self) -> bool {
        let word = self.token.text;
        primitive(word).is_some()
            || matches!(word, "class" | "valuetype" | "value" | "native" | "unsigned" | "method" | "!" | "[")
            || matches!(word, ".this" | ".base" | ".nester")
    }

    pub(super) fn primitive_type(&mut self) -> Result<Option<Primitive>> {
        let is_native = self.eat_word("native");
        let is_unsigned = self.eat_word("unsigned");
        let primitive = match (is_native, is_unsigned, primitive(self.token.text)) {
            (false, false, None) => return Ok(None),
            (false, false, Some(plain)) => plain,
            (true, false, _) if self.token.text == "int" => Primitive::I,
            (true, ..) if matches!(self.token.text, "int" | "uint") => Primitive::U,
            (true, ..) => return Err(self.expected("`int` or `uint` after `native`")),
            (.., Some(Primitive::I1)) => Primitive::U1,
            (.., Some(Primitive::I2)) => Primitive::U2,
            (.., Some(Primitive::I4)) => Primitive::U4,
            (.., Some(Primitive::I8)) => Primitive::U8,
            _ => return Err(self.expected("an integer type after `unsigned`")),
        };
        self.advance();
        Ok(Some(primitive))
    }

    /// Reads a type up to its suffixes, or the opening of one that has parts.
    fn type_head(&mut self, may_be_bare: bool) -> Result<Option<Compound>> {
        if let Some(primitive) = self.primitive_type()? {
            self.pieces.push(Piece::Byte(primitive as u8));
            return Ok(None);
        }
        let named = if self.eat_word("class") {
            Piece::Class(self.class_name()?)
        } else if self.eat_word("valuetype") || self.eat_word("value") {
            self.eat_word("class");
            Piece::ValueType(self.class_name()?)
        } else if self.at(b'!') {
            return self.generic_variable().map(|()| None);
        } else if self.eat_word("method") {
            let convention = self.calling_convention()?;
            self.pieces.extend([Piece::Byte(code::FN_PTR), Piece::Byte(convention), Piece::Number(0)]);
            return Ok(Some(Compound::FunctionResult));
        } else if let Some(Alias::Type(draft)) = self.alias() {
            let (pieces, span) = (self.program.drafts[draft], self.advance().span);
            self.source.charge_expansion(pieces.len(), span)?;
            if let [named @ (Piece::Bare(_) | Piece::Class(_) | Piece::ValueType(_))] = *pieces {
                named
            } else {
                self.pieces.extend(pieces);
                return Ok(None);
            }
        } else if self.at_type_keyword() || may_be_bare && self.at_name() {
            Piece::Bare(self.class_name()?)
        } else {
            return Err(self.not_a_type(&[]));
        };
        if !self.eat(b'<') {
            self.pieces.push(named);
            return Ok(None);
        }
        self.pieces.extend([Piece::Byte(code::GENERIC_INST), named, Piece::Number(0)]);
        Ok(Some(Compound::Instantiation))
    }

    /// `also` are other keywords that could stand here.
    pub(super) fn not_a_type(&mut self, also: &[&str]) -> Reported {
        if self.token.kind != Kind::Word {
            return self.expected("a type");
        }
        let (word, span, message) =
            (self.token.text, self.token.span, format!("expected a type, found {}", self.found()));
        let is_method_name = self.source.peek().kind == Kind::Mark(b'(');
        self.source.report.error_with_help(span, message, || {
            let c_sharp = [("long", "int64"), ("ulong", "uint64"), ("short", "int16"), ("ushort", "uint16")]
                .into_iter()
                .chain([("sbyte", "int8"), ("byte", "uint8"), ("float", "float32"), ("double", "float64")]);
            let mut spelled = c_sharp.filter(|&(name, _)| name == word).map(|(_, il)| format!("ILAsm calls it `{il}`"));
            let advice = match is_method_name {
                true => "the return type comes before a method's name",
                false => "in a signature, `class` or `valuetype` comes before a type's name",
            };
            let near_miss = || did_you_mean(word, KEYWORDS.iter().chain(also).copied());
            spelled.next().or_else(near_miss).or(Some(advice.into()))
        })
    }

    /// A suffix in the text is a prefix in the signature, so it goes in at `start`. Adds their number to `count`.
    fn type_suffixes(&mut self, start: usize, mut count: u32, within: &[Unfinished]) -> Result<u32> {
        // There, `*(` starts the parameters.
        let is_function_result = within.last().is_some_and(|outer| outer.kind == Compound::FunctionResult);
        let mut reversed = Vec::new();
        loop {
            self.source.report.within(&limits::TYPE_DEPTH, within.len() + count as usize, self.token.span)?;
            if self.at(b'[') && self.at_array_bounds() {
                reversed.push(Piece::Byte(self.array_bounds()?));
            } else if self.eat(b'&') {
                reversed.push(Piece::Byte(code::BY_REF));
            } else if self.at(b'*') && !(is_function_result && self.source.peek().kind == Kind::Mark(b'(')) {
                self.advance();
                reversed.push(Piece::Byte(code::PTR));
            } else if self.eat_word("pinned") {
                reversed.push(Piece::Byte(code::PINNED));
            } else {
                break;
            }
            count += 1;
        }
        if !reversed.is_empty() {
            self.pieces.splice(start..start, reversed.into_iter().rev());
        }
        Ok(count)
    }

    /// Tells `int32[]` from the scope of a name that follows: `int32 [mscorlib]System.Math::Abs`.
    fn at_array_bounds(&self) -> bool {
        matches!(self.source.peek().kind, Kind::Mark(b']' | b',') | Kind::Integer | Kind::Ellipsis)
    }

    /// Appends the shape, if the array has one, and gives the array's code.
    fn array_bounds(&mut self) -> Result<u8> {
        let span = self.advance().span;
        if self.eat(b']') {
            return Ok(code::SZ_ARRAY);
        }
        let (mut rank, mut sizes, mut lower_bounds) = (0, Vec::new(), Vec::new());
        while rank == 0 || self.eat(b',') {
            rank += 1;
            if self.eat_kind(Kind::Ellipsis) || self.token.kind != Kind::Integer {
                continue;
            }
            let first = self.integer()?;
            let (lower, size) = match self.eat_kind(Kind::Ellipsis) {
                false => (0, Some(first)),
                true if self.token.kind != Kind::Integer => (first, None),
                true => (first, Some(self.integer()?.wrapping_sub(first).wrapping_add(1))),
            };
            let most = i64::from(MAX_COMPRESSED);
            if !(-most / 2 - 1..=most / 2).contains(&lower) || size.is_some_and(|size| !(0..=most).contains(&size)) {
                return Err(self.error(span, "a bound of this array is out of range"));
            }
            lower_bounds.resize(rank - 1, Piece::SignedNumber(0));
            lower_bounds.push(Piece::SignedNumber(lower as i32));
            if let Some(size) = size {
                sizes.resize(rank - 1, Piece::Number(0));
                sizes.push(Piece::Number(size as u32));
            }
        }
        self.expect(b']')?;
        self.pieces.push(Piece::Number(rank as u32));
        for list in [sizes, lower_bounds] {
            self.pieces.push(Piece::Number(list.len() as u32));
            self.pieces.extend(list);
        }
        Ok(code::ARRAY)
    }

    /// `[Scope]Namespace.Outer/Inner`
    pub(super) fn class_name(&mut self) -> Result<NameId> {
        if self.token.kind == Kind::Directive {
            return self.relative_class();
        }
        if let Some(Alias::Type(draft)) = self.alias()
            && let [Piece::Bare(name) | Piece::Class(name) | Piece::ValueType(name)] = *self.program.drafts[draft]
        {
            self.advance();
            return Ok(name);
        }
        let mut scope = Scope::Here;
        if self.eat(b'[') {
            if self.eat_word(".module") {
                scope = Scope::Module(self.name("a module's name")?);
            } else if !self.eat(b'*') {
                scope = Scope::Assembly(self.name("an assembly's name")?);
            }
            self.expect(b']')?;
        }
        let span = self.token.span;
        let name = self.loose_name("a type's name")?;
        self.nested_names(TypeName { scope, name }, span)
    }

    pub(super) fn nested_names(&mut self, outermost: TypeName<'a>, span: Span) -> Result<NameId> {
        let mut id = self.program.names.intern(outermost, span);
        let mut depth = 1;
        while self.eat(b'/') {
            let span = self.token.span;
            depth += 1;
            self.source.report.within(&limits::CLASS_DEPTH, depth, span)?;
            let name = self.loose_name("a nested type's name")?;
            id = self.program.names.intern(TypeName { scope: Scope::Within(id), name }, span);
        }
        Ok(id)
    }

    /// `.this`, `.base` or `.nester`.
    fn relative_class(&mut self) -> Result<NameId> {
        let class = &self.program.classes[self.class()];
        let name = match self.token.text {
            ".this" => class.name,
            ".nester" => class.enclosing.and_then(|enclosing| self.program.classes[enclosing].name),
            ".base" => match class.extends.map(|base| self.program.drafts[base]) {
                Some(
                    [Piece::Bare(name) | Piece::Class(name), ..] | [_, Piece::Bare(name) | Piece::Class(name), ..],
                ) => Some(*name),
                _ => class.name.map(|_| {
                    self.program.names.intern(TypeName { scope: Scope::Here, name: "System.Object" }, self.token.span)
                }),
            },
            _ => return Err(self.expected("a type's name")),
        };
        let keyword = self.advance();
        name.ok_or_else(|| self.error(keyword.span, format!("there is no class here for `{}` to name", keyword.text)))
    }

    /// The first byte of a method's signature.
    pub(super) fn calling_convention(&mut self) -> Result<u8> {
        let mut byte = 0;
        loop {
            byte |= match self.token.text {
                "instance" => convention::HAS_THIS,
                "explicit" => convention::EXPLICIT_THIS,
                "default" => convention::DEFAULT,
                "vararg" => convention::VARARG,
                "unmanaged" => {
                    let next = self.source.peek().text;
                    let kind = ["cdecl", "stdcall", "thiscall", "fastcall"].iter().position(|&kind| kind == next);
                    if kind.is_some() {
                        self.advance();
                    }
                    kind.map_or(convention::UNMANAGED, |index| index as u8 + 1)
                }
                // What monodis makes of a plain `unmanaged`.
                "invalid" if self.source.peek().kind == Kind::Mark(b'-') => {
                    self.advance();
                    self.advance();
                    self.expect_word("flags")?;
                    return Ok(byte | convention::UNMANAGED);
                }
                "callconv" => {
                    self.advance();
                    return self.parenthesized(|parser| parser.integer_for("a calling convention"));
                }
                _ => return Ok(byte),
            };
            self.advance();
        }
    }
}
