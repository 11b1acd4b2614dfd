//! The types that generated programs use, and how IL spells them.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Prim {
    Bool,
    Char,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    Native,
    F32,
    F64,
}

/// What a field or an array element can hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Element {
    Prim(Prim),
    Struct(usize),
    /// An instance of one of [`NODE_CLASSES`].
    Node,
    /// Anything, or null.
    Object,
    /// A delegate from `int32` to `int32`.
    Stepper,
    /// The type parameter of a generic method.
    Parameter,
}

/// What a variable can hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Value(Element),
    Array(Element),
    Ref(Element),
    Span(Prim),
}

pub const INT: Type = Type::Value(Element::Prim(Prim::I32));
pub const LONG: Type = Type::Value(Element::Prim(Prim::I64));
pub const NODE: Type = Type::Value(Element::Node);
pub const OBJECT: Type = Type::Value(Element::Object);

pub const UNSAFE: &str = "[System.Runtime]System.Runtime.CompilerServices.Unsafe";
pub const MARSHAL: &str = "[System.Memory]System.Runtime.InteropServices.MemoryMarshal";

/// No array is shorter, unless it is meant to throw.
pub const SHORTEST_ARRAY: usize = 4;
/// Long enough for two rounds of a vector loop over bytes.
pub const LONGEST_ARRAY: usize = 70;

#[derive(Clone, Copy)]
pub struct NodeClass {
    pub name: &'static str,
    pub parent: Option<&'static str>,
    pub sealed: bool,
    pub overrides: bool,
}

pub const NODE_CLASSES: [NodeClass; 4] = [
    NodeClass { name: "Node", parent: None, sealed: false, overrides: true },
    NodeClass { name: "Branch", parent: Some("Node"), sealed: false, overrides: true },
    NodeClass { name: "Leaf", parent: Some("Branch"), sealed: true, overrides: true },
    NodeClass { name: "Twig", parent: Some("Node"), sealed: true, overrides: false },
];

impl Prim {
    pub const ALL: [Self; 13] = {
        use Prim::*;
        [Bool, Char, I8, U8, I16, U16, I32, U32, I64, U64, Native, F32, F64]
    };

    /// The type's keyword, its suffix in `conv` and `ldind`, and its size.
    fn facts(self) -> (&'static str, &'static str, usize) {
        match self {
            Self::Bool => ("bool", "u1", 1),
            Self::Char => ("char", "u2", 2),
            Self::I8 => ("int8", "i1", 1),
            Self::U8 => ("uint8", "u1", 1),
            Self::I16 => ("int16", "i2", 2),
            Self::U16 => ("uint16", "u2", 2),
            Self::I32 => ("int32", "i4", 4),
            Self::U32 => ("uint32", "u4", 4),
            Self::I64 => ("int64", "i8", 8),
            Self::U64 => ("uint64", "i8", 8),
            Self::Native => ("native int", "i", 8),
            Self::F32 => ("float32", "r4", 4),
            Self::F64 => ("float64", "r8", 8),
        }
    }

    pub fn suffix(self) -> &'static str {
        self.facts().1
    }

    pub fn size(self) -> usize {
        self.facts().2
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    /// Whether every pattern of bits is a value, which it is safe to print.
    pub fn is_plain_bits(self) -> bool {
        self != Self::Bool && !self.is_float()
    }

    /// The type as the evaluation stack holds it.
    pub fn widened(self) -> Self {
        match self {
            Self::I64 | Self::U64 => Self::I64,
            Self::Native | Self::F32 | Self::F64 => self,
            _ => Self::I32,
        }
    }
}

impl Element {
    /// The instruction of one of the families `ldind`, `stind`, `ldelem` and `stelem` that moves this type.
    pub fn instruction(self, family: &str) -> String {
        match (self, family) {
            (Self::Prim(prim), "stind" | "stelem") => format!("{family}.{}", prim.suffix().replace('u', "i")),
            (Self::Prim(prim), _) => format!("{family}.{}", prim.suffix()),
            (Self::Struct(_) | Self::Parameter, "ldind") => format!("ldobj {self}"),
            (Self::Struct(_) | Self::Parameter, "stind") => format!("stobj {self}"),
            (Self::Struct(_) | Self::Parameter, _) => format!("{family} {self}"),
            _ => format!("{family}.ref"),
        }
    }
}

impl Type {
    pub fn of(prim: Prim) -> Self {
        Self::Value(Element::Prim(prim))
    }

    /// Whether a value may point into a frame, so that it must not outlive the call that it is passed to.
    pub fn is_borrowed(self) -> bool {
        matches!(self, Self::Ref(_) | Self::Span(_))
    }

    pub fn is_generic(self) -> bool {
        self != self.instantiated(Element::Object)
    }

    /// This type with `argument` in place of the type parameter.
    pub fn instantiated(self, argument: Element) -> Self {
        match self {
            Self::Value(Element::Parameter) => Self::Value(argument),
            Self::Array(Element::Parameter) => Self::Array(argument),
            Self::Ref(Element::Parameter) => Self::Ref(argument),
            _ => self,
        }
    }

    /// Instructions that take a value from the stack into the checksum.
    pub fn fold(self) -> String {
        match self {
            Self::Value(Element::Prim(prim)) if prim.is_float() => "conv.r8; call void Prog::Mix(float64)".into(),
            Self::Value(Element::Prim(_)) => "conv.i8; call void Prog::Mix(int64)".into(),
            Self::Value(Element::Object) => format!("call int32 Prog::Kind(object); {}", INT.fold()),
            Self::Value(Element::Stepper) | Self::Span(_) => "pop".into(),
            Self::Value(Element::Parameter) => "call void Prog::FoldAny<!!0>(!!0)".into(),
            Self::Array(Element::Parameter) => "call void Prog::FoldAll<!!0>(!!0[])".into(),
            Self::Ref(element) => format!("{}; {}", element.instruction("ldind"), Self::Value(element).fold()),
            _ => format!("call void Prog::Fold({self})"),
        }
    }
}

impl fmt::Display for Prim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.facts().0)
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Prim(prim) => prim.fmt(f),
            Self::Struct(index) => write!(f, "valuetype S{index}"),
            Self::Node => f.write_str("class Node"),
            Self::Object => f.write_str("object"),
            Self::Stepper => f.write_str("class Stepper"),
            Self::Parameter => f.write_str("!!0"),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Value(element) => element.fmt(f),
            Self::Array(element) => write!(f, "{element}[]"),
            Self::Ref(element) => write!(f, "{element}&"),
            Self::Span(prim) => write!(f, "valuetype [System.Runtime]System.Span`1<{prim}>"),
        }
    }
}
