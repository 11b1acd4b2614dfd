//! The tokens of a whole program: its files decoded, and `#include`, `#define` and `#ifdef` obeyed.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bumpalo::Bump;
use rustc_hash::FxHashMap;

use super::diagnostics::{Report, Result, Span, did_you_mean, quote};
use super::lexer::{Kind, Lexeme, Lexer, unquote};
use super::limits;
use crate::metadata::SourceFiles;

pub struct Decoded {
    text: Arc<String>,
    /// Whether some bytes could not be decoded. They became U+FFFD, which only a comment may then hold.
    is_damaged: bool,
}

/// UTF-8, or what a byte order mark says.
pub fn decode(bytes: Vec<u8>) -> Decoded {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    let text = match text {
        // A large text is not copied.
        Cow::Borrowed(text) if text.len() == bytes.len() => String::from_utf8(bytes).expect("it was just decoded"),
        text => text.into_owned(),
    };
    Decoded { text: Arc::new(text), is_damaged }
}

/// A file or a macro's text that is being read.
struct Input<'a> {
    lexer: Lexer<'a>,
    /// Where the macro is used, which is the place of all its tokens.
    used_at: Option<Span>,
}

pub struct Preprocessor<'a> {
    arena: &'a Bump,
    input: Input<'a>,
    /// Those that `input` interrupted.
    outer: Vec<Input<'a>>,
    macros: FxHashMap<&'a str, Option<&'a str>>,
    /// The `#ifdef`s whose `#endif` is still to come.
    conditions: Vec<Span>,
    has_macros: bool,
    expanded_bytes: usize,
    pub has_damaged_text: bool,
    pub files: SourceFiles,
    pub report: Report,
}

impl<'a> Preprocessor<'a> {
    pub fn new(arena: &'a Bump, path: &Path, Decoded { text, is_damaged }: &'a Decoded) -> Self {
        let (mut files, mut report) = (SourceFiles::default(), Report::default());
        let fits = report.within(&limits::TEXT, text.len(), Span::default()).is_ok();
        files.add(path.to_owned(), text.clone());
        let text = if fits { text.as_str() } else { "" };
        Preprocessor {
            arena,
            input: Input { lexer: Lexer::new(text, 0), used_at: None },
            outer: Vec::new(),
            macros: FxHashMap::default(),
            conditions: Vec::new(),
            has_macros: false,
            expanded_bytes: 0,
            has_damaged_text: *is_damaged,
            files,
            report,
        }
    }

