//! Parts of a text, by byte position. Unlike indexing these cannot panic, and the code that words
//! such a panic would add 4 kB to the page.

use std::ops::Range;

/// What comes before `at`, and the rest.
pub(crate) fn cut(text: &str, at: usize) -> (&str, &str) {
    text.split_at_checked(at).unwrap_or((text, ""))
}

pub(crate) fn part(text: &str, span: Range<usize>) -> &str {
    text.get(span).unwrap_or("")
}

/// As `marks.contains(character)`, whose search can panic in the same way.
pub(crate) fn is_one_of(marks: &str, character: char) -> bool {
    marks.chars().any(|mark| mark == character)
}
