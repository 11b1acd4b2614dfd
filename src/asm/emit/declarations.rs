//! The rows of what the program declares.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::types::class_token;
use super::{Emitter, Shared, split_name};
use crate::asm::diagnostics::{did_you_mean, quote};
use crate::asm::program::{
    AssociationId, Body, ClassId, DraftId, FieldId, Handles, ImpliedBase, MethodId, Owner, ParamId, Program, Symbol,
};
use crate::metadata::flags::type_def;
use crate::metadata::{Clause, ClauseKind, MethodBody, Table, Token, rows};

/// ildasm tells `privatescope` members of one name apart by adding `$PST` and their tokens.
fn without_scope_suffix(name: &str) -> &str {
    match name.split_at_checked(name.len().saturating_sub("$PST06000001".len())) {
        Some((plain, suffix)) if !plain.is_empty() && suffix.starts_with("$PST") => plain,
        _ => name,
    }
}

impl Emitter<'_, '_> {
    /// Gives the instructions of each `MethodDef`, for the source map.
    pub(super) fn classes_and_members(&mut self, code: &[u8]) -> Vec<Range<u32>> {
        let program = self.program;
        let mut instructions = Vec::with_capacity(program.methods.len());
        for (id, class) in &program.classes {
            self.class(id);
            class.fields.iter().for_each(|&field| self.field(field));
            for &method in &class.methods {
                self.method(method, code);
                instructions.push(program.methods[method].body.as_ref().map_or(0..0, |body| body.instructions.clone()));
            }
        }
        instructions
    }

    fn class(&mut self, id: ClassId) {
        let (class, token) = (&self.program.classes[id], class_token(id));
        let extends = match (class.extends, class.implied_base) {
            _ if id == Program::GLOBALS || class.flags & type_def::INTERFACE != 0 => Token::NIL,
            (Some(base), _) => self.type_token(base),
            (None, ImpliedBase::Object) => self.core_type("System.Object"),
            (None, ImpliedBase::ValueType) => self.core_type("System.ValueType"),
            (None, ImpliedBase::Enum) => self.core_type("System.Enum"),
            (None, ImpliedBase::None) => Token::NIL,
        };
        let full_name = class.name.map_or("<Module>", |name| self.program.names[name].name);
        let (namespace, name) = split_name(full_name, class.enclosing.is_some());
        let flags = class.flags | if self.is_value_class(id) { type_def::SEALED } else { 0 };
        let (field_list, method_list) =
            (self.writer.next_token(Table::Field), self.writer.next_token(Table::MethodDef));
        self.writer.add(rows::TypeDef { flags, name, namespace, extends, field_list, method_list });

        if let Some(enclosing) = class.enclosing {
            self.writer.add(rows::NestedClass { nested: token, enclosing: class_token(enclosing) });
        }
        if class.packing.is_some() || class.size.is_some() {
            let (packing_size, class_size) = (class.packing.unwrap_or(0), class.size.unwrap_or(0));
            self.writer.add(rows::ClassLayout { packing_size, class_size, parent: token });
        }
        self.row_for_each_type(
            &class.interfaces,
            |draft| Owner::Interface(id, draft),
            |interface| rows::InterfaceImpl { class: token, interface },
        );
    }

    /// One row for each distinct type of `drafts`, which repeat when a class is opened again.
    fn row_for_each_type<R: for<'any> rows::Row<'any>>(
        &mut self,
        drafts: &[DraftId],
        owner: impl Fn(DraftId) -> Owner,
        row: impl Fn(Token) -> R,
    ) {
        let mut written = FxHashMap::default();
        for &draft in drafts {
            let class = self.type_token(draft);
            self.rows.insert(owner(draft), *written.entry(class).or_insert_with(|| self.writer.add(row(class))));
        }
    }

    fn field(&mut self, id: FieldId) {
        let (program, declared) = (self.program, &self.program.fields[id]);
        let (name, signature) = (without_scope_suffix(declared.name), self.signature(declared.signature));
        let field = self.writer.add(rows::Field { flags: declared.flags, name, signature });
        if let Some(offset) = declared.offset {
            self.writer.add(rows::FieldLayout { offset, field });
        }
        let Some((label, span)) = declared.data_label else { return };
        if let Some(&offset) = program.data_labels.get(label) {
            self.writer.add(rows::FieldRva { rva: self.writer.data_address(offset), field });
        } else {
            let help = || did_you_mean(label, program.data_labels.keys().copied());
            self.report.error_with_help(span, format!("undefined data label {}", quote(label)), help);
        }
    }

    fn method(&mut self, id: MethodId, code: &[u8]) {
        let method = &self.program.methods[id];
        let row = rows::MethodDef {
            rva: method.body.as_ref().map_or(0, |body| self.body(body, code)),
            impl_flags: method.impl_flags,
            flags: method.flags,
            name: without_scope_suffix(method.name),
            signature: self.signature(method.signature),
            param_list: self.writer.next_token(Table::Param),
        };
        self.writer.add(row);
        for (sequence, id) in method.params.clone().map(ParamId::from_u32).enumerate() {
            let param = &self.program.params[id];
            let is_referred_to = param.flags != 0 || param.is_annotated;
            if is_referred_to || !param.name.is_empty() {
                let token =
                    self.writer.add(rows::Param { flags: param.flags, sequence: sequence as u16, name: param.name });
                self.rows.extend(is_referred_to.then_some((Owner::Param(id), token)));
            }
        }
    }

