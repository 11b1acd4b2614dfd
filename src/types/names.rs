//! The spellings of types and methods: the log's, with its hash, and those of reflection, traces and messages.

use std::fmt::{self, Write};

use smallvec::SmallVec;

use super::identity::{Context, Head, MAX_MENTIONS};
use super::signature::OpenSignature;
use super::{Method, MethodKind, Module, Primitive, Type, TypeKind};
use crate::knobs::MethodList;
use crate::metadata::{Table, Token, rows};

/// A name that mentions more types than this, or in the log more than [`MAX_MENTIONS`], is abridged.
const MAX_REFLECTED: u32 = 1 << 20;
const ABRIDGED_MENTIONS: u32 = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Log,
    /// As the log of .NET spells a type argument, whose code it shares among all reference types.
    Shared,
    /// `Type.ToString()`
    Display,
    /// `Type.FullName`
    Full,
    /// `Type.Name`
    Short,
}

enum Piece {
    Text(&'static str),
    Type(Type, Style),
    Assembly(Module),
}

/// What to write for generic parameters.
#[derive(Clone, Copy)]
enum Parameters<'a> {
    Numbers,
    /// As the class, and the method of it with this token, declare them.
    Names(Type, Token),
    /// The arguments, in the style [`Style::Shared`].
    Shared(Context<'a>),
}

fn write_type(out: &mut dyn Write, ty: Type, style: Style, parameters: Parameters) -> fmt::Result {
    let mut pending: SmallVec<[Piece; 8]> = SmallVec::new();
    pending.push(Piece::Type(ty, style));
    let is_too_long =
        ty.mentions() > if matches!(style, Style::Log | Style::Shared) { MAX_MENTIONS } else { MAX_REFLECTED };
    let mut room = if is_too_long { ABRIDGED_MENTIONS } else { u32::MAX };
    while let Some(piece) = pending.pop() {
        let first_new = pending.len();
        match piece {
            Piece::Text(text) => out.write_str(text)?,
            Piece::Assembly(module) => write!(out, ", {}", module.display_name())?,
            Piece::Type(..) if room == 0 => return out.write_str("..."),
            Piece::Type(ty, style) => {
                room -= 1;
                write_head(out, ty, style, parameters, &mut |piece| pending.push(piece))?;
            }
        }
        pending[first_new..].reverse();
    }
    Ok(())
}

/// Writes the start of a type's name, and hands `then` the rest, in order.
fn write_head(
    out: &mut dyn Write,
    ty: Type,
    style: Style,
    parameters: Parameters,
    then: &mut dyn FnMut(Piece),
) -> fmt::Result {
    let is_log = matches!(style, Style::Log | Style::Shared);
    match ty.kind() {
        TypeKind::Void if is_log => return out.write_str("void"),
        TypeKind::Scalar(primitive) if is_log => return out.write_str(keyword(primitive)),
        TypeKind::ByRef if is_log => return out.write_str("byref"),
        TypeKind::Pointer if is_log => return out.write_str("ptr"),
        TypeKind::Reference if style == Style::Shared && !ty.is_open() => return out.write_str("System.__Canon"),
        _ => {}
    }
    let mut list = |open, types: &[Type], close| {
        for (position, &ty) in types.iter().enumerate() {
            then(Piece::Text(if position == 0 { open } else { "," }));
            if style == Style::Full {
                let pieces = [Piece::Text("["), Piece::Type(ty, style), Piece::Assembly(ty.module()), Piece::Text("]")];
                pieces.into_iter().for_each(&mut *then);
            } else {
                then(Piece::Type(ty, style));
            }
        }
        then(Piece::Text(if types.is_empty() { "" } else { close }));
    };
    match ty.head() {
        Head::Named(definition) if style == Style::Short => out.write_str(definition.0.row.name)?,
        Head::Named(definition) => {
            write!(out, "{definition}")?;
            if style != Style::Full || !ty.is_open() {
                list("[", ty.parts(), "]");
            }
        }
        Head::Missing(missing) => {
            out.write_str(&missing.name)?;
            list("[", ty.parts(), "]");
        }
        Head::Function { .. } => {
            list("", &ty.parts()[..1], "(");
            list("", &ty.parts()[1..], "");
            then(Piece::Text(")"));
        }
        Head::Parameter(..) => out.write_str(ty.generic_parameter().unwrap_or_default().name)?,
        Head::Var(number) => return write_parameter(out, false, number, parameters, then),
        Head::MethodVar(number) => return write_parameter(out, true, number, parameters, then),
        head @ (Head::SzArray | Head::Array { .. } | Head::Pointer | Head::ByRef) => {
            then(Piece::Type(ty.parts()[0], style));
            match head {
                Head::Pointer => then(Piece::Text("*")),
                Head::ByRef => then(Piece::Text("&")),
                Head::Array { rank: 1 } if !is_log => then(Piece::Text("[*]")),
                _ => {
                    let commas = std::iter::repeat_n(",", ty.rank().saturating_sub(1) as usize);
                    ["["].into_iter().chain(commas).chain(["]"]).map(Piece::Text).for_each(then);
                }
            }
        }
    }
    Ok(())
}

fn write_parameter(
    out: &mut dyn Write,
    is_method: bool,
    number: u32,
    parameters: Parameters,
    then: &mut dyn FnMut(Piece),
) -> fmt::Result {
    let piece = match parameters {
        Parameters::Numbers => None,
        Parameters::Names(class, method) => class.definition().and_then(|definition| {
            let owner = if is_method { method } else { definition.token() };
            let row = definition.module().image().rows_of::<rows::GenericParam>(owner).nth(number as usize)?;
            Some(Piece::Text(row.ok()?.name))
        }),
        Parameters::Shared(context) => {
            let arg = if is_method { context.method } else { context.class }.get(number as usize);
            arg.filter(|arg| !arg.is_open()).map(|&arg| Piece::Type(arg, Style::Shared))
        }
    };
    match piece {
        Some(piece) => then(piece),
        None => write!(out, "{}{number}", if is_method { "!!" } else { "!" })?,
    }
    Ok(())
}

impl Module {
    /// `Assembly.FullName`
    pub fn display_name(self) -> String {
        if self.is_core() {
            return format!("{self}, Version=10.0.0.0, Culture=neutral, PublicKeyToken=7cec85d7bea7798e");
        }
        let rows::Assembly { major, minor, build, revision, .. } =
            self.image().row(Token::new(Table::Assembly, 1)).unwrap_or_default();
        format!("{self}, Version={major}.{minor}.{build}.{revision}, Culture=neutral, PublicKeyToken=null")
    }
}

fn keyword(primitive: Primitive) -> &'static str {
    match primitive {
        Primitive::I1 => "sbyte",
        Primitive::U1 => "byte",
        Primitive::I2 => "short",
        Primitive::U2 => "ushort",
        Primitive::I4 => "int",
        Primitive::U4 => "uint",
        Primitive::I8 => "long",
        Primitive::U8 => "ulong",
        Primitive::R4 => "float",
        Primitive::R8 => "double",
        Primitive::I => "nint",
        Primitive::U => "nuint",
        other => other.keyword(),
    }
}

