//! The rows of an emitted type and its members.

use super::super::memory::Span;
use super::super::{Binding, full};
use super::Result;
use crate::metadata::flags::{field, method};
use crate::metadata::{Table, Token, rows};
use crate::types::{self, Module};

const PARAM_HAS_DEFAULT: u32 = 0x1000;
const PARAM_HAS_MARSHAL: u32 = 0x2000;
const PROPERTY_HAS_DEFAULT: u32 = 0x1000;

pub const METHODS: &[(&str, Binding)] = &[
    ("DefineType", full!(define_type)),
    ("SetParent", full!(set_parent)),
    ("AddInterface", full!(add_interface)),
    ("SetLayout", full!(set_layout)),
    ("AddOverride", full!(add_override)),
    ("FinishType", full!(Module::finish_type)),
    ("DefineGenericParameter", full!(define_generic_parameter)),
    ("AddConstraint", full!(add_constraint)),
    ("DefineField", full!(define_field)),
    ("SetOffset", full!(set_offset)),
    ("SetData", full!(set_data)),
    ("DefineMethod", full!(define_method)),
    ("ChangeImplFlags", full!(change_impl_flags)),
    ("SetBody", full!(set_body)),
    ("SetImport", full!(set_import)),
    ("DefineParameter", full!(define_parameter)),
    ("DefineProperty", full!(define_property)),
    ("DefineEvent", full!(define_event)),
    ("AddAccessor", full!(add_accessor)),
    ("ChangeFlags", full!(change_flags)),
    ("SetConstant", full!(set_constant)),
    ("SetMarshal", full!(set_marshal)),
    ("AddAttribute", full!(add_attribute)),
    ("AttributeClass", full!(attribute_class)),
];

fn define_type(module: Module, full_name: String, flags: u32, extends: Token, enclosing: Token) -> Result<Token> {
    let (namespace, name) = types::split_name(&full_name);
    module.begin_type(enclosing.non_nil(), rows::TypeDef { flags, name, namespace, extends, ..Default::default() })
}

fn set_parent(module: Module, class: Token, parent: Token) -> Result<()> {
    Ok(module.image().change(class, |row: &mut rows::TypeDef| row.extends = parent)?)
}

fn add_interface(module: Module, class: Token, interface: Token) -> Result<()> {
    Ok(module.image().add_once(rows::InterfaceImpl { class, interface }).map(drop)?)
}

/// A negative number leaves what was set before.
fn set_layout(module: Module, parent: Token, packing_size: i32, class_size: i32) -> Result<()> {
    let before: rows::ClassLayout = module.image().row_of(parent)?.unwrap_or_default();
    let packing_size = packing_size.try_into().unwrap_or(before.packing_size);
    let class_size = class_size.try_into().unwrap_or(before.class_size);
    Ok(module.image().set_row_of(parent, rows::ClassLayout { packing_size, class_size, parent })?)
}

fn add_override(module: Module, class: Token, body: Token, declaration: Token) -> Result<()> {
    Ok(module.image().add_once(rows::MethodImpl { class, body, declaration }).map(drop)?)
}

fn define_generic_parameter(module: Module, owner: Token, name: String, flags: u16, number: u16) -> Result<Token> {
    Ok(module.image().add(rows::GenericParam { number, flags, owner, name: &name })?)
}

fn add_constraint(module: Module, owner: Token, constraint: Token) -> Result<()> {
    Ok(module.image().add(rows::GenericParamConstraint { owner, constraint }).map(drop)?)
}

/// The library gives a nil token for `<Module>`.
fn or_globals(module: Module, class: Token) -> Result<Token> {
    class.non_nil().map_or_else(|| module.begin_globals(), Ok)
}

fn define_field(module: Module, class: Token, name: String, flags: u16, signature: Span<u8>) -> Result<Token> {
    let row = rows::Field { flags, name: &name, signature: signature.items() };
    Ok(module.image().add_member(or_globals(module, class)?, row)?)
}

fn set_offset(module: Module, field: Token, offset: u32) -> Result<()> {
    Ok(module.image().set_row_of(field, rows::FieldLayout { offset, field })?)
}

fn set_data(module: Module, field: Token, data: Span<u8>) -> Result<()> {
    module.image().set_row_of(field, rows::FieldRva { rva: place(module, data)?, field })?;
    change_flags(module, field, 0, field::HAS_RVA.into())
}

fn place(module: Module, bytes: Span<u8>) -> Result<u32> {
    let address = module.image().new_address()?;
    module.image().set_data(address, bytes.items().to_vec())?;
    Ok(address)
}

