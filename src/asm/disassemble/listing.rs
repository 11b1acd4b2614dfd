//! A disassembled program, and how it is printed.

use std::collections::HashSet;
use std::fmt::{self, Display, Formatter};

use crate::metadata::opcodes::Op;

/// Deeper nesting is not indented further, or the text would grow with the square of the depth.
const MOST_INDENTS: usize = 16;

/// Flat, as classes nest to any depth.
#[derive(Clone, Default)]
pub struct Listing(pub Vec<Entry>);

#[derive(Clone)]
pub enum Entry {
    Directive(String),
    Field {
        name: String,
        text: String,
    },
    /// The head of an assembly, a property or an event. Its contents follow, up to the matching `Close`.
    Open(String),
    /// These two open in the same way.
    Class(Class),
    Method(Method),
    Close,
    Body(Body),
}

#[derive(Clone)]
pub struct Class {
    /// As a reference spells it: `Outer/Inner`.
    pub path: String,
    /// All that comes before `implements`.
    pub head: String,
    pub interfaces: Vec<String>,
}

#[derive(Clone)]
pub struct Method {
    pub flags: String,
    /// Its `generics` are the parameters that it declares.
    pub signature: Member,
    /// The parameters with their flags and names.
    pub declared_parameters: Vec<String>,
    pub implementation: String,
}

/// Types are held as ILAsm spells them.
#[derive(Clone)]
pub struct Body {
    /// With `this`, if the method has one.
    pub parameters: Vec<String>,
    pub result: String,
    pub max_stack: u16,
    pub init_locals: bool,
    pub locals: Vec<String>,
    pub lines: Vec<Line>,
    pub clauses: Vec<Clause>,
}

/// Named after its offset in the image that was disassembled.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label(pub u32);

#[derive(Clone, PartialEq)]
pub enum Line {
    Label(Label),
    Instruction(Op, Operand),
    /// Bytes that are no instruction, or one whose token or target is not there.
    Bytes(Vec<u8>),
}

#[derive(Clone, PartialEq)]
pub enum Operand {
    None,
    Variable(u16),
    Integer(i64),
    Targets(Vec<Label>),
    /// A type, a string, a floating-point number, or the operand of `ldtoken`.
    Text(String),
    Member(Member),
}

/// A field, a method, or the signature of a `calli`.
#[derive(Clone, Default, PartialEq)]
pub struct Member {
    pub is_field: bool,
    /// Keywords, each with a space after it.
    pub convention: String,
    pub has_this: bool,
    /// The field's type, or the method's return type.
    pub result: String,
    /// Empty for a global.
    pub owner: String,
    pub name: String,
    /// What stands between `<` and `>`.
    pub generics: Vec<String>,
    /// Without `this`.
    pub parameters: Vec<String>,
}

#[derive(Clone)]
pub struct Clause {
    pub protected: [Label; 2],
    pub kind: Handler,
    pub handler: [Label; 2],
}

#[derive(Clone)]
pub enum Handler {
    Catch(String),
    Filter(Label),
    Finally,
    Fault,
}

impl Entry {
    /// The first line of a declaration that has contents.
    pub fn head(&self) -> Option<String> {
        match self {
            Entry::Open(head) => Some(head.clone()),
            Entry::Class(Class { head, interfaces, .. }) if interfaces.is_empty() => Some(head.clone()),
            Entry::Class(Class { head, interfaces, .. }) => {
                Some(format!("{head} implements {}", interfaces.join(", ")))
            }
            Entry::Method(Method { flags, signature, declared_parameters, implementation }) => {
                let declared =
                    Member { owner: String::new(), parameters: declared_parameters.clone(), ..signature.clone() };
                Some(format!(".method {flags}{declared} {implementation}").trim_end().to_owned())
            }
            _ => None,
        }
    }
}

impl Clause {
    pub fn filter(&self) -> Option<Label> {
        if let Handler::Filter(start) = self.kind { Some(start) } else { None }
    }
}

impl Line {
    pub fn targets(&self) -> &[Label] {
        if let Line::Instruction(_, Operand::Targets(targets)) = self { targets } else { &[] }
    }
}

impl Body {
    /// The labels that a branch or a clause names.
    fn used_labels(&self) -> HashSet<Label> {
        let bounds = |clause: &Clause| clause.protected.into_iter().chain(clause.handler).chain(clause.filter());
        self.lines.iter().flat_map(Line::targets).copied().chain(self.clauses.iter().flat_map(bounds)).collect()
    }

    pub fn drop_unused_labels(&mut self) {
        let used = self.used_labels();
        self.lines.retain(|line| !matches!(line, Line::Label(label) if !used.contains(label)));
    }

