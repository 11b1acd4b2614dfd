//! The tokens that emitted IL and signatures use for what they do not define.

use super::super::memory::Span;
use super::super::{Binding, full};
use super::Result;
use crate::metadata::{Token, rows};
use crate::types::{Method, Module};

pub const METHODS: &[(&str, Binding)] = &[
    ("ReferToType", full!(refer_to_type)),
    ("ReferToMember", full!(Module::import_member)),
    ("ReferToMethod", full!(refer_to_method)),
    ("MemberRef", full!(member_ref)),
    ("MethodSpec", full!(method_spec)),
    ("TypeSpec", full!(type_spec)),
    ("Signature", full!(signature)),
    ("String", full!(string)),
];

fn refer_to_type(module: Module, from: Module, enclosing: Token, full_name: String) -> Result<Token> {
    module.import_named(from, enclosing.non_nil(), &full_name)
}

fn refer_to_method(module: Module, parent: Token, method: Method) -> Result<Token> {
    module.import_member(parent, method.module(), method.token())
}

fn member_ref(module: Module, parent: Token, name: String, signature: Span<u8>) -> Result<Token> {
    Ok(module.image().add_once(rows::MemberRef { parent, name: &name, signature: signature.items() })?)
}

fn method_spec(module: Module, method: Token, instantiation: Span<u8>) -> Result<Token> {
    Ok(module.image().add_once(rows::MethodSpec { method, instantiation: instantiation.items() })?)
}

fn type_spec(module: Module, signature: Span<u8>) -> Result<Token> {
    Ok(module.image().add_once(rows::TypeSpec { signature: signature.items() })?)
}

fn signature(module: Module, signature: Span<u8>) -> Result<Token> {
    Ok(module.image().add_once(rows::StandAloneSig { signature: signature.items() })?)
}

fn string(module: Module, text: Span<u16>) -> Result<Token> {
    Ok(module.image().add_user_string(text.items())?)
}
