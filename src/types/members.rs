//! Finding methods and fields by name and signature.

use super::declaration::Declaration;
use super::error::Result;
use super::identity::Head;
use super::signature::{OpenSignature, may_match};
use super::{ErrorClass, Field, LoadError, Method, MethodKind, Module, Type, names};
use crate::metadata::flags::{access, method};
use crate::metadata::signature::Signature as Blob;
use crate::metadata::{Table, Token, rows};

/// A method of some instantiation of its class, without type arguments of its own.
#[derive(Clone, Copy)]
pub(super) struct MethodRef {
    pub owner: Type,
    pub declaration: Declaration,
}

/// What a `MemberRef` names. The types are open, as the reference spells them.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Method(MethodRef),
    ArrayMethod { array: Type, kind: MethodKind, param_count: u32 },
    Field { owner: Type, position: usize },
}

impl MethodRef {
    pub fn name(self) -> &'static str {
        self.declaration.row.name
    }

    /// Gives the parameters that the owner mentions the arguments of `class`.
    pub fn within(self, class: Type) -> Option<MethodRef> {
        Some(MethodRef { owner: class.close(self.owner).ok()?, ..self })
    }

    pub fn instantiate(self, args: &[Type]) -> Result<Method> {
        Method::declared(self, args).load()
    }

    /// The core library may lack a modifier that .NET's has, so they count only among the program's own methods.
    pub fn has_signature_of(self, other: MethodRef) -> bool {
        let (Ok(own), Ok(theirs)) = (self.declaration.signature(), other.declaration.signature()) else { return false };
        own.has_types_of(self.owner.args(), theirs, other.owner.args())
            && (own.modifiers == theirs.modifiers || self.owner.is_core() || other.owner.is_core())
    }
}

impl Type {
    pub(super) fn methods_named(self, name: &str) -> impl DoubleEndedIterator<Item = MethodRef> + use<> {
        let declarations = self.definition().map(|definition| definition.methods_named(name)).into_iter().flatten();
        declarations.map(move |declaration| MethodRef { owner: self, declaration })
    }

    /// Its own virtual instance methods with the name and signature of `method`.
    pub(super) fn virtuals_like(self, method: MethodRef) -> impl DoubleEndedIterator<Item = MethodRef> {
        let is_alike = move |own: &MethodRef| own.declaration.is_virtual_instance() && own.has_signature_of(method);
        self.methods_named(method.name()).filter(is_alike)
    }

    /// The first of that name that the type itself declares.
    pub fn method_named(self, name: &str) -> Option<Method> {
        self.methods_named(name).next().map(|found| Method::declared(found, &[]))
    }

    /// The same, among overloads.
    pub fn method_with(self, name: &str, params: &[Type]) -> Option<Method> {
        let overloads =
            self.methods_named(name).filter(|it| it.declaration.header.param_count as usize == params.len());
        overloads.map(|found| Method::declared(found, &[])).find(|method| method.signature().params == params)
    }

    /// The methods that it declares, in the order of the metadata.
    pub fn method_at(self, position: usize) -> Option<Method> {
        let definition = self.definition()?;
        let declaration = definition.module().declaration(definition.0.methods.clone().nth(position)?).ok()?;
        Some(Method::declared(MethodRef { owner: self, declaration }, &[]))
    }

    pub fn default_constructor(self) -> Option<Method> {
        self.method_with(".ctor", &[])
    }

    pub fn cctor(self) -> Option<Method> {
        *self.0.cctor.get_or_init(|| self.method_with(".cctor", &[]).filter(|method| method.is_static()))
    }

    pub fn delegate_invoke(self) -> Option<Method> {
        self.is_delegate().then(|| self.method_named("Invoke")).flatten()
    }

    /// Declared or inherited.
    pub fn field_named(self, name: &str) -> Option<Field> {
        self.lineage().find_map(|class| class.fields().iter().copied().find(|field| field.name() == name))
    }
}

impl Module {
    /// What a `MethodDef` or a `MemberRef` names.
    pub(super) fn open_method(self, token: Token) -> Result<MethodRef> {
        match self.open_member(token)? {
            Target::Method(method) => Ok(method),
            _ => Err(crate::metadata::Error::BadToken(token).into()),
        }
    }

    /// What a `MethodDef`, a `Field` or a `MemberRef` names.
    pub(super) fn open_member(self, token: Token) -> Result<Target> {
        match token.table() {
            Some(Table::MethodDef) => self.declared_method(token),
            Some(Table::Field) => self.0.member_refs.get_or_bind(token, || {
                let definition = self.definition(self.image().declaring_type(token)?)?;
                let position = definition.fields()?.partition_point(|field| field.token < token);
                Ok(Target::Field { owner: definition.typical(), position })
            }),
            _ => self.0.member_refs.get_or_bind(token, || self.follow_member_ref(self.image().row(token)?)),
        }
    }

