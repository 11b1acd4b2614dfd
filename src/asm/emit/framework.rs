//! What the assembler must know of the framework: its name, and which of its types are structs.

use crate::asm::program::Identity;
use crate::corelib;
use crate::metadata::{Image, Table, Token, rows};

/// The name by which the text refers to the assembly that has `System.Object`.
pub fn core_library<'a>(declared: &[Identity<'a>]) -> &'a str {
    let find = |name| declared.iter().find(|assembly| assembly.name == name).map(|assembly| assembly.alias);
    ["mscorlib", "System.Runtime", "netstandard", "System.Private.CoreLib"]
        .into_iter()
        .find_map(find)
        .unwrap_or("mscorlib")
}

/// Our own core library, opened only for text that leaves out `class` and `valuetype`, as ikdasm's does.
#[derive(Default)]
pub struct Framework {
    image: Option<Box<Image>>,
    answers: rustc_hash::FxHashMap<String, bool>,
}

impl Framework {
    /// Takes `Namespace.Outer/Inner`. A type that the library lacks counts as a class.
    pub fn is_value_type(&mut self, path: String) -> bool {
        let image = self
            .image
            .get_or_insert_with(|| Box::new(Image::parse(corelib::IMAGE).expect("the core library is sound")));
        *self
            .answers
            .entry(path)
            .or_insert_with_key(|path| base_name(image, path).is_some_and(is_value_base) && path != "System.Enum")
    }
}

fn is_value_base(name: (&str, &str)) -> bool {
    matches!(name, ("System", "ValueType" | "Enum"))
}

fn base_name(image: &Image, path: &str) -> Option<(&'static str, &'static str)> {
    let mut class: Option<Token> = None;
    for part in path.split('/') {
        let (namespace, name) = super::split_name(part, class.is_some());
        class = Some(image.find_type(class, namespace, name)?);
    }
    let base = image.row::<rows::TypeDef>(class?).ok()?.extends;
    let base = image.row::<rows::TypeDef>(Some(base).filter(|base| base.is(Table::TypeDef))?).ok()?;
    Some((base.namespace, base.name))
}
