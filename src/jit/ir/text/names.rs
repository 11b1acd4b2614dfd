//! Types and methods, from the names under which they are printed.

use super::words::Result;
use crate::types::{Method, Primitive, Type, core};

/// This bounds the recursion.
const MAX_BRACKETS: usize = 200;

pub fn find_type(name: &str) -> Result<Type> {
    let found = (name.matches(['[', '*']).count() <= MAX_BRACKETS).then(|| type_named(name)).flatten();
    found.ok_or_else(|| format!("there is no type `{name}`"))
}

fn type_named(name: &str) -> Option<Type> {
    let Some((outer, inside)) = last_brackets(name) else {
        let keyword = || {
            (0..=u8::MAX)
                .filter_map(Primitive::from_code)
                .map(|it| core().primitive(it))
                .find(|ty| ty.log_name() == name)
        };
        return Type::find_anywhere(name).or_else(keyword)?.load().ok();
    };
    match inside {
        "" => type_named(outer)?.array_of(),
        "*" => type_named(outer)?.array_of_rank(1),
        _ if inside.starts_with(',') => type_named(outer)?.array_of_rank(1 + inside.len() as u32),
        _ => Type::find_anywhere(outer)?.instantiate(&types_named(inside)?).and_then(Type::load),
    }
    .ok()
}

/// Splits `outer[inside]`.
fn last_brackets(name: &str) -> Option<(&str, &str)> {
    let (rest, mut depth) = (name.strip_suffix(']')?, 1);
    rest.rsplit_once(|letter| {
        depth += i32::from(letter == ']') - i32::from(letter == '[');
        depth == 0
    })
}

fn types_named(list: &str) -> Option<Vec<Type>> {
    let mut depth = 0;
    let separates = |letter| {
        depth += i32::from(letter == '[') - i32::from(letter == ']');
        letter == ',' && depth == 0
    };
    list.split(separates).map(type_named).collect()
}

/// By its name in the log.
pub fn find_method(name: &str) -> Result<Method> {
    let missing = || format!("there is no method `{name}`");
    let (owner, rest) = name.split_once(':').ok_or_else(missing)?;
    let owner = find_type(owner)?;
    let args = last_brackets(rest.split('(').next().unwrap_or(rest)).map(|(_, list)| list);
    let args = args.filter(|list| list.len() < MAX_BRACKETS * 8).and_then(types_named).unwrap_or_default();
    owner.methods_called(name, &args).next().ok_or_else(missing)
}
