//! How much memory the process may have: by the machine, by its control groups and by `ulimit`.

use std::fs::read_to_string;
use std::path::Path;

use rustix::process::{Resource, getrlimit};

/// None if there is no limit.
pub fn rlimit(resource: Resource) -> Option<usize> {
    getrlimit(resource).current.map(|bytes| bytes as usize)
}

/// The lower of `ulimit -d` and `ulimit -v`. They count what is mapped, though it is never touched.
pub fn of_mappings() -> Option<usize> {
    [Resource::Data, Resource::As].into_iter().filter_map(rlimit).min()
}

/// The lowest memory limit of the process's control group and of those that it lies in.
pub fn of_control_groups() -> Option<usize> {
    lowest_group_limit(&read_to_string("/proc/self/cgroup").ok()?, &read_to_string("/proc/self/mountinfo").ok()?)
}

/// Takes the two files as proc(5) describes them.
fn lowest_group_limit(groups: &str, mounts: &str) -> Option<usize> {
    let has_memory = |controllers: &str| controllers.split(',').any(|name| name == "memory");
    let limit_under = |mount: &str| {
        let (place, source) = mount.split_once(" - ")?;
        let [place, source] = [place, source].map(|fields| fields.split(' ').collect::<Vec<_>>());
        let (is_unified, file) = match source[..] {
            ["cgroup2", ..] => (true, "memory.max"),
            ["cgroup", _, options, ..] if has_memory(options) => (false, "memory.limit_in_bytes"),
            _ => return None,
        };
        let group = groups.lines().find_map(|line| {
            let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
            (if is_unified { controllers.is_empty() } else { has_memory(controllers) }).then_some(path)
        })?;
        // In a container, what is mounted may be only a part of the hierarchy.
        let (root, mount_point) = (place.get(3)?, Path::new(place.get(4)?));
        let below = Path::new(group).strip_prefix(root).unwrap_or(Path::new(""));
        let limit = |group| read_to_string(mount_point.join(group).join(file)).ok()?.trim().parse().ok();
        below.ancestors().filter_map(limit).min()
    };
    mounts.lines().filter_map(limit_under).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In a hierarchy that has these files, and whose directory `root` is mounted.
    fn limit(groups: &str, root: &str, source: &str, files: &[(&str, &str)]) -> Option<usize> {
        let mount = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = mount.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, format!("{text}\n")).unwrap();
        }
        let mounts = format!(
            "1 0 8:1 / / rw - ext4 /dev/sda rw\n2 1 0:9 {root} {} rw shared:4 - {source}",
            mount.path().display()
        );
        lowest_group_limit(groups, &mounts)
    }

    #[test]
    fn the_lowest_limit_on_the_way_up_counts() {
        let files =
            [("a/memory.max", "500"), ("a/b/memory.max", "700"), ("a/b/c/memory.max", "max"), ("d/memory.max", "9")];
        assert_eq!(limit("0::/a/b/c", "/", "cgroup2 cgroup2 rw", &files), Some(500));
        assert_eq!(limit("0::/", "/", "cgroup2 cgroup2 rw", &[("memory.max", "max")]), None);
    }

    #[test]
    fn a_container_sees_its_own_group_as_the_root() {
        let (groups, files) = ("5:cpu:/other\n4:memory:/docker/x\n0::/", [("memory.limit_in_bytes", "300")]);
        assert_eq!(limit(groups, "/docker/x", "cgroup cgroup rw,memory", &files), Some(300));
        assert_eq!(limit(groups, "/docker/x", "cgroup cgroup rw,cpu", &files), None);
    }
}
