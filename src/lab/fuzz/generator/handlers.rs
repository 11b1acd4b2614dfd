//! Throwing, and protected regions with every kind of handler.

use super::body::Body;
use super::types::{OBJECT, Prim};

/// The percentage of operations in a protected region that may throw.
const RISK_WHEN_CAUGHT: u32 = 25;
const ANY_EXCEPTION: &str = "[System.Runtime]System.Exception";
const SOME_EXCEPTIONS: [&str; 4] = [
    "Oops",
    "[System.Runtime]System.ArithmeticException",
    "[System.Runtime]System.IndexOutOfRangeException",
    "[System.Runtime]System.NullReferenceException",
];

impl Body<'_> {
    pub fn may_enter_try(&self) -> bool {
        !self.scope.stack_in_use && !self.scope.in_filter
    }

    pub fn throw(&mut self, (): ()) -> Option<()> {
        let rethrows = self.scope.in_catch && self.random.chance(30);
        (rethrows || self.scope.risk >= RISK_WHEN_CAUGHT || self.dares()).then(|| {
            self.sometimes(|body| {
                body.emit(if rethrows { "rethrow" } else { "newobj instance void Oops::.ctor(); throw" })
            });
        })
    }

    /// `HEADING { ...; last }`.
    fn region(&mut self, heading: &str, last: &str, write: impl FnOnce(&mut Self)) {
        self.line(format!("{heading} {{").trim_start());
        self.within(
            |scope| (scope.regions, scope.in_catch) = (scope.regions + 1, false),
            |body| {
                write(body);
                body.emit(last);
            },
        );
        self.line("}");
    }

    fn try_region(&mut self, end: &str, risk: u32, write: impl FnOnce(&mut Self)) {
        self.region(".try", &format!("leave {end}"), |body| {
            body.scope.risk = risk;
            write(body);
        });
    }

    /// Runs `write` with all that it throws caught, and noted in the checksum.
    pub fn catching_all(&mut self, write: impl FnOnce(&mut Self)) {
        let end = self.label();
        self.try_region(&end, self.scope.risk, write);
        self.region(&format!("catch {ANY_EXCEPTION}"), &format!("leave {end}"), |body| body.fold(OBJECT));
        self.mark(&end);
    }

    pub fn protected_region(&mut self, (): ()) -> Option<()> {
        if !self.may_enter_try() {
            return None;
        }
        if self.random.chance(50) {
            self.try_catch(Self::block);
        } else if self.random.chance(60) {
            self.try_catch(Self::try_finally);
        } else {
            self.try_finally();
        }
        Some(())
    }

    fn try_finally(&mut self) {
        let end = self.label();
        self.try_region(&end, self.scope.risk, Self::block);
        let heading = *self.random.pick(&["finally", "finally", "fault"]);
        self.region(heading, "endfinally", |body| {
            body.scope.first_exit = body.exits.len();
            body.block();
        });
        self.mark(&end);
    }

    fn try_catch(&mut self, write: fn(&mut Self)) {
        let end = self.label();
        self.try_region(&end, RISK_WHEN_CAUGHT, write);
        let selective = self.random.below(3);
        for _ in 0..selective {
            let heading = if self.random.chance(50) {
                self.filter();
                String::new()
            } else {
                format!("catch {}", self.random.pick(&SOME_EXCEPTIONS))
            };
            self.handler(&heading, &end);
        }
        if selective == 0 || self.random.chance(80) {
            self.handler(&format!("catch {ANY_EXCEPTION}"), &end);
        }
        self.mark(&end);
    }

    /// A filter runs before the `finally` blocks below it, and what it writes stays written.
    fn filter(&mut self) {
        self.region("filter", "ldc.i4.1; and; endfilter", |body| {
            (body.scope.in_filter, body.scope.first_exit) = (true, body.exits.len());
            body.fold(OBJECT);
            if body.random.chance(60) {
                body.statement();
            }
            body.number(Prim::I32);
        });
    }

    fn handler(&mut self, heading: &str, end: &str) {
        self.region(heading, &format!("leave {end}"), |body| {
            body.scope.in_catch = true;
            body.fold(OBJECT);
            if body.random.chance(60) {
                body.block();
            }
        });
    }
}
