//! Classes, members and directives that nothing refers to.
//!
//! This is a collector's marking. Every declaration starts as a root, for reflection may need any; the search takes
//! roots away, and what the others no longer reach goes. So no removal leaves a reference dangling.

use super::libraries::{is_assembly, referred_by};
use crate::asm::disassemble::listing::{Entry, Handler, Line, Member, Operand};
use crate::lab::reduce::analysis::names::{self, class_path, has_word, pieces, simple_name};
use crate::lab::reduce::analysis::soundness;
use crate::lab::reduce::program::{ENTRY_POINT, Program};
use std::collections::{HashMap, HashSet};

/// What a declaration does when nothing refers to it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Most likely nothing.
    Idle,
    /// The runtime may use it unasked: an override, a class constructor, a part of a layout.
    Implicit,
    /// Its owner is not sound without it.
    Essential,
    /// Neither is the program.
    Root,
}

struct Declaration {
    role: Role,
    /// What tells it from the others, in later programs too.
    label: String,
    parent: Option<usize>,
    /// The names by which it refers to others.
    mentions: HashSet<String>,
    /// Its contents, and for an abstract method, those that may implement it.
    dependents: Vec<usize>,
    /// The abstract methods that it may implement.
    implements: Vec<usize>,
}

pub struct Declarations<'a> {
    program: &'a Program,
    all: Vec<Declaration>,
    named: HashMap<String, Vec<usize>>,
    /// For each entry of the program, the declaration that it starts or is a part of.
    owners: Vec<usize>,
}

impl<'a> Declarations<'a> {
    pub fn of(program: &'a Program) -> Self {
        let mut this = Self { program, all: Vec::new(), named: HashMap::new(), owners: Vec::new() };
        let are_sizes_fixed = program.methods().any(|method| soundness::uses_raw_memory(method.body));
        let local_classes: HashSet<_> = program.entries().filter_map(class_of).map(|(path, _)| path).collect();
        let mut virtuals: HashMap<&str, [Vec<usize>; 2]> = HashMap::new();
        let mut open: Vec<(usize, &Entry)> = Vec::new();
        for entry in program.entries() {
            let (parent, class) = (open.last().map(|open| open.0), open.last().and_then(|open| class_of(open.1)));
            if let (Entry::Close | Entry::Body(_), Some(parent)) = (entry, parent) {
                add_mentions(entry, &local_classes, &mut this.all[parent].mentions);
                this.owners.push(parent);
                open.truncate(open.len() - usize::from(matches!(entry, Entry::Close)));
                continue;
            }
            let index = this.all.len();
            let (path, head) = class.unwrap_or_default();
            let role = role_of(entry, are_sizes_fixed && head.ends_with("System.ValueType"));
            let text = if let Entry::Directive(text) | Entry::Field { text, .. } = entry {
                Some(text.clone())
            } else {
                entry.head()
            };
            let label = format!("{} {}", parent.map_or("", |it| &this.all[it].label), text.unwrap_or_default());
            let mut mentions = HashSet::new();
            add_mentions(entry, &local_classes, &mut mentions);
            this.all.push(Declaration {
                role,
                label,
                parent,
                mentions,
                dependents: Vec::new(),
                implements: Vec::new(),
            });
            this.owners.push(index);
            parent.inspect(|&parent| this.all[parent].dependents.push(index));
            names_of(entry, path).into_iter().for_each(|name| this.named.entry(name).or_default().push(index));
            if let Entry::Method(method) = entry
                && has_word(&method.flags, "virtual")
            {
                let is_abstract = has_word(&method.flags, "abstract");
                virtuals.entry(&method.signature.name).or_default()[usize::from(is_abstract)].push(index);
            }
            open.extend(matches!(entry, Entry::Open(_) | Entry::Class(_) | Entry::Method(_)).then_some((index, entry)));
        }
        for [concrete, abstracts] in virtuals.into_values() {
            abstracts.iter().for_each(|&index| this.all[index].dependents.extend(&concrete));
            concrete.iter().for_each(|&index| this.all[index].implements.clone_from(&abstracts));
        }
        this
    }

    /// Each declaration of a role that could go if all such did, with its label.
    pub fn unused(&self, roles: &[Role]) -> Vec<(usize, String)> {
        let of_role = Vec::from_iter((0..self.all.len()).filter(|&index| roles.contains(&self.all[index].role)));
        let is_live = self.mark(&of_role);
        of_role
            .into_iter()
            .filter(|&index| !is_live[index])
            .map(|index| (index, self.all[index].label.clone()))
            .collect()
    }

    fn mark(&self, released: &[usize]) -> Vec<bool> {
        let (mut is_held, mut is_live) = (vec![true; self.all.len()], vec![false; self.all.len()]);
        released.iter().for_each(|&index| is_held[index] = false);
        let is_root = |&index: &usize| {
            let Declaration { role, parent, .. } = self.all[index];
            role == Role::Root || parent.is_none() && is_held[index]
        };
        let mut pending = Vec::from_iter((0..self.all.len()).filter(is_root));
        while let Some(index) = pending.pop() {
            if std::mem::replace(&mut is_live[index], true) {
                continue;
            }
            let Declaration { parent, mentions, dependents, .. } = &self.all[index];
            pending.extend(mentions.iter().filter_map(|name| self.named.get(name)).flatten().chain(parent));
            pending.extend(dependents.iter().filter(|&&dependent| {
                let Declaration { parent, implements, .. } = &self.all[dependent];
                let is_wanted = is_held[dependent] || implements.iter().any(|&it| is_live[it]);
                is_wanted && parent.is_none_or(|parent| is_live[parent])
            }));
        }
        is_live
    }

