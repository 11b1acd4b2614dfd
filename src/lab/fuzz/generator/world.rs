//! What one program declares: its structs, classes, static fields and the helpers that hash them.

use super::calls::Callee;
use super::generics;
use super::types::{Element, NODE, NodeClass, OBJECT, Prim, Type};
use crate::random::Random;
use std::ops::Range;

#[derive(Default)]
pub struct World {
    /// Few, so that values of one type often meet.
    pub prims: Vec<Prim>,
    pub structs: Vec<Struct>,
    pub node_fields: Vec<Element>,
    /// Every type that is not borrowed has one, or two.
    pub statics: Vec<Static>,
    /// What generic methods and classes are instantiated with.
    pub type_arguments: Vec<Element>,
    /// Whether the method that is being written is generic.
    pub has_parameter: bool,
    /// Whether an array or a string may be seen as an object of another class.
    pub disguises_objects: bool,
    /// Whether a new string may be written to.
    pub changes_strings: bool,
    /// The methods so far, which the next one may call.
    pub callees: Vec<Callee>,
    /// The cost of the dearest `Step` method, once they all exist.
    pub step_cost: Option<usize>,
    /// Decides which productions this program favours.
    pub taste: u64,
}

pub struct Static {
    pub ty: Type,
    /// As an instruction names it.
    pub field: String,
}

pub struct Struct {
    pub fields: Vec<Element>,
    /// The fields' offsets, if they overlap.
    offsets: Option<Vec<usize>>,
}

impl Struct {
    pub fn is_union(&self) -> bool {
        self.offsets.is_some()
    }
}

impl World {
    pub fn new(random: &mut Random, takes_liberties: bool) -> Self {
        let mut prims = vec![Prim::I32, Prim::I64];
        for _ in 0..3 {
            let prim = *random.pick(&Prim::ALL);
            if !prims.contains(&prim) {
                prims.push(prim);
            }
        }
        let mut world = Self {
            prims,
            disguises_objects: random.chance(25) && takes_liberties,
            changes_strings: takes_liberties,
            taste: random.next_u64(),
            ..Self::default()
        };
        for _ in 0..1 + random.below(2) {
            let added = match random.below(10) {
                0 | 1 => world.union(random),
                // Too large for registers.
                2..=5 => Struct { fields: world.fields(random, 5..13), offsets: None },
                _ => Struct { fields: world.fields(random, 1..5), offsets: None },
            };
            world.structs.push(added);
        }
        world.node_fields = world.fields(random, 1..5);

        let prims = world.prims.iter().copied().map(Element::Prim);
        let elements: Vec<_> = prims
            .chain((0..world.structs.len()).map(Element::Struct))
            .chain([Element::Node, Element::Object])
            .collect();
        let surely = *random.pick(&elements);
        world.type_arguments =
            elements.iter().copied().filter(|&element| element == surely || random.chance(35)).collect();
        for element in elements.into_iter().chain([Element::Parameter]) {
            world.add_statics(Type::Value(element), element);
            world.add_statics(Type::Array(element), element);
        }
        world.add_statics(Type::Value(Element::Stepper), Element::Stepper);
        world
    }

    /// One in `Prog`, and one that generic code reaches too.
    fn add_statics(&mut self, ty: Type, element: Element) {
        if element != Element::Parameter {
            self.statics.push(Static { ty, field: format!("{ty} Prog::s{}", self.statics.len()) });
        }
        if self.is_type_argument(element) {
            let (declared, name) = if ty == Type::Value(element) { ("!0", "item") } else { ("!0[]", "items") };
            self.statics.push(Static { ty, field: format!("{declared} class Shared`1<{element}>::{name}") });
        }
    }

    pub fn is_type_argument(&self, element: Element) -> bool {
        element == Element::Parameter || self.type_arguments.contains(&element)
    }

    /// Those that code outside a generic method can name.
    pub fn closed_statics(&self) -> impl Iterator<Item = &Static> {
        self.statics.iter().filter(|found| !found.ty.is_generic())
    }

    fn fields(&self, random: &mut Random, counts: Range<usize>) -> Vec<Element> {
        let field = |random: &mut Random| match random.below(10) {
            0 => Element::Object,
            1 | 2 if !self.structs.is_empty() => Element::Struct(random.below(self.structs.len())),
            _ => Element::Prim(self.prim(random)),
        };
        (0..counts.start + random.below(counts.len())).map(|_| field(random)).collect()
    }

    /// Integers laid over two longs. Those leave no padding, which a copy need not preserve.
    fn union(&self, random: &mut Random) -> Struct {
        let overlaid = (0..4).filter_map(|_| {
            let prim = Some(self.prim(random)).filter(|prim| prim.is_plain_bits())?;
            Some((Element::Prim(prim), random.below(16 / prim.size()) * prim.size()))
        });
        let (fields, offsets) =
            [0, 8].map(|offset| (Element::Prim(Prim::I64), offset)).into_iter().chain(overlaid).unzip();
        Struct { fields, offsets: Some(offsets) }
    }

    pub fn prim(&self, random: &mut Random) -> Prim {
        if random.chance(25) { Prim::I32 } else { *random.pick(&self.prims) }
    }

