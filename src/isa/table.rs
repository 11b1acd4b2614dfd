//! The instructions of x86-64-v3, AES and PCLMULQDQ that programs may ask for.
//!
//! A group gives its form, its widths, the shapes of its result and operands, how much of a memory operand it reads,
//! and the operands of the sample from which `dynasm` makes each encoding. An immediate is the last operand.

use super::encoding::op;
use super::row::Form::*;
use super::row::Reads::*;
use super::row::Shape::*;
use super::row::Widths::*;
use super::row::{ABOVE, CARRY, RowData, ZERO};

macro_rules! sample {
    // These have no operand for a sample to show.
    ($name:ident []) => { op!(nop DWORD [rax]) };
    // `dynasm` 5.1 leaves out the bit that makes these work on 64 bits.
    ($name:ident [wide $($operands:tt)*]) => { op!($name $($operands)*).wide(true) };
    // And it takes these only in their older form.
    ($name:ident [sse $($operands:tt)*]) => { op!($name $($operands)*).vex(true) };
    ($name:ident [$($operands:tt)*]) => { op!($name $($operands)*) };
    ($name:ident $mnemonic:ident $operands:tt) => { sample!($mnemonic $operands) };
}

macro_rules! rows {
    ($($form:expr, $widths:ident, $result:ident <- $inputs:tt, $reads:expr, $sample:tt {
        $($name:ident $(= $mnemonic:ident)?)*
    })*) => {
        /// An instruction, by its mnemonic.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[expect(non_camel_case_types, reason = "they read as in a listing")]
        pub enum Row { $($($name,)*)* }

        pub(super) static TABLE: &[RowData] = &[$($(RowData {
            row: Row::$name,
            name: stringify!($name),
            encoding: sample!($name $($mnemonic)? $sample),
            form: $form,
            widths: $widths,
            result: $result,
            inputs: &$inputs,
            reads: $reads,
        },)*)*];
    };
}

