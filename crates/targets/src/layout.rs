//! Works out from the top of a file what separates its cells, and which columns hold what.

use crate::heading::Heading;
use crate::number::looks_numeric;
use crate::record::{Cursor, Record};

/// How many records are looked at.
const SAMPLE: usize = 200;

/// In order of preference: a file of semicolons or tabs may be full of decimal commas too.
const SEPARATORS: [u8; 5] = *b"\t;| ,";

const NO_TARGETS: &str = "No targets found. Each row needs an x and a y, such as 6, 2.";

/// Where x, y or the orientation is.
#[derive(Clone, Copy)]
pub struct Column {
    pub index: usize,
    pub heading: Heading,
}

pub struct Layout {
    pub separator: u8,
    /// Of x, y and the orientation.
    pub columns: [Option<Column>; 3],
    pub header: Option<Cursor>,
    pub first_row: Cursor,
}

impl Layout {
    pub fn of(text: &str) -> Result<Self, &'static str> {
        let separator = separator(text);
        let records = sample(text, separator);
        let mut layout =
            Self { separator, columns: [None; 3], header: None, first_row: Cursor::default() };
        let rows = match layout.find_header(&records)? {
            Some(rows) => rows,
            None => layout.find_numbers(&records)?,
        };
        layout.first_row = records.get(rows).ok_or(NO_TARGETS)?.at;
        Ok(layout)
    }

    /// Returns the index of the record after the header, if there is one.
    fn find_header(&mut self, records: &[Record]) -> Result<Option<usize>, &'static str> {
        let (mut rows, mut is_ambiguous) = (None, false);
        // A title may mention x and y too, so the header is the last such record above the data.
        for (index, record) in records.iter().enumerate() {
            if self.numbers_in(record) == 2 {
                break;
            }
            if let (columns @ [Some(_), Some(_), _], has_twins) = named_columns(record) {
                (self.columns, self.header) = (columns, Some(record.at));
                (rows, is_ambiguous) = (Some(index + 1), has_twins);
            } else if rows == Some(index) && self.numbers_in(record) == 0 && self.take_units(record)
            {
                rows = Some(index + 1);
            }
        }
        if is_ambiguous {
            Err("The header names two columns for x, for y or for the orientation. Rename or \
                 remove one of them.")
        } else if self.columns.iter().flatten().any(|column| column.heading.has_other_unit) {
            Err("The header has a unit that cannot be converted. Use mm, cm, m, in or ft, and \
                 deg or rad.")
        } else {
            Ok(rows)
        }
    }

    fn take_units(&mut self, record: &Record) -> bool {
        let mut has_units = false;
        for column in self.columns.iter_mut().flatten() {
            let heading = Heading::read(record.cell(column.index));
            if heading.is_only_unit() {
                column.heading = heading;
            }
            has_units |= heading.is_only_unit() || record.cell(column.index) == "-";
        }
        has_units
    }

    /// Takes the columns of numbers in order, and returns the index of the first row.
    fn find_numbers(&mut self, records: &[Record]) -> Result<usize, &'static str> {
        let first = records.iter().position(|record| numbers(record) >= 2).ok_or(NO_TARGETS)?;
        let (above, rows) = records.split_at(first);
        let mut found = 0;
        for index in 0..rows.iter().fold(0, |most, row| row.cells.len().max(most)) {
            let mut lead = 0;
            for cell in rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty()) {
                // An angle such as "pi/2" is a number too.
                let has_pi = cell.as_bytes().windows(3).any(|three| three == b"pi/")
                    || cell.chars().any(|letter| letter == 'π');
                lead += if looks_numeric(cell) || has_pi { 2 } else { -1 };
            }
            if lead > 0 {
                // Under headings that mean nothing here, a third column could be anything.
                let has_heading = above.last().is_some_and(|row| !row.cell(index).is_empty());
                if found == 3 || (found == 2 && has_heading) {
                    return Err("It is not clear which columns hold the targets. Add a header \
                                row that names them x, y and, if there is one, orientation.");
                }
                self.columns[found] = Some(Column { index, heading: Heading::default() });
                found += 1;
            }
        }
        self.columns[1].ok_or(NO_TARGETS)?;
        // Half a target is a bad row, not a title.
        Ok(first - above.iter().rev().take_while(|row| self.numbers_in(row) > 0).count())
    }

    /// How many of x and y are numbers in `record`.
    fn numbers_in(&self, record: &Record) -> usize {
        let columns = self.columns[..2].iter().flatten();
        columns.filter(|column| looks_numeric(record.cell(column.index))).count()
    }
}

/// The best column for each role, and whether another is as good.
fn named_columns(record: &Record) -> ([Option<Column>; 3], bool) {
    let (mut columns, mut twins) = ([None::<Column>; 3], [false; 3]);
    for (index, cell) in record.cells.iter().enumerate().take(SAMPLE) {
        let heading = Heading::read(cell);
        let Some(role @ 0..3) = heading.role else { continue };
        let best = columns[role].map_or(usize::MAX, |column| column.heading.other_words);
        if heading.other_words <= best {
            twins[role] = heading.other_words == best;
            columns[role] = Some(Column { index, heading });
        }
    }
    (columns, twins != [false; 3])
}

/// The first separator that finds at least half as many rows of numbers as any does.
fn separator(text: &str) -> u8 {
    if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', mark, b'\r' | b'\n', ..] = text.as_bytes()
        && SEPARATORS.contains(mark)
    {
        return *mark;
    }
    let mut scores = [0; SEPARATORS.len()];
    for (score, separator) in scores.iter_mut().zip(SEPARATORS) {
        for record in &sample(text, separator) {
            // Spaces also come inside labels and numbers, so they have to explain a whole row.
            let least = if separator == b' ' { record.cells.len().max(2) } else { 2 };
            *score += usize::from(numbers(record) >= least);
        }
    }
    let best = scores.iter().fold(1, |best, &score| score.max(best));
    let found = scores.iter().position(|&score| 2 * score >= best);
    found.map_or_else(|| fallback(text), |index| SEPARATORS[index])
}

/// With no clean row to go by, the first separator that occurs at all.
fn fallback(text: &str) -> u8 {
    let occurs = |mark: &u8| text.bytes().take(SAMPLE).any(|byte| byte == *mark);
    b"\t;,".iter().copied().find(occurs).unwrap_or(b' ')
}

fn sample(text: &str, separator: u8) -> Vec<Record<'_>> {
    let (mut records, mut cursor) = (Vec::new(), Cursor::default());
    let mut record = Record::default();
    while records.len() < SAMPLE && record.read(text, separator, &mut cursor) {
        records.push(std::mem::take(&mut record));
    }
    records
}

fn numbers(record: &Record) -> usize {
    record.cells.iter().filter(|cell| looks_numeric(cell)).count()
}
