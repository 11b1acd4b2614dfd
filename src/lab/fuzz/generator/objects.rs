//! Expressions of every other type: structs, objects, arrays, delegates, byrefs and spans.

use super::STATIC_STEPS;
use super::body::{Body, Production};
use super::places::Purpose;
use super::types::{Element, LONGEST_ARRAY, MARSHAL, NODE, NODE_CLASSES, OBJECT, Prim, SHORTEST_ARRAY, Type};

impl Body<'_> {
    /// A value of any type.
    pub fn value(&mut self, ty: Type) {
        if let Type::Value(Element::Prim(prim)) = ty {
            return self.prim_value(prim);
        }
        let fresh = |body: &mut Self, ty| {
            body.fresh(ty);
            Some(())
        };
        let loaded = |body: &mut Self, ty| if let Type::Value(element) = ty { body.load(element) } else { None };
        let productions: [Production<Type, _>; _] =
            [(20, fresh), (30, loaded), (20, Self::any_expression), (6, Self::cast), (5, Self::null)];
        self.operand(&productions, Self::simple_value, ty);
    }

    pub fn simple_value(&mut self, ty: Type) {
        let variable = self.variable(|variable| variable.ty == ty).filter(|_| self.random.chance(80));
        match (variable, self.static_of(ty)) {
            (Some(variable), _) => self.emit(&variable.load()),
            (None, Some(field)) => emit!(self, "ldsfld {field}"),
            (None, None) => self.fresh(ty),
        }
    }

    /// The shapes that a value of any type can take.
    pub fn any_expression(&mut self, ty: Type) -> Option<()> {
        match self.random.below(13) {
            0..=3 => {
                let (other, end) = (self.label(), self.label());
                self.branch_sometimes(&other);
                self.value(ty);
                emit!(self, "br {end}");
                self.mark(&other);
                self.value(ty);
                self.mark(&end);
            }
            4 | 5 => {
                let variable = self.variable(|variable| variable.ty == ty && variable.writable)?;
                self.value(ty);
                emit!(self, "dup; {}", variable.store());
            }
            // The value must not see what the statement does to the place that it came from.
            6 if self.statements_left > 0 => {
                self.value(ty);
                self.above_the_stack(Self::statement);
            }
            7 => self.through_generic_code(ty)?,
            _ => self.call_returning(ty)?,
        }
        Some(())
    }

    /// A value that is made here, and not copied from somewhere.
    pub fn fresh(&mut self, ty: Type) {
        match ty {
            Type::Value(Element::Prim(prim)) => self.prim_value(prim),
            Type::Value(Element::Struct(index)) => {
                let made = self.temporary(ty);
                emit!(self, "{}; initobj {ty}", made.address());
                self.set_numbers(&format!("S{index}"), &self.world.structs[index].fields, &made.address());
                self.emit(&made.load());
            }
            Type::Value(Element::Node) => {
                emit!(self, "newobj instance void {}::.ctor()", self.random.pick(&NODE_CLASSES).name);
                self.set_numbers("Node", &self.world.node_fields, "dup");
            }
            Type::Value(Element::Object) => self.fresh_object(),
            Type::Value(Element::Stepper) => {
                if self.scope.depth_left == 0 || self.random.chance(50) {
                    emit!(self, "ldnull; ldftn int32 Prog::Step{}(int32)", self.random.below(STATIC_STEPS));
                } else {
                    self.value(NODE);
                    self.emit("dup; ldvirtftn instance int32 Node::Step(int32)");
                }
                self.emit("newobj instance void Stepper::.ctor(object, native int)");
            }
            // For a class this is null.
            Type::Value(Element::Parameter) if self.dares() => {
                let made = self.temporary(ty);
                emit!(self, "{}; initobj {ty}; {}", made.address(), made.load());
            }
            Type::Value(Element::Parameter) => self.simple_value(ty),
            Type::Array(element) => self.fresh_array(element),
            Type::Ref(element) if self.scope.depth_left > 0 && self.random.chance(20) => {
                self.address(element, Purpose::Keep);
                self.address(element, Purpose::Keep);
                self.number(Prim::I32);
                emit!(self, "call !!0& Prog::Pick<{element}>(!!0&, !!0&, int32)");
            }
            Type::Ref(element) => self.address(element, Purpose::Keep),
            Type::Span(prim) if self.random.chance(50) => {
                self.value(Type::Array(Element::Prim(prim)));
                emit!(self, "newobj instance void {ty}::.ctor(!0[])");
            }
            Type::Span(prim) => {
                self.address(Element::Prim(prim), Purpose::Keep);
                emit!(
                    self,
                    "ldc.i4.1; call valuetype [System.Runtime]System.Span`1<!!0> {MARSHAL}::CreateSpan<{prim}>(!!0&, int32)"
                );
            }
        }
    }

    fn set_numbers(&mut self, owner: &str, fields: &[Element], push_owner: &str) {
        for (number, &field) in fields.iter().enumerate() {
            if matches!(field, Element::Prim(_)) && self.random.chance(70) {
                self.emit(push_owner);
                self.shallow_value(Type::Value(field));
                emit!(self, "stfld {field} {owner}::f{number}");
            }
        }
    }

    fn fresh_object(&mut self) {
        match self.random.below(8) {
            0 => self.emit("ldnull"),
            1 => self.emit("ldstr \"text\""),
            2 => self.simple_value(Type::Array(Element::Prim(Prim::I32))),
            _ => {
                let element = self.world.element(self.random);
                self.value(Type::Value(element));
                if element != Element::Node {
                    emit!(self, "box {element}");
                }
            }
        }
    }

    fn fresh_array(&mut self, element: Element) {
        let longest = if matches!(element, Element::Prim(_)) && self.random.chance(50) { LONGEST_ARRAY } else { 12 };
        let length = if self.dares() {
            self.random.below(SHORTEST_ARRAY)
        } else {
            SHORTEST_ARRAY + self.random.below(longest - SHORTEST_ARRAY)
        };
        self.cost += self.scope.trips * length * 20;
        emit!(self, "ldc.i4 {length}");
        match element {
            Element::Prim(_) | Element::Struct(_) if self.random.chance(20) => emit!(self, "newarr {element}"),
            Element::Prim(prim) => {
                self.number(Prim::I64);
                emit!(self, "call {prim}[] Prog::Scatter(int32, int64)");
            }
            // Storing any other node into this one throws.
            Element::Node if self.dares() => {
                self.emit("newobj instance void Leaf::.ctor(); call !!0[] Prog::Filled<class Branch>(int32, !!0)");
            }
            _ => {
                self.value(Type::Value(element));
                emit!(self, "call !!0[] Prog::Filled<{element}>(int32, !!0)");
            }
        }
    }

    fn null(&mut self, ty: Type) -> Option<()> {
        (matches!(ty, NODE | Type::Array(_)) && self.dares()).then(|| self.emit("ldnull"))
    }

    fn cast(&mut self, ty: Type) -> Option<()> {
        let Type::Value(element @ (Element::Prim(_) | Element::Struct(_) | Element::Node)) = ty else { return None };
        let class = if element == Element::Node {
            self.random.pick(&NODE_CLASSES).name.to_owned()
        } else {
            element.to_string()
        };
        let unbox = match element {
            Element::Node => format!("castclass {class}"),
            _ if self.random.chance(30) => format!("unbox {class}; {}", element.instruction("ldind")),
            _ => format!("unbox.any {class}"),
        };
        if element != Element::Node && self.random.chance(40) {
            self.value(ty);
            emit!(self, "box {class}; {unbox}");
            return Some(());
        }
        let source = if element == Element::Node && self.random.chance(60) { NODE } else { OBJECT };
        self.value(source);
        if self.dares() {
            self.emit(&unbox);
        } else {
            let (matched, end) = (self.label(), self.label());
            emit!(self, "dup; isinst {class}; brtrue {matched}; pop");
            self.value(ty);
            emit!(self, "br {end}");
            self.mark(&matched);
            self.emit(&unbox);
            self.mark(&end);
        }
        Some(())
    }

    pub fn number_from_object(&mut self, ty: Prim) -> Option<()> {
        match self.random.below(6) {
            0 | 1 => return self.cast(Type::of(ty)),
            2 => {
                let element = self.world.element(self.random);
                self.value(Type::Array(element));
                self.emit("ldlen");
            }
            3 => self.emit("ldsfld int32 Late::number"),
            4 => {
                self.value(NODE);
                self.value(NODE);
                self.emit("ceq");
            }
            _ => {
                self.value(OBJECT);
                let classes =
                    ["Node", "Branch", "Leaf", "IStep", "string", "int32", "int32[]", "uint32[]", "valuetype S0"];
                emit!(self, "isinst {}; ldnull; cgt.un", self.random.pick(&classes));
            }
        }
        emit!(self, "conv.{}", ty.suffix());
        Some(())
    }
}