    fn write(&self, f: &mut Formatter, indent: &str) -> fmt::Result {
        const DEFAULT_MAX_STACK: u16 = 8;
        if self.max_stack > DEFAULT_MAX_STACK {
            writeln!(f, "{indent}.maxstack {}", self.max_stack)?;
        }
        if !self.locals.is_empty() {
            let locals = self.locals.iter().enumerate().map(|(number, ty)| format!("{ty} V_{number}"));
            let init = if self.init_locals { "init " } else { "" };
            writeln!(f, "{indent}.locals {init}({})", Vec::from_iter(locals).join(", "))?;
        } else if self.init_locals && self.lines.contains(&Line::Instruction(Op::Localloc, Operand::None)) {
            writeln!(f, "{indent}.zeroinit")?;
        }

        let used = self.used_labels();
        let mut defined = HashSet::new();
        let mut margin = String::new();
        for line in &self.lines {
            match line {
                Line::Label(label) if used.contains(label) => {
                    defined.insert(*label);
                    margin += &format!("{line} ");
                }
                Line::Label(_) => {}
                _ => writeln!(f, "{indent}{:9}{line}", std::mem::take(&mut margin))?,
            }
        }
        if !margin.is_empty() {
            writeln!(f, "{indent}{}", margin.trim_end())?;
        }

        // A bound in the middle of an instruction has no label.
        let range = |[start, end]: [Label; 2]| match defined.contains(&start) && defined.contains(&end) {
            true => format!("{start} to {end}"),
            false => format!("{} to {}", start.0, end.0),
        };
        for clause in &self.clauses {
            let kind = match &clause.kind {
                Handler::Catch(ty) => format!("catch {ty}"),
                Handler::Filter(start) if defined.contains(start) => format!("filter {start}"),
                Handler::Filter(start) => format!("filter {}", start.0),
                Handler::Finally => "finally".to_owned(),
                Handler::Fault => "fault".to_owned(),
            };
            writeln!(f, "{indent}.try {} {kind} handler {}", range(clause.protected), range(clause.handler))?;
        }
        Ok(())
    }
}

impl Display for Listing {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let indent = |depth: usize| "  ".repeat(depth.min(MOST_INDENTS));
        let mut depth = 0;
        let mut entries = self.0.iter().peekable();
        while let Some(entry) = entries.next() {
            match entry {
                Entry::Directive(text) | Entry::Field { text, .. } => writeln!(f, "{}{text}", indent(depth))?,
                Entry::Open(_) | Entry::Class(_) | Entry::Method(_) => {
                    let is_empty = entries.next_if(|next| matches!(next, Entry::Close)).is_some();
                    let braces = if is_empty { "{}" } else { "{" };
                    writeln!(f, "{}{} {braces}", indent(depth), entry.head().unwrap_or_default())?;
                    depth += usize::from(!is_empty);
                }
                Entry::Close => {
                    depth -= 1;
                    writeln!(f, "{}}}", indent(depth))?;
                }
                Entry::Body(body) => body.write(f, &indent(depth))?,
            }
        }
        Ok(())
    }
}

impl Display for Member {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}{}", self.convention, self.result)?;
        match (self.owner.as_str(), self.name.as_str()) {
            (_, "") => {}
            ("", name) => write!(f, " {name}")?,
            (owner, name) => write!(f, " {owner}::{name}")?,
        }
        if !self.generics.is_empty() {
            write!(f, "<{}>", self.generics.join(", "))?;
        }
        if self.is_field { Ok(()) } else { write!(f, "({})", self.parameters.join(", ")) }
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "IL_{:04x}", self.0)
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Line::Label(label) => write!(f, "{label}:"),
            Line::Bytes(bytes) => {
                f.write_str(&Vec::from_iter(bytes.iter().map(|byte| format!(".emitbyte {byte:#04x}"))).join(" "))
            }
            Line::Instruction(op, operand) => {
                f.write_str(op.name())?;
                match operand {
                    Operand::None => Ok(()),
                    Operand::Variable(number) => write!(f, " {number}"),
                    Operand::Integer(number) => write!(f, " {number}"),
                    Operand::Text(text) => write!(f, " {text}"),
                    Operand::Member(member) => write!(f, " {member}"),
                    Operand::Targets(targets) => {
                        let targets = Vec::from_iter(targets.iter().map(Label::to_string)).join(", ");
                        if *op == Op::Switch { write!(f, " ({targets})") } else { write!(f, " {targets}") }
                    }
                }
            }
        }
    }
}