    /// The program without those of `released` that the rest does not need.
    pub fn without(&self, released: &[usize]) -> Program {
        let (is_live, mut program, mut owners) = (self.mark(released), self.program.clone(), self.owners.iter());
        let is_gone = |interface: &String| {
            let declarations = self.named.get(simple_name(&class_path(interface)));
            declarations.is_some_and(|all| all.iter().all(|&index| !is_live[index]))
        };
        for unit in &mut program.units {
            unit.listing.0.retain_mut(|entry| {
                if let Entry::Class(class) = entry {
                    class.interfaces.retain(|interface| !is_gone(interface));
                }
                owners.next().is_some_and(|&owner| is_live[owner])
            });
        }
        program
    }
}

/// A class's path and head.
fn class_of(entry: &Entry) -> Option<(&str, &str)> {
    if let Entry::Class(class) = entry { Some((&class.path, &class.head)) } else { None }
}

fn role_of(entry: &Entry, is_size_fixed: bool) -> Role {
    let of_layout = if is_size_fixed { Role::Essential } else { Role::Implicit };
    match entry {
        _ if is_assembly(entry) => Role::Root,
        Entry::Directive(text) => match pieces(text).next().unwrap_or_default() {
            ENTRY_POINT => Role::Root,
            ".pack" => of_layout,
            ".override" => Role::Implicit,
            ".get" | ".set" | ".addon" | ".removeon" => Role::Essential,
            _ => Role::Idle,
        },
        Entry::Field { text, .. } if has_word(text, "rtspecialname") => Role::Essential,
        Entry::Field { text, .. } if !has_word(text, "static") => of_layout,
        Entry::Method(method) if has_word(&method.implementation, "runtime") => Role::Essential,
        Entry::Method(method) if has_word(&method.flags, "virtual") || method.signature.name == ".cctor" => {
            Role::Implicit
        }
        _ => Role::Idle,
    }
}

/// How a member is named by text that is not parsed, such as an attribute.
fn loose_name(class: &str, member: &str) -> String {
    format!("{class} {member}")
}

fn names_of(entry: &Entry, class: &str) -> Vec<String> {
    let of_member = |member: &Member| vec![names::key(member), loose_name(simple_name(class), &member.name)];
    match entry {
        Entry::Class(class) => vec![simple_name(&class.path).to_owned()],
        Entry::Method(method) => of_member(&method.signature),
        Entry::Field { name, .. } => {
            of_member(&Member { is_field: true, owner: class.to_owned(), name: name.clone(), ..Member::default() })
        }
        Entry::Directive(text) => {
            let data = text.strip_prefix(".data ").and_then(|rest| pieces(rest).next());
            Vec::from_iter(data.or(referred_by(entry)).map(str::to_owned))
        }
        _ => Vec::new(),
    }
}

fn add_mentions(entry: &Entry, local_classes: &HashSet<&str>, mentions: &mut HashSet<String>) {
    fn types_of(member: &Member) -> impl Iterator<Item = &String> {
        [&member.result, &member.owner].into_iter().chain(&member.generics).chain(&member.parameters)
    }
    let mut texts: Vec<&str> = Vec::new();
    match entry {
        Entry::Directive(text) | Entry::Field { text, .. } | Entry::Open(text) => texts.push(text),
        Entry::Class(class) => {
            texts.push(&class.head);
            // An interface of the program's own goes once it is only implemented.
            for interface in &class.interfaces {
                let is_own = local_classes.contains(class_path(interface).as_str());
                texts.push(if is_own { interface.split_once('<').unwrap_or_default().1 } else { interface });
            }
        }
        Entry::Method(method) => texts.extend(types_of(&method.signature).map(String::as_str)),
        Entry::Close => {}
        Entry::Body(body) => {
            texts.extend(body.locals.iter().map(String::as_str));
            for line in &body.lines {
                match line {
                    Line::Instruction(_, Operand::Text(text)) => texts.push(text),
                    Line::Instruction(_, Operand::Member(member)) => {
                        mentions.insert(names::key(member));
                        texts.extend(types_of(member).map(String::as_str));
                    }
                    _ => {}
                }
            }
            for clause in &body.clauses {
                if let Handler::Catch(ty) = &clause.kind {
                    texts.push(ty);
                }
            }
        }
    }
    for text in texts {
        let words = Vec::from_iter(pieces(text));
        for (at, word) in words.iter().enumerate() {
            if words[..at].ends_with(&[":", ":"]) {
                mentions.extend(words[..at].iter().map(|class| loose_name(class, word)));
            } else if !mentions.contains(*word) {
                mentions.insert((*word).to_owned());
            }
        }
    }
}
