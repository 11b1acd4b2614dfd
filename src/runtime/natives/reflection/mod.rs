//! `System.Runtime.NativeType`: what reflection, arrays and delegates ask of the type system.

pub mod handles;
mod invoke;
mod members;
pub mod metadata;
mod types;

use super::{Table, full, leaf, pure};
use crate::abi::Failed;
use crate::runtime;
use crate::types::{Field, Method, Type};

pub const TABLE: Table = &[(
    "NativeType",
    &[
        ("TypeObject", pure!(types::type_object, _)),
        ("ElementCode", leaf!(types::element_code, _)),
        ("SizeOf", leaf!(types::size, _)),
        ("HasReferences", leaf!(types::has_references, _)),
        ("Parent", leaf!(types::parent, _)),
        ("Element", leaf!(types::element, _)),
        ("Rank", leaf!(types::rank, _)),
        ("TypeName", full!(types::name)),
        ("TypeAttributes", full!(Type::flags)),
        ("TypeToken", full!(|ty: Type| ty.token().0)),
        ("IsOpen", full!(Type::is_open)),
        ("IsAssignable", full!(Type::is_assignable_to)),
        ("EnclosingType", full!(Type::enclosing)),
        ("InterfaceAt", full!(|ty: Type, index| at(ty.interfaces(), index))),
        ("TypeArgumentAt", full!(|ty: Type, index| at(ty.args(), index))),
        ("ParameterPosition", full!(|ty: Type| ty.generic_parameter().map(|row| row.number))),
        ("GenericDefinition", full!(Type::generic_definition)),
        ("InstantiateType", full!(types::instantiate)),
        ("ArrayOf", full!(types::array_of)),
        ("FindType", full!(|name: String| Type::find(&name))),
        ("FindTypeBeside", full!(|ty: Type, name: String| ty.module().type_named(&name))),
        ("TypeBesideAt", full!(|ty: Type, index: u32| ty.module().type_at(index))),
        ("ProgramType", full!(types::program_type)),
        ("EntryPoint", full!(|ty: Type| ty.module().entry_point())),
        ("HasAttribute", full!(types::has_attribute)),
        ("RunClassConstructor", full!(types::initialize)),
        ("MethodAt", full!(|ty: Type, index: u32| ty.method_at(index as usize))),
        ("DefaultConstructor", full!(Type::default_constructor)),
        ("MethodName", full!(Method::name)),
        ("TraceName", full!(Method::trace_name)),
        ("MethodAttributes", full!(Method::flags)),
        ("MethodToken", full!(|method: Method| method.token().0)),
        ("MethodOwner", full!(Method::owner)),
        ("MethodSlot", full!(|method: Method| method.vtable_slot().map_or(-1, u32::cast_signed))),
        ("ParameterTypeAt", full!(members::parameter_type)),
        ("ParameterNameAt", full!(|method: Method, index: u32| at(&method.parameter_names(), index))),
        ("GenericArity", full!(|method: Method| method.generic_arity())),
        ("MethodArgumentAt", full!(|method: Method, index| at(&method.args_or_parameters(), index))),
        ("InstantiateMethod", full!(members::instantiate)),
        ("Override", full!(|method: Method, ty: Type| ty.resolve_virtual(method))),
        ("FunctionOf", full!(invoke::function_of)),
        ("OpenCode", pure!(invoke::open_code, _)),
        ("MethodOfFunction", full!(invoke::method_of_function)),
        ("PrepareMethod", full!(invoke::prepare)),
        // SAFETY: the library makes the cells from the method's signature, and checks the receiver.
        (
            "Call",
            full!(|method, receiver, arguments, result| unsafe { invoke::call(method, receiver, arguments, result) }),
        ),
        ("ClosedCode", pure!(invoke::closed_code, _, _)),
        ("MulticastCode", full!(invoke::multicast_code)),
        ("FieldAt", full!(|ty: Type, index| at(ty.fields(), index))),
        ("FieldName", full!(Field::name)),
        ("FieldAttributes", full!(Field::flags)),
        ("FieldToken", full!(|field: Field| field.token().0)),
        ("FieldOwner", full!(Field::owner)),
        ("FieldType", full!(Field::ty)),
        ("FieldOffset", full!(members::field_offset)),
        ("FieldData", full!(members::field_data)),
        ("FieldDataSize", full!(members::field_data_size)),
        ("PropertyAt", full!(|ty: Type, index: u32| ty.property_at(index as usize).map(|token| token.0))),
        ("PropertyName", full!(members::property_name)),
        ("PropertyAccessor", full!(members::property_accessor)),
        ("AttributeCount", full!(members::attribute_count)),
        ("AttributeConstructor", full!(members::attribute_constructor)),
        ("AttributeArguments", full!(members::attribute_arguments)),
    ],
)];

pub const LAYOUT_TABLE: Table = &[(
    "System.Runtime.InteropServices.NativeLayout",
    &[
        ("AlignmentOf", full!(Type::align)),
        ("DeclaredPacking", full!(|ty: Type| ty.declared_layout().packing_size)),
        ("DeclaredSize", full!(|ty: Type| ty.declared_layout().class_size)),
        ("DeclaredOffset", full!(Field::declared_offset)),
        (
            "MarshalSpecAt",
            full!(|field: Field, index: u32| field.marshal_spec().nth(index as usize).map_or(-1, u32::cast_signed)),
        ),
    ],
)];

fn at<T: Copy>(items: &[T], index: u32) -> Option<T> {
    items.get(index as usize).copied()
}

type Handles = super::memory::Span<&'static crate::abi::TypeHandle>;

fn types_of(handles: &Handles) -> Vec<Type> {
    handles.items().iter().map(|handle| handle.ty).collect()
}

fn bad_argument(message: &str) -> Failed {
    runtime::raise_named("System.ArgumentException", message)
}