    /// The lexer that gave the last token.
    pub fn lexer(&mut self) -> &mut Lexer<'a> {
        &mut self.input.lexer
    }

    /// The token after the last one given. It must be in the same file, and a macro shows only its first token.
    pub fn peek(&self) -> Lexeme<'a> {
        let inputs = std::iter::once(&self.input).chain(self.outer.iter().rev());
        let mut upcoming = inputs.map(|input| input.lexer.clone().next());
        let next = upcoming.find(|next| next.kind != Kind::End).unwrap_or_else(|| Lexer::new("", 0).next());
        self.macro_text(next).map_or(next, |text| Lexer::new(text, 0).next())
    }

    /// Writes in place, as the parser's time goes mostly to this.
    #[inline(never)]
    pub fn read_next(&mut self, token: &mut Lexeme<'a>) {
        *token = self.input.lexer.next();
        if self.has_macros || matches!(token.kind, Kind::Hash | Kind::End) {
            *token = self.preprocess(Lexeme { span: self.input.used_at.unwrap_or(token.span), ..*token });
        }
    }

    fn next_in_input(&mut self) -> Lexeme<'a> {
        let lexeme = self.input.lexer.next();
        Lexeme { span: self.input.used_at.unwrap_or(lexeme.span), ..lexeme }
    }

    fn macro_text(&self, lexeme: Lexeme) -> Option<&'a str> {
        if lexeme.kind == Kind::Word { *self.macros.get(lexeme.text)? } else { None }
    }

    #[inline(never)]
    fn preprocess(&mut self, mut lexeme: Lexeme<'a>) -> Lexeme<'a> {
        loop {
            let outcome = match (lexeme.kind, self.macro_text(lexeme)) {
                (_, Some(text)) => self.expand(text, lexeme.span),
                (Kind::Hash, _) if lexeme.text != "#line" => self.directive(lexeme),
                (Kind::End, _) => match (self.outer.pop(), self.conditions.last()) {
                    (Some(outer), _) => {
                        self.input = outer;
                        Ok(())
                    }
                    (None, Some(&open)) => Err(self.report.error(open, "this condition has no `#endif`")),
                    (None, None) => return lexeme,
                },
                _ => return lexeme,
            };
            if outcome.is_err() {
                self.report.stop();
                self.outer.clear();
                self.conditions.clear();
                self.input = Input { lexer: Lexer::new("", lexeme.span.start), used_at: None };
            }
            lexeme = self.next_in_input();
        }
    }

    /// Counts text that a short name stands for, so that a small file can't cost much.
    pub fn charge_expansion(&mut self, bytes: usize, span: Span) -> Result {
        self.expanded_bytes += bytes;
        self.report.within(&limits::EXPANSION, self.expanded_bytes, span)
    }

    fn expand(&mut self, text: &'a str, span: Span) -> Result {
        self.charge_expansion(text.len() + 1, span)?;
        self.enter(Input { lexer: Lexer::new(text, 0), used_at: Some(span) }, span)
    }

    fn enter(&mut self, input: Input<'a>, span: Span) -> Result {
        let is_macro = input.used_at.is_some();
        self.outer.push(std::mem::replace(&mut self.input, input));
        let macros = self.outer.iter().filter(|outer| outer.used_at.is_some()).count();
        match is_macro {
            true => self.report.within(&limits::MACRO_DEPTH, macros + 1, span),
            false => self.report.within(&limits::INCLUDE_DEPTH, self.outer.len() - macros, span),
        }
    }

    fn directive(&mut self, directive: Lexeme<'a>) -> Result {
        match directive.text {
            "#define" => {
                let name = self.operand(directive, Kind::Word, "a name")?;
                let has_text = self.input.lexer.clone().next().kind == Kind::String;
                let text = has_text.then(|| &*self.arena.alloc_str(&unquote(self.input.lexer.next().text)));
                self.macros.insert(name.text, text);
                self.has_macros = true;
            }
            "#undef" => {
                let name = self.operand(directive, Kind::Word, "a name")?;
                self.macros.remove(name.text);
            }
            "#ifdef" | "#ifndef" => {
                let name = self.operand(directive, Kind::Word, "a name")?;
                self.conditions.push(directive.span);
                if self.macros.contains_key(name.text) != (directive.text == "#ifdef") {
                    self.skip_branch();
                }
            }
            "#else" | "#endif" if self.conditions.is_empty() => {
                return Err(self.report.error(directive.span, format!("`{}` follows no `#ifdef`", directive.text)));
            }
            "#else" => self.skip_branch(),
            "#endif" => drop(self.conditions.pop()),
            "#include" => {
                let name = self.operand(directive, Kind::String, "a file name in double quotes")?;
                self.include(name)?;
            }
            unknown => {
                let known = ["#define", "#undef", "#ifdef", "#ifndef", "#else", "#endif", "#include", "#line"];
                let message = format!("unknown preprocessor directive {}", quote(unknown));
                return Err(self.report.error_with_help(directive.span, message, || did_you_mean(unknown, known)));
            }
        }
        Ok(())
    }

    fn operand(&mut self, directive: Lexeme, kind: Kind, what: &str) -> Result<Lexeme<'a>> {
        let operand = self.next_in_input();
        if operand.kind == kind {
            return Ok(operand);
        }
        Err(self.report.error(directive.span, format!("`{}` needs {what}", directive.text)))
    }

    /// Passes over text up to the innermost condition's `#else` or `#endif`.
    fn skip_branch(&mut self) {
        let mut depth = 0usize;
        loop {
            let lexeme = self.input.lexer.next();
            match lexeme.text {
                "#ifdef" | "#ifndef" => depth += 1,
                "#endif" if depth > 0 => depth -= 1,
                "#endif" => {
                    self.conditions.pop();
                    return;
                }
                "#else" if depth == 0 => return,
                _ if lexeme.kind == Kind::End => return,
                _ => {}
            }
        }
    }

    fn include(&mut self, name: Lexeme) -> Result {
        // Windows' separator, whether or not it was doubled as an escape.
        let relative = PathBuf::from(name.text.trim_matches('"').replace("\\\\", "/").replace('\\', "/"));
        let beside = self.files.file_at(name.span.start).path.with_file_name("").join(&relative);
        let path = if beside.exists() || !relative.exists() { beside } else { relative };
        let cannot_read = |report: &mut Report, why: &dyn std::fmt::Display| {
            report.error(name.span, format!("cannot include {}: {why}", quote(&path.to_string_lossy())))
        };
        let metadata = path.metadata().map_err(|error| cannot_read(&mut self.report, &error))?;
        if !metadata.is_file() {
            return Err(cannot_read(&mut self.report, &"it is not a regular file"));
        }
        let start = self.files.end();
        self.report.within(&limits::INCLUDES, self.files.count(), name.span)?;
        self.report.within(&limits::TEXT, start as usize + metadata.len() as usize, name.span)?;
        let bytes = crate::files::read(&path).map_err(|error| cannot_read(&mut self.report, &error))?;
        let decoded = decode(bytes);
        let text = self.arena.alloc_str(&decoded.text);
        self.has_damaged_text |= decoded.is_damaged;
        self.files.add(path, decoded.text);
        self.enter(Input { lexer: Lexer::new(text, start), used_at: None }, name.span)
    }
}
