//! Random programs that are valid on .NET, terminate, and print checksums of all that they compute.
//!
//! A program is written as text, in one pass, by productions that each leave a value of a known type on the
//! stack. It ends because every loop has a counter that nothing else writes, and a method calls only earlier
//! ones, or itself with a smaller depth. It has one meaning because it stays clear of what ECMA-335 leaves open:
//! shift counts are masked, the NaNs that arithmetic makes are hashed alike, an address is only ever compared, and
//! nothing depends on when an object dies.
//!
//! Each program favours some productions and lacks others, which finds more than one fixed mix would.

/// Appends instructions, separated by `; `, to a [`body::Body`].
macro_rules! emit {
    ($body:expr, $($format:tt)*) => {{
        let code = format!($($format)*);
        $body.emit(&code)
    }};
}

mod body;
mod calls;
mod generics;
mod guards;
mod handlers;
mod hazards;
mod instructions;
mod loops;
mod numbers;
mod objects;
mod places;
mod roots;
mod statements;
mod types;
mod vectors;
mod views;
mod world;

use crate::random::Random;
use body::Body;
use calls::{Callee, Signature};
use types::{Element, INT, NODE_CLASSES, Type};
use world::{Static, World};

/// The part that all programs share. It ends inside the class `Prog`.
const PRELUDE: &str = include_str!("prelude.il");
/// The classes that `Main` and the modules of the same names use.
const CLASSES: [&str; 5] = [
    include_str!("generics.il"),
    include_str!("hazards.il"),
    include_str!("roots.il"),
    include_str!("views.il"),
    include_str!("tiers.il"),
];
/// The static methods that delegates and function pointers lead to.
const STATIC_STEPS: usize = 2;
/// One seed in so many has x86 intrinsics, for which its program runs on .NET's library if that is installed.
const SEEDS_PER_INTRINSICS: u64 = 8;

/// A method is called this often before `Main` waits for Tier1, and as often after.
pub const CALLS_PER_ROUND: usize = 4;

/// Whose optimizer a program is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Osrjit,
    /// .NET's may assume that no string changes, and that an array is reached only as what it is.
    OtherRuntime,
}

/// The program of this seed.
pub fn generate(seed: u64, target: Target) -> String {
    let random = &mut Random::new(seed);
    let mut world = World::new(random, target == Target::Osrjit);
    let mut methods = String::new();

    for _ in 0..1 + random.below(2) {
        methods += &add_static_method(&mut world, random, 4);
    }
    // Whatever an indirect call may reach comes before the first indirect call.
    let mut step_cost = 0;
    let mut step = |world: &World, header: &str, this| {
        let (text, cost) = Body::method(world, random, header, &Signature::of_step(this), 2);
        step_cost = cost.max(step_cost);
        text
    };
    for index in 0..STATIC_STEPS {
        methods += &step(&world, &format!("static int32 Step{index}(int32 a0)"), None);
    }
    let header = "virtual instance int32 Step(int32 a0)";
    let mut types = String::new();
    for index in 0..world.structs.len() {
        types += &world.declare_struct(index, &step(&world, header, Some(Type::Ref(Element::Struct(index)))));
    }
    for class in NODE_CLASSES {
        let method = class.overrides.then(|| step(&world, header, Some(Type::Value(Element::Node))));
        types += &world.declare_node(class, &method.unwrap_or_default());
    }
    world.step_cost = Some(step_cost);

    let first_root = world.callees.len();
    for _ in 0..2 + random.below(3) {
        let statements = 5 + random.below(16);
        methods += &add_static_method(&mut world, random, statements);
    }
    methods += &Body::method_that_throws(&world, random, "static void Doomed()");
    methods += &reset(&world, random);
    let has_intrinsics = seed.is_multiple_of(SEEDS_PER_INTRINSICS);
    if has_intrinsics {
        methods += &Body::method_of_instructions(&world, random, "static void Instructions() noinlining");
    }
    methods += &main(&world, random, first_root, has_intrinsics);
    let option = if target == Target::Osrjit { "" } else { " --runtime dotnet" };
    format!(
        "// Written by `osrjit fuzz --seed {seed}{option} --print`.\n{PRELUDE}{}{methods}}}\n{types}\n{}",
        world.declare_statics(),
        CLASSES.join("\n")
    )
}

fn add_static_method(world: &mut World, random: &mut Random, statements: usize) -> String {
    world.has_parameter = random.chance(25);
    let signature = Signature::random(world, random, format!("M{}", world.callees.len()));
    let inlining = random.pick(&["", "", " noinlining", " aggressiveinlining"]);
    let header = format!("static {}{inlining}", signature.declaration());
    let (text, cost) = Body::method(world, random, &header, &signature, statements);
    world.has_parameter = false;
    world.callees.push(Callee { signature, cost });
    text
}

/// Gives every static field a new value, so that one method's wreckage does not stop the next.
fn reset(world: &World, random: &mut Random) -> String {
    let mut body = Body::new(world, random, None);
    for Static { ty, field } in world.closed_statics() {
        body.fresh(*ty);
        emit!(body, "stsfld {field}");
    }
    for argument in &world.type_arguments {
        emit!(body, "ldc.i4 {}; call void class Shared`1<{argument}>::Renew(bool)", body.random.below(2));
    }
    // Code that is compiled from now on may take the fields of `Known` for constants.
    body.emit("call void Known::Initialize(); call void Heap::Renew(); ret");
    body.finish("static void Reset()")
}

/// Calls each of the larger methods often enough to take it through the tiers, and prints a checksum after each.
fn main(world: &World, random: &mut Random, first_root: usize, has_intrinsics: bool) -> String {
    let mut body = Body::new(world, random, None);
    body.line(".entrypoint");
    body.repeat(2, |body| {
        for callee in &world.callees[first_root..] {
            body.emit("call void Prog::Reset()");
            call_and_report(body, |body| body.call_and_fold(callee));
        }
        if has_intrinsics {
            call_and_report(body, |body| body.emit("call void Prog::Instructions()"));
        }
        call_and_report(body, |body| body.emit("call void Prog::Doomed()"));
        body.emit("call void Tiers::Await()");
    });
    body.emit("ldc.i4 100; ret");
    body.finish(&format!("static {INT} Main()"))
}

fn call_and_report(body: &mut Body, call: impl FnOnce(&mut Body)) {
    body.repeat(CALLS_PER_ROUND, |body| body.catching_all(call));
    body.emit("call void Prog::Report()");
}
