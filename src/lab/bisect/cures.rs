//! The knobs of a release .NET that make a failure go away. Each turns one feature off.

use super::Failure;
use crate::knobs::Settings;
use crate::lab::reference::Reference;
use anyhow::Result;
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub struct Cure {
    pub knob: &'static str,
    pub value: &'static str,
    pub feature: &'static str,
}

const fn cure(knob: &'static str, value: &'static str, feature: &'static str) -> Cure {
    Cure { knob, value, feature }
}

const INLINING: Cure = cure("JitNoInline", "1", "inlining");
const WITH_TIERS: Cure = cure("TieredCompilation", "1", "optimizing at the first call");
const OF_TIERING: [Cure; 4] = [
    cure("TieredCompilation", "0", "tiering"),
    cure("TC_OnStackReplacement", "0", "OSR"),
    cure("TieredPGO", "0", "PGO"),
    cure("JitEnableGuardedDevirtualization", "0", "guarded devirtualization"),
];
const OF_OPTIMIZER: [Cure; 13] = [
    cure("JitObjectStackAllocation", "0", "objects on the stack"),
    cure("JitEnablePhysicalPromotion", "0", "physical promotion"),
    cure("JitEnableHeadTailMerge", "0", "head and tail merging"),
    cure("JitEnableCrossBlockLocalAssertionProp", "0", "local assertions across blocks"),
    cure("JitLoopInversionSizeLimit", "0", "loop inversion"),
    cure("JitCloneLoopsSizeLimit", "0", "loop cloning"),
    cure("JitEnableInductionVariableOpts", "0", "induction variables"),
    cure("JitEnableStrengthReduction", "0", "strength reduction"),
    cure("JitConstCSE", "1", "CSE of constants"),
    cure("JitDisableSimdVN", "3", "value numbers of vectors"),
    cure("EnableEHWriteThru", "0", "registers across handlers"),
    cure("EnableMultiRegLocals", "0", "locals in several registers"),
    cure("JitEnregStructLocals", "0", "structs in registers"),
];
/// Each takes away all that those before it do.
const OF_PROCESSOR: [Cure; 5] = [
    cure("EnableAVX512", "0", "AVX-512"),
    cure("EnableAVX2", "0", "AVX2"),
    cure("EnableAVX", "0", "AVX"),
    cure("EnableSSE42", "0", "SSE4.2"),
    cure("EnableHWIntrinsic", "0", "hardware intrinsics"),
];

impl Cure {
    pub fn applied_to(&self, settings: &Settings) -> Settings {
        settings.with(self.knob, self.value)
    }
}

impl fmt::Display for Cure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "DOTNET_{}={}, so it needs {}", self.knob, self.value, self.feature)
    }
}

pub fn is_tiered(settings: &Settings) -> bool {
    settings.get("TieredCompilation").is_none() || settings.is_on("TieredCompilation")
}

impl Failure<'_> {
    /// The knobs that each make the program agree with Tier0. Of instruction sets, only the newest that does.
    pub fn cures(&self) -> Result<Vec<Cure>> {
        let mut cures = self.those_that_cure(if is_tiered(self.settings) { &OF_TIERING } else { &[WITH_TIERS] })?;
        cures.extend(self.those_that_cure(&[INLINING])?);
        cures.extend(self.cures_of_optimizer()?);
        let is_cured_on = |processor: &Cure| -> Result<bool> {
            // A program may show which vectors it has, or die for want of them.
            let settings = processor.applied_to(self.settings);
            let reference = Reference::new(self.reference.subject.again(), &settings)?;
            Ok(reference.defect().is_none() && reference.difference(&reference.subject.run(&settings)?).is_none())
        };
        for processor in &OF_PROCESSOR {
            if is_cured_on(processor)? {
                cures.push(*processor);
                break;
            }
        }
        Ok(cures)
    }

    /// Those cures that turn off one optimization. Most often there are none, which one run shows.
    pub fn cures_of_optimizer(&self) -> Result<Vec<Cure>> {
        if self.is_cured_by(&OF_OPTIMIZER)? { self.those_that_cure(&OF_OPTIMIZER) } else { Ok(Vec::new()) }
    }

    fn those_that_cure(&self, suspects: &[Cure]) -> Result<Vec<Cure>> {
        let if_it_cures = |&suspect: &Cure| Ok(self.is_cured_by(&[suspect])?.then_some(suspect));
        suspects.iter().map(if_it_cures).filter_map(Result::transpose).collect()
    }

    fn is_cured_by(&self, cures: &[Cure]) -> Result<bool> {
        let settings = cures.iter().fold(self.settings.clone(), |settings, cure| cure.applied_to(&settings));
        Ok(settings != *self.settings && self.reference.difference(&self.reference.subject.run(&settings)?).is_none())
    }
}
