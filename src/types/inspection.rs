//! Members, slots, tokens and signatures, as .NET's reflection asks for them.
//!
//! A method comes without being loaded, so that one which mentions a missing type spoils no list of its class's methods.

use super::error::Result;
use super::identity::{Context, Head};
use super::members::{MethodRef, Target};
use super::signature::Decoder;
use super::slots::slot_of;
use super::{ErrorClass, LoadError, Member, Method, MethodKind, Module, Type};
use crate::metadata::signature::convention;
use crate::metadata::{Table, Token, rows};

impl Type {
    /// Those that it declares, or that the runtime gives an array, in .NET's order.
    pub fn first_method(self) -> Option<Method> {
        if self.is_array() { self.array_methods().next() } else { self.method_at(0) }
    }

    fn array_methods(self) -> impl Iterator<Item = Method> {
        let rank = self.rank();
        let accessors =
            [(MethodKind::ArrayGet, rank), (MethodKind::ArraySet, rank + 1), (MethodKind::ArrayAddress, rank)];
        // The constructor of `T[][]` may take a length for each level, and any other array's may take lower bounds.
        let levels = std::iter::successors(Some(self), |ty| ty.element()).take_while(|ty| ty.is_sz_array()).count();
        let forms = if self.is_sz_array() { levels as u32 } else { 2 };
        let constructors = (1..=forms).map(move |form| (MethodKind::ArrayConstructor, form * rank));
        accessors.into_iter().chain(constructors).map(move |(kind, count)| Method::of_array(self, kind, count))
    }

    /// What an object of this class runs for a slot.
    pub fn method_in_slot(self, slot: u32) -> Option<Method> {
        Some(Method::declared(self.final_override(self.slot_introducer(slot)?)?, &[]))
    }

    /// What it runs for a method of an interface, unless that is nothing or is ambiguous.
    pub fn implementation_of(self, method: Method) -> Option<Method> {
        let wanted = MethodRef { owner: method.owner(), declaration: method.declaration()? };
        Some(Method::declared(self.implementation(wanted).ok()??, &[]))
    }

    /// The result, then the parameters, of a function pointer.
    pub fn function_types(self) -> &'static [Type] {
        if self.is_function_pointer() { self.parts() } else { &[] }
    }

    pub fn is_unmanaged_function(self) -> bool {
        matches!(self.head(), Head::Function { convention } if convention & convention::KIND_MASK == convention::UNMANAGED)
    }

    /// Gives a generic parameter that metadata numbers its argument, and fails if there is none.
    fn in_context(self, context: Context) -> Result<Type> {
        let mut pending = vec![self];
        while let Some(ty) = pending.pop() {
            match ty.head() {
                Head::Var(number) if number as usize >= context.class.len() => return Err(lacks_argument()),
                Head::MethodVar(number) if number as usize >= context.method.len() => return Err(lacks_argument()),
                _ => pending.extend(ty.parts().iter().filter(|part| part.is_open())),
            }
        }
        self.substitute(context)?.load()
    }
}

fn lacks_argument() -> LoadError {
    LoadError::bad_image("a signature has a generic parameter for which there is no argument")
}

impl Method {
    /// The one after it: see [`Type::first_method`].
    pub fn next_method(self) -> Option<Method> {
        let owner = self.owner();
        if owner.is_array() {
            return owner.array_methods().skip_while(|&method| method != self).nth(1);
        }
        owner.method_at(owner.definition()?.0.methods.clone().position(|token| token == self.token())? + 1)
    }

    /// As [`Method::vtable_slot`], for a generic method too.
    pub fn reflected_slot(self) -> Option<u32> {
        slot_of(self.declaration().filter(|it| it.is_virtual_instance() && !self.owner().is_interface())?)
    }

    /// The result, then the parameters, all loaded.
    pub fn reflected_signature(self) -> Result<Vec<Type>> {
        let signature = self.try_signature()?;
        [&signature.result]
            .into_iter()
            .chain(signature.params)
            .map(|&ty| self.with_parameter_names(ty).load())
            .collect()
    }
}

impl Module {
    /// What a token names, given arguments for the generic parameters of a class and of a method.
    pub fn reflect(self, token: Token, class: &[Type], method: &[Type]) -> Result<Member> {
        let context = Context { class, method };
        let close = |ty: Type, spelled_by: Token| {
            if spelled_by.is(Table::TypeSpec) { ty.in_context(context) } else { ty.owned().load() }
        };
        let (token, args) = match token.table() {
            Some(Table::TypeDef | Table::TypeRef | Table::TypeSpec) => {
                return close(self.open_type(token)?, token).map(Member::Type);
            }
            Some(Table::MethodSpec) => {
                let row: rows::MethodSpec = self.image().row(token)?;
                (row.method, self.reflect_signature(row.instantiation, class, method)?)
            }
            _ => (token, Vec::new()),
        };
        let parent = self.image().row::<rows::MemberRef>(token).map_or(Token::NIL, |row| row.parent);
        Ok(match self.open_member(token)? {
            Target::Method(found) => {
                let owner = close(found.owner, parent)?;
                let found = Method::declared(MethodRef { owner, ..found }, &[]);
                Member::Method(if args.is_empty() { found } else { found.on(owner, &args).load()? })
            }
            Target::ArrayMethod { array, kind, param_count } => {
                Member::Method(Method::of_array(close(array, parent)?, kind, param_count))
            }
            Target::Field { owner, position } => match close(owner, parent)?.fields()[position] {
                field if field.is_literal() => {
                    let message = format!("Field not found: '{}.{}'.", field.owner(), field.name());
                    return Err(LoadError::new(ErrorClass::MissingField, message));
                }
                field => Member::Field(field),
            },
        })
    }

    /// The types that a signature of any kind lists, all loaded.
    pub fn reflect_signature(self, bytes: &'static [u8], class: &[Type], method: &[Type]) -> Result<Vec<Type>> {
        let mut decoder = Decoder::new(self, bytes);
        let count = match bytes.first().map(|first| first & convention::KIND_MASK) {
            Some(convention::FIELD) => decoder.blob.field_header().map(|()| 1),
            Some(convention::LOCALS) => decoder.blob.locals_header(),
            Some(convention::INSTANTIATION) => decoder.blob.instantiation_header(),
            _ => decoder.blob.method_header().map(|header| header.param_count + 1),
        };
        (0..count?).map(|_| decoder.next_type()?.in_context(Context { class, method })).collect()
    }

    /// Whether a signature of a method or a property says the same as one of another module, modifiers included.
    pub fn has_same_signature(self, own: &'static [u8], other: Module, theirs: &'static [u8]) -> Result<bool> {
        let (own, theirs) = (self.decode_method(own)?, other.decode_method(theirs)?);
        Ok(own.has_types_of(&[], &theirs, &[]) && own.modifiers == theirs.modifiers)
    }
}
