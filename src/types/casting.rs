//! Which interfaces a type has, and what it can be cast to.
//!
//! With variance one cast asks others, to any depth, and may come back to itself (`class C : IIn<IIn<C>>`). So it is
//! a search with its own stack, in which a question that is still open counts as answered no.

use rustc_hash::{FxHashMap, FxHashSet};

use super::error::Result;
use super::identity::Head;
use super::{LoadError, Primitive, Type, TypeKind};
use crate::metadata::flags::generic_param;

pub const MAX_INTERFACES: usize = 16384;

/// Whether the first can be cast to the second.
type Question = (Type, Type);

enum Answer {
    Known(bool),
    /// Yes, if every question in one of the lists is answered yes.
    AnyOf(Vec<Vec<Question>>),
}

impl Type {
    /// All that it implements or requires: those of the base class first, then its own, each before those it requires.
    pub fn interfaces(self) -> &'static [Type] {
        self.try_interfaces().unwrap_or_default()
    }

    pub(super) fn try_interfaces(self) -> Result<&'static [Type]> {
        if let Some(known) = self.0.interfaces.get() {
            return known.clone();
        }
        if let Err(error) = self.try_shape()
            && error.is_transient()
        {
            return Err(error);
        }
        let unknown: Vec<Type> = self.lineage().take_while(|ty| ty.0.interfaces.get().is_none()).collect();
        let mut all = unknown[unknown.len() - 1].parent().map_or(Ok(&[][..]), Type::try_interfaces);
        for ty in unknown.into_iter().rev() {
            all = all.and_then(|inherited| ty.extend_interfaces(inherited));
            if !all.as_ref().is_err_and(LoadError::is_transient) {
                ty.0.interfaces.get_or_init(|| all.clone());
            }
        }
        all
    }

    fn extend_interfaces(self, inherited: &'static [Type]) -> Result<&'static [Type]> {
        let listed_by = |ty: Type, pending: &mut Vec<Type>| -> Result<()> {
            for &open in ty.definition().map_or(Ok(&[][..]), |definition| definition.interfaces())?.iter().rev() {
                pending.push(ty.close(open)?);
            }
            Ok(())
        };
        let mut pending = Vec::new();
        listed_by(self, &mut pending)?;
        if pending.is_empty() {
            return Ok(inherited);
        }
        let mut all = inherited.to_vec();
        let mut seen: FxHashSet<Type> = inherited.iter().copied().collect();
        while let Some(interface) = pending.pop() {
            if seen.insert(interface) {
                all.push(interface);
                listed_by(interface, &mut pending)?;
            }
            if all.len() > MAX_INTERFACES {
                return Err(LoadError::type_load(self, format_args!("it has more than {MAX_INTERFACES} interfaces")));
            }
        }
        Ok(all.leak())
    }

    /// Whether an object, or a box, of exactly this type can be cast to `target`.
    pub fn is_assignable_to(self, target: Type) -> bool {
        target.nullable_of() == Some(self) || settle(ask((self, target)))
    }

    /// Whether the two are instantiations of one interface or delegate, and variance lets this one pass for `target`.
    pub(super) fn varies_to(self, target: Type) -> bool {
        settle(Answer::AnyOf(variance_questions(self, target).into_iter().collect()))
    }

    /// Whether a box of this type can be unboxed as `target`.
    pub fn unboxes_as(self, target: Type) -> bool {
        self.underlying() == target.underlying()
    }

    /// Whether it is one of the generic interfaces that every `T[]` has.
    pub(super) fn is_array_interface(self) -> bool {
        ["IList`1", "ICollection`1", "IEnumerable`1", "IReadOnlyList`1", "IReadOnlyCollection`1"]
            .iter()
            .any(|name| self.is_named("System.Collections.Generic", name))
    }
}

