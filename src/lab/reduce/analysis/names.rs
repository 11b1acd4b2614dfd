//! Types and members as the disassembler spells them.

use crate::asm::disassemble::listing::Member;

/// The pieces of `text`: each name, whether quoted or not, and each character between names.
pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let is_of_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '`' | '.' | '!');
        let length = if matches!(first, '\'' | '"') {
            let mut is_escaped = true;
            let closing = text.find(|c| {
                let is_closing = c == first && !is_escaped;
                is_escaped = c == '\\' && !is_escaped;
                is_closing
            });
            closing.map_or(text.len(), |at| at + 1)
        } else {
            text.find(|c| !is_of_name(c)).unwrap_or(text.len()).max(first.len_utf8())
        };
        let piece;
        (piece, text) = text.split_at(length);
        Some(piece)
    })
}

/// Whether a list of flags has this one.
pub fn has_word(text: &str, word: &str) -> bool {
    pieces(text).any(|piece| piece == word)
}

/// `text` without the names of assemblies: as every assembly spells it.
fn unscoped(text: &str) -> String {
    let (mut kept, all) = (String::new(), Vec::from_iter(pieces(text)));
    let mut rest = &all[..];
    while let [first, others @ ..] = rest {
        rest = match rest {
            ["[", name, "]", after @ ..] if name.starts_with(|c: char| c.is_alphabetic() || c == '\'') => after,
            _ => {
                kept += first;
                others
            }
        };
    }
    kept
}

/// The `Outer/Inner` of the class that `ty` is, or is an instance of.
pub fn class_path(ty: &str) -> String {
    let ty = unscoped(ty.trim_start_matches("class ").trim_start_matches("valuetype "));
    pieces(&ty).take_while(|piece| *piece != "<").collect()
}

/// The `Inner` of `Outer/Inner`.
pub fn simple_name(path: &str) -> &str {
    pieces(path).last().unwrap_or_default()
}

/// What is the same in a member's declaration and in every reference to it.
pub fn key(member: &Member) -> String {
    let (owner, name) = (class_path(&member.owner), &member.name);
    if member.is_field {
        format!("{owner}::{name}")
    } else {
        // IL, unlike C#, overloads on the result.
        format!("{owner}::{name}({}){}", unscoped(&member.parameters.join(",")), unscoped(&member.result))
    }
}

/// `Class:Method`, as a culprit is named.
pub fn log_name(method: &Member) -> String {
    let owner = if method.owner.is_empty() { "<Module>" } else { &method.owner };
    let plain = |text| String::from_iter(pieces(text).map(|it| if it == "/" { "+" } else { it.trim_matches('\'') }));
    format!("{}:{}", plain(owner), plain(&method.name))
}

/// The types that a reference puts for `!0`, `!!0` and so on.
pub struct Arguments {
    pub of_class: Vec<String>,
    pub of_method: Vec<String>,
}

impl Arguments {
    pub fn of(member: &Member) -> Self {
        let (mut of_class, mut depth) = (Vec::<String>::new(), 0);
        for piece in pieces(&member.owner) {
            depth -= i32::from(matches!(piece, ">" | "]" | ")"));
            match (piece, depth, of_class.last_mut()) {
                ("<", 0, _) | (",", 1, Some(_)) => of_class.push(String::new()),
                (" ", _, Some(argument)) if argument.is_empty() => {}
                (_, 1.., Some(argument)) => *argument += piece,
                _ => {}
            }
            depth += i32::from(matches!(piece, "<" | "[" | "("));
        }
        // The brackets of an array of instances are no part of the last argument.
        of_class.retain(|_| member.owner.ends_with('>'));
        Self { of_class, of_method: member.generics.clone() }
    }

    pub fn put_in(&self, ty: &str) -> String {
        let argument = |piece: &str| match piece.strip_prefix("!!") {
            Some(number) => self.of_method.get(number.parse::<usize>().ok()?),
            None => self.of_class.get(piece.strip_prefix('!')?.parse::<usize>().ok()?),
        };
        pieces(ty).map(|piece| argument(piece).map_or(piece, String::as_str)).collect()
    }
}

/// A field's type or a method's return type, as it is where the member is used.
pub fn result_of(member: &Member) -> String {
    if member.result.contains('!') { Arguments::of(member).put_in(&member.result) } else { member.result.clone() }
}
