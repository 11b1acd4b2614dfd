//! Which core library a program runs on.
//!
//! Our own starts faster and is always there, so under `auto` the program is first loaded on that. If it turns out to
//! need more, all that was loaded is forgotten, and it is loaded again on .NET's.

use super::Application;
use super::assets::Assets;
use super::frameworks::{Frameworks, HOW_TO_INSTALL, Installed};
use super::installation::version_of;
use super::properties::Properties;
use super::search::Search;
use crate::runtime::{self, natives::host};
use crate::types::{self, Assembly, LoadContext, Module, Need};
use crate::{asm, files, knobs, output};
use anyhow::{Context, Result, anyhow, bail};
use std::path::Path;
use std::rc::Rc;

const INVARIANT: &str = "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT";

/// With a `demand`, which says why, only .NET's library will do.
pub fn load(application: Application, program: Assembly, assets: Assets, demand: Option<String>) -> Result<Module> {
    let loader = Loader { application, assets: Rc::new(assets) };
    let setting = knobs::get().core_library.as_deref().unwrap_or("auto");
    match (setting.to_ascii_lowercase().as_str(), demand) {
        ("auto", None) => loader.on_the_first_that_will_do(program),
        ("auto", Some(demand)) => {
            let frameworks = Installed::find().required().with_context(|| format!("{demand}, and so needs .NET"))?;
            let (module, search) = loader.on_dotnet(program, frameworks)?;
            loader.settle(search, Some(&demand));
            Ok(module)
        }
        ("own", None) => loader.on_own(program),
        ("own", Some(demand)) => bail!("{demand}, and so needs .NET's library, but CoreLibrary is own"),
        ("dotnet", _) => {
            let frameworks = Installed::find().required().context("CoreLibrary is dotnet")?;
            let (module, search) = loader.on_dotnet(program, frameworks)?;
            loader.settle(search, None);
            Ok(module)
        }
        _ => bail!("CoreLibrary={setting} names no library; write auto, own or dotnet"),
    }
}

/// The installed .NET, if `file` is one of its own and may be used.
pub fn frameworks_with(file: &Path) -> Option<Frameworks> {
    let Installed::Supported(frameworks) = Installed::find() else { return None };
    let is_barred = knobs::get().core_library.as_ref().is_some_and(|library| library.eq_ignore_ascii_case("own"));
    (!is_barred && files::is_same_file(&frameworks.base().join(file.file_name()?), file)).then_some(frameworks)
}

/// Loads an empty program, and then the framework's assembly that `application` is.
pub fn load_part_of(frameworks: Frameworks, application: Application) -> Result<Module> {
    let path = application.path.clone();
    let program = Assembly::of(asm::assemble(Path::new("empty.il"), ".assembly empty {}".into())?.image.leak());
    let loader = Loader { application, assets: Rc::new(Assets::of(&path, &[])?) };
    loader.on_dotnet(program, frameworks)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let module = Module::in_file(&name).map_err(|error| anyhow!("{}", error.message))?;
    Ok(module.with_context(|| format!("cannot load {}", path.display()))?.load_into(LoadContext::DEFAULT))
}

struct Loader {
    application: Application,
    assets: Rc<Assets>,
}

impl Loader {
    fn on_the_first_that_will_do(self, program: Assembly) -> Result<Module> {
        if let Some(reason) = self.wish_for_dotnet()
            && let Installed::Supported(frameworks) = Installed::find()
        {
            let (module, search) = self.on_dotnet(program, frameworks)?;
            self.settle(search, Some(&reason));
            return Ok(module);
        }
        let on_own = self.on_own(program)?;
        let needs = Need::all();
        let Some(first) = needs.first() else { return Ok(on_own) };
        let frameworks = match Installed::find() {
            Installed::Nothing => {
                types::advise_on(&needs, format!("osrjit's own library lacks it. If .NET has it, {HOW_TO_INSTALL}."));
                return Ok(on_own);
            }
            installed => installed.required().with_context(|| format!("{first} (CoreLibrary=own runs it anyway)"))?,
        };
        let (module, search) = self.on_dotnet(types::start_over(), frameworks)?;
        match needs.iter().find(|need| need.is_met()) {
            Some(need) => self.settle(search, Some(&need.to_string())),
            // The program names what exists nowhere, and gets the same exceptions from either library.
            None => return self.on_own(types::start_over()),
        }
        Ok(module)
    }

    /// What asks for .NET, whatever the program holds.
    fn wish_for_dotnet(&self) -> Option<String> {
        let config = self.application.config.as_ref().filter(|config| config.later_framework().is_none());
        let variable = |name| std::env::var(name).unwrap_or_default();
        if let Some(config) = config {
            Some(format!("{} asks for it", config.path.display()))
        } else if matches!(variable(INVARIANT).to_ascii_lowercase().as_str(), "0" | "false") {
            Some(format!("{INVARIANT} asks for cultures"))
        } else {
            (!variable("DOTNET_STARTUP_HOOKS").is_empty()).then(|| "DOTNET_STARTUP_HOOKS is set".to_owned())
        }
    }

    fn on_own(&self, program: Assembly) -> Result<Module> {
        self.load(program, Search { assets: self.assets.clone(), frameworks: None })
    }

    fn on_dotnet(&self, program: Assembly, mut frameworks: Frameworks) -> Result<(Module, Search)> {
        crate::allocator::expect_large_run();
        self.application.config.iter().try_for_each(|config| frameworks.add_those_of(config))?;
        types::use_framework(frameworks.core_library()?)
            .map_err(|error| anyhow!("cannot use the .NET in {}: {}", frameworks.base().display(), error.message))?;
        let search = Search { assets: self.assets.clone(), frameworks: Some(Rc::new(frameworks)) };
        Ok((self.load(program, search.clone())?, search))
    }

    fn load(&self, program: Assembly, search: Search) -> Result<Module> {
        types::load_program(program, search.into_finder())
            .map_err(|error| anyhow!("cannot load {}: {}", self.application.path.display(), error.message))
    }

    /// The program stays on .NET's library. The `reason` is given unless the user chose that.
    fn settle(self, search: Search, reason: Option<&str>) {
        if let Some((frameworks, reason)) = search.frameworks.as_ref().zip(reason) {
            output::message(format_args!("note: running on .NET {}: {reason}", version_of(frameworks.base())));
        }
        search.frameworks.iter().for_each(|frameworks| runtime::set_framework_folder(frameworks.base()));
        host::install(Box::new(Properties { search, config: self.application.config }));
    }
}