fn write_list(
    out: &mut dyn Write,
    types: &[Type],
    separator: &str,
    style: Style,
    parameters: Parameters,
) -> fmt::Result {
    types.iter().enumerate().try_for_each(|(position, &ty)| {
        out.write_str(if position > 0 { separator } else { "" })?;
        write_type(out, ty, style, parameters)
    })
}

fn spell(write: impl FnOnce(&mut dyn Write) -> fmt::Result) -> String {
    let mut text = String::new();
    write(&mut text).expect("a string takes any text");
    text
}

/// `Void System.Console.WriteLine(Int16)`
pub(super) fn spell_reference(owner: Type, name: &str, signature: &OpenSignature) -> String {
    spell(|out| {
        write_type(out, signature.types[0], Style::Short, Parameters::Numbers)?;
        write!(out, " {owner}.{name}(")?;
        for (position, &ty) in signature.types[1..].iter().enumerate() {
            out.write_str(if position > 0 { ", " } else { "" })?;
            let is_brief = ty.innermost_element().primitive().is_some_and(super::properties::is_scalar);
            write_type(out, ty, if is_brief { Style::Short } else { Style::Display }, Parameters::Numbers)?;
        }
        out.write_str(")")
    })
}

impl Type {
    /// As the log spells it.
    pub fn log_name(self) -> String {
        spell(|out| write_type(out, self, Style::Log, Parameters::Numbers))
    }

    /// `Type.Name`
    pub fn short_name(self) -> String {
        spell(|out| write_type(out, self, Style::Short, Parameters::Numbers))
    }

