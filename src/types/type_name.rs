//! Types by the names that attributes give them: ``Ns.Outer+Inner`1[[System.Int32, System.Runtime]][], Assembly``.

use super::error::Result;
use super::identity::Head;
use super::{LoadError, Module, Type, core};

/// A name whose assembly, which comes last, may not have been read yet.
#[derive(Default)]
struct Unfinished<'a> {
    path: &'a str,
    args: Vec<Type>,
    suffixes: Vec<Head>,
    /// Whether it has brackets of its own, or stands alone, and so may name its assembly.
    is_delimited: bool,
}

struct Parser<'a> {
    home: Module,
    whole: &'a str,
    rest: &'a str,
}

impl Module {
    /// `!0` and `!!0` are generic parameters. A name without an assembly is this one's, or the core library's.
    pub(super) fn parse_type_name(self, name: &str) -> Result<Type> {
        let mut parser = Parser { home: self, whole: name, rest: name };
        let mut enclosing: Vec<Unfinished> = Vec::new();
        let mut current = parser.start(true);
        loop {
            if current.args.is_empty() && parser.take_argument_list() {
                enclosing.push(std::mem::replace(&mut current, parser.start_argument()));
                continue;
            }
            let is_delimited = current.is_delimited;
            let ty = parser.finish(current)?;
            let Some(mut outer) = enclosing.pop() else {
                return if parser.rest.is_empty() { Ok(ty) } else { Err(parser.malformed()) };
            };
            outer.args.push(ty);
            if is_delimited {
                parser.expect(']')?;
            }
            if parser.take(',') {
                enclosing.push(outer);
                current = parser.start_argument();
            } else {
                parser.expect(']')?;
                current = outer;
            }
        }
    }
}

impl<'a> Parser<'a> {
    fn malformed(&self) -> LoadError {
        LoadError::type_load(self.whole, "that is not the name of a type")
    }

    fn take(&mut self, wanted: char) -> bool {
        self.rest.trim_start().strip_prefix(wanted).inspect(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, wanted: char) -> Result<()> {
        if self.take(wanted) { Ok(()) } else { Err(self.malformed()) }
    }

    fn until(&mut self, ends: &[char]) -> &'a str {
        let text;
        (text, self.rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        text.trim()
    }

    fn start(&mut self, is_delimited: bool) -> Unfinished<'a> {
        Unfinished { path: self.until(&['[', ']', ',', '*', '&']), is_delimited, ..Unfinished::default() }
    }

    fn start_argument(&mut self) -> Unfinished<'a> {
        let is_delimited = self.take('[');
        self.start(is_delimited)
    }

    /// Takes a `[` that is not an array's.
    fn take_argument_list(&mut self) -> bool {
        self.rest.strip_prefix('[').is_some_and(|inside| !inside.trim_start().starts_with([']', ',', '*']))
            && self.take('[')
    }

    fn suffix(&mut self) -> Result<Option<Head>> {
        Ok(Some(if self.take('*') {
            Head::Pointer
        } else if self.take('&') {
            Head::ByRef
        } else if self.take('[') {
            let dimensions = self.until(&[']']);
            self.expect(']')?;
            if dimensions.is_empty() {
                Head::SzArray
            } else {
                Head::Array { rank: dimensions.split(',').count() as u32 }
            }
        } else {
            return Ok(None);
        }))
    }

    fn finish(&mut self, mut name: Unfinished) -> Result<Type> {
        while let Some(suffix) = self.suffix()? {
            name.suffixes.push(suffix);
        }
        let assembly = (name.is_delimited && self.take(',')).then(|| self.until(&[']']));
        let ty = Type::compose(self.head(name.path, assembly)?, &name.args)?;
        name.suffixes.into_iter().try_fold(ty, |ty, suffix| Type::compose(suffix, &[ty]))
    }

    fn head(&self, path: &str, assembly: Option<&str>) -> Result<Head> {
        let number = |digits: &str| digits.parse().map_err(|_| self.malformed());
        if let Some(digits) = path.strip_prefix('!') {
            return digits
                .strip_prefix('!')
                .map_or_else(|| number(digits).map(Head::Var), |it| number(it).map(Head::MethodVar));
        }
        let found = match assembly.and_then(|display_name| display_name.split(',').next()) {
            Some(assembly) => self.home.named_assembly(assembly.trim())?.type_named(path),
            None => self.home.type_named(path).or_else(|| core().module().type_named(path)),
        };
        found.map(Type::head).ok_or_else(|| LoadError::type_load(path, "no such type is defined"))
    }
}
