//! Locations: variables, fields, array elements, and whatever a byref or a span leads to.

use super::body::{Body, Production, Variable};
use super::types::{Element, LONGEST_ARRAY, NODE, Prim, SHORTEST_ARRAY, Type};

/// The instructions that finish an access, once the location's operands are on the stack.
pub struct Place {
    pub load: String,
    pub store: String,
    pub address: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The location is read or written at once.
    Touch,
    /// Its address may be stored or passed on.
    Keep,
}

pub type Wanted = (Element, Purpose);

impl Place {
    /// A field, by the family `fld` or `sfld`.
    pub fn field(family: &str, field: &str) -> Self {
        Self {
            load: format!("ld{family} {field}"),
            store: format!("st{family} {field}"),
            address: format!("ld{family}a {field}"),
        }
    }

    pub fn element(element: Element) -> Self {
        Self {
            load: element.instruction("ldelem"),
            store: element.instruction("stelem"),
            address: format!("ldelema {element}"),
        }
    }

    pub fn indirect(element: Element) -> Self {
        Self { load: element.instruction("ldind"), store: element.instruction("stind"), address: String::new() }
    }
}

impl Body<'_> {
    /// Pushes the operands of some location of this type.
    pub fn place(&mut self, element: Element, purpose: Purpose) -> Place {
        let productions: [Production<Wanted, _>; _] = [
            (5, Self::static_field),
            (40, Self::own_variable),
            (16, Self::referent),
            (8, Self::span_element),
            (16, Self::struct_field),
            (8, Self::node_field),
            (18, Self::array_element),
            (2, Self::part_of_a_long),
            (6, Self::generic_field),
        ];
        let productions = if self.scope.depth_left == 0 { &productions[..3] } else { &productions };
        self.within(
            |scope| scope.depth_left = scope.depth_left.saturating_sub(1),
            |body| body.choose(productions, (element, purpose)),
        )
    }

    pub fn address(&mut self, element: Element, purpose: Purpose) {
        let place = self.place(element, purpose);
        self.emit(&place.address);
    }

    pub fn load(&mut self, element: Element) -> Option<()> {
        match self.field_of_a_struct(element).filter(|_| self.random.chance(10)) {
            Some((index, field)) => {
                self.value(Type::Value(Element::Struct(index)));
                self.emit(&field.load);
            }
            None => {
                let place = self.within(|scope| scope.depth_left += 1, |body| body.place(element, Purpose::Touch));
                self.emit(&place.load);
            }
        }
        Some(())
    }

    fn static_field(&mut self, (element, _): Wanted) -> Option<Place> {
        Some(Place::field("sfld", self.static_of(Type::Value(element))?))
    }

    fn own_variable(&mut self, (element, purpose): Wanted) -> Option<Place> {
        let allows =
            |variable: &Variable| if purpose == Purpose::Keep { variable.exposable } else { variable.writable };
        let variable = self.variable(|variable| variable.ty == Type::Value(element) && allows(variable))?;
        Some(Place { load: variable.load(), store: variable.store(), address: variable.address() })
    }

    fn referent(&mut self, (element, _): Wanted) -> Option<Place> {
        let reference = self.variable(|variable| variable.ty == Type::Ref(element))?;
        self.emit(&reference.load());
        Some(Place::indirect(element))
    }

    fn span_element(&mut self, (element, _): Wanted) -> Option<Place> {
        let span =
            self.variable(|variable| matches!(variable.ty, Type::Span(prim) if Element::Prim(prim) == element))?;
        self.emit(&span.address());
        self.number(Prim::I32);
        if self.dares() {
            self.emit("ldc.i4.7; and");
        } else {
            emit!(self, "{}; call instance int32 {}::get_Length(); rem.un", span.address(), span.ty);
        }
        emit!(self, "call instance !0& {}::get_Item(int32)", span.ty);
        Some(Place::indirect(element))
    }

    /// A struct that has a field of this type, and the field.
    fn field_of_a_struct(&mut self, element: Element) -> Option<(usize, Place)> {
        let owners = self.world.structs.iter().enumerate();
        let fields = owners.flat_map(|(index, owner)| {
            owner.fields.iter().enumerate().map(move |(number, &field)| (index, number, field))
        });
        let (index, number, _) = self.any_of(fields.filter(|&(_, _, field)| field == element))?;
        Some((index, Place::field("fld", &format!("{element} S{index}::f{number}"))))
    }

    fn struct_field(&mut self, (element, purpose): Wanted) -> Option<Place> {
        let (index, field) = self.field_of_a_struct(element)?;
        self.address(Element::Struct(index), purpose);
        Some(field)
    }

    fn node_field(&mut self, (element, _): Wanted) -> Option<Place> {
        let (number, _) =
            self.any_of(self.world.node_fields.iter().enumerate().filter(|&(_, &field)| field == element))?;
        self.value(NODE);
        Some(Place::field("fld", &format!("{element} Node::f{number}")))
    }

    fn part_of_a_long(&mut self, (element, purpose): Wanted) -> Option<Place> {
        let Element::Prim(prim) = element else { return None };
        prim.is_plain_bits().then(|| {
            self.address(Element::Prim(Prim::I64), purpose);
            emit!(self, "ldc.i4 {}; add", self.random.below(8 / prim.size()) * prim.size());
            Place::indirect(element)
        })
    }

    fn array_element(&mut self, (element, _): Wanted) -> Option<Place> {
        let ty = Type::Array(element);
        self.static_of(ty)?;
        let walks = self.counters.iter().filter_map(|(counter, array)| {
            Some((counter.load(), array.as_ref().filter(|array| array.ty == ty)?.load()))
        });
        if let Some((counter, array)) = self.any_of(walks.collect::<Vec<_>>()).filter(|_| self.random.chance(70)) {
            emit!(self, "{array}; {counter}; {}", if self.dares() { self.offset() } else { "" });
        } else if let Some(array) = self.variable(|variable| variable.ty == ty).filter(|_| self.random.chance(40)) {
            self.emit(&array.load());
            self.number(Prim::I32);
            // The signed remainder of a negative number is out of range.
            emit!(self, "{}; ldlen; conv.i4; {}", array.load(), if self.dares() { "rem" } else { "rem.un" });
        } else {
            self.value(ty);
            self.index();
        }
        if self.random.chance(5) {
            self.emit("conv.i");
        }
        Some(Place::element(element))
    }

    /// Instructions that move an index a little.
    pub fn offset(&mut self) -> &'static str {
        self.random.pick::<&str>(&["ldc.i4.1; add", "ldc.i4.1; sub", "ldc.i4.2; add", "ldc.i4.2; mul"])
    }

    fn index(&mut self) {
        let dares = self.dares();
        if self.random.chance(50) {
            emit!(
                self,
                "ldc.i4 {}",
                if dares {
                    self.random.below(LONGEST_ARRAY / 4) as i32 - 1
                } else {
                    self.random.below(SHORTEST_ARRAY) as i32
                }
            );
            return;
        }
        self.number(Prim::I32);
        let risky = ["", "ldc.i4 15; and", "ldc.i4 4; rem", "ldc.i4 28; shr.un", "ldc.i4 30; shr", "conv.u1"];
        let safe = ["ldc.i4.3; and", "ldc.i4.4; rem.un", "ldc.i4 30; shr.un"];
        emit!(self, "{}", self.random.pick(if dares { &risky[..] } else { &safe }));
    }
}
