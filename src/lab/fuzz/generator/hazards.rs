//! Reads that would be wild without a test, each with the tests that would do. `guards` puts the two together.

use super::body::{Body, Production, Variable};
use super::generics::type_of;
use super::types::{Element, INT, MARSHAL, NODE, NODE_CLASSES, OBJECT, Prim, Type, UNSAFE};

const LONG: Element = Element::Prim(Prim::I64);
/// The address of the first of four longs, which never change.
const KNOWN_ITEMS: &str = "ldsfld int64[] Known::items; ldc.i4.0; ldelema int64";

pub struct Hazard {
    /// Each holds only if the read is safe.
    pub tests: Vec<Test>,
    /// Gives the same value on every trip of a loop that writes nothing.
    pub read: String,
    pub element: Element,
}

#[derive(Clone)]
pub struct Test {
    operands: String,
    /// The branch that is taken when the test fails.
    unless: &'static str,
    /// What makes 1 or 0 of the operands.
    comparison: &'static str,
}

/// What a hazard is built from.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// Holds 1 if the subject is safe to read, and else 0.
    pub is_safe: &'a Variable,
    /// If so, the subject can be a constant.
    pub is_never_safe: bool,
    /// Holds a number that is not negative, and changes from trip to trip.
    pub trip: &'a Variable,
}

impl Test {
    pub fn nonzero(number: String) -> Self {
        Self { operands: number, unless: "brfalse", comparison: "ldc.i4.0; cgt.un" }
    }

    fn not_null(object: String) -> Self {
        Self { operands: object, unless: "brfalse", comparison: "ldnull; cgt.un" }
    }

    fn equal(left: &str, right: &str) -> Self {
        Self { operands: format!("{left}; {right}"), unless: "bne.un", comparison: "ceq" }
    }

    fn below(left: &str, right: &str) -> Self {
        Self { operands: format!("{left}; {right}"), unless: "bge.un", comparison: "clt.un" }
    }

    pub fn branch_unless(&self, target: &str) -> String {
        format!("{}; {} {target}", self.operands, self.unless)
    }

    /// The instructions that push 1 or 0.
    pub fn flag(&self) -> String {
        format!("{}; {}", self.operands, self.comparison)
    }
}

impl Setting<'_> {
    /// The instructions that push one of the two, by turns.
    fn alternating(&self, ty: &str, [first, second]: &[String; 2]) -> String {
        format!("{first}; {second}; {}; call !!0 Prog::Choose<{ty}>(!!0, !!0, int32)", self.trip.load())
    }
}

