//! The needs that no reference shows: what a program finds by name, or lists, through reflection.
//!
//! Only the usual forms are recognized, such as `typeof(X).GetMethod("Y")`. The code of a module is read only if it
//! names a method that does such a thing.

use super::{Need, Wanted};
use crate::metadata::opcodes::{self, Op, Operand};
use crate::metadata::signature::{Element, Signature};
use crate::metadata::{Table, Token, rows};
use crate::types::{Module, Type, core};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq)]
enum Use {
    FindsType,
    FindsMember,
    ListsMembers,
    ReadsSomeAttributes,
    ReadsAllAttributes,
}

fn use_of(module: Module, token: Token) -> Option<Use> {
    let row: rows::MemberRef = module.image().row(token).ok()?;
    let usage = match row.name {
        "GetType" | "CreateInstance" => Use::FindsType,
        "GetMethod" | "GetField" | "GetProperty" | "GetMember" => Use::FindsMember,
        "GetMethods" | "GetFields" | "GetProperties" | "GetMembers" | "GetConstructors" => Use::ListsMembers,
        "GetInterfaces" | "GetNestedTypes" => Use::ListsMembers,
        "GetCustomAttribute" | "GetCustomAttributes" | "IsDefined" => Use::ReadsSomeAttributes,
        _ => return None,
    };
    let class: rows::TypeRef = module.image().row(row.parent).ok()?;
    let signature = module.decode_method(row.signature).ok()?;
    let takes = |name| signature.types[1..].iter().any(|ty| ty.is_named("System", name));
    let is_reflection = class.namespace == "System.Reflection"
        || class.namespace == "System" && matches!(class.name, "Type" | "Attribute");
    match usage {
        _ if !is_reflection => None,
        Use::FindsType => takes("String").then_some(usage),
        Use::ReadsSomeAttributes if signature.header.generic_count == 0 && !takes("Type") => {
            Some(Use::ReadsAllAttributes)
        }
        _ => Some(usage),
    }
}

pub(super) fn add(module: Module, needs: &mut Vec<Need>) {
    let image = module.image();
    let uses = image.tokens(Table::MemberRef).filter_map(|token| Some((token, use_of(module, token)?)));
    let mut scan = Scan { module, uses: uses.collect(), needs };
    if scan.uses.is_empty() {
        return;
    }
    for body in image.tokens(Table::MethodDef).filter_map(|token| image.method_body(token).ok()?) {
        scan.code(body.code);
    }
    if scan.has(Use::ReadsAllAttributes) {
        let all = image.tokens(Table::CustomAttribute).flat_map(|token| image.row::<rows::CustomAttribute>(token));
        let of_members = all.filter(|row| !row.parent.is(Table::Assembly) && !row.parent.is(Table::Module));
        let mut constructors = of_members.flat_map(|row| image.row::<rows::MemberRef>(row.constructor));
        scan.needs.extend(constructors.find_map(|constructor| module.lacking_type(constructor.parent)));
    }
}

struct Scan<'a> {
    module: Module,
    uses: FxHashMap<Token, Use>,
    needs: &'a mut Vec<Need>,
}

impl Scan<'_> {
    fn has(&self, usage: Use) -> bool {
        self.uses.values().any(|&found| found == usage)
    }

    fn code(&mut self, code: &[u8]) {
        // The library's type whose `Type` object was made last, and the string that came right after that.
        let (mut subject, mut member) = (None, None);
        let (mut offset, finds_types) = (0, self.has(Use::FindsType));
        while let Ok(instruction) = opcodes::decode(code, offset) {
            offset = instruction.next;
            let Operand::Token(token) = instruction.operand else {
                subject = subject.filter(|_| instruction.op.name().starts_with("ldc."));
                continue;
            };
            match (instruction.op, self.uses.get(&token)) {
                (Op::Ldtoken, _) => subject = self.library_type(token),
                (Op::Ldstr, _) => {
                    let text = self.module.image().user_string(token).map(Vec::from_iter).unwrap_or_default();
                    let text = String::from_utf16_lossy(&text);
                    self.needs.extend(finds_types.then(|| self.type_name(&text)).flatten());
                    member = subject.take().map(|ty| (ty, text));
                }
                (_, Some(Use::FindsMember)) => {
                    let lacking = member.take().filter(|(ty, name)| !has_member(*ty, name));
                    self.note(lacking.map(|(ty, name)| format!("looks for {ty}.{name}")));
                }
                (_, Some(Use::ListsMembers)) => {
                    self.note(subject.take().map(|ty| format!("needs the whole list of the members of {ty}")));
                }
                _ => {
                    let row = self.module.image().row::<rows::MemberRef>(token);
                    subject = subject.filter(|_| row.is_ok_and(|row| row.name == "GetTypeFromHandle"));
                    self.attribute_class(token);
                }
            }
        }
    }

    fn note(&mut self, description: Option<String>) {
        self.needs.extend(description.map(|description| self.module.need(Wanted::Feature, description)));
    }

    fn library_type(&mut self, token: Token) -> Option<Type> {
        self.attribute_class(token);
        let is_type = token.is(Table::TypeRef) || token.is(Table::TypeSpec);
        let ty = is_type.then(|| self.module.open_type(token).ok())??;
        ty.definition().is_some_and(|definition| definition.module().is_core()).then_some(ty)
    }

    /// The class of an attribute counts after all if code names it, alone or as a method's type argument.
    fn attribute_class(&mut self, token: Token) {
        let argument = self.module.image().row::<rows::MethodSpec>(token).ok().and_then(|row| {
            let mut blob = Signature::new(row.instantiation);
            blob.instantiation_header().ok()?;
            if let Element::Class(class) = blob.element().ok()? { Some(class) } else { None }
        });
        let class = Some(argument.unwrap_or(token)).filter(|class| class.is(Table::TypeRef));
        self.needs.extend(class.and_then(|class| self.module.lacking_type(class)));
    }

    fn type_name(&self, text: &str) -> Option<Need> {
        // Our own library looks for a type in the program, whatever assembly its name gives.
        let mut assemblies = text.split(',').skip(1).map(|name| name.trim_matches([' ', ']']));
        let is_library = |found: Module| !found.is_core() && Some(found) != Module::program();
        if let Some(assembly) = assemblies.find(|name| Module::in_file(name).is_ok_and(|it| it.is_some_and(is_library)))
        {
            return Some(self.module.need(Wanted::Feature, format!("needs a search for types by name in {assembly}")));
        }
        let name =
            text.split(['[', ',', '*', '&']).next().filter(|it| it.starts_with("System.") && !it.contains(' '))?;
        let is_lacking = [self.module, core().module()].iter().all(|module| module.type_named(name).is_none());
        if core().module().type_named(name).is_some() && (self.has(Use::FindsMember) || self.has(Use::ListsMembers)) {
            return Some(self.module.need(Wanted::Feature, format!("may need any member of {name}")));
        }
        let wanted = if text.contains(',') { Wanted::Feature } else { Wanted::CoreType(name.to_owned()) };
        is_lacking.then(|| self.module.need(wanted, format!("looks for {name}")))
    }
}

fn has_member(ty: Type, name: &str) -> bool {
    let has_method = |name: &str| ty.lineage().any(|class| class.method_named(name).is_some());
    has_method(name) || has_method(&format!("get_{name}")) || ty.field_named(name).is_some()
}
