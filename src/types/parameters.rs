//! Generic parameters as reflection sees them: each has an owner, a name and constraints.
//!
//! Metadata numbers its parameters, so that `!0` means something else in each class. No such number reaches a program.
//! A generic definition stands there *owned*, as `List<T>` over its own `T`, and all that is derived from it by
//! substitution, such as its base class and the types of its fields, then speaks of that `T` too.

use super::error::Result;
use super::identity::{Context, Head};
use super::members::MethodRef;
use super::override_rules::lacks_static_method;
use super::{Field, Member, Method, Module, Type};
use crate::metadata::flags::generic_param::{ALLOW_BY_REF_LIKE, DEFAULT_CONSTRUCTOR, REFERENCE_TYPE, VALUE_TYPE};
use crate::metadata::{Table, Token, rows};

impl Module {
    /// Of a `TypeDef` or a `MethodDef`.
    pub(super) fn parameters_of(self, owner: Token) -> Vec<Type> {
        let params = self.image().tokens_of(Table::GenericParam, owner);
        params.map(|param| Type::leaf(Head::Parameter(self, param))).collect()
    }

    /// The types that a `GenericParam` is constrained to.
    fn bounds_of(self, parameter: Token, context: Context) -> Result<Vec<Type>> {
        let rows = self.image().rows_of::<rows::GenericParamConstraint>(parameter);
        rows.map(|row| self.open_type(row?.constraint)?.substitute(context)).collect()
    }

    /// Whether `arg` meets the constraints of a `GenericParam`.
    pub(super) fn admits(self, parameter: Token, arg: Type, context: Context) -> Result<bool> {
        let flags = self.image().row::<rows::GenericParam>(parameter)?.flags;
        let wants = |flag| flags & flag != 0;
        let is_plain_value = || arg.is_value_type() && arg.nullable_of().is_none();
        let is_met = |bound: Type| {
            matches!(bound.head(), Head::Missing(_)) || arg.is_assignable_to(bound) && !lacks_static_method(arg, bound)
        };
        Ok((!wants(REFERENCE_TYPE) || arg.is_surely_reference())
            && (!wants(VALUE_TYPE) || is_plain_value() || arg.and_bounds().iter().any(|it| it.demands(VALUE_TYPE)))
            && (!wants(DEFAULT_CONSTRUCTOR) || arg.is_constructible())
            && (wants(ALLOW_BY_REF_LIKE) || !arg.is_byref_like() && !arg.demands(ALLOW_BY_REF_LIKE))
            && self.bounds_of(parameter, context)?.into_iter().all(is_met))
    }
}

impl Type {
    /// A generic definition over its own parameters; any other type itself.
    pub fn owned(self) -> Type {
        if !self.is_open() || self.generic_definition() != Some(self) {
            return self;
        }
        Type::intern(self.head(), &self.module().parameters_of(self.token()))
    }

    pub fn is_generic_definition(self) -> bool {
        self.is_open() && self.generic_definition().is_some_and(|definition| definition.owned() == self.owned())
    }

    pub fn generic_parameter(self) -> Option<rows::GenericParam<'static>> {
        if let Head::Parameter(module, token) = self.head() { module.image().row(token).ok() } else { None }
    }

    /// The types that a generic parameter is constrained to.
    pub fn bounds(self) -> Result<Vec<Type>> {
        let (Head::Parameter(module, token), Some(row)) = (self.head(), self.generic_parameter()) else {
            return Ok(Vec::new());
        };
        let (class, method) = match row.owner.table() {
            Some(Table::MethodDef) => (module.image().declaring_type(row.owner)?, module.parameters_of(row.owner)),
            _ => (row.owner, Vec::new()),
        };
        module.bounds_of(token, Context { class: &module.parameters_of(class), method: &method })
    }

    /// Whether this generic parameter may stand for `arg`, when its class and its method have these arguments.
    pub fn admits(self, arg: Type, class: &[Type], method: &[Type]) -> Result<bool> {
        let Head::Parameter(module, token) = self.head() else { return Ok(false) };
        module.admits(token, arg, Context { class, method })
    }

    /// Whether it is a generic parameter with this special constraint.
    pub(super) fn demands(self, flag: u16) -> bool {
        self.generic_parameter().is_some_and(|row| row.flags & flag != 0)
    }

    /// The type, its bounds, and theirs in turn.
    fn and_bounds(self) -> Vec<Type> {
        let (mut all, mut next) = (vec![self], 0);
        while let Some(&ty) = all.get(next) {
            next += 1;
            let unseen: Vec<Type> = ty.bounds().into_iter().flatten().filter(|bound| !all.contains(bound)).collect();
            all.extend(unseen);
        }
        all
    }

    /// As [`Type::is_reference`], but that a generic parameter's constraints must leave it no choice.
    pub(super) fn is_surely_reference(self) -> bool {
        let excludes_values = |bound: &Type| {
            let is_base_of_values = ["Object", "ValueType", "Enum"].iter().any(|name| bound.is_named("System", name));
            bound.is_reference() && !bound.is_generic_parameter() && !bound.is_interface() && !is_base_of_values
        };
        match self.head() {
            Head::Parameter(..) => self.demands(REFERENCE_TYPE) || self.and_bounds().iter().any(excludes_values),
            _ => self.is_reference(),
        }
    }

    /// Whether it meets the constraint `new()`.
    fn is_constructible(self) -> bool {
        match self.default_constructor() {
            Some(constructor) => constructor.declaration().is_some_and(|it| it.is_public()) && !self.is_abstract(),
            None => self.is_value_type() || self.demands(DEFAULT_CONSTRUCTOR | VALUE_TYPE),
        }
    }
}

impl Method {
    /// Its own generic parameters, if it has no arguments for them.
    pub fn args_or_parameters(self) -> Vec<Type> {
        if self.args().is_empty() { self.own_parameters() } else { self.args().to_vec() }
    }

    fn own_parameters(self) -> Vec<Type> {
        if self.generic_arity() == 0 { Vec::new() } else { self.owner().module().parameters_of(self.token()) }
    }

    /// A type of its signature, with its own generic parameters in place of their numbers.
    pub fn with_parameter_names(self, mentioned: Type) -> Type {
        if !mentioned.is_open() {
            return mentioned;
        }
        mentioned.substitute(Context { class: &[], method: &self.args_or_parameters() }).unwrap_or(mentioned)
    }

    /// The same method of another instantiation of its class, with these type arguments or none. It is not loaded.
    pub fn on(self, owner: Type, args: &[Type]) -> Method {
        let Some(declaration) = self.declaration().filter(|it| Some(it.definition) == owner.definition()) else {
            return self;
        };
        let is_definition = args.iter().all(|arg| arg.is_generic_parameter()) && args == self.own_parameters();
        Method::declared(MethodRef { owner: owner.owned(), declaration }, if is_definition { &[] } else { args })
    }
}

impl Member {
    /// With [`Type::owned`] applied to the type, or to the owner.
    pub fn owned(self) -> Member {
        let moved =
            |field: Field| field.owner().owned().fields().iter().copied().find(|it| it.token() == field.token());
        match self {
            Member::Type(ty) => Member::Type(ty.owned()),
            Member::Method(method) if method.owner().is_open() => {
                Member::Method(method.on(method.owner(), method.args()))
            }
            Member::Field(field) if field.owner().is_open() => Member::Field(moved(field).unwrap_or(field)),
            _ => self,
        }
    }
}
