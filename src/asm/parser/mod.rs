//! ILAsm text to a [`Program`], in one pass.
//!
//! Nothing here recurses on the text's nesting. One loop reads a statement at a time, under a stack of the open
//! braces; types have a stack of their own. After an error the loop skips to what looks like the next statement.

mod attributes;
mod classes;
mod cursor;
mod data;
mod flags;
mod generics;
mod instructions;
mod interop;
mod literals;
mod manifest;
mod methods;
mod references;
mod regions;
mod types;

use bumpalo::Bump;
pub use data::size_of_number;
use rustc_hash::FxHashMap;

use super::diagnostics::{Reported, Result, Span, did_you_mean, quote};
use super::lexer::{Kind, Lexeme, Lexer};
use super::limits;
use super::preprocessor::Preprocessor;
use super::program::{AssociationId, Attribute, Class, ClassId, DraftId, MemberId, Owner, Piece, Program};
use generics::Generics;
use methods::OpenMethod;
use regions::Block;

/// What an open brace belongs to.
#[derive(Clone, Copy)]
enum Context<'a> {
    /// Holds the namespace that was in force outside.
    Namespace(&'a str),
    Assembly,
    AssemblyRef(usize),
    ExportedType(usize),
    Class(ClassId),
    Association(AssociationId),
    Method,
    Block(Block<'a>),
}

/// What a `.typedef` name stands for.
#[derive(Clone, Copy)]
enum Alias<'a> {
    Type(DraftId),
    Member(MemberId),
    Attribute(Attribute<'a>),
}

struct Parser<'s, 'a> {
    arena: &'a Bump,
    source: &'s mut Preprocessor<'a>,
    /// The next token to be consumed.
    token: Lexeme<'a>,
    program: Program<'a>,
    open: Vec<(Context<'a>, Span)>,
    namespace: &'a str,
    /// The classes that are open, innermost last.
    classes: Vec<ClassId>,
    method: OpenMethod<'a>,
    generics: Generics<'a>,
    aliases: FxHashMap<&'a str, Alias<'a>>,
    /// What a `.custom` here belongs to, if not to the owner of the braces: a field or a `.param` just before it.
    attribute_owner: Option<Owner>,
    /// The drafts being read, end to end.
    pieces: Vec<Piece>,
}

pub fn parse<'a>(arena: &'a Bump, source: &mut Preprocessor<'a>) -> Program<'a> {
    let mut parser = Parser {
        arena,
        token: Lexer::new("", 0).next(),
        source,
        program: Program::default(),
        open: Vec::new(),
        namespace: "",
        classes: Vec::new(),
        method: OpenMethod::default(),
        generics: Generics::default(),
        aliases: FxHashMap::default(),
        attribute_owner: None,
        pieces: Vec::new(),
    };
    parser.program.classes.push(Class::default());
    parser.advance();
    parser.statements();
    parser.program
}

impl<'a> Parser<'_, 'a> {
    fn statements(&mut self) {
        while self.token.kind != Kind::End && !self.source.report.has_stopped() {
            let first = self.token;
            if self.statement().is_err() {
                self.recover(first);
            }
        }
        if let Some(&(_, brace)) = self.open.last() {
            self.error(brace, "this `{` is never closed: the file ends before its `}`");
        }
    }

    fn context(&self) -> Option<Context<'a>> {
        self.open.last().map(|&(context, _)| context)
    }

    fn is_in_method(&self) -> bool {
        matches!(self.open.last(), Some((Context::Method | Context::Block(_), _)))
    }

    fn class(&self) -> ClassId {
        self.classes.last().copied().unwrap_or(Program::GLOBALS)
    }

    fn statement(&mut self) -> Result {
        match self.token.kind {
            Kind::Word | Kind::Quoted if self.is_in_method() => self.instruction_or_label(),
            Kind::Directive | Kind::Hash => self.directive(),
            Kind::Mark(b'}') if !self.open.is_empty() => self.close(),
            Kind::Mark(b'{') if self.is_in_method() => self.open_block(Block::Plain),
            Kind::Mark(b';') => {
                self.advance();
                Ok(())
            }
            _ if self.is_in_method() => Err(self.expected("an instruction")),
            Kind::Word if self.token.text == "auto" && matches!(self.context(), Some(Context::AssemblyRef(_))) => {
                self.expect_word("auto")
            }
            _ => match self.alias() {
                Some(Alias::Attribute(attribute)) => self.aliased_attribute(attribute),
                _ => Err(self.stray_token()),
            },
        }
    }

    fn directive(&mut self) -> Result {
        let context = self.context();
        if self.token.text != ".custom" {
            self.attribute_owner = None;
        }
        match self.token.text {
            ".custom" => self.custom_attribute(),
            ".permission" | ".permissionset" => self.skip_permission(),
            ".line" | "#line" | ".language" => {
                self.skip_debug_directive();
                Ok(())
            }
            _ => match context {
                None | Some(Context::Namespace(_)) => self.top_level_directive(),
                Some(Context::Assembly | Context::AssemblyRef(_)) => self.assembly_directive(),
                Some(Context::ExportedType(index)) => self.exported_type_directive(index),
                Some(Context::Class(class)) => self.class_directive(class),
                Some(Context::Association(association)) => self.accessor(association),
                Some(Context::Method | Context::Block(_)) => self.method_directive(),
            },
        }
    }

    fn open(&mut self, context: Context<'a>) -> Result {
        let brace = self.token.span;
        self.source.report.within(&limits::BLOCK_DEPTH, self.open.len() + 1, brace)?;
        self.expect(b'{')?;
        self.open.push((context, brace));
        Ok(())
    }

    fn close(&mut self) -> Result {
        let brace = self.advance();
        self.attribute_owner = None;
        match self.open.pop().map(|(context, _)| context) {
            Some(Context::Namespace(outer)) => self.namespace = outer,
            Some(Context::Class(_)) => drop(self.classes.pop()),
            Some(Context::Method) => self.close_method(brace.span),
            Some(Context::Block(block)) => self.close_block(block)?,
            _ => {}
        }
        Ok(())
    }

    fn stray_token(&mut self) -> Reported {
        const C_SHARP: &[&str] = &["using", "namespace", "public", "internal", "static", "class", "Console.WriteLine"];
        let Lexeme { kind, text, span } = self.token;
        if kind == Kind::Mark(b'}') {
            return self.error(span, "this `}` closes nothing");
        }
        let is_first = self.open.is_empty() && self.program.classes.len() == 1 && self.program.assembly.is_none();
        let help = match text {
            _ if is_first && C_SHARP.contains(&text) => "this looks like C#: compile it, and give osrjit the .dll",
            _ if text == "\0" || self.source.peek().text == "\0" => {
                "the file is binary, or UTF-16 without a byte order mark"
            }
            _ if instructions::opcode(text).is_some() => "instructions belong in the braces of a `.method`",
            _ => return self.expected_one_of("a directive, such as `.class` or `.method`", DECLARATIONS),
        };
        let message = format!("expected a directive, such as `.assembly` or `.class`, found {}", self.found());
        self.source.report.error_with_help(span, message, || Some(help.into()));
        if is_first { self.source.report.stop() } else { Reported }
    }

    /// Reports a directive that is none of `known`, those that may stand `place`.
    fn unknown_directive(&mut self, place: &str, known: &[&str]) -> Reported {
        let Lexeme { text, span, .. } = self.token;
        if DECLARATIONS.contains(&text) || methods::DIRECTIVES.contains(&text) {
            return self.error(span, format!("`{text}` can't stand {place}"));
        }
        let candidates = known.iter().copied().chain([".custom"]);
        let message = format!("unknown directive {}", quote(text));
        self.source.report.error_with_help(span, message, || did_you_mean(text, candidates))
    }

    /// Skips the rest of the statement that began at `first`, with any block that it opens.
    fn recover(&mut self, first: Lexeme) {
        self.pieces.clear();
        self.generics.abandon_header();
        if !self.is_in_method() {
            self.method.id = None;
        }
        // The tokens of a macro share a span, but not an address.
        let mut must_skip = std::ptr::eq(first.text, self.token.text);
        let mut depth = 0usize;
        while self.token.kind != Kind::End && !self.source.report.has_stopped() {
            if depth == 0 && !must_skip && self.starts_statement() {
                return;
            }
            must_skip = false;
            match self.advance().kind {
                Kind::Mark(b'{') => depth += 1,
                Kind::Mark(b'}') => depth = depth.saturating_sub(1),
                _ => {}
            }
            // What was skipped may have declared a label.
            self.method.may_lack_labels |= depth > 0 || self.at(b':');
        }
    }

    fn starts_statement(&mut self) -> bool {
        let token = self.token;
        match token.kind {
            Kind::Mark(b'}') => true,
            Kind::Directive => !matches!(token.text, ".ctor" | ".cctor") && self.source.lexer().starts_line(token),
            Kind::Word if self.is_in_method() && self.source.lexer().starts_line(token) => {
                instructions::opcode(token.text).is_some() || self.source.peek().kind == Kind::Mark(b':')
            }
            _ => false,
        }
    }
}

const DECLARATIONS: &[&str] =
    &[".assembly", ".module", ".namespace", ".class", ".method", ".field", ".property", ".event"];
