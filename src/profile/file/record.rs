//! A profile as a record of the PGO file, and back. A record holds names, as tokens and addresses differ between runs.

use super::format::{MethodName, Record, Site, TypeName};
use crate::asm::disassemble::method_listing;
use crate::il::code::Body;
use crate::profile::counts::{Profile, Ranking, Source, Target, counted_edges};
use crate::types::{Method, Type};

/// A type with a longer name is left out of the file.
const MAX_NAME_PARTS: usize = 64;
/// Starts a fingerprint. One without it is a hash of register code, which changes with osrjit and so tells nothing.
const OF_IL: &str = "il:";

pub fn of(body: &Body, profile: &Profile) -> Record {
    let sites = profile.classes.iter().zip(&profile.targets).map(|(classes, targets)| Site {
        calls: classes.total + targets.total,
        classes: convert(&classes.entries, |&class| type_name(class)),
        targets: convert(&targets.entries, |target| Some([method_name(target.code)?, method_name(target.function)?])),
    });
    Record {
        assembly: body.method.module().name().to_owned(),
        method: body.method.full_name(),
        fingerprint: fingerprint(body.method),
        calls: profile.entry_count,
        edges: profile.edges.iter().filter(|counts| !counts.is_empty()).map(|counts| counts.to_vec()).collect(),
        sites: sites.collect(),
    }
}

/// Whether the record has counts for just the branches and the calls of this body.
pub fn fits(record: &Record, body: &Body) -> bool {
    let successors = body.blocks.values().map(|block| counted_edges(&block.exit)).filter(|&edges| edges > 0);
    record.edges.iter().map(Vec::len).eq(successors)
        && record.sites.len() == body.call_sites as usize
        && (!record.fingerprint.starts_with(OF_IL) || record.fingerprint == fingerprint(body.method))
}

/// For a record that [`fits`]. A class or a target that is gone is left out.
pub fn to_profile(record: &Record, body: &Body) -> Profile {
    let mut counts = record.edges.iter();
    let edges = body.blocks.values().map(|block| match counted_edges(&block.exit) {
        0 => Box::default(),
        _ => counts.next().expect("the record fits").as_slice().into(),
    });
    let class = |name: &TypeName| find_type(name).filter(|class| !class.is_abstract());
    let target = |[code, function]: &[MethodName; 2]| {
        Some(Target { code: find_method(code)?, function: find_method(function)? })
    };
    let sites = record.sites.iter();
    Profile {
        source: Source::Static,
        entry_count: record.calls,
        edges: edges.collect(),
        classes: sites
            .clone()
            .map(|site| Ranking { entries: convert(&site.classes, class), total: site.calls })
            .collect(),
        targets: sites.map(|site| Ranking { entries: convert(&site.targets, target), total: site.calls }).collect(),
    }
}

fn convert<T, U>(entries: &[(T, u64)], convert: impl Fn(&T) -> Option<U>) -> Vec<(U, u64)> {
    entries.iter().filter_map(|(key, count)| Some((convert(key)?, *count))).collect()
}

/// A hash of the text of the IL, in which tokens are names: it survives an edit elsewhere that renumbers them.
fn fingerprint(method: Method) -> String {
    let listing = if method.il_size() == 0 {
        Vec::new()
    } else {
        method_listing(method.code_module().image(), method.code_token())
    };
    let bytes = listing.iter().flat_map(|(_, instruction)| instruction.bytes().chain([b'\n']));
    let hash =
        bytes.fold(0xcbf2_9ce4_8422_2325u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{OF_IL}{hash:016x}")
}

fn type_name(ty: Type) -> Option<TypeName> {
    let (mut parts, mut pending) = (Vec::new(), vec![ty]);
    while let Some(ty) = pending.pop() {
        if parts.len() == MAX_NAME_PARTS {
            return None;
        }
        parts.push(match ty.rank() {
            0 => ty.generic_definition().unwrap_or(ty).to_string().split('[').next()?.to_owned(),
            1 if !ty.is_sz_array() => "[*]".to_owned(),
            rank => format!("[{}]", ",".repeat(rank as usize - 1)),
        });
        pending.extend(ty.element().filter(|_| ty.is_array()).iter().chain(ty.args().iter().rev()));
    }
    Some(parts)
}

fn find_type(name: &TypeName) -> Option<Type> {
    let mut found: Vec<Type> = Vec::new();
    for part in name.iter().rev().take(MAX_NAME_PARTS) {
        let ty = match part.strip_prefix('[') {
            Some("]") => found.pop()?.array_of(),
            Some(commas) => found.pop()?.array_of_rank(1 + commas.matches(',').count() as u32),
            None => {
                let definition = Type::find_anywhere(part)?;
                let args: Vec<Type> = definition.args().iter().map(|_| found.pop()).collect::<Option<_>>()?;
                if args.is_empty() { definition.load() } else { definition.instantiate(&args) }
            }
        };
        found.push(ty.ok()?);
    }
    found.pop()
}

fn method_name(method: Method) -> Option<MethodName> {
    let args = method.args().iter().map(|&arg| type_name(arg)).collect::<Option<_>>()?;
    Some(MethodName { name: method.full_name(), owner: type_name(method.owner())?, args })
}

fn find_method(name: &MethodName) -> Option<Method> {
    let owner = find_type(&name.owner)?;
    let args: Vec<Type> = name.args.iter().map(find_type).collect::<Option<_>>()?;
    owner.methods_called(&name.name, &args).find(|method| !method.is_abstract())
}