    /// `Type.FullName`, which names the assembly of each type argument.
    pub fn reflection_name(self) -> String {
        spell(|out| write_type(out, self, Style::Full, Parameters::Numbers))
    }

    /// `Type.Namespace`: that of the outermost class around its innermost element.
    pub fn outer_namespace(self) -> &'static str {
        let enclosing = std::iter::successors(Some(self.innermost_element()), |ty| ty.enclosing());
        enclosing.last().map_or("", Type::namespace)
    }
}

/// `Type.ToString()`
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_typical = self.generic_definition() == Some(*self);
        let parameters = if is_typical { Parameters::Names(*self, Token::NIL) } else { Parameters::Numbers };
        write_type(f, *self, Style::Display, parameters)
    }
}

/// .NET's hash of a method's name.
struct NameHash(u32);

impl Write for NameHash {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = text.bytes().fold(self.0, |hash, byte| hash.wrapping_mul(33) ^ u32::from(byte));
        Ok(())
    }
}

impl Method {
    /// As the log prints it.
    pub fn full_name(self) -> String {
        self.to_string()
    }

    /// As .NET's log prints it.
    pub fn shared_name(self) -> String {
        spell(|out| self.write_name(out, Style::Shared))
    }

    /// The hash of the log. It is taken over .NET's spelling, in which a reference type argument is `System.__Canon`.
    pub fn hash(self) -> u32 {
        *self.0.hash.get_or_init(|| {
            let mut hash = NameHash(5381);
            self.write_name(&mut hash, Style::Shared).expect("a hash takes any text");
            hash.0
        })
    }

    pub fn matches(self, list: &MethodList) -> bool {
        let matches = |style| list.matches(self.module().name(), &spell(|out| self.write_name(out, style)));
        !list.is_empty() && (matches(Style::Log) || matches(Style::Shared))
    }

    fn write_name(self, out: &mut dyn Write, argument_style: Style) -> fmt::Result {
        let signature = self.signature();
        let open = self.declaration().filter(|_| argument_style == Style::Shared).and_then(|it| it.signature().ok());
        let (result, params) =
            open.map_or((signature.result, signature.params), |open| (open.types[0], &open.types[1..]));
        let parameters = if open.is_some() { Parameters::Shared(self.context()) } else { Parameters::Numbers };
        let write_arguments = |out: &mut dyn Write, args: &[Type]| {
            if args.is_empty() {
                return Ok(());
            }
            out.write_str("[")?;
            write_list(out, args, ",", argument_style, Parameters::Numbers)?;
            out.write_str("]")
        };

        match self.owner().definition() {
            Some(definition) => write!(out, "{definition}")?,
            None => write_type(out, self.owner(), Style::Log, Parameters::Numbers)?,
        }
        write_arguments(out, self.owner().args())?;
        write!(out, ":{}", self.name())?;
        match self.kind() {
            MethodKind::UnboxingStub(_) => out.write_str("$unbox")?,
            MethodKind::Dispatcher(_) | MethodKind::DynamicDispatcher(_) => out.write_str("$dispatch")?,
            _ => {}
        }
        write_arguments(out, self.args())?;
        out.write_str("(")?;
        write_list(out, params, ",", Style::Log, parameters)?;
        out.write_str(")")?;
        if result.kind() != TypeKind::Void {
            out.write_str(":")?;
            write_type(out, result, Style::Log, parameters)?;
        }
        out.write_str(if signature.has_this { ":this" } else { "" })
    }

    /// As a stack trace has it: `Ns.C.M[T](String[] names)`.
    pub fn trace_name(self) -> String {
        let Some((declaration, Ok(signature))) = self.declaration().map(|it| (it, it.signature())) else {
            return self.full_name();
        };
        let image = self.module().image();
        let params = signature.types[1..].iter().zip(self.parameter_names()).map(|(&ty, name)| {
            let ty = spell(|out| write_type(out, ty, Style::Short, Parameters::Names(self.owner(), declaration.token)));
            if name.is_empty() { ty } else { format!("{ty} {name}") }
        });
        let generics: Vec<_> =
            image.rows_of::<rows::GenericParam>(declaration.token).flatten().map(|it| it.name).collect();
        let generics = if generics.is_empty() { String::new() } else { format!("[{}]", generics.join(",")) };
        let class = declaration.definition.to_string().replace('+', ".");
        format!("{class}.{}{generics}({})", self.name(), params.collect::<Vec<_>>().join(", "))
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_name(f, Style::Log)
    }
}
