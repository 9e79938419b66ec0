//! Prints the targets in a file: `cargo run -p ik-targets --example read -- FILE`.

use ik_targets::{Sheet, Units};
use ik_text::AngleUnit;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("name a file")?;
    let sheet = Sheet::open(&std::fs::read(path)?)?;
    let mut cursor = sheet.start();
    let units = Units { length: None, angle: AngleUnit::Degrees };
    while let Some(row) = sheet.next_row(&mut cursor, units) {
        match row.target {
            Ok(target) => println!("{:?} {:?}", target.position, target.orientation),
            Err(why) => println!("line {}: {why}", row.line),
        }
    }
    Ok(())
}
