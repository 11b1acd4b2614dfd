//! Tokens and signatures, as an instruction or a declaration refers to them.

use super::listing::Member;
use super::{keywords, spelling};
use crate::metadata::signature::{ArrayShape, Element, MethodHeader, Signature};
use crate::metadata::{Error, Image, Result, Table, Token, rows};

/// The type that holds the global members.
pub const GLOBAL_TYPE: Token = Token::new(Table::TypeDef, 1);
/// Far above what any runtime loads, and low enough that a cycle of enclosing types is soon found.
const MOST_NESTED: usize = 4096;
/// The most bytes that the modifiers of one type may stand for. One can mention itself, or another many times.
const MOST_MODIFIER_BYTES: usize = 1 << 18;

#[derive(Clone, Copy)]
pub struct References<'a>(pub &'a Image);

pub struct MethodSignature {
    pub header: MethodHeader,
    pub result: String,
    pub parameters: Vec<String>,
}

/// What is still to be written of a type.
enum Step {
    Type,
    Text(String),
    Shape,
    /// The type of a modifier, which has a signature of its own.
    Modifier(Token),
    EndOfModifier,
}

impl References<'_> {
    /// A `TypeDef`, a `TypeRef` or a `TypeSpec`.
    pub fn type_token(self, token: Token) -> Result<String> {
        if token.is(Table::TypeSpec) {
            self.next_type(&mut Signature::new(self.0.row::<rows::TypeSpec>(token)?.signature))
        } else {
            self.class_name(token)
        }
    }

    fn class_name(self, mut token: Token) -> Result<String> {
        let mut names = Vec::new();
        let scope = loop {
            if names.len() > MOST_NESTED {
                return Err(Error::Corrupt("a type is nested in itself, or more than 4096 deep"));
            }
            if token.is(Table::TypeDef) {
                let row = self.0.row::<rows::TypeDef>(token)?;
                names.push(spelling::type_name(row.namespace, row.name));
                let Some(enclosing) = self.0.enclosing_type(token)? else { break String::new() };
                token = enclosing;
            } else {
                let row = self.0.row::<rows::TypeRef>(token)?;
                names.push(spelling::type_name(row.namespace, row.name));
                if !row.scope.is(Table::TypeRef) {
                    break self.scope(row.scope)?;
                }
                token = row.scope;
            }
        };
        names.reverse();
        Ok(scope + &names.join("/"))
    }

    fn scope(self, token: Token) -> Result<String> {
        Ok(match token.table() {
            Some(Table::AssemblyRef) => format!("[{}]", spelling::name(self.0.row::<rows::AssemblyRef>(token)?.name)),
            Some(Table::ModuleRef) => {
                format!("[.module {}]", spelling::name(self.0.row::<rows::ModuleRef>(token)?.name))
            }
            _ => String::new(),
        })
    }

    pub fn next_type(self, signature: &mut Signature) -> Result<String> {
        let mut text = String::new();
        let mut steps = vec![Step::Type];
        let (mut modifiers, mut modifier_bytes) = (Vec::new(), 0);
        while let Some(step) = steps.pop() {
            let current = modifiers.last_mut();
            match step {
                Step::Text(part) => text += &part,
                Step::Shape => {
                    text += &dimensions(&current.map_or_else(|| signature.array_shape(), Signature::array_shape)?)?
                }
                Step::Type => {
                    let element = current.map_or_else(|| signature.element(), Signature::element)?;
                    text += &self.start_of_type(element, &mut steps)?;
                }
                Step::Modifier(token) if token.is(Table::TypeSpec) => {
                    let blob = self.0.row::<rows::TypeSpec>(token)?.signature;
                    modifier_bytes += blob.len();
                    if modifier_bytes > MOST_MODIFIER_BYTES {
                        return Err(Error::Corrupt("a modifier mentions itself, or stands for more than 256 KiB"));
                    }
                    modifiers.push(Signature::new(blob));
                    steps.extend([Step::EndOfModifier, Step::Type]);
                }
                Step::Modifier(token) => text += &self.class_name(token)?,
                Step::EndOfModifier => drop(modifiers.pop()),
            }
        }
        Ok(text)
    }

    /// Gives the text that comes before an element's operands, and schedules them and the rest.
    fn start_of_type(self, element: Element, steps: &mut Vec<Step>) -> Result<String> {
        let mut list = |count: u32, close: &str| {
            steps.push(Step::Text(close.into()));
            for index in (0..count).rev() {
                steps.push(Step::Type);
                steps.extend((index > 0).then(|| Step::Text(", ".into())));
            }
        };
        let mut start = String::new();
        match element {
            Element::Primitive(primitive) => start += primitive.keyword(),
            Element::Class(token) => start = format!("class {}", self.class_name(token)?),
            Element::ValueType(token) => start = format!("valuetype {}", self.class_name(token)?),
            Element::Var(number) => start = format!("!{number}"),
            Element::MVar(number) => start = format!("!!{number}"),
            Element::Ptr => list(1, "*"),
            Element::ByRef => list(1, "&"),
            Element::SzArray => list(1, "[]"),
            Element::Pinned => list(1, " pinned"),
            Element::Array => steps.extend([Step::Shape, Step::Type]),
            Element::Modifier { required, modifier } => {
                let open = if required { " modreq(" } else { " modopt(" };
                steps.extend([Step::Text(")".into()), Step::Modifier(modifier), Step::Text(open.into()), Step::Type]);
            }
            Element::Sentinel => {
                start += "..., ";
                list(1, "");
            }
            Element::GenericInst { definition, is_value_type, count } => {
                let kind = if is_value_type { "valuetype" } else { "class" };
                start = format!("{kind} {}<", self.class_name(definition)?);
                list(count, ">");
            }
            Element::FnPtr(header) => {
                start = format!("method {}", keywords::calling_convention(header));
                list(header.param_count, ")");
                list(1, " *(");
            }
        }
        Ok(start)
    }

    pub fn types(self, signature: &mut Signature, count: u32) -> Result<Vec<String>> {
        (0..count).map(|_| self.next_type(signature)).collect()
    }

    pub fn field_type(self, blob: &[u8]) -> Result<String> {
        let mut signature = Signature::new(blob);
        signature.field_header()?;
        self.next_type(&mut signature)
    }

    pub fn method_signature(self, blob: &[u8]) -> Result<MethodSignature> {
        let mut signature = Signature::new(blob);
        let header = signature.method_header()?;
        let result = self.next_type(&mut signature)?;
        Ok(MethodSignature { header, result, parameters: self.types(&mut signature, header.param_count)? })
    }

    /// A member's owner, its name, and the signature.
    fn member(self, token: Token) -> Result<(String, &'static str, &'static [u8])> {
        let (parent, name, signature) = match token.table() {
            Some(Table::Field) => self.0.row(token).map(|row: rows::Field| (token, row.name, row.signature))?,
            Some(Table::MethodDef) => self.0.row(token).map(|row: rows::MethodDef| (token, row.name, row.signature))?,
            _ => self.0.row(token).map(|row: rows::MemberRef| (row.parent, row.name, row.signature))?,
        };
        let is_member = parent.is(Table::Field) || parent.is(Table::MethodDef);
        let owner = match if is_member { self.0.declaring_type(parent)? } else { parent } {
            owner if owner == GLOBAL_TYPE || owner.is_nil() => String::new(),
            owner if owner.is(Table::ModuleRef) => self.scope(owner)?,
            owner => self.type_token(owner)?,
        };
        Ok((owner, name, signature))
    }

    pub fn field(self, token: Token) -> Result<Member> {
        let (owner, name, signature) = self.member(token)?;
        let result = self.field_type(signature)?;
        Ok(Member { is_field: true, result, owner, name: spelling::name(name), ..Member::default() })
    }

    pub fn method(self, mut token: Token) -> Result<Member> {
        let mut generics = Vec::new();
        if token.is(Table::MethodSpec) {
            let row = self.0.row::<rows::MethodSpec>(token)?;
            let mut instantiation = Signature::new(row.instantiation);
            let count = instantiation.instantiation_header()?;
            generics = self.types(&mut instantiation, count)?;
            token = row.method;
        }
        let (owner, name, signature) = self.member(token)?;
        let signature = self.method_signature(signature)?;
        if generics.is_empty() && signature.header.generic_count > 0 {
            generics.push(format!("[{}]", signature.header.generic_count));
        }
        Ok(Member { owner, generics, ..signature.named(spelling::method_name(name)) })
    }

    /// The operand of `calli`.
    pub fn call_site(self, token: Token) -> Result<Member> {
        Ok(self.method_signature(self.0.row::<rows::StandAloneSig>(token)?.signature)?.named(String::new()))
    }

    /// The operand of `ldtoken`.
    pub fn any_token(self, token: Token) -> Result<String> {
        match token.table() {
            Some(Table::TypeDef | Table::TypeRef | Table::TypeSpec) => self.type_token(token),
            Some(Table::Field | Table::MemberRef) if Signature::new(self.member(token)?.2).is_field() => {
                Ok(format!("field {}", self.field(token)?))
            }
            _ => Ok(format!("method {}", self.method(token)?)),
        }
    }
}

impl MethodSignature {
    pub fn named(self, name: String) -> Member {
        let Self { header, result, parameters } = self;
        Member {
            convention: keywords::calling_convention(header),
            has_this: header.has_this() && !header.explicit_this(),
            result,
            name,
            parameters,
            ..Member::default()
        }
    }
}

fn dimensions(shape: &ArrayShape) -> Result<String> {
    if !(1..=u32::from(u8::MAX)).contains(&shape.rank) {
        return Err(Error::Corrupt("an array's rank is not from 1 to 255"));
    }
    let dimension = |index: usize| match (shape.lower_bounds.get(index), shape.sizes.get(index)) {
        (Some(&low), Some(&size)) if size > 0 => format!("{low}...{}", i64::from(low) + i64::from(size) - 1),
        (Some(low), _) => format!("{low}..."),
        (None, Some(size)) => size.to_string(),
        // `[]` would be another type: the array that always starts at zero.
        (None, None) => if shape.rank == 1 { "..." } else { "" }.to_owned(),
    };
    Ok(format!("[{}]", Vec::from_iter((0..shape.rank as usize).map(dimension)).join(",")))
}
