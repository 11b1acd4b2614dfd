//! The local time zone, found as .NET finds it.

use std::env;
use std::path::PathBuf;
use std::sync::LazyLock;

use super::{Table, pure};

pub const TABLE: Table = &[("NativeSystem", &[("LocalOffset", pure!(local_offset, _))])];

/// `TZ` names a file; a rule such as `EST5` is not read. Whatever cannot be found is UTC.
fn find() -> Option<tz::TimeZone> {
    let folder = env::var_os("TZDIR").map_or(PathBuf::from("/usr/share/zoneinfo"), PathBuf::from);
    let path = match env::var("TZ") {
        Ok(name) => folder.join(name.strip_prefix(':').unwrap_or(&name)),
        Err(_) => PathBuf::from("/etc/localtime"),
    };
    tz::TimeZone::from_tz_data(&path.is_file().then(|| std::fs::read(path))?.ok()?).ok()
}

extern "C" fn local_offset(unix_seconds: i64) -> i32 {
    static ZONE: LazyLock<Option<tz::TimeZone>> = LazyLock::new(find);
    ZONE.as_ref().and_then(|zone| zone.find_local_time_type(unix_seconds).ok()).map_or(0, |local| local.ut_offset())
}