fn settle(answer: Answer) -> bool {
    let alternatives = match answer {
        Answer::Known(answer) => return answer,
        Answer::AnyOf(alternatives) => alternatives,
    };
    let mut answers: FxHashMap<Question, bool> = FxHashMap::default();
    let mut open = vec![(None, alternatives)];
    while let Some((question, alternatives)) = open.last_mut() {
        let Some(&next) = alternatives.last().and_then(|questions| questions.last()) else {
            // Either no alternative is left, or one has no question left.
            let answer = !alternatives.is_empty();
            let Some(question) = *question else { return answer };
            answers.insert(question, answer);
            open.pop();
            continue;
        };
        match answers.get(&next) {
            Some(true) => drop(alternatives.last_mut().and_then(Vec::pop)),
            Some(false) => drop(alternatives.pop()),
            None => match ask(next) {
                Answer::Known(answer) => drop(answers.insert(next, answer)),
                Answer::AnyOf(alternatives) => {
                    answers.insert(next, false);
                    open.push((Some(next), alternatives));
                }
            },
        }
    }
    unreachable!("the first question returns its answer")
}

fn ask((source, target): Question) -> Answer {
    if source == target {
        return Answer::Known(true);
    }
    if let Head::Parameter(..) = source.head() {
        return ask_of_parameter(source, target);
    }
    if target.is_array() {
        let shapes_agree =
            source.head() == target.head() || source.is_sz_array() && target.head() == Head::Array { rank: 1 };
        return if shapes_agree { ask_of_elements(source.parts()[0], target.parts()[0]) } else { Answer::Known(false) };
    }
    let is_same_indirection = matches!(target.head(), Head::Pointer | Head::ByRef) && source.head() == target.head();
    if is_same_indirection || source.is_sz_array() && target.is_array_interface() {
        return ask_of_elements(source.parts()[0], target.parts()[0]);
    }
    if target.primitive() == Some(Primitive::Object) {
        return Answer::Known(!matches!(source.kind(), TypeKind::ByRef | TypeKind::Pointer));
    }
    let others = if target.is_interface() { source.interfaces() } else { &[] };
    if others.contains(&target) {
        Answer::Known(true)
    } else if target.definition().is_some_and(|definition| definition.is_variant()) {
        Answer::AnyOf(others.iter().chain([&source]).filter_map(|&own| variance_questions(own, target)).collect())
    } else {
        let steps = source.depth().checked_sub(target.depth());
        Answer::Known(steps.is_some_and(|steps| source.lineage().nth(steps as usize) == Some(target)))
    }
}

/// A generic parameter passes for whatever one of its bounds does.
fn ask_of_parameter(source: Type, target: Type) -> Answer {
    if target.primitive() == Some(Primitive::Object) {
        Answer::Known(true)
    } else if target.is_named("System", "ValueType") {
        Answer::Known(source.demands(generic_param::VALUE_TYPE))
    } else {
        Answer::AnyOf(source.bounds().into_iter().flatten().map(|bound| vec![(bound, target)]).collect())
    }
}

fn ask_of_elements(source: Type, target: Type) -> Answer {
    use Primitive::*;
    let signed = |primitive| match primitive {
        U1 => I1,
        U2 => I2,
        U4 => I4,
        U8 => I8,
        U => I,
        other => other,
    };
    match (source.kind(), target.kind()) {
        (TypeKind::Reference, TypeKind::Reference) if source.is_surely_reference() => {
            Answer::AnyOf(vec![vec![(source, target)]])
        }
        (TypeKind::Scalar(source), TypeKind::Scalar(target)) => Answer::Known(signed(source) == signed(target)),
        _ => Answer::Known(source == target),
    }
}

/// What must hold of the arguments, for one instantiation to pass for another.
fn variance_questions(source: Type, target: Type) -> Option<Vec<Question>> {
    let definition = source.definition().filter(|_| source.head() == target.head())?;
    let arguments = source.parts().iter().zip(target.parts()).zip(&definition.0.params);
    arguments
        .filter(|((own, wanted), _)| own != wanted)
        .map(|((&own, &wanted), param)| match param.flags & generic_param::VARIANCE_MASK {
            _ if !own.is_reference() || !wanted.is_reference() => None,
            generic_param::COVARIANT if own.is_surely_reference() => Some((own, wanted)),
            generic_param::CONTRAVARIANT if wanted.is_surely_reference() => Some((wanted, own)),
            _ => None,
        })
        .collect()
}
