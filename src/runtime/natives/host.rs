//! What the host tells a program, and the load contexts in which it may open more assemblies.

use super::memory::Span;
use super::{Table, full};
use crate::files;
use crate::runtime::{assemblies, trace};
use crate::types::{self, Assembly, LoadContext, Method, Module};
use std::cell::OnceCell;
use std::path::Path;

pub const TABLE: Table = &[(
    "NativeLoader",
    &[
        ("UseResolver", full!(|| types::use_resolver(assemblies::resolve))),
        ("AnnounceLoads", full!(assemblies::start_announcing)),
        ("Property", full!(|name: String| property(&name))),
        ("HasProperty", full!(|name: String| property(&name).is_some_and(|it| !it.eq_ignore_ascii_case("false")))),
        ("ComponentAssets", full!(component_assets)),
        ("NewContext", full!(|overrides_load: bool| LoadContext::new(overrides_load).0)),
        ("ContextOf", full!(|module: Module| module.context().0)),
        ("LoadedAt", full!(|position: u32| Module::loaded_at(position as usize))),
        ("FindLoaded", full!(|context: u32, name: String, culture: String| LoadContext(context).find(&name, &culture))),
        ("FindFile", full!(|name: String| Module::in_file(&name))),
        ("OpenFile", full!(open_file)),
        ("OpenBytes", full!(|bytes: Span<u8>| Module::open(Assembly::of(bytes.items().to_vec().leak())).ok())),
        ("Load", full!(load)),
        ("IsDynamic", full!(Module::is_dynamic)),
        ("HaveSameImage", full!(|left: Module, right: Module| left.image().bytes() == right.image().bytes())),
        ("Program", full!(Module::program)),
        ("Caller", full!(caller)),
    ],
)];

/// `MethodAttributes.RequireSecObject`, which marks each method of CoreLib that asks for its caller.
const LOOKS_FOR_CALLER: u16 = 0x8000;

pub trait Host {
    fn property(&self, name: &str) -> Option<String>;

    /// The assemblies, the native folders and the resource folders of a plug-in, each as a list of paths.
    fn assets_of_component(&self, component: &Path) -> Result<[String; 3], String>;
}

thread_local!(static HOST: OnceCell<Box<dyn Host>> = const { OnceCell::new() });

pub fn install(host: Box<dyn Host>) {
    HOST.with(|place| assert!(place.set(host).is_ok(), "a process has one host"));
}

/// What `AppContext.GetData` gives, unless the program has changed it.
pub fn property(name: &str) -> Option<String> {
    HOST.with(|host| host.get()?.property(name))
}

fn component_assets(path: String, part: u32) -> Option<String> {
    let assets = HOST.with(|host| Some(host.get()?.assets_of_component(Path::new(&path))))?;
    assets.map_or_else(Some, |lists| lists.into_iter().nth(part as usize))
}

fn open_file(path: String) -> i64 {
    let path = files::full_path(Path::new(&path));
    match files::map(&path) {
        Ok(image) => {
            Module::open(Assembly { path: Some(path), ..Assembly::of(image) }).map_or(0, |it| it.handle().into())
        }
        Err(error) => (-error.raw_os_error().unwrap_or(libc::EACCES)).into(),
    }
}

fn load(module: Module, context: u32) {
    module.load_into(LoadContext(context));
    assemblies::after_loading();
}

fn caller(levels: u32) -> Option<Module> {
    let methods: Vec<Method> = trace::current().iter().filter_map(|line| line.method()).collect();
    let holder = methods.iter().position(|method| method.is_core() && method.flags() & LOOKS_FOR_CALLER != 0)?;
    let mut callers = methods[holder + 1..].iter().filter(|method| !only_passes_on(**method));
    let outermost = callers.by_ref().take(levels as usize).last();
    Some(outermost.unwrap_or(&methods[holder]).module())
}

/// Whether it is a stub, or a part of reflection's way to a method that it invokes.
fn only_passes_on(method: Method) -> bool {
    const INVOKERS: [&str; 8] = [
        "RuntimeMethodHandle",
        "MethodBase",
        "MethodBaseInvoker",
        "MethodInvoker",
        "ConstructorInvoker",
        "RuntimeMethodInfo",
        "RuntimeConstructorInfo",
        "Delegate",
    ];
    let is_of_overlay = method.module().is_core() && method.module() != types::core().module();
    method.kind() != types::MethodKind::Il
        || is_of_overlay
        || method.is_core() && INVOKERS.contains(&method.owner().name())
        || method.name().starts_with("InvokeStub_")
}
