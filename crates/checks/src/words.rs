//! Text from bytes.

use std::sync::LazyLock;

/// What chance would take long to spell.
const WORDS: &str = "1~2~3~0.5~90~-45~180~0~1, 2, 3~2, 1, 1, 1, 1~1e308~1e-320~1e50~1e-50~1e15~1e-9~\
    , ~; ~..~±~-90..90~0..150, ~free~locked~ at ~θ2:~≤~pi~sqrt(~acos(~°~rad~mm~ft~²~½~√~\u{a0}~\
    on~off~ccd~fabrik~jacobian~two-bone~cw~ccw~3d~last~x,y,phi\n~x (m);y (mm)\n~sep=";

/// Valid UTF-8 stays as it is. Any other byte stands for one of `extra`, or for a word.
pub fn text(bytes: &[u8], extra: &[String]) -> String {
    static SPLIT: LazyLock<Vec<&str>> = LazyLock::new(|| WORDS.split('~').collect());
    let words: Vec<_> = extra.iter().map(String::as_str).chain(SPLIT.iter().copied()).collect();
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(
            chunk.invalid().iter().map(|&byte| words[usize::from(byte - 128) % words.len()]),
        );
    }
    text
}
