//! Loops that read one place on every trip, behind a test without which the read would be wild.
//!
//! `hazards` supplies the reads and their tests. This decides how a test's outcome reaches the branch, and what
//! happens when it fails.

use super::body::{Body, Variable};
use super::hazards::{Hazard, Setting, Test};
use super::types::{Element, INT, LONG, Prim, Type};

/// Enough for the test to go its rare way now and then, and for that way still to look hot.
const ROUNDS: usize = 12;
const TRIPS: usize = 25;

impl Body<'_> {
    pub fn guarded_loop(&mut self, (): ()) -> Option<()> {
        self.has_room_for(TRIPS)?;
        let rounds = self.has_room_for(ROUNDS * TRIPS).map_or(1, |()| ROUNDS);
        self.repeat(rounds, |body| {
            if body.may_enter_try() && body.random.chance(20) {
                body.catching_all(|body| body.guarded_round(true));
            } else {
                body.guarded_round(false);
            }
        });
        Some(())
    }

    fn guarded_round(&mut self, may_throw: bool) {
        let trip = self.saved(INT, |body| body.emit("ldc.i4.0"));
        let reads: Vec<_> = (0..1 + self.random.below(2)).map(|_| self.guarded_read(&trip)).collect();
        let sum = self.saved(LONG, |body| body.emit("ldc.i8 0"));
        self.repeat(TRIPS, |body| {
            let (counter, _) = body.counters.last().expect("a loop has a counter");
            emit!(body, "{}; {}", counter.load(), trip.store());
            for (test, hazard) in &reads {
                let end = body.label();
                // Other tests, before or after, change which blocks the guard dominates.
                let place = body.random.below(8);
                if place == 0 {
                    body.branch_sometimes(&end);
                }
                if body.random.chance(8) {
                    body.repeat_up_to(format!("{}; ldc.i4.1; shl", test.flag()), 1, |body| body.add_up(hazard, &sum));
                } else {
                    body.guard(test, &end, may_throw);
                    if place == 1 {
                        body.branch_sometimes(&end);
                    }
                    body.add_up(hazard, &sum);
                }
                body.mark(&end);
            }
            if body.random.chance(25) {
                body.block();
            }
        });
        self.emit(&sum.load());
        self.fold(sum.ty);
    }

    /// Prepares a read, and the test that is to be made on each trip.
    fn guarded_read(&mut self, trip: &Variable) -> (Test, Hazard) {
        let (round, _) = self.counters.last().expect("a round has a counter");
        // The subject is of one kind in a single round, in about half of them, or in none.
        let (selector, is_never_safe) = match self.random.below(10) {
            0 | 1 => ("ldc.i4.0; call !!0 Prog::Hidden<int32>(!!0)".into(), true),
            2 | 3 => ("ldsfld int64 Prog::checksum; conv.i4; ldc.i4.1; and".into(), false),
            _ => {
                let negation = self.random.pick(&["", "ldc.i4.0; ceq"]);
                (format!("{}; ldc.i4 {}; ceq; {negation}", round.load(), self.random.below(ROUNDS)), false)
            }
        };
        let is_safe = self.saved(INT, |body| body.emit(&selector));
        let hazard = self.hazard(Setting { is_safe: &is_safe, is_never_safe, trip });
        let mut test = self.random.pick(&hazard.tests).clone();
        while self.random.chance(40) {
            test = self.roundabout(&test, trip);
        }
        (test, hazard)
    }

    /// A test that holds only if this one does, and is less plainly about the same thing.
    fn roundabout(&mut self, test: &Test, trip: &Variable) -> Test {
        let (flag, trip) = (test.flag(), trip.load());
        Test::nonzero(match self.random.below(6) {
            0 | 1 => self.saved(INT, |body| body.emit(&flag)).load(),
            2 => {
                let filled = format!("ldc.i4.4; {flag}; call !!0[] Prog::Filled<int32>(int32, !!0)");
                let flags = self.saved(Type::Array(Element::Prim(Prim::I32)), |body| body.emit(&filled));
                format!("{}; {trip}; ldc.i4.3; and; ldelem.i4", flags.load())
            }
            3 => format!("{flag}; {trip}; {}", self.random.pick(&["mul", "and", "ldc.i4.1; or; and"])),
            4 => format!("{trip}; ldc.i4.3; and; {flag}; ldc.i4.2; shl; clt"),
            _ => format!("ldc.i4.0; {flag}; {trip}; call !!0 Prog::Choose<int32>(!!0, !!0, int32)"),
        })
    }

    /// Falls through only if the test holds. Otherwise it skips to `end`, leaves the loop or throws.
    fn guard(&mut self, test: &Test, end: &str, may_throw: bool) {
        let past_the_loop = self.exits.last().expect("a loop has an exit").label.clone();
        let target = if self.random.chance(15) { &past_the_loop } else { end };
        let [failed, passed] = [(); 2].map(|()| self.label());
        match self.random.below(8) {
            0 | 1 if may_throw => {
                emit!(self, "{}; brtrue {passed}; newobj instance void Oops::.ctor(); throw", test.flag());
            }
            2 if may_throw => emit!(self, "ldc.i4.1; {}; div; pop", test.flag()),
            3 if may_throw => emit!(self, "{}; ldc.i4.1; sub.ovf.un; pop", test.flag()),
            // The outcome becomes a parameter of the block that branches on it.
            4 | 5 => {
                let joined = self.label();
                self.emit(&test.branch_unless(&failed));
                if self.random.chance(50) {
                    self.branch_sometimes(&failed);
                }
                emit!(self, "ldc.i4.1; br {joined}");
                self.mark(&failed);
                self.emit("ldc.i4.0");
                self.mark(&joined);
                emit!(self, "brfalse {target}");
            }
            6 => emit!(self, "{}; switch ({target}, {passed}); br {target}", test.flag()),
            _ => self.emit(&test.branch_unless(target)),
        }
        self.mark(&passed);
    }

    fn add_up(&mut self, Hazard { read, element, .. }: &Hazard, sum: &Variable) {
        self.emit(read);
        match *element {
            Element::Prim(prim) if !prim.is_float() => {
                let end = self.label();
                // A read that moves but has no use left is dropped, and so does no harm.
                if self.random.chance(50) {
                    emit!(self, "brfalse {end}; {read}");
                }
                emit!(self, "conv.i8; {}; add; {}", sum.load(), sum.store());
                self.mark(&end);
            }
            element => self.fold(Type::Value(element)),
        }
    }
}
