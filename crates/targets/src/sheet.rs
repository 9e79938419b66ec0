//! An opened table, and its rows.

use crate::decode::decode;
use crate::layout::{Column, Layout};
use crate::number::{Marks, looks_numeric};
use crate::record::{Cursor, Record};
use crate::{MAX_BYTES, MAX_ROWS};
use ik_text::{AngleUnit, LengthUnit, Refusal, quote, read_angle, read_distance};

const ROLES: [&str; 3] = ["x", "y", "orientation"];

/// The units of the arm. A number is in them unless it or its heading says otherwise.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Units {
    pub length: Option<LengthUnit>,
    pub angle: AngleUnit,
}

/// What a row asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// x and y, in the arm's unit.
    pub position: [f64; 2],
    /// In radians.
    pub orientation: Option<f64>,
}

/// One row of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The line of the file that it starts on, counted from 1.
    pub line: usize,
    /// The target, or what is wrong with it.
    pub target: Result<Target, Refusal>,
    /// The cells of the other columns, as far as the row has any.
    pub extras: Vec<String>,
}

/// A table whose layout is known.
pub struct Sheet {
    text: String,
    layout: Layout,
    marks: Marks,
    rows: usize,
    /// The cells in the header; 0 without one.
    header_width: usize,
}

impl Sheet {
    /// Opens a file, or says why none of it can be read.
    pub fn open(bytes: &[u8]) -> Result<Self, &'static str> {
        if bytes.len() > MAX_BYTES {
            return Err(
                "This is larger than 32 MB. Split it, or remove columns that are not needed.",
            );
        }
        let text = decode(bytes)?;
        let layout = Layout::of(&text)?;
        let (mut marks, mut rows) = (Marks::default(), 0);
        let (mut record, mut cursor) = (Record::default(), layout.first_row);
        while record.read(&text, layout.separator, &mut cursor) {
            if record.is_comment() {
                continue;
            }
            rows += 1;
            if rows > MAX_ROWS {
                return Err("This has more than 100,000 rows. Split it into smaller files.");
            }
            for column in layout.columns.iter().flatten() {
                marks.learn_from(record.cell(column.index));
            }
        }
        let mut sheet = Self { text, layout, marks, rows, header_width: 0 };
        sheet.header_width = sheet.header().cells.len();
        Ok(sheet)
    }

    /// How many rows there are, bad ones included.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The place before the first row.
    pub fn start(&self) -> Cursor {
        self.layout.first_row
    }

    /// The columns taken for x, y and the orientation, counted from 0.
    pub fn columns(&self) -> [Option<usize>; 3] {
        self.layout.columns.map(|column| column.map(|column| column.index))
    }

    /// The unit that the header gives the positions.
    pub fn length_unit(&self) -> Option<LengthUnit> {
        self.layout.columns[..2].iter().flatten().find_map(|column| column.heading.length_unit)
    }

    /// The headings of the other columns.
    pub fn extra_headings(&self) -> Vec<String> {
        self.extras(&self.header())
    }

    /// Reads the row at `cursor`, and moves past it.
    pub fn next_row(&self, cursor: &mut Cursor, units: Units) -> Option<Row> {
        let mut record = Record::default();
        while record.read(&self.text, self.layout.separator, cursor) {
            if !record.is_comment() {
                let (target, extras) = (self.target(&record, units), self.extras(&record));
                return Some(Row { line: record.line(), target, extras });
            }
        }
        None
    }

    fn header(&self) -> Record<'_> {
        let mut record = Record::default();
        if let Some(mut cursor) = self.layout.header {
            record.read(&self.text, self.layout.separator, &mut cursor);
        }
        record
    }

    fn extras(&self, record: &Record) -> Vec<String> {
        let mut extras = Vec::new();
        for (index, cell) in record.cells.iter().enumerate() {
            if !self.columns().contains(&Some(index)) {
                let (mut text, mut is_escape) = (String::new(), false);
                for character in cell.chars() {
                    if !(is_escape && character == '"') {
                        text.push(character);
                    }
                    is_escape = !is_escape && character == '"';
                }
                extras.push(text);
            }
        }
        extras
    }

    fn target(&self, record: &Record, units: Units) -> Result<Target, Refusal> {
        let has_surplus = self.header_width > 0 && looks_numeric(record.cell(self.header_width));
        if has_surplus && self.layout.separator == b',' {
            let why = "More numbers than the header has columns. With decimal commas, put \
                       semicolons between the cells.";
            return Err(Refusal(why.into()));
        }
        let mut values = [None; 3];
        for (role, column) in self.layout.columns.iter().enumerate() {
            let Some(column) = column else { continue };
            let cell = record.cell(column.index);
            if !cell.is_empty() {
                let value = self.value(cell, role, column, units);
                values[role] = Some(value.map_err(|why| at_fault(role, cell, &why.0))?);
            }
        }
        match values {
            [Some(x), Some(y), orientation] => Ok(Target { position: [x, y], orientation }),
            [None, ..] => Err(Refusal("x is missing.".into())),
            _ => Err(Refusal("y is missing.".into())),
        }
    }

    fn value(
        &self,
        cell: &str,
        role: usize,
        column: &Column,
        units: Units,
    ) -> Result<f64, Refusal> {
        let mut marks = self.marks;
        // Spreadsheets separate with semicolons where the comma is the decimal mark.
        let is_implied = self.layout.separator == b';' && cell.contains(',');
        marks.decimal_comma |= is_implied && !marks.decimal_point;
        let text = marks.settle(cell).map_err(|why| Refusal(why.into()))?;
        // Nearly every cell is a plain number, which needs no expression read.
        let plain = ik_text::parse_float(&text).filter(|value| value.is_finite());
        if role == 2 {
            let unit = column.heading.angle_unit.unwrap_or(units.angle);
            return match plain {
                Some(angle) => Ok(unit.to_radians(angle)),
                None => Ok(read_angle(&text, unit)?.value),
            };
        }
        // An arm without a unit is taken to be in the file's.
        let wanted = units.length.or(self.length_unit());
        let own = column.heading.length_unit.or(wanted);
        let value = match plain {
            Some(value) => value,
            None => read_distance(&text, own)?.value,
        };
        let value = own.zip(wanted).map_or(value, |(own, wanted)| own.convert(value, wanted));
        if value.is_finite() { Ok(value) } else { Err(Refusal("This number is too large.".into())) }
    }
}

fn at_fault(role: usize, cell: &str, why: &str) -> Refusal {
    if why.starts_with('“') {
        return Refusal([ROLES[role], ": ", why].concat());
    }
    Refusal([ROLES[role], " is ", &quote(cell), ". ", why].concat())
}
