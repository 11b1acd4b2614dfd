//! A program, laid out as .NET expects it: its image, those that it refers to, and a runtime configuration.

use super::{Launch, programs};
use crate::host::programs::{Program, has_extension, manifest_of, runtime_config_of};
use crate::host::xunit::{self, Test};
use crate::metadata::signature::{Element, Primitive, Signature};
use crate::metadata::{self, Image, Table, Token, flags, rows};
use crate::{files, host};
use anyhow::{Context, Result};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Published {
    /// The program, or for a test the runner.
    pub image: PathBuf,
    /// They come before the user's.
    pub arguments: Vec<String>,
    _folder: TempDir,
}

pub fn publish(program: &Path, launch: &Launch) -> Result<Published> {
    let folder = programs::scratch_folder()?;
    let place = |name: &str| folder.path().join(format!("{name}.dll"));
    let image = programs::image_of(program)?;
    let test = launch.entry.is_none().then(|| Test::of(&image, !launch.filters.is_empty())).flatten();
    // What `dotnet build` made is laid out already.
    let is_built = has_extension(program, &["dll"]) && runtime_config_of(program).is_file();
    if is_built && test.is_none() && launch.entry.is_none() {
        return Ok(Published { image: program.to_owned(), arguments: Vec::new(), _folder: folder });
    }

    let own = place(&program.file_stem().unwrap_or_default().to_string_lossy());
    match &launch.entry {
        Some(name) => fs::write(&own, metadata::with_entry_point(image.bytes(), entry_named(&image, name)?)?)?,
        None => fs::write(&own, image.bytes())?,
    }
    let (start, arguments) = match &test {
        Some(test) => (place(xunit::RUNNER.name), test.arguments(&own, &launch.filters)),
        None => (own, Vec::new()),
    };
    if is_built {
        // Without the manifest, which would hide the runner and the stand-ins, every file in the folder counts.
        fs::copy(runtime_config_of(program), runtime_config_of(&start))?;
        let manifest = files::full_path(&manifest_of(program));
        for file in host::entries(&host::folder_of(program)).into_iter().filter(|file| *file != manifest) {
            let link = folder.path().join(file.file_name().unwrap_or_default());
            if !link.exists() && link != start {
                symlink(file, link)?;
            }
        }
    } else {
        programs::write_runtime_config(&start)?;
        for (name, path) in programs::libraries_of(program).into_iter().filter(|(name, _)| !place(name).exists()) {
            fs::write(place(&name), Program::read(&path)?.into_image(&path)?)?;
        }
    }
    for missing in xunit::STAND_INS.iter().chain(test.map(|_| &xunit::RUNNER)) {
        if place(missing.name).symlink_metadata().is_err() {
            fs::write(place(missing.name), missing.image)?;
        }
    }
    Ok(Published { image: start, arguments, _folder: folder })
}

/// The method that `--entry Ns.Class+Nested:Method` names. Tier0 has already refused a name that leads to none.
fn entry_named(image: &Image, name: &str) -> Result<Token> {
    let (class_name, method_name) = name.rsplit_once(':').unwrap_or(("<Module>", name));
    let class = class_name.trim_end_matches(':').split(['+', '/']).try_fold(None, |outer, part| {
        let (namespace, name) = part.rsplit_once('.').unwrap_or(("", part));
        image.find_type(outer, namespace, name).map(Some)
    });
    let overloads = image.methods_named(class.flatten().unwrap_or(Token::new(Table::TypeDef, 1)), method_name)?;
    let fitting = overloads.filter_map(|method| Some((parameters_of_main(image, method)?, method))).min();
    let refusal = || format!("another runtime cannot start at `{name}`: it must return void, int or uint");
    fitting.map(|(_, method)| method).with_context(refusal)
}

/// How many it has, if .NET takes it for an entry point.
fn parameters_of_main(image: &Image, method: Token) -> Option<u32> {
    let row: rows::MethodDef = image.row(method).ok()?;
    let mut signature = Signature::new(row.signature);
    let header = signature.method_header().ok()?;
    let types = Vec::from_iter(std::iter::from_fn(|| signature.element().ok()));
    let fits = matches!(
        types[..],
        [Element::Primitive(Primitive::Void | Primitive::I4 | Primitive::U4), ref parameters @ ..]
            if matches!(parameters, [] | [Element::SzArray, Element::Primitive(Primitive::String)])
    );
    (fits && header.generic_count == 0 && row.flags & flags::method::STATIC != 0).then_some(header.param_count)
}
