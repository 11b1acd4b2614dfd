//! What one program declares: its structs, classes, static fields and the helpers that hash them.

use super::calls::Callee;
use super::types::{Element, NODE, NodeClass, OBJECT, Prim, Type};
use crate::knobs::Random;

pub struct World {
    /// Few, so that values of one type often meet.
    pub prims: Vec<Prim>,
    pub structs: Vec<Struct>,
    pub node_fields: Vec<Element>,
    /// The type of each field `Prog::sN`. Every type that is not borrowed has one.
    pub statics: Vec<Type>,
    /// The methods so far, which the next one may call.
    pub callees: Vec<Callee>,
    /// The cost of the dearest `Step` method, once they all exist.
    pub step_cost: Option<usize>,
    /// Decides which productions this program favours.
    pub taste: u64,
}

pub struct Struct {
    pub fields: Vec<Element>,
    /// The fields' offsets, if they overlap.
    offsets: Option<Vec<usize>>,
}

impl World {
    pub fn new(random: &mut Random) -> Self {
        let mut prims = vec![Prim::I32, Prim::I64];
        for _ in 0..3 {
            let prim = *random.pick(&Prim::ALL);
            if !prims.contains(&prim) {
                prims.push(prim);
            }
        }
        let (structs, node_fields, statics, callees) = Default::default();
        let mut world =
            Self { prims, structs, node_fields, statics, callees, step_cost: None, taste: random.next_u64() };
        for _ in 0..1 + random.below(2) {
            let added = if random.chance(25) {
                world.union(random)
            } else {
                Struct { fields: world.fields(random), offsets: None }
            };
            world.structs.push(added);
        }
        world.node_fields = world.fields(random);

        let prims = world.prims.iter().copied().map(Element::Prim);
        let elements: Vec<_> =
            prims.chain((0..world.structs.len()).map(Element::Struct)).chain([Element::Node]).collect();
        world.statics = elements.iter().flat_map(|&element| [Type::Value(element), Type::Array(element)]).collect();
        world.statics.extend([OBJECT, Type::Value(Element::Stepper)]);
        world
    }

    fn fields(&self, random: &mut Random) -> Vec<Element> {
        let field = |random: &mut Random| match random.below(10) {
            0 => Element::Object,
            1 | 2 if !self.structs.is_empty() => Element::Struct(random.below(self.structs.len())),
            _ => Element::Prim(self.prim(random)),
        };
        (0..1 + random.below(4)).map(|_| field(random)).collect()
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
        for (index, ty) in self.statics.iter().enumerate() {
            text += &format!("  .field public static {ty} s{index}\n");
            report += &format!("ldsfld {ty} Prog::s{index}; {}; ", ty.fold());
        }
        report += "ldsfld int64 Prog::checksum; call void [System.Console]System.Console::WriteLine(int64); ret";
        text += &helper("static void Report()", &report);
        for &ty in &self.statics {
            if let Some(body) = self.fold_body(ty) {
                text += &helper(&format!("static void Fold({ty} folded)"), &body);
            }
        }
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