    fn declared_method(self, token: Token) -> Result<Target> {
        let declaration = self.declaration(token)?;
        Ok(Target::Method(MethodRef { owner: declaration.definition.typical(), declaration }))
    }

    fn follow_member_ref(self, row: rows::MemberRef<'static>) -> Result<Target> {
        let parent = match row.parent.table() {
            Some(Table::MethodDef) => return self.declared_method(row.parent),
            Some(Table::ModuleRef) => self.globals()?,
            _ if row.parent.is_nil() => self.globals()?,
            _ => self.open_type(row.parent)?,
        };
        if let Head::Missing(missing) = parent.head() {
            return Err(missing.error.clone());
        }
        parent.definition().map_or(Ok(()), |definition| definition.require_finished())?;
        // The signature speaks of the class's own parameters, not of the arguments that this reference gives them.
        let class = parent.definition().map_or(parent, |definition| definition.typical());
        let not_found =
            |class: ErrorClass, message: String| parent.try_shape().err().unwrap_or(LoadError::new(class, message));
        if Blob::new(row.signature).is_field() {
            let found = self.find_field(class, row)?;
            let message = || format!("Field not found: '{parent}.{}'.", row.name);
            let (owner, position) = found.ok_or_else(|| not_found(ErrorClass::MissingField, message()))?;
            return Ok(Target::Field { owner: parent.close(owner)?, position });
        }
        let signature = self.decode_method(row.signature)?;
        if let Some(kind) = array_method(parent, row.name, &signature) {
            return Ok(Target::ArrayMethod { array: parent, kind, param_count: signature.header.param_count });
        }
        // Constructors are not inherited.
        let classes = if matches!(row.name, ".ctor" | ".cctor") { 1 } else { usize::MAX };
        let found = find_method(class, row.name, &signature)
            .or_else(|| class.lineage().take(classes).skip(1).find_map(|base| find_method(base, row.name, &signature)));
        let message = || format!("Method not found: '{}'.", names::spell_reference(parent, row.name, &signature));
        let found = found.ok_or_else(|| not_found(ErrorClass::MissingMethod, message()))?;
        Ok(Target::Method(MethodRef { owner: parent.close(found.owner)?, ..found }))
    }

    fn find_field(self, class: Type, row: rows::MemberRef<'static>) -> Result<Option<(Type, usize)>> {
        let wanted = self.decode_field(row.signature)?;
        for owner in class.lineage() {
            let Some(definition) = owner.definition() else { continue };
            for (position, field) in definition.fields()?.iter().enumerate().filter(|(_, it)| it.row.name == row.name) {
                let own = definition.module().decode_field(field.row.signature)?;
                if owner.close(own.ty)? == wanted.ty && (own.modifiers == wanted.modifiers || owner.is_core()) {
                    return Ok(Some((owner, position)));
                }
            }
        }
        Ok(None)
    }
}

fn find_method(class: Type, name: &str, wanted: &OpenSignature) -> Option<MethodRef> {
    let mut without_modifiers = None;
    for candidate in class.methods_named(name).filter(|it| may_match(wanted, it.declaration.row.signature)) {
        let Ok(signature) = candidate.declaration.signature() else { continue };
        let has_a_name = candidate.declaration.row.flags & method::ACCESS_MASK != access::COMPILER_CONTROLLED;
        if signature.has_types_of(class.args(), wanted, &[]) {
            if signature.modifiers == wanted.modifiers && has_a_name {
                return Some(candidate);
            } else if signature.modifiers == wanted.modifiers || class.is_core() {
                without_modifiers.get_or_insert(candidate);
            }
        }
    }
    without_modifiers
}

fn array_method(array: Type, name: &str, signature: &OpenSignature) -> Option<MethodKind> {
    let (rank, count) = (array.rank(), signature.header.param_count);
    // The constructor of `T[][]` may take a length for each level.
    let levels = || std::iter::successors(Some(array), |ty| ty.element()).take_while(|ty| ty.is_sz_array()).count();
    match name {
        _ if rank == 0 || !signature.header.has_this() => None,
        "Get" if count == rank => Some(MethodKind::ArrayGet),
        "Set" if count == rank + 1 => Some(MethodKind::ArraySet),
        "Address" if count == rank => Some(MethodKind::ArrayAddress),
        ".ctor" if array.is_sz_array() => {
            (1..=levels()).contains(&(count as usize)).then_some(MethodKind::ArrayConstructor)
        }
        ".ctor" if count == rank || count == 2 * rank => Some(MethodKind::ArrayConstructor),
        _ => None,
    }
}
