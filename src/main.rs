//! osrjit runs .NET IL. `docs/architecture.md` is the map; a module uses only those listed after it there.

// See `cli::start`.
#![cfg_attr(not(test), no_main)]

#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
compile_error!("osrjit generates x86-64 code and maps its memory the Linux way: it builds for x86-64 Linux only");

mod abi;
mod allocator;
mod asm;
mod cli;
mod corelib;
mod files;
mod host;
mod il;
mod interp;
mod isa;
mod jit;
mod knobs;
mod lab;
mod metadata;
mod output;
mod overlay;
mod profile;
mod random;
mod runtime;
mod tiering;
mod types;

#[global_allocator]
static ALLOCATOR: allocator::Allocator = allocator::Allocator;

// SAFETY: without Rust's own start, nothing else has this name.
#[cfg_attr(not(test), unsafe(no_mangle))]
extern "C" fn main() -> ! {
    std::process::exit(cli::main().into())
}
