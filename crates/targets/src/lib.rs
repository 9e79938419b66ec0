//! Reads a table of targets as spreadsheets save it.
//!
//! [`Sheet::open`] works out how the file is written and counts its rows, in one quick scan.
//! The rows are then read one at a time, so that a caller can stop between any two.
//!
//! ```
//! use ik_targets::{Sheet, Units};
//! use ik_text::AngleUnit;
//!
//! let sheet = Sheet::open(b"My path\nY;X\n2,5;6\n")?;
//! let units = Units { length: None, angle: AngleUnit::Degrees };
//! let row = sheet.next_row(&mut sheet.start(), units).unwrap();
//! assert_eq!((row.line, row.target?.position), (3, [6.0, 2.5]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod decode;
mod heading;
mod layout;
mod number;
mod record;
mod sheet;

pub use record::Cursor;
pub use sheet::{Row, Sheet, Target, Units};

/// The most rows a table may have, not counting empty ones, titles and the header.
pub const MAX_ROWS: usize = 100_000;

/// The largest file that is looked at.
pub const MAX_BYTES: usize = 32_000_000;

/// The most columns that are read; a spreadsheet has no more.
const MAX_COLUMNS: usize = 16_384;
