//! Calls, with the loads that find their target and the probes that record it.

use smallvec::SmallVec;

use super::Builder;
use crate::il;
use crate::jit::ir::*;
use crate::profile;
use crate::types::layout;

impl Builder<'_, '_> {
    /// Emits all that precedes the call itself.
    pub(super) fn prepare_call(&mut self, from: &il::Call, results: SmallVec<[Ty; 4]>) -> Call {
        let mut args: SmallVec<[Value; 4]> = from.args.iter().map(|&arg| self.operand(arg)).collect();
        let callee = match from.callee {
            il::Callee::Direct(method) => Callee::Method(method),
            il::Callee::Pointer(code) => {
                let code = self.read_as(code, Ty::I64);
                self.at.check_not_null(code);
                Callee::Pointer(code)
            }
            il::Callee::Virtual(method) => {
                args[0] = self.at.reinterpret(args[0], Ty::Ref);
                self.record(from.site, args[0], profile::record_class as *const (), "record_class");
                self.at.check_not_null(args[0]);
                Callee::Virtual(method, self.at.handle_of(args[0]))
            }
            il::Callee::Delegate => {
                let delegate = self.at.reinterpret(args[0], Ty::Ref);
                let part = |offset: u32| Address::new(delegate, offset as i32, Region::Shape);
                self.record(from.site, delegate, profile::record_delegate as *const (), "record_delegate");
                self.at.check_not_null(delegate);
                let code = self.at.load(Access::I64, part(layout::DELEGATE_CODE));
                args[0] = self.at.load(Access::Ref, part(layout::DELEGATE_RECEIVER));
                Callee::Pointer(code)
            }
        };
        let mut call = Call { callee, args, results, profile_site: from.site, can_fail: true };
        if let Callee::Method(method) = callee {
            call.bind(method);
        }
        call
    }

    fn record(&mut self, site: Option<u32>, receiver: Value, recorder: *const (), name: &'static str) {
        let Some(histogram) = self.probes.zip(site).and_then(|(probes, site)| probes.histogram(site)) else { return };
        let args = [self.at.long(std::ptr::from_ref(histogram) as i64), receiver];
        self.at.call(Call::new(Callee::Leaf { address: recorder as u64, name, pure: false }, &args, &[]));
    }
}
