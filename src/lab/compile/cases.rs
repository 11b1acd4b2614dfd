//! The cases that a row of the table of methods gives, or why it gives none.

use super::instantiation::Instantiator;
use super::{Case, Verdict};
use crate::jit::TRANSLATION;
use crate::knobs::MethodList;
use crate::metadata::flags::{method, method_impl, type_def};
use crate::metadata::signature::convention::{KIND_MASK, VARARG};
use crate::metadata::{self, Table, Token, rows};
use crate::types::{ErrorClass, LoadError, Member, Method, Module, Type};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Listed {
    pub case: Case,
    /// What comes of it whatever the compiler.
    pub(super) obstacle: Option<Verdict>,
}

pub struct Cases {
    pub module: Module,
    instantiator: Instantiator,
}

impl Case {
    pub(super) fn plain(token: u32, name: String) -> Self {
        Self { token, shared_name: name.clone(), name, type_arguments: Vec::new() }
    }

    fn of(method: Method) -> Self {
        let (token, type_arguments) = (method.token().0, type_arguments(method));
        Self { token, name: method.full_name(), shared_name: method.shared_name(), type_arguments }
    }
}

fn type_arguments(method: Method) -> Vec<String> {
    let spell = |ty: &Type| format!("{}, {}", ty.reflection_name(), ty.module().name());
    method.owner().args().iter().chain(method.args()).map(spell).collect()
}

/// Only what is absent is an excuse. Any other refusal may be a fault of osrjit's.
pub fn verdict_on(error: &LoadError) -> Verdict {
    match error.class {
        ErrorClass::FileNotFound => Verdict::lacks_assembly(&error.message),
        _ if error.with_advice() != *error.message => Verdict::skipped("needs .NET's library, which is not installed"),
        _ => Verdict::failed(Some(TRANSLATION), error),
    }
}

impl Cases {
    pub fn of(module: Module) -> Self {
        Self { module, instantiator: Instantiator::new(module) }
    }

    pub fn list(&self, token: Token, filter: Option<&MethodList>) -> Vec<Listed> {
        let declared = self.declared(token);
        let unmade = |obstacle| {
            let name = declared.as_ref().map_or_else(|_| self.name_in_metadata(token), |method| method.full_name());
            let is_wanted = filter.is_none_or(|filter| filter.matches(self.module.name(), &name));
            Vec::from_iter(is_wanted.then(|| Listed { case: Case::plain(token.0, name), obstacle }))
        };
        match (self.why_not(token), &declared) {
            (Err(error), _) => unmade(Some(verdict_on(&error.into()))),
            (Ok(Some(reason)), _) => unmade(Some(Verdict::skipped(reason))),
            // Another runtime may load what osrjit cannot.
            (_, Err(error)) => unmade(self.is_generic(token).then(|| verdict_on(error))),
            (_, &Ok(method)) => match self.instantiator.of(method) {
                Err(error) => unmade(Some(verdict_on(&error))),
                Ok(methods) if methods.is_empty() => {
                    unmade(Some(Verdict::skipped("no type arguments were found that meet its constraints")))
                }
                Ok(methods) => {
                    let wanted = methods.into_iter().filter(|method| filter.is_none_or(|it| method.matches(it)));
                    wanted.map(|method| Listed { case: Case::of(method), obstacle: None }).collect()
                }
            },
        }
    }

    /// The method of a case that [`Self::list`] gave, in this process or another.
    pub fn find(&self, case: &Case) -> Result<Option<Method>, LoadError> {
        let methods = self.instantiator.of(self.declared(Token(case.token))?)?;
        Ok(methods.into_iter().find(|&method| type_arguments(method) == case.type_arguments))
    }

    fn declared(&self, token: Token) -> Result<Method, LoadError> {
        match self.module.reflect(token, &[], &[])? {
            Member::Method(method) => Ok(method),
            _ => Err(metadata::Error::BadToken(token).into()),
        }
    }

    fn why_not(&self, token: Token) -> metadata::Result<Option<&'static str>> {
        let image = self.module.image();
        let row: rows::MethodDef = image.row(token)?;
        let class: rows::TypeDef = image.row(image.declaring_type(token)?)?;
        let code_type = row.impl_flags & method_impl::CODE_TYPE_MASK;
        let reasons = [
            (row.rva == 0 && class.flags & type_def::IMPORT != 0, "COM"),
            (row.flags & method::ABSTRACT != 0, "abstract"),
            (row.flags & method::PINVOKE_IMPL != 0, "P/Invoke"),
            (code_type == method_impl::NATIVE, "native code"),
            (row.rva == 0, "no IL: the runtime provides it"),
            (row.signature.first().is_some_and(|first| first & KIND_MASK == VARARG), "varargs"),
        ];
        Ok(reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason)))
    }

    fn is_generic(&self, token: Token) -> bool {
        let image = self.module.image();
        image
            .declaring_type(token)
            .into_iter()
            .chain([token])
            .any(|it| image.tokens_of(Table::GenericParam, it).len() > 0)
    }

    /// For a method whose class cannot be loaded.
    fn name_in_metadata(&self, token: Token) -> String {
        let image = self.module.image();
        let classes = std::iter::successors(image.declaring_type(token).ok(), |&it| image.enclosing_type(it).ok()?);
        let spell = |row: rows::TypeDef| format!("{}.{}", row.namespace, row.name).trim_start_matches('.').to_owned();
        let bounded = classes.take(image.row_count(Table::TypeDef) as usize);
        let mut path: Vec<_> = bounded.filter_map(|class| image.row(class).ok()).map(spell).collect();
        path.reverse();
        format!("{}:{}", path.join("+"), image.row::<rows::MethodDef>(token).unwrap_or_default().name)
    }
}