rows! {
    Commutative, Both, V <- [V, V], Part(1), [xmm0, xmm0, xmm0] {
        vpaddb vpaddw vpaddd vpaddq vpaddsb vpaddsw vpaddusb vpaddusw vpavgb vpavgw
        vpand vpor vpxor vandps vandpd vorps vorpd vxorps vxorpd vpcmpeqb vpcmpeqw vpcmpeqd vpcmpeqq
        vpmaxsb vpmaxsw vpmaxsd vpmaxub vpmaxuw vpmaxud vpminsb vpminsw vpminsd vpminub vpminuw vpminud
        vpmullw vpmulld vpmulhw vpmulhuw vpmulhrsw vpmuldq vpmuludq vpmaddwd vpsadbw
    }
    // Of two NaNs the first is the result, so no arithmetic on floats commutes.
    Binary, Both, V <- [V, V], Part(1), [xmm0, xmm0, xmm0] {
        vaddps vaddpd vsubps vsubpd vmulps vmulpd vdivps vdivpd vminps vminpd vmaxps vmaxpd
        vaddsubps vaddsubpd vhaddps vhaddpd vhsubps vhsubpd vpandn vandnps vandnpd
        vpsubb vpsubw vpsubd vpsubq vpsubsb vpsubsw vpsubusb vpsubusw vpcmpgtb vpcmpgtw vpcmpgtd vpcmpgtq
        vphaddw vphaddd vphaddsw vphsubw vphsubd vphsubsw vpmaddubsw vpsignb vpsignw vpsignd
        vpsllvd vpsllvq vpsrlvd vpsrlvq vpsravd vpshufb vpermilps vpermilpd vpacksswb vpackssdw vpackuswb vpackusdw
        vpunpcklbw vpunpcklwd vpunpckldq vpunpcklqdq vpunpckhbw vpunpckhwd vpunpckhdq vpunpckhqdq
        vunpcklps vunpcklpd vunpckhps vunpckhpd
    }
    Binary, Both, V <- [V, V, Immediate], Part(1), [xmm0, xmm0, xmm0, 0] {
        vcmpps vcmppd vshufps vshufpd vblendps vblendpd vpblendw vpblendd vpalignr vmpsadbw vdpps
    }
    Blend, Both, V <- [V, V, V], Part(1), [xmm0, xmm0, xmm0, xmm0] { vpblendvb vblendvps vblendvpd }
    Unary, Both, V <- [V], Part(1), [xmm0, [rax]] {
        vmovups vmovshdup vmovsldup vpabsb vpabsw vpabsd vsqrtps vsqrtpd vrcpps vrsqrtps vcvtdq2ps vcvtps2dq vcvttps2dq
    }
    Unary, Both, V <- [V], Part(1), [xmm0, xmm0] { vmovddup }
    Unary, Both, V <- [V, Immediate], Part(1), [xmm0, xmm0, 0] {
        vpshufd vpshufhw vpshuflw vroundps vroundpd vpermilps_imm = vpermilps vpermilpd_imm = vpermilpd
    }

    // By a count in the low 64 bits of a vector, or by an immediate.
    Binary, Both, V <- [V, X], Bytes(16), [xmm0, xmm0, xmm0] { vpsllw vpslld vpsllq vpsrlw vpsrld vpsrlq vpsraw vpsrad }
    Shift, Both, V <- [V, Immediate], Never, [xmm0, xmm0, 0] {
        vpsllw_imm = vpsllw vpslld_imm = vpslld vpsllq_imm = vpsllq vpsrlw_imm = vpsrlw vpsrld_imm = vpsrld
        vpsrlq_imm = vpsrlq vpsraw_imm = vpsraw vpsrad_imm = vpsrad vpslldq vpsrldq
    }

    // Between lanes of different sizes.
    Unary, Both, V <- [X], Part(2), [xmm0, xmm0] {
        vpmovsxbw vpmovzxbw vpmovsxwd vpmovzxwd vpmovsxdq vpmovzxdq vcvtdq2pd vcvtps2pd
    }
    Unary, Both, V <- [X], Part(4), [xmm0, xmm0] { vpmovsxbd vpmovzxbd vpmovsxwq vpmovzxwq }
    Unary, Both, V <- [X], Part(8), [xmm0, xmm0] { vpmovsxbq vpmovzxbq }
    Unary, Both, X <- [V], Part(1), [xmm0, xmm0] { vcvtpd2ps vcvtpd2dq vcvttpd2dq }
    Unary, Both, V <- [X], Bytes(1), [xmm0, xmm0] { vpbroadcastb }
    Unary, Both, V <- [X], Bytes(2), [xmm0, xmm0] { vpbroadcastw }
    Unary, Both, V <- [X], Bytes(4), [xmm0, xmm0] { vpbroadcastd }
    Unary, Both, V <- [X], Bytes(8), [xmm0, xmm0] { vpbroadcastq }

    // Across the halves of 256 bits. `vpermd` and `vpermps` take the indices first.
    Binary, Long, V <- [V, V], Part(1), [ymm0, ymm0, ymm0] { vpermd vpermps }
    Unary, Long, V <- [V, Immediate], Part(1), [ymm0, ymm0, 0] { vpermq vpermpd }
    Binary, Long, V <- [V, V, Immediate], Part(1), [ymm0, ymm0, ymm0, 0] { vperm2i128 }
    Binary, Long, V <- [V, X, Immediate], Bytes(16), [ymm0, ymm0, xmm0, 0] { vinserti128 }
    Extract, Long, X <- [V, Immediate], Never, [xmm0, ymm0, 0] { vextracti128 }

    Binary, Short, V <- [V, V], Part(1), [xmm0, xmm0, xmm0] { vaesenc vaesenclast vaesdec vaesdeclast }
    Binary, Short, V <- [V, V, Immediate], Part(1), [xmm0, xmm0, xmm0, 0] { vdppd vpclmulqdq }
    Unary, Short, V <- [V], Part(1), [xmm0, xmm0] { vphminposuw vaesimc }
    Unary, Short, V <- [V, Immediate], Part(1), [xmm0, xmm0, 0] { vaeskeygenassist }
    Binary, Short, V <- [V, V], Never, [xmm0, xmm0, xmm0] { vmovhlps vmovlhps }
    Binary, Short, V <- [V, V, Immediate], Never, [xmm0, xmm0, xmm0, 0] { vinsertps }

    // On the lowest lane. The others come from the first operand.
    Binary, Short, V <- [V, V], Bytes(4), [xmm0, xmm0, xmm0] {
        vaddss vsubss vmulss vdivss vminss vmaxss vsqrtss vrcpss vrsqrtss vcvtss2sd
    }
    Binary, Short, V <- [V, V], Bytes(8), [xmm0, xmm0, xmm0] {
        vaddsd vsubsd vmulsd vdivsd vminsd vmaxsd vsqrtsd vcvtsd2ss
    }
    Binary, Short, V <- [V, V, Immediate], Bytes(4), [xmm0, xmm0, xmm0, 0] { vcmpss vroundss }
    Binary, Short, V <- [V, V, Immediate], Bytes(8), [xmm0, xmm0, xmm0, 0] { vcmpsd vroundsd }

    Fused, Both, V <- [V, V, V], Part(1), [xmm0, xmm0, xmm0] {
        vfmadd132ps vfmsub132ps vfnmadd132ps vfnmsub132ps vfmaddsub132ps vfmsubadd132ps
    }
    Fused, Both, V <- [V, V, V], Part(1), [wide xmm0, xmm0, xmm0] {
        vfmadd132pd vfmsub132pd vfnmadd132pd vfnmsub132pd vfmaddsub132pd vfmsubadd132pd
    }
    Fused, Short, V <- [V, V, V], Bytes(4), [xmm0, xmm0, xmm0] { vfmadd132ss vfmsub132ss vfnmadd132ss vfnmsub132ss }
    Fused, Short, V <- [V, V, V], Bytes(8), [xmm0, xmm0, xmm0] { vfmadd132sd vfmsub132sd vfnmadd132sd vfnmsub132sd }

    // From integer registers.
    Unary, Short, V <- [I32], Bytes(4), [xmm0, eax] { vmovd }
    Unary, Short, V <- [I64], Bytes(8), [xmm0, rax] { vmovq }
    Binary, Short, V <- [V, I32, Immediate], Bytes(4), [xmm0, xmm0, eax, 0] { vpinsrb vpinsrw vpinsrd }
    Binary, Short, V <- [V, I64, Immediate], Bytes(8), [xmm0, xmm0, rax, 0] { vpinsrq }
    Binary, Short, V <- [V, I32], Bytes(4), [xmm0, xmm0, eax] { vcvtsi2ss vcvtsi2sd }
    Binary, Short, V <- [V, I64], Bytes(8), [xmm0, xmm0, rax] { vcvtsi2ss_64 = vcvtsi2ss vcvtsi2sd_64 = vcvtsi2sd }

    // To integer registers.
    Extract, Short, I32 <- [V], Never, [eax, xmm0] { vmovd_out = vmovd }
    Extract, Short, I64 <- [V], Never, [rax, xmm0] { vmovq_out = vmovq }
    Extract, Short, I32 <- [V, Immediate], Never, [eax, xmm0, 0] { vpextrb vpextrd }
    Extract, Short, I32 <- [V, Immediate], Never, [WORD [rax], xmm0, 0] { vpextrw }
    Extract, Short, I64 <- [V, Immediate], Never, [rax, xmm0, 0] { vpextrq }
    Unary, Both, I32 <- [V], Never, [sse eax, xmm0] { vpmovmskb = pmovmskb vmovmskps = movmskps vmovmskpd = movmskpd }
    Unary, Short, I32 <- [V], Bytes(8), [eax, xmm0] { vcvtss2si vcvtsd2si vcvttss2si vcvttsd2si }
    Unary, Short, I64 <- [V], Bytes(8), [rax, xmm0] {
        vcvtss2si_64 = vcvtss2si vcvtsd2si_64 = vcvtsd2si vcvttss2si_64 = vcvttss2si vcvttsd2si_64 = vcvttsd2si
    }
    Test(ZERO), Both, I32 <- [V, V], Part(1), [xmm0, xmm0] { vptest_z = vptest vtestps_z = vtestps vtestpd_z = vtestpd }
    Test(CARRY), Both, I32 <- [V, V], Part(1), [xmm0, xmm0] { vptest_c = vptest vtestps_c = vtestps vtestpd_c = vtestpd }
    Test(ABOVE), Both, I32 <- [V, V], Part(1), [xmm0, xmm0] {
        vptest_nzc = vptest vtestps_nzc = vtestps vtestpd_nzc = vtestpd
    }

    // On integers alone. `bextr` and `bzhi` take the control first.
    Binary, Short, I32 <- [I32, I32], Bytes(4), [eax, eax, eax] { pdep pext bextr bzhi }
    Binary, Short, I64 <- [I64, I64], Bytes(8), [rax, rax, rax] {
        pdep_64 = pdep pext_64 = pext bextr_64 = bextr bzhi_64 = bzhi
    }
    Binary, Short, I32 <- [I32, I32], Bytes(4), [eax, sil] { crc32_8 = crc32 }
    Binary, Short, I32 <- [I32, I32], Bytes(4), [eax, eax] { crc32 }
    Binary, Short, I64 <- [I64, I64], Bytes(8), [rax, rax] { crc32_64 = crc32 }
    Divide, Short, I64 <- [I64, I64, I64], Bytes(8), [rax] { div }

    // On memory.
    MaskLoad, Both, V <- [I64, V], Never, [xmm0, xmm0, [rax]] { vpmaskmovd }
    MaskLoad, Both, V <- [I64, V], Never, [wide xmm0, xmm0, [rax]] { vpmaskmovq }
    MaskStore, Both, Void <- [I64, V, V], Never, [[rax], xmm0, xmm0] { vpmaskmovd_out = vpmaskmovd }
    MaskStore, Both, Void <- [I64, V, V], Never, [wide [rax], xmm0, xmm0] { vpmaskmovq_out = vpmaskmovq }
    ByteStore, Short, Void <- [I64, V, V], Never, [xmm0, xmm0] { vmaskmovdqu }
    Gather, Both, V <- [I64, V, V, V, Immediate], Never, [xmm0, [rax + xmm1], xmm2] { vpgatherdd }
    Gather, Both, V <- [I64, V, V, V, Immediate], Never, [wide xmm0, [rax + xmm1], xmm2] { vpgatherqq }
    Gather, Both, V <- [I64, V, V, X, Immediate], Never, [wide xmm0, [rax + xmm1], xmm2] { vpgatherdq }
    Gather, Both, X <- [I64, X, X, V, Immediate], Never, [xmm0, [rax + xmm1], xmm2] { vpgatherqd }
    Prefetch, Short, Void <- [I64], Never, [[rax]] { prefetcht0 prefetcht1 prefetcht2 prefetchnta }
    Bare, Short, Void <- [], Never, [] { lfence sfence mfence pause }
}
