//! Text of several lines or cells, rewritten for a one-line field.

use crate::characters::{is_break, is_invisible, normalise};
use crate::cut::{cut, is_one_of};

/// Turns line breaks and tabs into visible separators, since an `<input>` drops line breaks.
///
/// The result reads to the same values as `text`. Breaks at either end just go, and text without
/// breaks is unchanged.
///
/// ```
/// assert_eq!(ik_text::single_line("1,5\r\n2,5\r\n"), "1,5; 2,5");
/// ```
pub fn single_line(text: &str) -> String {
    let is_blank = |character: char| character.is_whitespace() || is_invisible(character);
    let mut line = String::new();
    let mut rest = text;
    while !rest.is_empty() {
        let (visible, after) = cut(rest, rest.find(is_blank).unwrap_or(rest.len()));
        rest = after.trim_start_matches(is_blank);
        let blank = cut(after, after.len() - rest.len()).0;
        line.push_str(visible);
        if !blank.contains(is_break) {
            line.push_str(blank);
        } else if let (Some(before), Some(after)) = (line.chars().last(), rest.chars().next()) {
            line.push_str(separator(normalise(before), blank, normalise(after)));
        }
    }
    line
}

fn separator(before: char, blank: &str, after: char) -> &'static str {
    if is_one_of("([{", before) || is_one_of(")]}", after) {
        ""
    } else if is_one_of(",;=:", before) || is_one_of(",;", after) {
        " "
    } else if blank.len() > 1 && blank.chars().all(|character| character == '\t') {
        // An empty cell in a row is a missing value, and must stay one.
        "; ; "
    } else {
        "; "
    }
}
