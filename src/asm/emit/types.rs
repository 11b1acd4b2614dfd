//! Names of types to tokens, and drafts to signatures.

use cranelift_entity::EntityRef;

use super::{Emitter, Shared};
use crate::asm::diagnostics::{did_you_mean, quote};
use crate::asm::program::{ClassId, DraftId, ImpliedBase, NameId, Piece, Scope, TypeName};
use crate::metadata::signature::{Primitive, code};
use crate::metadata::writer::{write_compressed, write_compressed_signed, write_type_token};
use crate::metadata::{Table, Token};

pub fn class_token(class: ClassId) -> Token {
    Token::new(Table::TypeDef, class.index() as u32 + 1)
}

impl<'a> Emitter<'_, 'a> {
    /// Finds the names that stand for this program's classes, which may carry its own assembly or module as scope.
    pub(super) fn bind_class_names(&mut self) {
        let program = self.program;
        let own_assembly = program.assembly.map(|own| own.name);
        let own_assembly = own_assembly.filter(|&own| program.assembly_refs.iter().all(|other| other.alias != own));
        for (id, TypeName { scope, name }) in program.names.iter() {
            let scope = match scope {
                Scope::Assembly(assembly) if Some(assembly) != own_assembly => continue,
                Scope::Module(module) if Some(module) != program.module => continue,
                Scope::Within(outer) => match self.classes[outer].and_then(|class| program.classes[class].name) {
                    Some(declared) => Scope::Within(declared),
                    None => continue,
                },
                _ => Scope::Here,
            };
            let declared = program.names.find(&TypeName { scope, name });
            self.classes[id] = declared.and_then(|declared| program.class_named.get(&declared).copied());
        }
    }

    pub(super) fn core_type(&mut self, full_name: &'a str) -> Token {
        let scope = self.shared(Shared::AssemblyRef(self.core_library));
        self.shared(Shared::TypeRef(scope, full_name))
    }

    /// The `TypeDef` or `TypeRef` of a name.
    fn name_token(&mut self, id: NameId) -> Token {
        if self.type_tokens[id].is_nil() {
            let enclosing = |&inner: &NameId| match self.program.names[inner].scope {
                Scope::Within(outer) if self.type_tokens[outer].is_nil() => Some(outer),
                _ => None,
            };
            let unbound: Vec<NameId> = std::iter::successors(Some(id), enclosing).collect();
            for id in unbound.into_iter().rev() {
                self.type_tokens[id] = self.bind_name(id);
            }
        }
        self.type_tokens[id]
    }

    /// Any enclosing name is already bound.
    fn bind_name(&mut self, id: NameId) -> Token {
        if let Some(class) = self.classes[id] {
            return class_token(class);
        }
        let TypeName { scope, name } = self.program.names[id];
        let scope = match scope {
            Scope::Assembly(assembly) => self.shared(Shared::AssemblyRef(assembly)),
            Scope::Module(module) => self.shared(Shared::ModuleRef(module)),
            Scope::Within(outer) if self.classes[outer].is_none() => self.type_tokens[outer],
            _ => {
                if scope != Scope::Here || !name.starts_with("System.") {
                    self.undefined_class(id);
                }
                return self.core_type(name);
            }
        };
        self.shared(Shared::TypeRef(scope, name))
    }

    fn undefined_class(&mut self, id: NameId) {
        let (program, wanted) = (self.program, self.program.names[id].name);
        let message = format!("undefined class {}", quote(&program.path(id, "/").1));
        self.report.error_with_help(program.names.first_use(id), message, || {
            let declared = || program.classes.values().filter_map(|class| class.name);
            let is_namesake = |&other: &NameId| program.names[other].name.rsplit('.').next() == Some(wanted);
            let namesake = declared().find(is_namesake).map(|other| program.path(other, "/").1);
            namesake
                .map(|path| format!("its full name is {}", quote(&path)))
                .or_else(|| did_you_mean(wanted, declared().map(|name| program.names[name].name)))
                .or(Some("a class of another assembly needs that assembly's name in brackets before it".into()))
        });
    }

    /// The built-in type that a long name such as `[mscorlib]System.String` stands for.
    fn built_in(&self, id: NameId) -> Option<Primitive> {
        let TypeName { scope, name } = self.program.names[id];
        let is_foreign = self.classes[id].is_none() && !matches!(scope, Scope::Within(_));
        Primitive::from_name(name.strip_prefix("System.").filter(|_| is_foreign)?)
    }

    pub(super) fn is_value_class(&self, id: ClassId) -> bool {
        let (names, class) = (&self.program.names, &self.program.classes[id]);
        match class.extends.map(|base| self.program.drafts[base]) {
            None => matches!(class.implied_base, ImpliedBase::ValueType | ImpliedBase::Enum),
            Some(&[Piece::Bare(base) | Piece::Class(base) | Piece::ValueType(base)]) => {
                matches!(names[base].name, "System.ValueType" | "System.Enum")
                    && class.name.is_some_and(|own| names[own].name != "System.Enum")
            }
            Some(_) => false,
        }
    }

    /// A class of this program is a struct or not by its declaration, whichever keyword stands before its name.
    fn write_named_type(&mut self, out: &mut Vec<u8>, id: NameId, said_value_type: Option<bool>) {
        let is_value_type = match (self.classes[id], said_value_type) {
            (Some(class), _) => self.is_value_class(class),
            (None, Some(said)) => said,
            (None, None) => self.framework.is_value_type(self.program.path(id, "/").1),
        };
        out.push(if is_value_type { code::VALUE_TYPE } else { code::CLASS });
        write_type_token(out, self.name_token(id));
    }

    pub(super) fn signature(&mut self, draft: DraftId) -> &'a [u8] {
        if let Some(bytes) = self.signatures[draft] {
            return bytes;
        }
        let bytes = self.encode(self.program.drafts[draft]);
        self.signatures[draft].insert(bytes)
    }

    fn encode(&mut self, pieces: &[Piece]) -> &'a [u8] {
        let (mut out, mut at) = (Vec::new(), 0);
        // The modifiers that are being written, each with the end of its pieces and the start of its bytes.
        let mut modifiers: Vec<(usize, usize)> = Vec::new();
        while let Some(&piece) = pieces.get(at) {
            at += 1;
            match piece {
                Piece::Byte(byte) => out.push(byte),
                Piece::Number(number) | Piece::Pending(number) => write_compressed(&mut out, number),
                Piece::SignedNumber(number) => write_compressed_signed(&mut out, number),
                Piece::Token(length) => match self.named_token(&pieces[at..][..length as usize]) {
                    Some(token) => {
                        write_type_token(&mut out, token);
                        at += length as usize;
                    }
                    None => modifiers.push((at + length as usize, out.len())),
                },
                Piece::Class(id) | Piece::ValueType(id) | Piece::Bare(id) => match self.built_in(id) {
                    Some(primitive) => out.push(primitive as u8),
                    None if piece == Piece::Bare(id) => self.write_named_type(&mut out, id, None),
                    None => self.write_named_type(&mut out, id, Some(piece == Piece::ValueType(id))),
                },
            }
            while let Some((_, start)) = modifiers.pop_if(|(end, _)| *end == at) {
                let signature = self.arena.alloc_slice_copy(&out.split_off(start));
                write_type_token(&mut out, self.shared(Shared::TypeSpec(signature)));
            }
        }
        self.arena.alloc_slice_copy(&out)
    }

    /// The `TypeDef` or `TypeRef` of a type that needs no `TypeSpec`.
    fn named_token(&mut self, pieces: &[Piece]) -> Option<Token> {
        match *pieces {
            [Piece::Bare(id) | Piece::Class(id) | Piece::ValueType(id)] => Some(self.name_token(id)),
            [Piece::Byte(code)] => {
                let name = ["System.", Primitive::from_code(code)?.name()].concat();
                Some(self.core_type(self.arena.alloc_str(&name)))
            }
            _ => None,
        }
    }

    /// The token for a type that stands alone: an operand, a base, or a member's owner.
    pub(super) fn type_token(&mut self, draft: DraftId) -> Token {
        self.named_token(self.program.drafts[draft]).unwrap_or_else(|| {
            let signature = self.signature(draft);
            self.shared(Shared::TypeSpec(signature))
        })
    }
}
