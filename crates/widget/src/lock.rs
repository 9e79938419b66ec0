//! Which fields a teacher has locked, and which parts of a view are hidden.
//!
//! This is there to keep a lesson on track. It is no secret: anyone can edit a link.

/// The fields that every form has. Each holds a list of names.
pub(crate) const LOCK: &str = "lock";
pub(crate) const HIDE: &str = "hide";

/// Names in a list that stand for other fields too.
const GROUPS: [(&str, &str); 4] = [
    ("target", "x y z turn"),
    ("pole", "pole-x pole-y pole-z"),
    ("lengths", "bones"),
    ("position", "playhead"),
];

/// Whether `list` has `name`, by itself or in a group.
pub(crate) fn names(list: &str, name: &str) -> bool {
    let in_group = |&(group, members): &(&str, &str)| has(members, name) && has(list, group);
    has(list, name) || GROUPS.iter().any(in_group)
}

pub(crate) fn has(list: &str, name: &str) -> bool {
    list.as_bytes()
        .split(|byte| b" ,;".contains(byte))
        .any(|word| word.eq_ignore_ascii_case(name.as_bytes()))
}
