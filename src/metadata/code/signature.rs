//! Signatures (ECMA-335 II.23.2), read as a flat run of elements.
//!
//! Types nest as deeply as the input likes, so there is no tree to recurse over. A type is spelled in prefix
//! order: each [`Element`] says what follows it, and the caller keeps whatever stack it needs.

use crate::metadata::tables::schema::Coded;
use crate::metadata::{Error, Reader, Result, Token};

/// The bytes that start an element.
pub mod code {
    pub const PTR: u8 = 0x0f;
    pub const BY_REF: u8 = 0x10;
    pub const VALUE_TYPE: u8 = 0x11;
    pub const CLASS: u8 = 0x12;
    pub const VAR: u8 = 0x13;
    pub const ARRAY: u8 = 0x14;
    pub const GENERIC_INST: u8 = 0x15;
    pub const FN_PTR: u8 = 0x1b;
    pub const SZ_ARRAY: u8 = 0x1d;
    pub const MVAR: u8 = 0x1e;
    pub const MOD_REQUIRED: u8 = 0x1f;
    pub const MOD_OPTIONAL: u8 = 0x20;
    pub const SENTINEL: u8 = 0x41;
    pub const PINNED: u8 = 0x45;
}

/// The first byte of a signature: its kind in the low four bits, and flags.
pub mod convention {
    pub const KIND_MASK: u8 = 0x0f;
    pub const DEFAULT: u8 = 0x00;
    pub const VARARG: u8 = 0x05;
    pub const FIELD: u8 = 0x06;
    pub const LOCALS: u8 = 0x07;
    pub const PROPERTY: u8 = 0x08;
    pub const UNMANAGED: u8 = 0x09;
    pub const INSTANTIATION: u8 = 0x0a;
    pub const GENERIC: u8 = 0x10;
    pub const HAS_THIS: u8 = 0x20;
    pub const EXPLICIT_THIS: u8 = 0x40;
}

macro_rules! primitives {
    ($($variant:ident = $code:literal, $keyword:literal, $name:literal;)*) => {
        /// A type that one byte spells; that byte is the discriminant.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Primitive { $($variant = $code),* }

        impl Primitive {
            pub fn from_code(code: u8) -> Option<Primitive> {
                match code { $($code => Some(Primitive::$variant),)* _ => None }
            }

            /// By its name in the `System` namespace.
            pub fn from_name(name: &str) -> Option<Primitive> {
                match name { $($name => Some(Primitive::$variant),)* _ => None }
            }

            /// Its name in the `System` namespace.
            pub fn name(self) -> &'static str {
                match self { $(Primitive::$variant => $name),* }
            }

            /// As ILAsm spells it.
            pub fn keyword(self) -> &'static str {
                match self { $(Primitive::$variant => $keyword),* }
            }
        }
    };
}

primitives! {
    Void = 0x01, "void", "Void";
    Bool = 0x02, "bool", "Boolean";
    Char = 0x03, "char", "Char";
    I1 = 0x04, "int8", "SByte";
    U1 = 0x05, "uint8", "Byte";
    I2 = 0x06, "int16", "Int16";
    U2 = 0x07, "uint16", "UInt16";
    I4 = 0x08, "int32", "Int32";
    U4 = 0x09, "uint32", "UInt32";
    I8 = 0x0a, "int64", "Int64";
    U8 = 0x0b, "uint64", "UInt64";
    R4 = 0x0c, "float32", "Single";
    R8 = 0x0d, "float64", "Double";
    String = 0x0e, "string", "String";
    TypedByRef = 0x16, "typedref", "TypedReference";
    I = 0x18, "native int", "IntPtr";
    U = 0x19, "native uint", "UIntPtr";
    Object = 0x1c, "object", "Object";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Primitive(Primitive),
    Class(Token),
    ValueType(Token),
    /// A type's generic parameter, `!n`.
    Var(u32),
    /// A method's generic parameter, `!!n`.
    MVar(u32),
    /// One type follows.
    Ptr,
    /// One type follows.
    ByRef,
    /// One type follows.
    SzArray,
    /// One type follows, and then what [`Signature::array_shape`] reads.
    Array,
    /// `count` types follow, at least one.
    GenericInst {
        definition: Token,
        is_value_type: bool,
        count: u32,
    },
    /// The return type follows, then the parameters.
    FnPtr(MethodHeader),
    /// The modified type follows.
    Modifier {
        required: bool,
        modifier: Token,
    },
    /// The type of the pinned local follows.
    Pinned,
    /// The first of a call's variable arguments follows.
    Sentinel,
}

impl Element {
    /// How many types follow as parts of this one.
    pub fn operand_count(self) -> u32 {
        use Element::*;
        match self {
            Primitive(_) | Class(_) | ValueType(_) | Var(_) | MVar(_) => 0,
            Ptr | ByRef | SzArray | Array | Modifier { .. } | Pinned | Sentinel => 1,
            GenericInst { count, .. } => count,
            FnPtr(header) => header.param_count + 1,
        }
    }
}

/// What precedes the return type and the parameters of a method or a property.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodHeader {
    pub convention: u8,
    pub generic_count: u32,
    pub param_count: u32,
}

impl MethodHeader {
    pub fn kind(self) -> u8 {
        self.convention & convention::KIND_MASK
    }

    pub fn has_this(self) -> bool {
        self.convention & convention::HAS_THIS != 0
    }

