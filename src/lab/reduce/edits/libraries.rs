//! A program's libraries: opening one to be reduced, and merging it into the program.

use crate::asm::disassemble::listing::{Entry, Handler, Line, Member, Operand};
use crate::asm::disassemble::spelling;
use crate::lab::programs;
use crate::lab::reduce::analysis::names;
use crate::lab::reduce::program::{ENTRY_POINT, Program, Unit};
use crate::metadata::opcodes::Op;
use std::collections::HashSet;

const EXTERN: &str = ".assembly extern ";

/// The assembly that an entry declares a reference to, as it is spelled.
pub fn referred_by(entry: &Entry) -> Option<&str> {
    let Entry::Directive(text) = entry else { return None };
    names::pieces(text.strip_prefix(EXTERN)?).next()
}

/// Adds the directive, unless its assembly is declared.
pub fn refer_to(entries: &mut Vec<Entry>, directive: &str) {
    let directive = Entry::Directive(directive.to_owned());
    if entries.iter().all(|entry| referred_by(entry) != referred_by(&directive)) {
        entries
            .insert(entries.iter().rposition(|entry| referred_by(entry).is_some()).map_or(0, |at| at + 1), directive);
    }
}

pub fn is_assembly(entry: &Entry) -> bool {
    matches!(entry, Entry::Open(head) if head.starts_with(".assembly "))
}

/// The program with a library as text. It gets a new name, so that its file can lie beside the original's.
pub fn opened(program: &Program, library: &str) -> Option<Program> {
    let mut program = program.clone();
    let (_, path) = program.closed_libraries.extract_if(.., |(name, _)| name == library).next()?;
    let (name, mut listing) = (format!("{}.{library}", program.units[0].name), programs::disassemble(&path).ok()?);
    let (old, new) = (spelling::name(library), spelling::name(&name));
    *listing.0.iter_mut().find(|entry| is_assembly(entry))? = Entry::Open(format!(".assembly {new}"));
    listing.0.retain(|entry| !matches!(entry, Entry::Directive(text) if text == ENTRY_POINT));
    program.units.push(Unit { name, listing });
    for entry in program.units.iter_mut().flat_map(|unit| &mut unit.listing.0) {
        if referred_by(entry) == Some(&old) {
            *entry = Entry::Directive(format!("{EXTERN}{new} {{}}"));
        }
        rescope(entry, &format!("[{old}]"), &format!("[{new}]"));
    }
    Some(program)
}

/// The program with the classes of a library as its own. No other library may refer to that one.
pub fn merged(program: &Program, library: &str) -> Option<Program> {
    let mut program = program.clone();
    let Unit { listing, .. } = program.units.extract_if(1.., |unit| unit.name == library).next()?;
    let name = spelling::name(library);
    let mut of_others = program.units[1..].iter().flat_map(|unit| &unit.listing.0);
    of_others.all(|entry| referred_by(entry) != Some(&name)).then_some(())?;

    let entries = program.entries_of(0);
    // An assembler would take two classes of one name for the parts of one.
    let path_of = |entry: &Entry| if let Entry::Class(class) = entry { Some(class.path.clone()) } else { None };
    let taken: HashSet<String> = entries.iter().filter_map(path_of).collect();
    listing.0.iter().filter_map(path_of).all(|path| !taken.contains(&path)).then_some(())?;
    entries.retain(|entry| referred_by(entry) != Some(&name));
    entries.iter_mut().for_each(|entry| rescope(entry, &format!("[{name}]"), ""));
    let mut rest = listing.0.into_iter();
    while let Some(entry) = rest.next() {
        match &entry {
            Entry::Directive(text) if text.starts_with(EXTERN) => refer_to(entries, text),
            Entry::Directive(text) if text.starts_with(".module ") && !text.starts_with(".module extern ") => {}
            _ if is_assembly(&entry) => drop(rest.find(|entry| matches!(entry, Entry::Close))),
            _ => entries.push(entry),
        }
    }
    Some(program)
}

/// The program without the closed libraries that nothing refers to any more.
pub fn without_unused(program: &Program) -> Program {
    let is_referred_to = |name: &str| {
        let name = spelling::name(name);
        program.entries().any(|entry| referred_by(entry) == Some(&name))
    };
    let direct = program.closed_libraries.iter().filter(|(name, _)| is_referred_to(name));
    let indirect = Vec::from_iter(direct.flat_map(|(_, path)| programs::libraries_of(path)).map(|(name, _)| name));
    let mut edited = program.clone();
    edited.closed_libraries.retain(|(name, _)| is_referred_to(name) || indirect.contains(name));
    edited
}

fn rescope(entry: &mut Entry, old: &str, new: &str) {
    fn of_member(member: &mut Member) -> impl Iterator<Item = &mut String> {
        [&mut member.result, &mut member.owner].into_iter().chain(&mut member.generics).chain(&mut member.parameters)
    }
    let mut texts: Vec<&mut String> = Vec::new();
    match entry {
        Entry::Directive(text) | Entry::Field { text, .. } | Entry::Open(text) => texts.push(text),
        Entry::Class(class) => texts.extend(class.interfaces.iter_mut().chain([&mut class.head])),
        Entry::Method(method) => texts.extend(of_member(&mut method.signature).chain(&mut method.declared_parameters)),
        Entry::Close => {}
        Entry::Body(body) => {
            texts.extend(body.parameters.iter_mut().chain(&mut body.locals).chain([&mut body.result]));
            for line in &mut body.lines {
                match line {
                    Line::Instruction(Op::Ldstr, _) => {}
                    Line::Instruction(_, Operand::Text(text)) => texts.push(text),
                    Line::Instruction(_, Operand::Member(member)) => texts.extend(of_member(member)),
                    _ => {}
                }
            }
            for clause in &mut body.clauses {
                if let Handler::Catch(ty) = &mut clause.kind {
                    texts.push(ty);
                }
            }
        }
    }
    texts.into_iter().filter(|text| text.contains(old)).for_each(|text| *text = text.replace(old, new));
}
