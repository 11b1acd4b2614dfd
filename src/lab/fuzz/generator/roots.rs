//! Collections at awkward moments: while one odd root holds an object, or between an allocation and a store.
//!
//! The programs collect by themselves, so they need no `GCStress`. Under it, every allocation is such a moment too.

use super::body::Body;
use super::places::Place;
use super::types::{Element, INT, LONG, MARSHAL, OBJECT, Prim, Type};

/// What a collection counts as, in instructions.
const COLLECTION_COST: usize = 3000;
/// The most times that a statement which collects may run in one call.
const MOST_TRIPS: usize = 4;
const WORD: Element = Element::Prim(Prim::I64);

impl Body<'_> {
    /// The methods that indirect calls reach must stay cheap, and they are written first.
    fn may_collect(&self) -> Option<()> {
        (self.world.step_cost.is_some() && self.scope.trips <= MOST_TRIPS).then_some(())
    }

    fn collect(&mut self) {
        self.cost += COLLECTION_COST * self.scope.trips;
        match self.random.below(5) {
            0 => self.emit("call void Heap::Press()"),
            kind => emit!(self, "ldc.i4 {}; call void Heap::Collect(int32)", kind & 2),
        }
    }

    fn collect_and_reuse(&mut self) {
        self.collect();
        self.emit("call void Heap::Churn()");
    }

    pub fn collection_statement(&mut self, (): ()) -> Option<()> {
        self.may_collect().map(|()| self.collect_and_reuse())
    }

    /// An object that only a managed pointer keeps alive, which may point just past its end.
    pub fn lone_root(&mut self, (): ()) -> Option<()> {
        self.may_collect()?;
        let (watch, offset) = (self.temporary(OBJECT), *self.random.pick(&[0, 8]));
        let pins = self.random.chance(40);
        let make = |body: &mut Self, offset| {
            emit!(body, "ldc.i4 {}", body.random.below(8));
            body.shallow_value(LONG);
            let method = body.random.pick(&["Tail", "TailApart", "TailApart"]);
            emit!(
                body,
                "ldc.i4 {offset}; {}; call int64& Heap::{method}(int32, int64, int32, object&)",
                watch.address()
            );
        };
        let wait = |body: &mut Self| {
            if body.random.chance(40) {
                body.statement();
            }
            body.collect_and_reuse();
            emit!(body, "{}; call void Heap::FoldAlive(object)", watch.load());
        };
        if pins {
            self.pinned_root(|body| make(body, 0), wait);
            return Some(());
        }
        make(self, offset);
        match self.random.below(3) {
            0 => self.above_the_stack(wait),
            1 => {
                let span = "valuetype [System.Runtime]System.Span`1<!!0>";
                let create = format!("ldc.i4.0; call {span} {MARSHAL}::CreateSpan<int64>(!!0&, int32)");
                let root = self.saved(Type::Span(Prim::I64), |body| body.emit(&create));
                wait(self);
                emit!(self, "{}; call !!0& {MARSHAL}::GetReference<int64>({span})", root.load());
            }
            _ => {
                let root = self.saved(Type::Ref(WORD), |_| {});
                wait(self);
                self.emit(&root.load());
            }
        }
        emit!(self, "ldc.i4 {offset}; sub");
        self.fold(Type::Ref(WORD));
        Some(())
    }

    /// The pinned local is never read again. The address is kept in a form that no collector would know.
    fn pinned_root(&mut self, make: impl FnOnce(&mut Self), wait: impl FnOnce(&mut Self)) {
        let (pin, disguised) = (self.special("int64& pinned"), self.temporary(Type::of(Prim::Native)));
        let pinning = |body: &mut Self| {
            make(body);
            let hide = "conv.u; not; call !!0 Prog::Hidden<native int>(!!0)";
            emit!(body, "{}; {}; {hide}; {}", pin.store(), pin.load(), disguised.store());
        };
        let using = |body: &mut Self| {
            wait(body);
            emit!(body, "{}; not; ldind.i8", disguised.load());
            body.fold(LONG);
        };
        if self.may_enter_try() && self.random.chance(50) {
            // Only an exception ends this loop.
            return self.catching_all(|body| {
                pinning(body);
                let (left, top) = (body.saved(INT, |body| body.emit("ldc.i4.2")), body.label());
                body.mark(&top);
                body.within(|scope| scope.trips *= 2, using);
                emit!(
                    body,
                    "{}; ldc.i4.1; sub; dup; {}; call void Heap::ThrowAtZero(int32); br {top}",
                    left.load(),
                    left.store()
                );
            });
        }
        pinning(self);
        using(self);
        if self.random.chance(60) {
            emit!(self, "ldc.i4.0; conv.u; {}", pin.store());
        }
    }

    /// A young array is stored in a new object, which may have grown old by then, and nothing else leads to it.
    pub fn late_store(&mut self, (): ()) -> Option<()> {
        self.may_collect()?;
        let (holder, pair) = (self.special("class Holder"), "valuetype Pair`1<int64[]>");
        let field = Place::field("fld", &format!("{pair} Holder::held"));
        // Leaves a finalizer pending.
        if self.random.chance(80) {
            self.emit("call void Heap::Abandon(); call void Heap::Press()");
            self.cost += COLLECTION_COST * self.scope.trips;
        }
        let fill = |body: &mut Self| {
            emit!(body, "newobj instance void {}::.ctor(); dup", body.random.pick(&["Holder", "Mortal", "Mortal"]));
            if body.random.chance(20) {
                body.collect();
            }
            let young = body.random.pick(&[
                "ldsfld int64[] Heap::latest",
                "ldsfld int64[] Heap::latest",
                "ldc.i4.3; newarr int64",
                "ldc.i4.5; ldc.i8 9; call int64[] Prog::Scatter(int32, int64)",
            ]);
            match body.random.below(4) {
                0 => emit!(body, "{young}; dup; newobj instance void {pair}::.ctor(!0, !0); {}", field.store),
                1 => emit!(body, "{}; ldflda !0 {pair}::first; {young}; stind.ref", field.address),
                _ => emit!(body, "{}; {young}; stfld !0 {pair}::first", field.address),
            }
            emit!(body, "call !!0 Prog::Hidden<class Holder>(!!0); {}", holder.store());
        };
        if self.may_enter_try() && self.random.chance(50) {
            self.catching_all(fill)
        } else {
            fill(self)
        }
        self.emit("call void Heap::Renew()");
        self.collect_and_reuse();
        emit!(self, "{}; {}; ldfld !0 {pair}::first", holder.load(), field.address);
        self.fold(Type::Array(WORD));
        Some(())
    }
}
