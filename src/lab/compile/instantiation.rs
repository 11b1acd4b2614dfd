//! Choosing a few sets of type arguments for a generic method, or a method of a generic class.
//!
//! Each set starts with one *favourite* in every place. A parameter whose constraints refuse it gets the first that
//! they admit of: the other common types, its own bounds, and the assembly's types that implement those.

use crate::metadata::{Table, rows};
use crate::types::{LoadError, Member, Method, Module, Primitive, Type, core};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;

/// A reference, a small integer, an integer and a float. A struct that holds a reference joins them.
const FAVOURITES: [Primitive; 4] = [Primitive::String, Primitive::U1, Primitive::I4, Primitive::R8];
const SUBSTITUTES: [Primitive; 6] =
    [Primitive::Object, Primitive::Char, Primitive::U4, Primitive::I8, Primitive::U8, Primitive::R4];

pub struct Instantiator {
    module: Module,
    favourites: Vec<Type>,
    substitutes: Vec<Type>,
    /// The module's types, by the definition of each interface and base class of theirs.
    heirs: OnceCell<FxHashMap<Type, Vec<Type>>>,
}

/// The parameters of a method's class and then its own, and an argument for each.
struct Choice {
    parameters: Vec<Type>,
    of_class: usize,
    arguments: Vec<Type>,
}

impl Choice {
    fn is_met_at(&self, place: usize) -> bool {
        let (class, method) = self.arguments.split_at(self.of_class);
        self.parameters[place].admits(self.arguments[place], class, method).unwrap_or(false)
    }

    fn is_met(&self) -> bool {
        (0..self.parameters.len()).all(|place| self.is_met_at(place))
    }

    /// What a part of a constraint stands for, if it is closed or a bare parameter.
    fn value_of(&self, part: Type) -> Option<Type> {
        let place = self.parameters.iter().position(|&parameter| parameter == part);
        place.map(|place| self.arguments[place]).or((!part.is_open()).then_some(part))
    }
}

fn definition_of(ty: Type) -> Type {
    ty.generic_definition().unwrap_or(ty)
}

/// The loader takes the framework's own instantiations on trust, so their constraints are checked here.
fn close(definition: Type, arguments: Vec<Type>) -> Option<Type> {
    let parameters = definition.owned().args().to_vec();
    if parameters.is_empty() {
        return definition.load().ok();
    }
    let choice = Choice { of_class: parameters.len(), parameters, arguments };
    let is_fit = choice.arguments.len() == choice.of_class && choice.is_met();
    is_fit.then(|| definition.instantiate(&choice.arguments).ok()?.load().ok())?
}

impl Instantiator {
    pub fn new(module: Module) -> Self {
        let primitive = |primitive| core().primitive(primitive);
        let pair = core().named("System", "ValueTuple`2").instantiate(&[core().string(), primitive(Primitive::I8)]);
        Self {
            module,
            favourites: FAVOURITES.map(primitive).into_iter().chain(pair).collect(),
            substitutes: SUBSTITUTES.map(primitive).into_iter().chain([core().named("System", "DayOfWeek")]).collect(),
            heirs: OnceCell::new(),
        }
    }

    /// The distinct instantiations of a method as it is declared; or itself, if it needs no arguments.
    pub fn of(&self, method: Method) -> Result<Vec<Method>, LoadError> {
        let (owner, mut methods) = (method.owner(), Vec::new());
        let parameters = [owner.args(), &method.args_or_parameters()].concat();
        if parameters.is_empty() {
            return Ok(vec![method]);
        }
        parameters
            .iter()
            .try_for_each(|parameter| parameter.bounds()?.into_iter().try_for_each(|it| it.load().map(drop)))?;
        for &favourite in &self.favourites {
            let arguments = vec![favourite; parameters.len()];
            let mut choice = Choice { parameters: parameters.clone(), of_class: owner.args().len(), arguments };
            if self.settle(&mut choice, favourite) {
                let (of_class, own) = choice.arguments.split_at(choice.of_class);
                let class = if of_class.is_empty() { owner } else { definition_of(owner).instantiate(of_class)? };
                let instance = method.on(class, own);
                methods.extend((!methods.contains(&instance)).then_some(instance));
            }
        }
        Ok(methods)
    }

    /// Constraints may mention later parameters, so there are two rounds.
    fn settle(&self, choice: &mut Choice, favourite: Type) -> bool {
        for place in (0..2).flat_map(|_| 0..choice.parameters.len()).collect::<Vec<_>>() {
            if choice.is_met_at(place) {
                continue;
            }
            let suits = |choice: &mut Choice, candidate| {
                choice.arguments[place] = candidate;
                choice.is_met_at(place)
            };
            let mut common = self.favourites.iter().chain(&self.substitutes);
            if !common.any(|&candidate| suits(choice, candidate)) {
                choice.arguments[place] = favourite;
                let mut related = self.related_to_bounds(choice, place, favourite).into_iter();
                if !related.any(|candidate| suits(choice, candidate)) {
                    choice.arguments[place] = favourite;
                }
            }
        }
        choice.is_met()
    }

    fn related_to_bounds(&self, choice: &Choice, place: usize, favourite: Type) -> Vec<Type> {
        let mut related = Vec::new();
        for bound in choice.parameters[place].bounds().unwrap_or_default() {
            if bound.is_named("System", "ValueType") {
                continue;
            }
            // The parameter itself, as in `T : IOperator<T, U>`, says nothing of a generic heir's arguments.
            let parts = bound.args().iter().filter(|&&part| part != choice.parameters[place]);
            let values: Vec<Type> = parts.map(|&part| choice.value_of(part).unwrap_or(favourite)).collect();
            let heirs = self.heirs().get(&definition_of(bound)).into_iter().flatten().copied();
            for definition in heirs.chain((!bound.is_generic_parameter()).then(|| definition_of(bound))) {
                let all_alike = vec![values.first().copied().unwrap_or(favourite); definition.args().len()];
                related.extend(close(definition, values.clone()).or_else(|| close(definition, all_alike)));
            }
            related.extend(choice.value_of(bound));
        }
        related
    }

    fn heirs(&self) -> &FxHashMap<Type, Vec<Type>> {
        self.heirs.get_or_init(|| {
            let (image, mut heirs) = (self.module.image(), FxHashMap::<_, Vec<_>>::default());
            // A class that a compiler made has no name that another runtime is sure to parse.
            let is_named = |&token: &_| image.row::<rows::TypeDef>(token).is_ok_and(|row| !row.name.contains('<'));
            for token in image.tokens(Table::TypeDef).filter(is_named) {
                let Ok(Member::Type(ty)) = self.module.reflect(token, &[], &[]) else { continue };
                for ancestor in
                    ty.lineage().skip(1).chain(ty.interfaces().iter().copied()).filter(|_| !ty.is_abstract())
                {
                    heirs.entry(definition_of(ancestor)).or_default().push(definition_of(ty));
                }
            }
            heirs
        })
    }
}
