//! `Math` and `MathF` call the C library, as .NET does, so the last digits agree.

use super::{Table, pure};

/// The second type, if there is one.
macro_rules! either {
    ($usual:ty) => {
        $usual
    };
    ($usual:ty, $other:ty) => {
        $other
    };
}

/// Each name is followed by the C functions for `double` and for `float`, and by their parameters.
macro_rules! c_functions {
    ($($name:literal $double:ident $single:ident ($($parameter:ident $(: $other:ty)?),*) $(-> $result:ty)?,)*) => {
        unsafe extern "C" {$(
            fn $double($($parameter: either!(f64 $(, $other)?)),*) -> either!(f64 $(, $result)?);
            fn $single($($parameter: either!(f32 $(, $other)?)),*) -> either!(f32 $(, $result)?);
        )*}

        pub const TABLE: Table = &[
            ("System.Math", &[$(($name, pure!($double $(, either!(f64 $(, $other)?))*))),*]),
            ("System.MathF", &[$(($name, pure!($single $(, either!(f32 $(, $other)?))*))),*]),
        ];
    };
}

c_functions! {
    "Sin" sin sinf (x),
    "Cos" cos cosf (x),
    "Tan" tan tanf (x),
    "Asin" asin asinf (x),
    "Acos" acos acosf (x),
    "Atan" atan atanf (x),
    "Sinh" sinh sinhf (x),
    "Cosh" cosh coshf (x),
    "Tanh" tanh tanhf (x),
    "Asinh" asinh asinhf (x),
    "Acosh" acosh acoshf (x),
    "Atanh" atanh atanhf (x),
    "Exp" exp expf (x),
    "Log" log logf (x),
    "Log2" log2 log2f (x),
    "Log10" log10 log10f (x),
    // Under its usual names, the linker would take Rust's own, which rounds otherwise.
    "Cbrt" cbrtf64 cbrtf32 (x),
    "Atan2" atan2 atan2f (y, x),
    "Pow" pow powf (x, y),
    "IEEERemainder" remainder remainderf (x, y),
    "NextAfter" nextafter nextafterf (x, y),
    "FusedMultiplyAdd" fma fmaf (x, y, z),
    "ScaleB" scalbn scalbnf (x, n: i32),
    "Exponent" ilogb ilogbf (x) -> i32,
}
