//! Which row each method of the `X86` classes is.

use crate::isa::{Lane, Row};

/// The type of a vector's elements.
#[derive(Clone, Copy)]
pub struct Element {
    pub lane: Lane,
    pub is_signed: bool,
}

impl Element {
    /// As [`Row::for_lane`]. Also, `%` is `s` or `u` by the sign, `~` is `u` or nothing, and `$` names a lane and its pair.
    pub fn row(self, pattern: &str) -> Option<Row> {
        let (sign, unsigned) = if self.is_signed { ("s", "") } else { ("u", "u") };
        let pair = ["bw", "wd", "dq", "qdq"][self.lane.bytes().ilog2() as usize];
        Row::for_lane(&pattern.replace('%', sign).replace('~', unsigned).replace('$', pair), self.lane)
    }
}

/// For a method whose arguments are the row's operands, in order. `element` is that of the first.
pub fn plain(name: &str, element: Element) -> Option<Row> {
    let (on_integers, on_floats) = match (name, element.lane) {
        ("Abs", _) => ("vpabs#", ""),
        ("Add", _) => ("vpadd#", "vaddp@"),
        ("AddSaturate", _) => ("vpadd~s#", ""),
        ("AddScalar", _) => ("", "vadds@"),
        ("AddSubtract", _) => ("", "vaddsubp@"),
        ("AlignRight", _) => ("vpalignr", ""),
        ("And", _) => ("vpand", "vandp@"),
        ("AndNot", _) => ("vpandn", "vandnp@"),
        ("Average", _) => ("vpavg#", ""),
        ("Blend", _) => ("vpblend#", "vblendp@"),
        ("BlendVariable", _) => ("vpblendvb", "vblendvp@"),
        ("BroadcastScalarToVector128" | "BroadcastScalarToVector256", _) => ("vpbroadcast#", "vpbroadcast#"),
        ("CarrylessMultiply", _) => ("vpclmulqdq", ""),
        ("Compare", _) => ("", "vcmpp@"),
        ("CompareEqual", _) => ("vpcmpeq#", ""),
        ("CompareGreaterThan", _) => ("vpcmpgt#", ""),
        ("CompareScalar", _) => ("", "vcmps@"),
        ("ConvertToInt32" | "ConvertToUInt32", _) => ("vmovd_out", "vcvts@2si"),
        ("ConvertToInt32WithTruncation", _) => ("", "vcvtts@2si"),
        ("ConvertToInt64" | "ConvertToUInt64", _) => ("vmovq_out", "vcvts@2si_64"),
        ("ConvertToInt64WithTruncation", _) => ("", "vcvtts@2si_64"),
        ("ConvertToVector128Double" | "ConvertToVector256Double", _) => ("vcvtdq2pd", "vcvtps2pd"),
        ("ConvertToVector128Single" | "ConvertToVector256Single", _) => ("vcvtdq2ps", "vcvtpd2ps"),
        ("ConvertToVector128Int16" | "ConvertToVector256Int16", _) => (extension(element, 0), ""),
        ("ConvertToVector128Int32" | "ConvertToVector256Int32", _) => (extension(element, 1), "vcvtp@2dq"),
        ("ConvertToVector128Int64" | "ConvertToVector256Int64", _) => (extension(element, 2), ""),
        ("ConvertToVector128Int32WithTruncation" | "ConvertToVector256Int32WithTruncation", _) => ("", "vcvttp@2dq"),
        ("Decrypt", _) => ("vaesdec", ""),
        ("DecryptLast", _) => ("vaesdeclast", ""),
        ("Divide", _) => ("", "vdivp@"),
        ("DivideScalar", _) => ("", "vdivs@"),
        ("DotProduct", _) => ("", "vdpp@"),
        ("DuplicateEvenIndexed", Lane::F32) | ("MoveLowAndDuplicate", _) => ("", "vmovsldup"),
        ("DuplicateEvenIndexed" | "MoveAndDuplicate", _) => ("", "vmovddup"),
        ("DuplicateOddIndexed" | "MoveHighAndDuplicate", _) => ("", "vmovshdup"),
        ("Encrypt", _) => ("vaesenc", ""),
        ("EncryptLast", _) => ("vaesenclast", ""),
        ("Extract", _) => ("vpextr#", "vpermilps_imm"),
        ("ExtractVector128", _) => ("vextracti128", "vextracti128"),
        ("HorizontalAdd", _) => ("vphadd#", "vhaddp@"),
        ("HorizontalAddSaturate", _) => ("vphaddsw", ""),
        ("HorizontalSubtract", _) => ("vphsub#", "vhsubp@"),
        ("HorizontalSubtractSaturate", _) => ("vphsubsw", ""),
        ("Insert", _) => ("vpinsr#", "vinsertps"),
        ("InsertVector128", _) => ("vinserti128", "vinserti128"),
        ("InverseMixColumns", _) => ("vaesimc", ""),
        ("KeygenAssist", _) => ("vaeskeygenassist", ""),
        ("LoadAndDuplicateToVector128", _) => ("", "vpbroadcastq"),
        ("Max", _) => ("vpmax%#", "vmaxp@"),
        ("MaxScalar", _) => ("", "vmaxs@"),
        ("Min", _) => ("vpmin%#", "vminp@"),
        ("MinHorizontal", _) => ("vphminposuw", ""),
        ("MinScalar", _) => ("", "vmins@"),
        ("MoveHighToLow", _) => ("", "vmovhlps"),
        ("MoveLowToHigh", _) => ("", "vmovlhps"),
        ("MoveMask", _) => ("vpmovmskb", "vmovmskp@"),
        ("MultipleSumAbsoluteDifferences", _) => ("vmpsadbw", ""),
        ("Multiply", _) => ("vpmul~dq", "vmulp@"),
        ("MultiplyAdd", _) => ("", "vfmadd132p@"),
        ("MultiplyAddAdjacent", Lane::I8) => ("vpmaddubsw", ""),
        ("MultiplyAddAdjacent", _) => ("vpmaddwd", ""),
        ("MultiplyAddNegated", _) => ("", "vfnmadd132p@"),
        ("MultiplyAddNegatedScalar", _) => ("", "vfnmadd132s@"),
        ("MultiplyAddScalar", _) => ("", "vfmadd132s@"),
        ("MultiplyAddSubtract", _) => ("", "vfmaddsub132p@"),
        ("MultiplyHigh", _) => ("vpmulh~w", ""),
        ("MultiplyHighRoundScale", _) => ("vpmulhrsw", ""),
        ("MultiplyLow", _) => ("vpmull#", ""),
        ("MultiplyScalar", _) => ("", "vmuls@"),
        ("MultiplySubtract", _) => ("", "vfmsub132p@"),
        ("MultiplySubtractAdd", _) => ("", "vfmsubadd132p@"),
        ("MultiplySubtractNegated", _) => ("", "vfnmsub132p@"),
        ("MultiplySubtractNegatedScalar", _) => ("", "vfnmsub132s@"),
        ("MultiplySubtractScalar", _) => ("", "vfmsub132s@"),
        ("Or", _) => ("vpor", "vorp@"),
        ("PackSignedSaturate", Lane::I16) => ("vpacksswb", ""),
        ("PackSignedSaturate", _) => ("vpackssdw", ""),
        ("PackUnsignedSaturate", Lane::I16) => ("vpackuswb", ""),
        ("PackUnsignedSaturate", _) => ("vpackusdw", ""),
        ("Permute", _) => ("", "vpermilp@_imm"),
        ("Permute2x128", _) => ("vperm2i128", "vperm2i128"),
        ("Permute4x64", _) => ("vpermq", "vpermpd"),
        ("PermuteVar", _) => ("", "vpermilp@"),
        ("Reciprocal", _) => ("", "vrcpps"),
        ("ReciprocalScalar", _) => ("", "vrcpss"),
        ("ReciprocalSqrt", _) => ("", "vrsqrtps"),
        ("ReciprocalSqrtScalar", _) => ("", "vrsqrtss"),
        ("ShiftLeftLogical", _) => ("vpsll#", ""),
        ("ShiftLeftLogical128BitLane", _) => ("vpslldq", ""),
        ("ShiftLeftLogicalVariable", _) => ("vpsllv#", ""),
        ("ShiftRightArithmetic", _) => ("vpsra#", ""),
        ("ShiftRightArithmeticVariable", _) => ("vpsravd", ""),
        ("ShiftRightLogical", _) => ("vpsrl#", ""),
        ("ShiftRightLogical128BitLane", _) => ("vpsrldq", ""),
        ("ShiftRightLogicalVariable", _) => ("vpsrlv#", ""),
        ("Shuffle", _) => ("vpshuf#", "vshufp@"),
        ("ShuffleHigh", _) => ("vpshufhw", ""),
        ("ShuffleLow", _) => ("vpshuflw", ""),
        ("Sign", _) => ("vpsign#", ""),
        ("Sqrt", _) => ("", "vsqrtp@"),
        ("SqrtScalar", _) => ("", "vsqrts@"),
        ("Subtract", _) => ("vpsub#", "vsubp@"),
        ("SubtractSaturate", _) => ("vpsub~s#", ""),
        ("SubtractScalar", _) => ("", "vsubs@"),
        ("SumAbsoluteDifferences", _) => ("vpsadbw", ""),
        ("TestC", _) => ("vptest_c", "vtestp@_c"),
        ("TestNotZAndNotC", _) => ("vptest_nzc", "vtestp@_nzc"),
        ("TestZ", _) => ("vptest_z", "vtestp@_z"),
        ("UnpackHigh", _) => ("vpunpckh$", "vunpckhp@"),
        ("UnpackLow", _) => ("vpunpckl$", "vunpcklp@"),
        ("Xor", _) => ("vpxor", "vxorp@"),
        _ => return None,
    };
    element.row(if element.lane.is_float() { on_floats } else { on_integers })
}