impl Body<'_> {
    pub fn hazard(&mut self, setting: Setting) -> Hazard {
        let productions: [Production<Setting, _>; _] = [
            (5, Self::field_of_a_ring),
            (2, Self::field_of_a_node),
            (1, Self::contents_of_a_box),
            (3, Self::element_by_far_index),
            (1, Self::element_of_null),
            (1, Self::referent_of_null),
            (1, Self::quotient),
        ];
        let mut hazard = self.choose(&productions, setting);
        hazard.tests.push(Test::nonzero(setting.is_safe.load()));
        hazard
    }

    /// Gives a new variable one of the two values, and returns the instruction that loads it.
    fn subject(&mut self, setting: Setting, ty: impl ToString, trap: &str, safe: impl FnOnce(&mut Self)) -> String {
        let ty = ty.to_string();
        let variable = self.special(&ty);
        emit!(self, "{trap}; {}", variable.store());
        if !setting.is_never_safe {
            let end = self.label();
            emit!(self, "{}; brfalse {end}", setting.is_safe.load());
            safe(self);
            self.emit(&variable.store());
            self.mark(&end);
            if !ty.ends_with('&') && self.random.chance(50) {
                emit!(self, "{}; call !!0 Prog::Hidden<{ty}>(!!0); {}", variable.load(), variable.store());
            }
        }
        variable.load()
    }

    /// The instruction that loads a `Ring`: a constant one, or one that was just made.
    fn some_ring(&mut self) -> String {
        let (class, field) = *self.random.pick(&[("Ring", "ring"), ("Band", "band")]);
        if self.random.chance(60) {
            return format!("ldsfld class Ring Known::{field}");
        }
        let ring = self.special("class Ring");
        self.shallow_value(INT);
        emit!(self, "newobj instance void {class}::.ctor(int32); {}", ring.store());
        self.cost += 100 * self.scope.trips;
        ring.load()
    }

    fn field_of_a_ring(&mut self, setting: Setting) -> Option<Hazard> {
        let traps = [
            "ldnull",
            "ldnull",
            "ldsfld class Shape Known::noise",
            "newobj instance void Noise::.ctor()",
            "ldstr \"not a ring at all\"",
            "ldc.i8 -1; box int64",
        ];
        let (declared, fitting) = *self.random.pick(&[("class Ring", 1), ("class Shape", 4), ("object", 6)]);
        let (trap, rings) = (*self.random.pick(&traps[..fitting]), [(); 2].map(|()| self.some_ring()));
        let subject = self.subject(setting, declared, trap, |body| body.emit(&rings[0]));
        // An earlier look at the class, which the optimizer may want to use again.
        if declared != "object" && trap != "ldnull" && self.random.chance(50) {
            emit!(self, "{subject}; callvirt instance int32 Shape::Size()");
            self.fold(INT);
            self.sometimes(|body| emit!(body, "ldc.i4.1; {}", INT.fold()));
        }

        let mut tests = vec![
            Test::not_null(format!("{subject}; isinst {}", self.random.pick(&["Ring", "Band"]))),
            Test::equal(&subject, &rings[0]),
            Test::equal(&subject, &setting.alternating("class Ring", &rings)),
        ];
        tests.push(if trap == "ldnull" {
            Test::not_null(subject.clone())
        } else {
            let get_type =
                "callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()";
            Test::equal(&format!("{subject}; {get_type}"), &type_of("Band"))
        });
        let unchecked = format!("call !!0 {UNSAFE}::As<class Ring>(object)");
        let casts = ["", "castclass Ring", "isinst Ring", &unchecked];
        let cast = if declared == "class Ring" { "" } else { self.random.pick(&casts) };
        let steps = "ldfld class Ring Ring::next; ".repeat(self.random.below(3));
        let last = self.random.pick(&[
            "ldfld int32 Ring::number; conv.i8",
            "ldfld int64[] Ring::items; ldlen; conv.i8",
            "ldfld int64[] Ring::items; ldc.i4.2; ldelem.i8",
        ]);
        Some(Hazard { tests, read: format!("{subject}; {cast}; {steps}{last}"), element: LONG })
    }

    fn field_of_a_node(&mut self, setting: Setting) -> Option<Hazard> {
        let number = self.random.below(self.world.node_fields.len());
        let element = self.world.node_fields[number];
        let read_field = format!("ldfld {element} Node::f{number}");
        if self.random.chance(40) {
            let trap = *self.random.pick(&["ldnull", "ldc.i8 -1; box int64"]);
            let thing = self.subject(setting, OBJECT, trap, |body| body.value(NODE));
            let class = self.random.pick(&NODE_CLASSES).name;
            let tests = vec![Test::not_null(format!("{thing}; isinst {class}"))];
            return Some(Hazard { tests, read: format!("{thing}; castclass {class}; {read_field}"), element });
        }
        let nodes = [(); 2].map(|()| self.saved(NODE, |body| body.value(NODE)).load());
        let node = self.subject(setting, NODE, "ldnull", |body| body.emit(&nodes[0]));
        let tests = vec![Test::not_null(node.clone()), Test::equal(&node, &setting.alternating("class Node", &nodes))];
        Some(Hazard { tests, read: format!("{node}; {read_field}"), element })
    }

    fn contents_of_a_box(&mut self, setting: Setting) -> Option<Hazard> {
        let element = Element::Prim(self.world.prim(self.random));
        let thing = self.subject(setting, OBJECT, "ldnull", |body| {
            body.value(Type::Value(element));
            emit!(body, "box {element}");
        });
        let tests = vec![Test::not_null(format!("{thing}; isinst {element}"))];
        Some(Hazard { tests, read: format!("{thing}; unbox.any {element}"), element })
    }

    fn element_by_far_index(&mut self, setting: Setting) -> Option<Hazard> {
        let far = format!("ldc.i4 {}", self.random.pick(&[i32::MAX, 0x0fff_fff0, 0x0400_0000, -0x0400_0000]));
        let index = self.subject(setting, INT, &far, |body| body.emit("ldc.i4.1"));
        let (length, read, element) = match self.random.below(6) {
            0 => {
                let text = self.special("string");
                let hidden = self.random.pick(&["", "call !!0 Prog::Hidden<string>(!!0)"]);
                emit!(self, "ldstr \"text\"; {hidden}; {}", text.store());
                let class = "[System.Runtime]System.String";
                let length = format!("{}; callvirt instance int32 {class}::get_Length()", text.load());
                let read = format!("{}; {index}; callvirt instance char {class}::get_Chars(int32)", text.load());
                (length, read, Element::Prim(Prim::Char))
            }
            1 => {
                let prim = self.world.prim(self.random);
                let (ty, element) = (Type::Span(prim), Element::Prim(prim));
                let span = self.saved(ty, |body| body.value(ty)).address();
                let read = format!(
                    "{span}; {index}; call instance !0& {ty}::get_Item(int32); {}",
                    element.instruction("ldind")
                );
                (format!("{span}; call instance int32 {ty}::get_Length()"), read, element)
            }
            2 => {
                let items = "ldsfld int64[] Known::items";
                let first = format!("{items}; call !!0& {MARSHAL}::GetArrayDataReference<int64>(!!0[])");
                let read = format!("{first}; {index}; call !!0& {UNSAFE}::Add<int64>(!!0&, int32); ldind.i8");
                (format!("{items}; ldlen; conv.i4"), read, LONG)
            }
            _ => {
                let element = self.world.element(self.random);
                let array = self.saved(Type::Array(element), |body| body.value(Type::Array(element))).load();
                (
                    format!("{array}; ldlen; conv.i4"),
                    format!("{array}; {index}; {}", element.instruction("ldelem")),
                    element,
                )
            }
        };
        let beyond = format!("{index}; {}; ldc.i4.1; and; add", setting.trip.load());
        Some(Hazard { tests: vec![Test::below(&index, &length), Test::below(&beyond, &length)], read, element })
    }

    fn element_of_null(&mut self, setting: Setting) -> Option<Hazard> {
        let element = self.world.element(self.random);
        let ty = Type::Array(element);
        let arrays = [(); 2].map(|()| self.saved(ty, |body| body.value(ty)).load());
        let array = self.subject(setting, ty, "ldnull", |body| body.emit(&arrays[0]));
        let tests =
            vec![Test::not_null(array.clone()), Test::equal(&array, &setting.alternating(&ty.to_string(), &arrays))];
        Some(Hazard { tests, read: format!("{array}; ldc.i4.1; {}", element.instruction("ldelem")), element })
    }

    fn referent_of_null(&mut self, setting: Setting) -> Option<Hazard> {
        let null = format!("call !!0& {UNSAFE}::NullRef<int64>()");
        let address = self.subject(setting, Type::Ref(LONG), &null, |body| body.emit(KNOWN_ITEMS));
        let is_null = format!("{address}; call bool {UNSAFE}::IsNullRef<int64>(!!0&)");
        let tests = vec![Test::equal(&is_null, "ldc.i4.0"), Test::equal(&address, KNOWN_ITEMS)];
        Some(Hazard {
            tests,
            read: format!("{address}; ldc.i4 {}; add; ldind.i8", 8 * self.random.below(4)),
            element: LONG,
        })
    }

    fn quotient(&mut self, setting: Setting) -> Option<Hazard> {
        let overflows = self.random.chance(30);
        let dividend = self
            .saved(INT, |body| if overflows { body.emit("ldc.i4 0x80000000") } else { body.number(Prim::I32) })
            .load();
        let divisor =
            self.subject(setting, INT, if overflows { "ldc.i4.m1" } else { "ldc.i4.0" }, |body| body.emit("ldc.i4.7"));
        let mut tests = vec![
            Test::equal(&divisor, &format!("{}; ldc.i4.7; and; ldc.i4.1; or", setting.trip.load())),
            Test::below(&format!("{divisor}; ldc.i4.1; sub"), "ldc.i4 100"),
        ];
        tests.extend((!overflows).then(|| Test::nonzero(divisor.clone())));
        let read = format!("{dividend}; {divisor}; {}", self.random.pick(&["div", "rem", "div.un", "rem.un"]));
        Some(Hazard { tests, read, element: Element::Prim(Prim::I32) })
    }
}