    fn body(&mut self, body: &Body, code: &[u8]) -> u32 {
        let clauses = body.clauses.iter().map(|clause| {
            let kind = match clause.handles {
                Handles::Catch(class) => ClauseKind::Catch(self.type_token(class)),
                Handles::Filter(offset) => ClauseKind::Filter(offset),
                Handles::Finally => ClauseKind::Finally,
                Handles::Fault => ClauseKind::Fault,
            };
            Clause { kind, protected: clause.protected.clone(), handler: clause.handler.clone() }
        });
        let body = MethodBody {
            clauses: clauses.collect(),
            code: &code[body.code.start as usize..body.code.end as usize],
            max_stack: body.max_stack,
            locals: body.locals.map_or(Token::NIL, |locals| self.symbol_token(Symbol::Signature(locals))),
            init_locals: body.init_locals,
        };
        self.writer.add_body(&body)
    }

    /// The rows that tie classes and methods to one another.
    pub(super) fn relations(&mut self) {
        let program = self.program;
        self.generic_params();
        for (class, declared) in &program.classes {
            let parent = class_token(class);
            let (events, properties): (Vec<_>, Vec<_>) =
                declared.associations.iter().partition(|&&id| program.associations[id].is_event);
            if !events.is_empty() {
                self.writer.add(rows::EventMap { parent, event_list: self.writer.next_token(Table::Event) });
            }
            if !properties.is_empty() {
                self.writer.add(rows::PropertyMap { parent, property_list: self.writer.next_token(Table::Property) });
            }
            events.into_iter().chain(properties).for_each(|id| self.association(id));
        }
        for link in &program.overrides {
            if let (Some(body), Some(declaration)) = (self.method_token(link.body), self.method_token(link.declaration))
            {
                self.writer.add(rows::MethodImpl { class: class_token(link.class), body, declaration });
            }
        }
        for import in &program.imports {
            let import_scope = self.shared(Shared::ModuleRef(import.library));
            let member = self.rows[&Owner::Method(import.method)];
            self.writer.add(rows::ImplMap { flags: import.flags, member, import_name: import.name, import_scope });
        }
    }

    /// Other rows refer to these, so they are written in the table's final order.
    fn generic_params(&mut self) {
        let mut params: Vec<_> =
            self.program.generic_params.iter().map(|(id, param)| (self.rows[&param.owner], id, param)).collect();
        params.sort_by_key(|&(owner, _, param)| (owner.row(), owner.is(Table::MethodDef), param.number));
        for (owner, id, param) in params {
            let owner = self.writer.add(rows::GenericParam {
                number: param.number,
                flags: param.flags,
                owner,
                name: param.name,
            });
            self.rows.insert(Owner::GenericParam(id), owner);
            self.row_for_each_type(
                &param.constraints,
                |draft| Owner::Constraint(id, draft),
                |constraint| rows::GenericParamConstraint { owner, constraint },
            );
        }
    }

    fn association(&mut self, id: AssociationId) {
        let declared = &self.program.associations[id];
        let (flags, name) = (declared.flags, declared.name);
        let association = if declared.is_event {
            let event_type = declared.draft.map_or(Token::NIL, |draft| self.type_token(draft));
            self.writer.add(rows::Event { flags, name, event_type })
        } else {
            let signature = declared.draft.map_or(&[][..], |draft| self.signature(draft));
            self.writer.add(rows::Property { flags, name, signature })
        };
        self.rows.insert(Owner::Association(id), association);
        for &(semantics, accessor) in &declared.accessors {
            let method = self.member_token(accessor);
            if method.is(Table::MethodDef) {
                self.writer.add(rows::MethodSemantics { semantics, method, association });
            } else {
                let name = quote(self.program.members[accessor].name);
                let message = format!("this class has no method {name} with this signature");
                self.report.error(self.program.members.first_use(accessor), message);
            }
        }
    }

    /// Constants, marshalling and attributes, once all their owners have rows.
    pub(super) fn annotations(&mut self) {
        let program = self.program;
        for (owner, constant) in &program.constants {
            let (element_type, value) = (constant.element_type.into(), constant.value);
            self.writer.add(rows::Constant { element_type, parent: self.rows[owner], value });
        }
        for &(owner, native_type) in &program.marshalling {
            self.writer.add(rows::FieldMarshal { parent: self.rows[&owner], native_type });
        }
        for &(owner, attribute) in &program.attributes {
            if let (Some(constructor), Some(&parent)) =
                (self.method_token(attribute.constructor), self.rows.get(&owner))
            {
                self.writer.add(rows::CustomAttribute { parent, constructor, value: attribute.value });
            }
        }
    }
}
