//! Which stress applies to a method: the `JitStress*` knobs, combined as .NET combines them.

use super::Knobs;
use crate::random::Random;

/// The stress for one method.
#[derive(Clone, Copy)]
pub struct Stress {
    knobs: &'static Knobs,
    hash: u32,
    selected: bool,
}

impl Knobs {
    /// `full_name` is the name as the log prints it.
    pub fn stress_for(&'static self, assembly: &str, full_name: &str, hash: u32) -> Stress {
        let listed = self.jit_stress_only.is_empty() || self.jit_stress_only.matches(assembly, full_name);
        Stress { knobs: self, hash, selected: listed && self.jit_stress_range.contains(|| hash) }
    }

    /// Whether any stress knob is set. The IR and the profile are then checked after every pass.
    pub fn is_stressed(&self) -> bool {
        let seeds = [
            self.jit_stress,
            self.jit_stress_regs,
            self.gc_stress,
            self.jit_random_on_stack_replacement,
            self.jit_random_guarded_devirtualization,
            self.jit_random_edge_counts,
        ];
        seeds != [0; 6]
            || !self.jit_stress_mode_names.is_empty()
            || self.jit_offset_on_stack_replacement >= 0
            || self.jit_only_patchpoint > 0
            || self.tailcall_stress
            || self.heap_verify
    }
}

impl Stress {
    /// Whether the mode `STRESS_X` is on. `JitStress` turns it on for `percent` of the methods.
    pub fn is_on(self, mode: &str, percent: u32) -> bool {
        let knobs = self.knobs;
        if !self.selected || knobs.jit_stress_mode_names_not.contains(mode) {
            return false;
        }
        if knobs.jit_stress_mode_names.contains(mode) {
            return true;
        }
        let allowed = knobs.jit_stress_mode_names_allow.is_empty() || knobs.jit_stress_mode_names_allow.contains(mode);
        knobs.jit_stress != 0 && allowed && !knobs.jit_stress_mode_names_only && self.random(mode).chance(percent)
    }

    /// The choices that a mode makes in this method.
    pub fn random(self, mode: &str) -> Random {
        let salt = mode.bytes().fold(self.knobs.jit_stress, |salt, byte| salt.wrapping_mul(33) ^ u32::from(byte));
        super::get().random_for(self.hash, salt)
    }

    /// The bits of `JitStressRegs` that apply to this method.
    pub fn regs(self) -> u32 {
        if self.knobs.jit_stress_regs_range.contains(|| self.hash) { self.knobs.jit_stress_regs } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use crate::knobs::Settings;

    /// Of a thousand methods, those in which `STRESS_A` is on.
    fn stressed(settings: &[(&str, &str)]) -> usize {
        let knobs = Box::leak(Box::new(Settings::from_iter(settings.iter().copied()).to_knobs()));
        (0..1000).filter(|&hash| knobs.stress_for("app", "C:M()", hash).is_on("STRESS_A", 30)).count()
    }

    #[test]
    fn the_knobs_force_forbid_and_narrow_a_mode() {
        let (seed, forced) = (("JitStress", "1"), ("JitStressModeNames", "STRESS_B STRESS_A"));
        assert_eq!(stressed(&[]), 0);
        assert!((250..350).contains(&stressed(&[seed])));
        assert_eq!(stressed(&[forced]), 1000);
        assert_eq!(stressed(&[forced, ("JitStressRange", "0-f")]), 16);
        assert_eq!(stressed(&[forced, ("JitStressOnly", "Other")]), 0);
        assert_eq!(stressed(&[forced, ("JitStressModeNamesNot", "STRESS_A")]), 0);
        assert_eq!(stressed(&[seed, ("JitStressModeNamesAllow", "STRESS_B")]), 0);
        assert_eq!(stressed(&[seed, ("JitStressModeNamesOnly", "1")]), 0);
    }
}
