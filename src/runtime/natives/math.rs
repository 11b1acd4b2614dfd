//! `Math` and `MathF` call the C library, as .NET does, so the last digits agree.

use super::{Table, pure};

/// Only the addresses are taken: the declarations in C# give the signatures.
macro_rules! c_functions {
    ($($name:literal $double:ident $single:ident,)*) => {
        unsafe extern "C" {
            $(fn $double(); fn $single();)*
        }

        pub const TABLE: Table = &[("Math", &[$(($name, pure!($double))),*]), ("MathF", &[$(($name, pure!($single))),*])];
    };
}

c_functions! {
    "Sin" sin sinf,
    "Cos" cos cosf,
    "Tan" tan tanf,
    "Asin" asin asinf,
    "Acos" acos acosf,
    "Atan" atan atanf,
    "Sinh" sinh sinhf,
    "Cosh" cosh coshf,
    "Tanh" tanh tanhf,
    "Asinh" asinh asinhf,
    "Acosh" acosh acoshf,
    "Atanh" atanh atanhf,
    "Exp" exp expf,
    "Log" log logf,
    "Log2" log2 log2f,
    "Log10" log10 log10f,
    // Under its usual names, the linker would take Rust's own, which rounds otherwise.
    "Cbrt" cbrtf64 cbrtf32,
    "Atan2" atan2 atan2f,
    "Pow" pow powf,
    "Hypot" hypot hypotf,
    "IEEERemainder" remainder remainderf,
    "NextAfter" nextafter nextafterf,
    "FusedMultiplyAdd" fma fmaf,
    "ScaleB" scalbn scalbnf,
    "Exponent" ilogb ilogbf,
}
