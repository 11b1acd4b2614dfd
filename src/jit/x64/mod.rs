//! Instruction selection, register allocation and emission for x86-64.
