//! Writes CSV that is safe to open in a spreadsheet.

use ik_text::shortest;

#[derive(Default)]
pub struct Csv(pub String);

impl Csv {
    /// A number, or an empty cell.
    pub fn number(&mut self, value: Option<f64>) {
        self.text(&value.map_or_else(String::new, shortest));
    }

    /// A cell that can never run as a formula.
    pub fn text(&mut self, text: &str) {
        let is_number = ik_text::parse_float(text).is_some_and(f64::is_finite);
        let is_quoted = text.bytes().any(|byte| b"\",;\t\r\n".contains(&byte));
        if is_quoted {
            self.0.push('"');
        }
        // A spreadsheet set to another separator ignores the quotes, and starts a cell after it.
        let mut may_start_cell = !is_number;
        for (index, character) in text.chars().enumerate() {
            let starts_formula =
                matches!(character, '=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠')
                    || (index == 0 && matches!(character, '\t' | '\r'));
            if may_start_cell && starts_formula {
                self.0.push('\'');
            }
            if character == '"' {
                self.0.push('"');
            }
            self.0.push(character);
            may_start_cell = matches!(character, ',' | ';' | '\t' | '\r' | '\n')
                || (may_start_cell && matches!(character, ' ' | '"'));
        }
        self.0.push_str(if is_quoted { "\"," } else { "," });
    }

    pub fn end_row(&mut self) {
        self.0.pop();
        self.0.push_str("\r\n");
    }
}
