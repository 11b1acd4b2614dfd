//! Reinterpreted memory: a few bytes, read and written in quick succession as one type and as another.

use super::body::{Body, Production, Variable};
use super::places::{Place, Purpose};
use super::types::{Element, INT, LONG, MARSHAL, OBJECT, Prim, SHORTEST_ARRAY, Type, UNSAFE};

/// One way to reach some of the bytes.
struct View {
    operands: String,
    seen: Seen,
}

enum Seen {
    Number(Prim, Place),
    /// Characters of a string, by its indexer.
    Character,
    Reference,
    /// A reference as an integer. Objects move on .NET, so only zero is looked for, or stored.
    ReferenceBits(Prim),
    /// This many bytes, for `initblk` and `cpblk`.
    Block(usize),
}

impl Body<'_> {
    pub fn mixed_accesses(&mut self, (): ()) -> Option<()> {
        let trips = *self.random.pick(&[1, 1, 3, 12]);
        self.has_room_for(trips)?;
        let productions: [Production<(), _>; _] = [
            (3, Self::views_of_words),
            (4, Self::views_of_an_array),
            (3, Self::views_of_a_reference),
            (1, Self::views_of_a_string),
        ];
        let views: Vec<View> = self.choose(&productions, ());
        let sum = self.saved(LONG, |body| body.emit("ldc.i8 0"));
        let accesses = |body: &mut Self| {
            for _ in 0..3 + body.random.below(5) {
                let view = body.random.pick(&views);
                body.emit(&view.operands);
                if body.random.chance(55) || !body.write_as(&view.seen) {
                    body.read_as(&view.seen, &sum);
                }
            }
        };
        if trips == 1 {
            accesses(self)
        } else {
            self.repeat(trips, accesses)
        }
        self.emit(&sum.load());
        self.fold(LONG);
        Some(())
    }

    fn read_as(&mut self, seen: &Seen, sum: &Variable) {
        match seen {
            Seen::Number(prim, place) if prim.is_float() => {
                self.emit(&place.load);
                return self.fold(Type::of(*prim));
            }
            Seen::Number(_, place) => self.emit(&place.load),
            Seen::Character => self.emit("callvirt instance char [System.Runtime]System.String::get_Chars(int32)"),
            Seen::Reference => self.emit("ldind.ref; ldnull; cgt.un"),
            Seen::ReferenceBits(prim) => emit!(self, "ldind.{}; conv.i8; ldc.i8 0; cgt.un", prim.suffix()),
            Seen::Block(size) => {
                let (source, copy) = (
                    self.saved(Type::Ref(Element::Prim(Prim::U8)), |_| {}),
                    self.saved(LONG, |body| body.emit("ldc.i8 0")),
                );
                emit!(
                    self,
                    "{}; {}; ldc.i4 {size}; unaligned. 1; cpblk; {}",
                    copy.address(),
                    source.load(),
                    copy.load()
                );
            }
        }
        emit!(self, "conv.i8; {}; ldc.i8 31; mul; add; {}", sum.load(), sum.store());
    }

    /// Tells whether the view allows it.
    fn write_as(&mut self, seen: &Seen) -> bool {
        match seen {
            // A computed float might be a NaN, whose bits would show.
            Seen::Number(prim, place) if prim.is_float() => emit!(self, "{}; {}", self.constant(*prim), place.store),
            Seen::Number(prim, place) => {
                self.shallow_value(Type::of(*prim));
                self.emit(&place.store);
            }
            Seen::Character => return false,
            Seen::Reference => {
                self.shallow_value(OBJECT);
                self.emit("stind.ref");
            }
            Seen::ReferenceBits(prim) => emit!(self, "ldc.i4.0; conv.{0}; stind.{0}", prim.suffix()),
            Seen::Block(size) if self.random.chance(50) => {
                self.shallow_value(INT);
                emit!(self, "conv.u1; ldc.i4 {size}; unaligned. 1; initblk");
            }
            Seen::Block(size) => {
                let source = self.saved(LONG, |body| body.shallow_value(LONG));
                emit!(self, "{}; ldc.i4 {size}; unaligned. 1; cpblk", source.address());
            }
        }
        true
    }

    /// Any type but `bool`, which not every byte is a value of.
    fn number_type_within(&mut self, size: usize) -> Prim {
        self.any_of(Prim::ALL.into_iter().filter(|&prim| prim != Prim::Bool && prim.size() <= size))
            .expect("a byte fits")
    }

    /// A view of some of the `size` bytes at the address that `start` pushes, which is that of a `declared`.
    fn view_within(&mut self, start: &str, declared: Element, size: usize) -> View {
        let prim = self.number_type_within(size);
        let (index, mut place) = (self.random.below(size / prim.size()), Place::indirect(Element::Prim(prim)));
        let cast = format!("{start}; call !!1& {UNSAFE}::As<{declared}, {prim}>(!!0&)");
        let operands = match self.random.below(6) {
            0 | 1 => format!("{cast}; ldc.i4 {index}; call !!0& {UNSAFE}::Add<{prim}>(!!0&, int32)"),
            2 => {
                let span = self.saved(Type::Span(prim), |body| {
                    let create = format!(
                        "valuetype [System.Runtime]System.Span`1<!!0> {MARSHAL}::CreateSpan<{prim}>(!!0&, int32)"
                    );
                    emit!(body, "{cast}; ldc.i4 {}; call {create}", size / prim.size());
                });
                format!("{}; ldc.i4 {index}; call instance !0& {}::get_Item(int32)", span.address(), span.ty)
            }
            3 => {
                let length = 1 + self.random.below(size.min(8));
                let operands = format!("{start}; ldc.i4 {}; add", self.random.below(size - length + 1));
                return View { operands, seen: Seen::Block(length) };
            }
            _ => format!("{start}; ldc.i4 {}; add", self.random.below(size - prim.size() + 1)),
        };
        for access in [&mut place.load, &mut place.store] {
            access.insert_str(0, "unaligned. 1; ");
        }
        View { operands, seen: Seen::Number(prim, place) }
    }

    /// A long, or a union of two, wherever it lies.
    fn views_of_words(&mut self, (): ()) -> Option<Vec<View>> {
        let index = self.random.below(self.world.structs.len());
        let (element, size, place) = match self.world.structs[index].is_union() {
            true => {
                (Element::Struct(index), 16, Place::field("fld", &format!("int64 S{index}::f{}", self.random.below(2))))
            }
            false => (Element::Prim(Prim::I64), 8, Place::indirect(Element::Prim(Prim::I64))),
        };
        let start = self.saved(Type::Ref(element), |body| body.address(element, Purpose::Touch)).load();
        let mut views: Vec<_> = (0..2).map(|_| self.view_within(&start, element, size)).collect();
        views.push(View { operands: start, seen: Seen::Number(Prim::I64, place) });
        Some(views)
    }

    fn views_of_an_array(&mut self, (): ()) -> Option<Vec<View>> {
        let prim = Some(self.world.prim(self.random)).filter(|prim| prim.is_plain_bits())?;
        let (element, size) = (Element::Prim(prim), SHORTEST_ARRAY * prim.size());
        let array = self.saved(Type::Array(element), |body| body.value(Type::Array(element))).load();
        // This throws if the array is too short for the unchecked views.
        emit!(self, "{array}; ldc.i4 {}; ldelema {prim}; pop", SHORTEST_ARRAY - 1);
        let indexed = |body: &mut Self, cast: &str, prim| View {
            operands: format!("{array}; {cast}; ldc.i4 {}", body.random.below(2)),
            seen: Seen::Number(prim, Place::element(Element::Prim(prim))),
        };
        let mut views = vec![indexed(self, "", prim)];
        for _ in 0..2 {
            let other = self.number_type_within(prim.size());
            views.push(match self.random.below(if self.world.disguises_objects { 6 } else { 2 }) {
                0 => self.view_within(&format!("{array}; ldc.i4.0; ldelema {prim}"), element, size),
                1 => self.view_within(
                    &format!("{array}; call !!0& {MARSHAL}::GetArrayDataReference<{prim}>(!!0[])"),
                    element,
                    size,
                ),
                2 | 3 => indexed(self, &format!("call !!0 {UNSAFE}::As<{other}[]>(object)"), other),
                _ => {
                    let first =
                        format!("{array}; call !!0 {UNSAFE}::As<class RawArray>(object); ldflda uint8 RawArray::first");
                    self.view_within(&first, Element::Prim(Prim::U8), size / 2)
                }
            });
        }
        Some(views)
    }

    fn views_of_a_reference(&mut self, (): ()) -> Option<Vec<View>> {
        let address =
            self.saved(Type::Ref(Element::Object), |body| body.address(Element::Object, Purpose::Touch)).load();
        let prim = *self.random.pick(&[Prim::Native, Prim::I64]);
        let cast = if self.random.chance(50) {
            format!("call !!1& {UNSAFE}::As<object, {prim}>(!!0&)")
        } else {
            String::new()
        };
        let bits = View { operands: format!("{address}; {cast}"), seen: Seen::ReferenceBits(prim) };
        Some(vec![bits, View { operands: address, seen: Seen::Reference }])
    }

    /// A string that is filled in after it is made.
    fn views_of_a_string(&mut self, (): ()) -> Option<Vec<View>> {
        self.world.changes_strings.then_some(())?;
        let text = self.special("string");
        emit!(
            self,
            "ldc.i4 97; ldc.i4.2; newobj instance void [System.Runtime]System.String::.ctor(char, int32); {}",
            text.store()
        );
        let span = "valuetype [System.Runtime]System.ReadOnlySpan`1";
        let first = if self.world.disguises_objects {
            format!("{}; call !!0 {UNSAFE}::As<class RawString>(object); ldflda char RawString::first", text.load())
        } else {
            let as_span = format!("call {span}<char> [System.Memory]System.MemoryExtensions::AsSpan(string)");
            format!("{}; {as_span}; call !!0& {MARSHAL}::GetReference<char>({span}<!!0>)", text.load())
        };
        let indexed =
            View { operands: format!("{}; ldc.i4 {}", text.load(), self.random.below(2)), seen: Seen::Character };
        Some(vec![indexed, self.view_within(&first, Element::Prim(Prim::Char), 4)])
    }

    /// What can be told of an address that may be null: whether it is, whether it equals another, and what it holds.
    pub fn number_from_address(&mut self, ty: Prim) -> Option<()> {
        let prim = self.any_of(self.world.prims.iter().copied().filter(|prim| prim.widened() == ty))?;
        let element = Element::Prim(prim);
        self.address(element, Purpose::Keep);
        emit!(self, "call !!0& {UNSAFE}::NullRef<{prim}>()");
        self.shallow_value(INT);
        emit!(self, "call !!0& Prog::Pick<{prim}>(!!0&, !!0&, int32)");
        if self.random.chance(50) {
            let create =
                format!("valuetype [System.Runtime]System.Span`1<!!0> {MARSHAL}::CreateSpan<{prim}>(!!0&, int32)");
            let span = self.saved(Type::Span(prim), |body| emit!(body, "ldc.i4.1; call {create}"));
            let hidden = self.random.pick(&["", "call !!0 Prog::Hidden<int32>(!!0)"]);
            emit!(self, "{}; ldc.i4.0; {hidden}; call instance !0& {}::get_Item(int32)", span.address(), span.ty);
        }
        if self.dares() {
            self.emit(&element.instruction("ldind"));
            return Some(());
        }
        if self.random.chance(60) {
            emit!(self, "call bool {UNSAFE}::IsNullRef<{prim}>(!!0&)");
        } else {
            self.address(element, Purpose::Keep);
            self.emit("ceq");
        }
        emit!(self, "conv.{}", ty.suffix());
        Some(())
    }
}
