//! From text to records of cells.

use crate::MAX_COLUMNS;

/// A place in the text, between two records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    offset: usize,
    lines_before: usize,
}

/// One row of the file, which a quoted line break may spread over several lines.
#[derive(Default)]
pub struct Record<'a> {
    /// Where it starts.
    pub at: Cursor,
    /// Trimmed and unquoted, but with inner quotes still doubled. The last is never empty.
    pub cells: Vec<&'a str>,
}

impl<'a> Record<'a> {
    /// Becomes the next record that is not empty, if there is one.
    pub fn read(&mut self, text: &'a str, separator: u8, cursor: &mut Cursor) -> bool {
        while cursor.offset < text.len() {
            self.at = *cursor;
            self.cells.clear();
            let mut is_last = false;
            while !is_last {
                let cell;
                (cell, is_last) = next_cell(text, separator, cursor);
                // Spaces that line up columns do not make empty cells.
                if self.cells.len() < MAX_COLUMNS && !(separator == b' ' && cell.is_empty()) {
                    self.cells.push(cell);
                }
            }
            while self.cells.pop_if(|cell| cell.is_empty()).is_some() {}
            if !self.cells.is_empty() {
                return true;
            }
        }
        false
    }

    /// Whether it starts with "#" and a space, which "#N/A" does not, or is a Markdown fence.
    pub fn is_comment(&self) -> bool {
        matches!(self.cell(0).as_bytes(), [b'#'] | [b'#', b' ', ..] | [b'`', b'`', b'`', ..])
    }

    pub fn line(&self) -> usize {
        self.at.lines_before + 1
    }

    pub fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).copied().unwrap_or("")
    }
}

/// The cell at `cursor`, and whether it ends its record.
fn next_cell<'a>(text: &'a str, separator: u8, cursor: &mut Cursor) -> (&'a str, bool) {
    let bytes = text.as_bytes();
    let ends_cell = |at| bytes.get(at).is_none_or(|&b| b == separator || b == b'\n' || b == b'\r');
    let after_spaces = |mut at| {
        while separator != b' ' && bytes.get(at) == Some(&b' ') {
            at += 1;
        }
        at
    };
    let start = after_spaces(cursor.offset);
    let mut end = start;
    // A stray quote is plain text. Otherwise it would swallow the rows after it.
    let cell = match closing_quote(bytes, start) {
        Some((quote, breaks)) if ends_cell(after_spaces(quote + 1)) => {
            cursor.lines_before += breaks;
            end = after_spaces(quote + 1);
            start + 1..quote
        }
        _ => {
            while !ends_cell(end) {
                end += 1;
            }
            start..end
        }
    };
    let is_last = bytes.get(end) != Some(&separator);
    cursor.offset = end + if matches!(bytes.get(end..end + 2), Some(b"\r\n")) { 2 } else { 1 };
    cursor.lines_before += usize::from(is_last);
    (text.get(cell).unwrap_or("").trim_matches(is_blank), is_last)
}

/// The quote that closes one at `start`, and the number of line breaks between them.
fn closing_quote(bytes: &[u8], start: usize) -> Option<(usize, usize)> {
    bytes.get(start).filter(|&&byte| byte == b'"')?;
    let (mut at, mut breaks) = (start + 1, 0);
    loop {
        match bytes.get(at..)? {
            [b'"', b'"', ..] => at += 1,
            [b'"', ..] => return Some((at, breaks)),
            [b'\r', b'\n', ..] => {}
            [b'\r' | b'\n', ..] => breaks += 1,
            _ => {}
        }
        at += 1;
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}
