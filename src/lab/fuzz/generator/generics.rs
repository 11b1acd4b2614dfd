//! Uses of the generic classes and methods of `generics.il`, from generic methods and from others.

use super::body::Body;
use super::places::{Place, Wanted};
use super::types::{Element, Prim, Type, UNSAFE};

/// The instructions that push a `Type`.
pub fn type_of(ty: impl std::fmt::Display) -> String {
    let class = "[System.Runtime]System.Type";
    format!(
        "ldtoken {ty}; call class {class} {class}::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)"
    )
}

/// The body of a generic method that folds its argument, by asking which type it has.
pub fn fold_by_type(type_arguments: &[Element]) -> String {
    let class = "[System.Runtime]System.Type";
    let case = |(index, &argument): (usize, &Element)| {
        format!(
            "{}; {}; call bool {class}::op_Equality(class {class}, class {class}); brfalse Not{index}; \
             ldarg.0; box !!0; unbox.any {argument}; {}; ret; Not{index}: ",
            type_of(Element::Parameter),
            type_of(argument),
            Type::Value(argument).fold()
        )
    };
    type_arguments.iter().enumerate().map(case).collect::<String>() + "ret"
}

fn shared_cell(element: Element) -> String {
    format!("ldsfld class Cell`1<!0> class Shared`1<{element}>::cell")
}

impl Body<'_> {
    pub fn type_argument(&mut self) -> Element {
        if self.world.has_parameter && self.random.chance(40) {
            return Element::Parameter;
        }
        *self.random.pick(&self.world.type_arguments)
    }

    pub fn generic_field(&mut self, (element, _): Wanted) -> Option<Place> {
        self.world.is_type_argument(element).then_some(())?;
        self.emit(&shared_cell(element));
        if self.random.chance(40) {
            return Some(Place::field("fld", &format!("!0 class Cell`1<{element}>::item")));
        }
        emit!(self, "ldflda valuetype Pair`1<!0> class Cell`1<{element}>::pair");
        let pair = format!("!0 valuetype Pair`1<{element}>");
        // .NET is free to reorder a struct that holds references.
        if matches!(element, Element::Prim(_)) && self.random.chance(30) {
            emit!(self, "ldflda {pair}::first; ldc.i4.1; call !!0& {UNSAFE}::Add<{element}>(!!0&, int32)");
            return Some(Place::indirect(element));
        }
        Some(Place::field("fld", &format!("{pair}::{}", self.random.pick(&["first", "second"]))))
    }

    /// A value that comes out of generic code.
    pub fn through_generic_code(&mut self, ty: Type) -> Option<()> {
        let Type::Value(element) = ty else { return None };
        if self.world.is_type_argument(element) && self.random.chance(50) {
            self.emit(&shared_cell(element));
            self.value(ty);
            emit!(
                self,
                "callvirt instance !0 class {}`1<{element}>::Exchange(!0)",
                self.random.pick(&["Cell", "IExchange"])
            );
        } else {
            self.value(ty);
            self.pass_on(element);
        }
        self.cost += 20 * self.scope.trips;
        Some(())
    }

    /// Takes the value on the stack on a round trip, which must change no bit of it.
    pub fn pass_on(&mut self, element: Element) {
        let is_struct = matches!(element, Element::Prim(_) | Element::Struct(_));
        match self.random.below(7) {
            0 => emit!(self, "call !!0 Prog::Hidden<{element}>(!!0)"),
            1 => {
                self.emit("dup");
                self.shallow_value(Type::of(Prim::I32));
                emit!(self, "call !!0 Prog::Choose<{element}>(!!0, !!0, int32)");
            }
            2 => {
                let pair = format!("valuetype Pair`1<{element}>");
                let hidden =
                    if self.random.chance(50) { format!("call !!0 Prog::Hidden<{pair}>(!!0)") } else { String::new() };
                let half = self.random.pick(&["first", "second"]);
                emit!(self, "dup; newobj instance void {pair}::.ctor(!0, !0); {hidden}; ldfld !0 {pair}::{half}");
            }
            3 => {
                let class = self.random.pick(&["Cell", "Queue"]);
                emit!(
                    self,
                    "newobj instance void class {class}`1<{element}>::.ctor(!0); ldfld !0 class Cell`1<{element}>::item"
                );
            }
            4 => {
                let (item, owner) = (self.saved(Type::Value(element), |_| {}), self.type_argument());
                let pass = format!("callvirt instance !!0 class Cell`1<{owner}>::Pass<{element}>(!!0)");
                emit!(self, "{}; {}; {pass}", shared_cell(owner), item.load());
            }
            5 if is_struct => {
                let nullable = format!("valuetype [System.Runtime]System.Nullable`1<{element}>");
                emit!(self, "newobj instance void {nullable}::.ctor(!0); box {nullable}; unbox.any {element}");
            }
            _ => emit!(self, "box {element}; unbox.any {element}"),
        }
    }
}
