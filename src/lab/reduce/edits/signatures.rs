//! Edits of a method together with every call of it.

use super::{access, bare, copies_previous};
use crate::asm::disassemble::listing::{Body, Entry, Handler, Label, Line, Member, Method, Operand};
use crate::lab::reduce::analysis::flow::{self, Flow};
use crate::lab::reduce::analysis::names::{self, Arguments};
use crate::lab::reduce::analysis::stack_effect::{self, family, variable};
use crate::lab::reduce::program::{Defined, Program};
use crate::metadata::opcodes::Op;

/// Stands for a line that is gone, so that the others keep their places. Nothing branches to it, so it is not printed.
const GONE: Line = Line::Label(Label(u32::MAX));

/// A call: the method that has it, its line, and the callee as it is named there.
pub struct Site<'a> {
    pub caller: Defined<'a>,
    pub at: usize,
    pub callee: &'a Member,
}

/// Every call of a method, in order. `None` if something else depends on its signature.
pub fn sites<'a>(program: &'a Program, method: &Defined) -> Option<Vec<Site<'a>>> {
    let (key, name) = (method.key(), &method.head.signature.name);
    let in_text = format!("{}::{name}", names::simple_name(&method.head.signature.owner));
    let is_named = |entry: &Entry| matches!(entry, Entry::Directive(text) if text.contains(&in_text));
    let describes_parameter = |entry: &Entry| matches!(entry, Entry::Directive(text) if text.starts_with(".param"));
    if method.is_virtual() || program.entries().any(is_named) || method.directives.iter().any(describes_parameter) {
        return None;
    }
    let mut sites = Vec::new();
    for caller in program.methods() {
        for (at, line) in caller.body.lines.iter().enumerate() {
            match line {
                Line::Instruction(op, Operand::Member(callee)) if callee.name == *name && names::key(callee) == key => {
                    matches!(op, Op::Call | Op::Callvirt | Op::Newobj).then_some(())?;
                    sites.push(Site { caller, at, callee });
                }
                Line::Instruction(Op::Ldtoken, Operand::Text(text)) if text.contains(&in_text) => return None,
                _ => {}
            }
        }
    }
    Some(sites)
}

/// Edits each call, the last first so that the lines of the others stay. `edit` gets the caller's body as it is by then.
pub fn at_each(
    program: &Program,
    sites: &[Site],
    mut edit: impl FnMut(&mut Body, &Site) -> Option<()>,
) -> Option<Program> {
    let mut program = program.clone();
    for site in sites.iter().rev() {
        edit(body_in(&mut program, &site.caller), site)?;
    }
    for site in sites {
        let body = body_in(&mut program, &site.caller);
        *body = flow::tidy(body.clone())?;
    }
    Some(program)
}

fn body_in<'a>(program: &'a mut Program, method: &Defined) -> &'a mut Body {
    let Entry::Body(body) = &mut program.entries_of(method.place.unit)[method.place.index] else {
        unreachable!("it is a body's place")
    };
    body
}

pub fn head_in<'a>(program: &'a mut Program, method: &Defined) -> &'a mut Method {
    let Entry::Method(head) = &mut program.entries_of(method.place.unit)[method.head_index()] else {
        unreachable!("it is a head's place")
    };
    head
}

fn callee_at(body: &mut Body, at: usize) -> Option<&mut Member> {
    if let Line::Instruction(_, Operand::Member(callee)) = &mut body.lines[at] { Some(callee) } else { None }
}

/// The parameters that the body never mentions, by their places in the signature.
pub fn unused_parameters(method: &Defined) -> Vec<usize> {
    let first = usize::from(method.head.signature.has_this);
    let used = Vec::from_iter(method.body.lines.iter().filter_map(|line| Some(variable(line)?.variable)));
    (0..method.head.signature.parameters.len())
        .filter(|index| !used.contains(&(false, (first + index) as u16)))
        .collect()
}