    /// Whether `this` is listed as the first parameter.
    pub fn explicit_this(self) -> bool {
        self.convention & convention::EXPLICIT_THIS != 0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArrayShape {
    pub rank: u32,
    pub sizes: Vec<u32>,
    pub lower_bounds: Vec<i32>,
}

/// A cursor in a signature. No count that it returns exceeds the bytes that are left, so one may size a `Vec`.
#[derive(Clone, Copy, Debug)]
pub struct Signature<'a>(Reader<'a>);

impl<'a> Signature<'a> {
    pub fn new(blob: &'a [u8]) -> Self {
        Signature(Reader::new(blob))
    }

    pub fn rest(&self) -> &'a [u8] {
        self.0.rest()
    }

    /// Tells the two kinds of `MemberRef` apart.
    pub fn is_field(&self) -> bool {
        self.rest().first().is_some_and(|first| first & convention::KIND_MASK == convention::FIELD)
    }

    /// The field's type follows.
    pub fn field_header(&mut self) -> Result<()> {
        self.expect_kind(convention::FIELD)
    }

    /// Gives the number of types that follow.
    pub fn locals_header(&mut self) -> Result<u32> {
        self.expect_kind(convention::LOCALS)?;
        self.count()
    }

    /// Starts a `MethodSpec`'s instantiation, and gives the number of types that follow.
    pub fn instantiation_header(&mut self) -> Result<u32> {
        self.expect_kind(convention::INSTANTIATION)?;
        self.count()
    }

    /// The return type follows, then the parameters.
    pub fn method_header(&mut self) -> Result<MethodHeader> {
        let convention = self.0.u8()?;
        let kind = convention & convention::KIND_MASK;
        if !matches!(kind, convention::DEFAULT..=convention::VARARG | convention::PROPERTY | convention::UNMANAGED) {
            return Err(WRONG_KIND);
        }
        let generic_count = if convention & convention::GENERIC != 0 { self.0.compressed()? } else { 0 };
        if generic_count > u16::MAX.into() {
            return Err(Error::Corrupt("a method has more generic parameters than can be numbered"));
        }
        Ok(MethodHeader { convention, generic_count, param_count: self.count()? })
    }

    #[inline]
    pub fn element(&mut self) -> Result<Element> {
        Ok(match self.0.u8()? {
            code::CLASS => Element::Class(self.type_token()?),
            code::VALUE_TYPE => Element::ValueType(self.type_token()?),
            code::VAR => Element::Var(self.0.compressed()?),
            code::MVAR => Element::MVar(self.0.compressed()?),
            code::PTR => Element::Ptr,
            code::BY_REF => Element::ByRef,
            code::SZ_ARRAY => Element::SzArray,
            code::ARRAY => Element::Array,
            code::GENERIC_INST => match (self.0.u8()?, self.type_token()?, self.count()?) {
                (kind @ (code::CLASS | code::VALUE_TYPE), definition, count @ 1..) => {
                    Element::GenericInst { definition, is_value_type: kind == code::VALUE_TYPE, count }
                }
                _ => return Err(Error::Corrupt("a generic instantiation is malformed")),
            },
            code::FN_PTR => Element::FnPtr(self.method_header()?),
            code::MOD_REQUIRED => Element::Modifier { required: true, modifier: self.type_token()? },
            code::MOD_OPTIONAL => Element::Modifier { required: false, modifier: self.type_token()? },
            code::PINNED => Element::Pinned,
            code::SENTINEL => Element::Sentinel,
            code => Element::Primitive(
                Primitive::from_code(code).ok_or(Error::Corrupt("a signature has an unknown element type"))?,
            ),
        })
    }

    pub fn array_shape(&mut self) -> Result<ArrayShape> {
        let rank = self.0.compressed()?;
        let sizes = (0..self.count()?).map(|_| self.0.compressed()).collect::<Result<_>>()?;
        let lower_bounds = (0..self.count()?).map(|_| self.0.compressed_signed()).collect::<Result<_>>()?;
        Ok(ArrayShape { rank, sizes, lower_bounds })
    }

    /// Passes over one whole type, and returns its bytes.
    pub fn skip_type(&mut self) -> Result<&'a [u8]> {
        let start = self.rest();
        let mut pending = 1u64;
        // For each array whose element type is being passed over, the value of `pending` at which its shape comes.
        let mut shapes = Vec::new();
        while pending > 0 {
            let element = self.element()?;
            pending -= 1;
            if element == Element::Array {
                shapes.push(pending);
            }
            pending += u64::from(element.operand_count());
            while shapes.pop_if(|due| *due == pending).is_some() {
                self.array_shape()?;
            }
        }
        Ok(&start[..start.len() - self.rest().len()])
    }

    fn expect_kind(&mut self, kind: u8) -> Result<()> {
        if self.0.u8()? & convention::KIND_MASK == kind { Ok(()) } else { Err(WRONG_KIND) }
    }

    fn count(&mut self) -> Result<u32> {
        let count = self.0.compressed()?;
        let fits = count as usize <= self.rest().len();
        if fits { Ok(count) } else { Err(Error::Corrupt("a signature counts more items than it holds")) }
    }

    fn type_token(&mut self) -> Result<Token> {
        Coded::TypeDefOrRef.decode(self.0.compressed()?)
    }
}

const WRONG_KIND: Error = Error::Corrupt("a signature is of the wrong kind for its place");