    /// A type that there are arrays of.
    pub fn element(&self, random: &mut Random) -> Element {
        match random.below(10) {
            0 => Element::Node,
            7.. if self.has_parameter => Element::Parameter,
            1 | 2 => Element::Struct(random.below(self.structs.len())),
            _ => Element::Prim(self.prim(random)),
        }
    }

    pub fn any_type(&self, random: &mut Random) -> Type {
        match random.below(32) {
            0 => OBJECT,
            1 => Type::Value(Element::Stepper),
            2 => Type::Span(self.prim(random)),
            3..=5 => Type::Ref(self.element(random)),
            6..=9 => Type::Array(self.element(random)),
            _ => Type::Value(self.element(random)),
        }
    }

    pub fn declare_struct(&self, index: usize, method: &str) -> String {
        let Struct { fields, offsets } = &self.structs[index];
        let layout = if offsets.is_some() { "explicit" } else { "sequential" };
        let mut text = format!(
            "\n.class public {layout} sealed S{index} extends [System.Runtime]System.ValueType implements IStep {{\n"
        );
        for (number, field) in fields.iter().enumerate() {
            let offset = offsets.as_ref().map(|offsets| format!("[{}] ", offsets[number])).unwrap_or_default();
            text += &format!("  .field {offset}public {field} f{number}\n");
        }
        text + method + "}\n"
    }

    pub fn declare_node(&self, class: NodeClass, method: &str) -> String {
        let (name, parent) = (class.name, class.parent.unwrap_or("[System.Runtime]System.Object"));
        let sealed = if class.sealed { " sealed" } else { "" };
        let mut text = format!("\n.class public{sealed} {name} extends {parent} implements IStep {{\n");
        for (number, field) in self.node_fields.iter().enumerate().filter(|_| class.parent.is_none()) {
            text += &format!("  .field public {field} f{number}\n");
        }
        let body = format!("ldarg.0; call instance void {parent}::.ctor(); ret");
        text + &helper("specialname rtspecialname instance void .ctor()", &body) + method + "}\n"
    }

    /// The members of `Prog` that depend on the program's types.
    pub fn declare_statics(&self) -> String {
        let mut text = String::from("\n");
        let mut report = String::new();
        let mut folds = String::new();
        for Static { ty, field } in self.closed_statics() {
            report += &format!("ldsfld {field}; {}; ", ty.fold());
            if let Some((_, name)) = field.split_once("Prog::") {
                text += &format!("  .field public static {ty} {name}\n");
                folds.extend(self.fold_body(*ty).map(|body| helper(&format!("static void Fold({ty} folded)"), &body)));
            }
        }
        for argument in &self.type_arguments {
            report += &format!("call void class Shared`1<{argument}>::Fold(); ");
        }
        report += "ldsfld int64 Prog::checksum; call void [System.Console]System.Console::WriteLine(int64); ret";
        text += &helper("static void Report()", &report);
        text += &folds;
        text += &helper("static void FoldAny<T>(!!T folded)", &generics::fold_by_type(&self.type_arguments));
        self.prims.iter().fold(text, |text, &prim| text + &scattered_array(prim))
    }

    fn fold_body(&self, ty: Type) -> Option<String> {
        let fields = |owner: &str, fields: &[Element]| -> String {
            let fold = |(number, &field)| {
                format!("ldarg.0; ldfld {field} {owner}::f{number}; {}; ", Type::Value(field).fold())
            };
            fields.iter().enumerate().map(fold).collect()
        };
        Some(match ty {
            NODE => format!("ldarg.0; brfalse End; {}End: ret", fields("Node", &self.node_fields)),
            Type::Value(Element::Struct(index)) => fields(&format!("S{index}"), &self.structs[index].fields) + "ret",
            Type::Array(element) => format!(
                ".locals init (int32 i); ldarg.0; brfalse End; br Test; \
                 Next: ldarg.0; ldloc.0; {}; {}; ldloc.0; ldc.i4.1; add; stloc.0; \
                 Test: ldloc.0; ldarg.0; ldlen; conv.i4; blt Next; End: ret",
                element.instruction("ldelem"),
                Type::Value(element).fold()
            ),
            _ => return None,
        })
    }
}

/// A method that makes an array of numbers from a length and a seed.
fn scattered_array(prim: Prim) -> String {
    let narrow = match prim {
        Prim::Bool => "ldc.i8 0; cgt".to_owned(),
        Prim::F32 | Prim::F64 => format!("ldc.i4 50; shr; conv.{}", prim.suffix()),
        _ => format!("ldc.i4 {}; shr; conv.{}", 64 - 8 * prim.size(), prim.suffix()),
    };
    let body = format!(
        ".locals init ({prim}[] items); ldarg.0; newarr {prim}; stloc.0; br Test; \
         Next: ldloc.0; ldarg.0; ldarg.1; ldc.i8 0x5851f42d4c957f2d; mul; ldc.i8 1; add; dup; starg 1; {narrow}; {}; \
         Test: ldarg.0; ldc.i4.1; sub; dup; starg 0; ldc.i4.0; bge Next; ldloc.0; ret",
        Element::Prim(prim).instruction("stelem")
    );
    helper(&format!("static {prim}[] Scatter(int32 length, int64 seed)"), &body)
}

fn helper(header: &str, body: &str) -> String {
    format!("\n  .method public {header} {{\n    {}\n  }}\n", body.replace("; ", "\n    "))
}