/// The program without some unused parameters of a method, and without the arguments for them.
pub fn without_parameters(program: &Program, method: &Defined, doomed: &[usize]) -> Option<Program> {
    let mut doomed = doomed.to_vec();
    doomed.sort_unstable_by(|a, b| b.cmp(a));
    let sites = sites(program, method)?;
    let mut edited = at_each(program, &sites, |body, site| {
        // It lay in an argument of another call.
        if body.lines[site.at] == GONE {
            return Some(());
        }
        let spans = Flow::of(site.caller.body)?.operand_spans(site.caller.body, site.at)?;
        let spans = &spans[spans.len() - site.callee.parameters.len()..];
        for &index in &doomed {
            let is_copied = spans.get(index + 1).is_some_and(|next| copies_previous(&body.lines[next.clone()]));
            (!is_copied || body.lines[spans[index].clone()] == [bare(Op::Dup)]).then_some(())?;
            let instructions = body.lines[spans[index].clone()].iter_mut().filter(|it| !matches!(it, Line::Label(_)));
            instructions.for_each(|line| *line = GONE);
            callee_at(body, site.at)?.parameters.remove(index);
        }
        Some(())
    })?;
    let first = usize::from(method.head.signature.has_this);
    for &index in &doomed {
        let head = head_in(&mut edited, method);
        head.signature.parameters.remove(index);
        head.declared_parameters.remove(index);
        let body = body_in(&mut edited, method);
        body.parameters.remove(first + index);
        for line in &mut body.lines {
            if let Some(used) = variable(line).filter(|it| !it.variable.0 && usize::from(it.variable.1) > first + index)
            {
                *line = access(used.op, used.variable.1 - 1);
            }
        }
    }
    Some(edited)
}

/// If every caller drops a method's result, the program in which it has none.
pub fn without_result(program: &Program, method: &Defined) -> Option<Program> {
    let sites =
        sites(program, method).filter(|sites| !sites.is_empty() && !stack_effect::is_void(&method.body.result))?;
    let mut edited = program.clone();
    for site in &sites {
        let body = body_in(&mut edited, &site.caller);
        *body.lines.get_mut(site.at + 1).filter(|next| family(next) == "pop")? = GONE;
        callee_at(body, site.at)?.result = "void".to_owned();
    }
    sites.iter().for_each(|site| body_in(&mut edited, &site.caller).drop_unused_labels());
    head_in(&mut edited, method).signature.result = "void".to_owned();
    let body = body_in(&mut edited, method);
    let with_pop = |line: Line| (family(&line) == "ret").then(|| bare(Op::Pop)).into_iter().chain([line]);
    body.lines = body.lines.drain(..).flat_map(with_pop).collect();
    body.result = "void".to_owned();
    super::lengthen_branches(body);
    body.lines.iter().all(|line| family(line) != "tail").then_some(edited)
}

/// If a generic method is only ever called with the same types, the program in which it is written for those.
pub fn specialized(program: &Program, method: &Defined) -> Option<Program> {
    let sites = sites(program, method)?;
    let types = &sites.first()?.callee.generics;
    let is_closed = !types.is_empty() && types.iter().all(|ty| !ty.contains('!'));
    let is_alike = |site: &Site| site.callee.generics == *types && site.caller.place.unit == method.place.unit;
    (is_closed && sites.iter().all(is_alike)).then_some(())?;

    let arguments = Arguments { of_class: Vec::new(), of_method: types.clone() };
    let specialize = |member: &mut Member| {
        member.generics.clear();
        member.parameters.iter_mut().chain([&mut member.result]).for_each(|ty| *ty = arguments.put_in(ty));
    };
    let mut edited = at_each(program, &sites, |body, site| callee_at(body, site.at).map(specialize))?;
    let head = head_in(&mut edited, method);
    specialize(&mut head.signature);
    head.declared_parameters.iter_mut().for_each(|ty| *ty = arguments.put_in(ty));
    instantiate(body_in(&mut edited, method), &arguments);
    Some(edited)
}

/// Puts types for the generic parameters of a body's method and class.
pub fn instantiate(body: &mut Body, arguments: &Arguments) {
    let mut types = Vec::from_iter(body.parameters.iter_mut().chain(&mut body.locals).chain([&mut body.result]));
    for line in &mut body.lines {
        match line {
            Line::Instruction(Op::Calli, Operand::Member(it)) => {
                types.extend(it.parameters.iter_mut().chain([&mut it.result]))
            }
            // The rest of a member's signature speaks of that member's own parameters.
            Line::Instruction(_, Operand::Member(it)) => types.extend(it.generics.iter_mut().chain([&mut it.owner])),
            Line::Instruction(_, Operand::Text(ty)) => types.push(ty),
            _ => {}
        }
    }
    for clause in &mut body.clauses {
        if let Handler::Catch(ty) = &mut clause.kind {
            types.push(ty);
        }
    }
    types.into_iter().for_each(|ty| *ty = arguments.put_in(ty));
}