/// To lanes of 16, 32 or 64 bits, counted from 0.
fn extension(from: Element, to: usize) -> &'static str {
    if from.is_signed {
        ["vpmovsx#w", "vpmovsx#d", "vpmovsx#q"][to]
    } else {
        ["vpmovzx#w", "vpmovzx#d", "vpmovzx#q"][to]
    }
}

/// For a method on floats whose name stands for the row's immediate.
pub fn with_implied_immediate(name: &str, element: Element) -> Option<(Row, i32)> {
    let (pattern, immediate) = if let Some(relation) = name.strip_prefix("CompareScalar") {
        ("vcmps@", predicate(relation)?)
    } else if let Some(relation) = name.strip_prefix("Compare") {
        ("vcmpp@", predicate(relation)?)
    } else if let Some(direction) = name.strip_suffix("Scalar") {
        ("vrounds@", rounding(direction)?)
    } else {
        ("vroundp@", rounding(name)?)
    };
    Some((element.row(pattern).filter(|_| element.lane.is_float())?, immediate))
}

fn predicate(relation: &str) -> Option<i32> {
    Some(match relation {
        "Equal" => 0,
        "LessThan" => 1,
        "LessThanOrEqual" => 2,
        "Unordered" => 3,
        "NotEqual" => 4,
        "NotLessThan" => 5,
        "NotLessThanOrEqual" => 6,
        "Ordered" => 7,
        "NotGreaterThanOrEqual" => 9,
        "NotGreaterThan" => 10,
        "GreaterThanOrEqual" => 13,
        "GreaterThan" => 14,
        _ => return None,
    })
}

fn rounding(direction: &str) -> Option<i32> {
    Some(match direction {
        "RoundCurrentDirection" => 4,
        "RoundToNearestInteger" => 8,
        "Floor" | "RoundToNegativeInfinity" => 9,
        "Ceiling" | "RoundToPositiveInfinity" => 10,
        "RoundToZero" => 11,
        _ => return None,
    })
}

/// For a method that has neither a vector nor a result.
pub fn hint(name: &str) -> Option<Row> {
    Some(match name {
        "LoadFence" => Row::lfence,
        "StoreFence" => Row::sfence,
        "MemoryFence" => Row::mfence,
        "Pause" => Row::pause,
        "Prefetch0" => Row::prefetcht0,
        "Prefetch1" => Row::prefetcht1,
        "Prefetch2" => Row::prefetcht2,
        "PrefetchNonTemporal" => Row::prefetchnta,
        _ => return None,
    })
}
