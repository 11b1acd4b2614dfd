//! The instruction sets that the processor has and the `Enable*` knobs allow.

use std::sync::OnceLock;

use crate::knobs;

#[derive(Clone, Copy)]
pub struct Features {
    pub sse41: bool,
    pub popcnt: bool,
    pub lzcnt: bool,
    pub avx: bool,
    pub avx2: bool,
    pub bmi1: bool,
    pub bmi2: bool,
    pub fma: bool,
    /// With PCLMULQDQ.
    pub aes: bool,
}

/// Whether programs get vectors and the classes of x86 instructions: all of x86-64-v3, or none.
pub fn has_vectors() -> bool {
    let Features { popcnt, lzcnt, bmi1, bmi2, fma, .. } = features();
    popcnt && lzcnt && bmi1 && bmi2 && fma
}

/// Whether `Vector256` says that it is accelerated.
pub fn prefers_long_vectors() -> bool {
    has_vectors() && allows_256(knobs::get().preferred_vector_bit_width.0)
}

/// The size of a `Vector<T>`.
pub fn vector_t_bytes() -> u32 {
    if prefers_long_vectors() && allows_256(knobs::get().max_vector_t_bit_width.0) { 32 } else { 16 }
}

/// As on .NET, a limit that no vector meets is none.
fn allows_256(limit: u32) -> bool {
    !(128..256).contains(&limit)
}

/// What `cpuid` leaves in `eax`, `ebx`, `ecx` and `edx`.
pub fn identify(leaf: u32, subleaf: u32) -> [u32; 4] {
    let answer = std::arch::x86_64::__cpuid_count(leaf, subleaf);
    [answer.eax, answer.ebx, answer.ecx, answer.edx]
}

pub fn features() -> Features {
    static FEATURES: OnceLock<Features> = OnceLock::new();
    *FEATURES.get_or_init(|| {
        let knobs = knobs::get();
        // As on .NET, each level needs the one before it.
        let sse42_level = knobs.enable_hw_intrinsic && knobs.enable_sse42 && is_x86_feature_detected!("sse4.2");
        let sse41 = sse42_level && knobs.enable_sse41;
        let avx = sse41 && knobs.enable_avx && is_x86_feature_detected!("avx");
        let avx2 = avx && knobs.enable_avx2 && is_x86_feature_detected!("avx2");
        Features {
            sse41,
            popcnt: sse42_level && knobs.enable_popcnt && is_x86_feature_detected!("popcnt"),
            lzcnt: avx2 && knobs.enable_lzcnt && is_x86_feature_detected!("lzcnt"),
            avx,
            avx2,
            bmi1: avx2 && knobs.enable_bmi1 && is_x86_feature_detected!("bmi1"),
            bmi2: avx2 && knobs.enable_bmi2 && is_x86_feature_detected!("bmi2"),
            fma: avx2 && is_x86_feature_detected!("fma"),
            aes: knobs.enable_aes && is_x86_feature_detected!("aes") && is_x86_feature_detected!("pclmulqdq"),
        }
    })
}
