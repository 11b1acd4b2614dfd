//! PerfScore: about how many cycles an instruction takes. `docs/disassembly.md` has the table.

use iced_x86::{Instruction, Mnemonic, OpKind};

const SIMPLE: f64 = 0.25;
const MEMORY_ACCESS: f64 = 1.0;

pub fn of(inst: &Instruction) -> f64 {
    use Mnemonic::*;
    let cost = match inst.mnemonic() {
        Nop | Lea => return SIMPLE,
        Div | Idiv => 14.0,
        Divss | Divsd | Vdivss | Vdivsd | Vdivps | Vdivpd | Sqrtss | Sqrtsd | Vsqrtss | Vsqrtsd | Vsqrtps | Vsqrtpd => {
            12.0
        }
        Mfence | Lfence | Sfence | Pause => 20.0,
        Vpgatherdd | Vpgatherdq | Vpgatherqd | Vpgatherqq | Vmaskmovdqu => 12.0,
        Vdpps | Vdppd | Vmpsadbw | Vpclmulqdq | Vpmaskmovd | Vpmaskmovq => 4.0,
        Call => 3.0,
        Imul | Mul | Crc32 | Pdep | Pext => 2.0,
        Push | Pop | Ret => 1.0,
        Movaps | Movups | Movss | Movsd | Xorps | Vmovaps | Vmovups | Vmovss | Vmovsd | Vxorps => SIMPLE,
        _ if inst.op0_kind() == OpKind::NearBranch64 => 1.0,
        _ if (0..inst.op_count()).any(|operand| is_vector_register(inst, operand)) => 2.0,
        _ => SIMPLE,
    };
    cost + if inst.op_kinds().any(|kind| kind == OpKind::Memory) { MEMORY_ACCESS } else { 0.0 }
}

fn is_vector_register(inst: &Instruction, operand: u32) -> bool {
    (iced_x86::Register::XMM0..=iced_x86::Register::YMM31).contains(&inst.op_register(operand))
}