fn define_method(module: Module, class: Token, name: String, flags: u16, signature: Span<u8>) -> Result<Token> {
    let row = rows::MethodDef { flags, name: &name, signature: signature.items(), ..Default::default() };
    Ok(module.image().add_member(or_globals(module, class)?, row)?)
}

fn change_impl_flags(module: Module, method: Token, clear: u16, set: u16) -> Result<()> {
    Ok(module.image().change(method, |row: &mut rows::MethodDef| row.impl_flags = row.impl_flags & !clear | set)?)
}

fn set_body(module: Module, method: Token, body: Span<u8>) -> Result<()> {
    let rva = place(module, body)?;
    Ok(module.image().change(method, |row: &mut rows::MethodDef| row.rva = rva)?)
}

/// A function without a name has that of the method.
fn set_import(module: Module, member: Token, library: String, function: String, flags: u16) -> Result<()> {
    let image = module.image();
    let import_scope = image.add_once(rows::ModuleRef { name: &library })?;
    let import_name = if function.is_empty() { image.row::<rows::MethodDef>(member)?.name } else { &function };
    image.set_row_of(member, rows::ImplMap { flags, member, import_name, import_scope })?;
    change_flags(module, member, 0, method::PINVOKE_IMPL.into())
}

fn define_parameter(module: Module, method: Token, sequence: u16, flags: u16, name: String) -> Result<Token> {
    Ok(module.image().add_member(method, rows::Param { flags, sequence, name: &name })?)
}

fn define_property(module: Module, parent: Token, name: String, flags: u16, signature: Span<u8>) -> Result<Token> {
    let map = module.image().add_once(rows::PropertyMap { parent, ..Default::default() })?;
    Ok(module.image().add_member(map, rows::Property { flags, name: &name, signature: signature.items() })?)
}

fn define_event(module: Module, parent: Token, name: String, flags: u16, event_type: Token) -> Result<Token> {
    let map = module.image().add_once(rows::EventMap { parent, ..Default::default() })?;
    Ok(module.image().add_member(map, rows::Event { flags, name: &name, event_type })?)
}

fn add_accessor(module: Module, association: Token, semantics: u16, method: Token) -> Result<()> {
    Ok(module.image().add_once(rows::MethodSemantics { semantics, method, association }).map(drop)?)
}

fn change_flags(module: Module, owner: Token, clear: u32, set: u32) -> Result<()> {
    let image = module.image();
    let change = |flags: &mut u16| *flags = *flags & !clear as u16 | set as u16;
    Ok(match owner.table() {
        Some(Table::TypeDef) => image.change(owner, |row: &mut rows::TypeDef| row.flags = row.flags & !clear | set),
        Some(Table::Field) => image.change(owner, |row: &mut rows::Field| change(&mut row.flags)),
        Some(Table::Param) => image.change(owner, |row: &mut rows::Param| change(&mut row.flags)),
        Some(Table::Property) => image.change(owner, |row: &mut rows::Property| change(&mut row.flags)),
        Some(Table::Event) => image.change(owner, |row: &mut rows::Event| change(&mut row.flags)),
        _ => image.change(owner, |row: &mut rows::MethodDef| change(&mut row.flags)),
    }?)
}

fn set_constant(module: Module, parent: Token, element_type: u16, value: Span<u8>) -> Result<()> {
    module.image().set_row_of(parent, rows::Constant { element_type, parent, value: value.items() })?;
    let flag = match parent.table() {
        Some(Table::Field) => field::HAS_DEFAULT.into(),
        Some(Table::Param) => PARAM_HAS_DEFAULT,
        _ => PROPERTY_HAS_DEFAULT,
    };
    change_flags(module, parent, 0, flag)
}

fn set_marshal(module: Module, parent: Token, native_type: Span<u8>) -> Result<()> {
    module.image().set_row_of(parent, rows::FieldMarshal { parent, native_type: native_type.items() })?;
    change_flags(module, parent, 0, if parent.is(Table::Field) { field::HAS_MARSHAL.into() } else { PARAM_HAS_MARSHAL })
}

fn add_attribute(module: Module, parent: Token, constructor: Token, value: Span<u8>) -> Result<()> {
    Ok(module.image().add(rows::CustomAttribute { parent, constructor, value: value.items() }).map(drop)?)
}

fn attribute_class(module: Module, constructor: Token) -> Option<String> {
    module.class_of_constructor(constructor).map(|(namespace, name)| format!("{namespace}.{name}"))
}
