//! A field that holds both coordinates of a point.

use crate::LengthUnit;
use crate::angles::read_value;
use crate::expression::is_plain;
use crate::list::split_signed_list;
use crate::reading::{Reading, Refusal, read_as, refuse};
use crate::token::Token;
use crate::tokenise::tokenise_field;

/// Reads x and y, converted into `unit`, the unit of the bone lengths.
///
/// ```
/// use ik_text::{LengthUnit, read_point};
/// assert_eq!(read_point("(1, -2) cm", Some(LengthUnit::Millimetres))?.value, [10.0, -20.0]);
/// # Ok::<(), ik_text::Refusal>(())
/// ```
pub fn read_point(text: &str, unit: Option<LengthUnit>) -> Result<Reading<[f64; 2]>, Refusal> {
    let tokens = tokenise_field(text)?;
    let list = split_signed_list(&tokens)?;
    let [x, y] = list.items[..] else {
        return refuse("A point is two numbers, x and then y, such as 1, 2.");
    };
    let is_y_first = x.first().is_some_and(|name| name.text.starts_with(['y', 'Y']));
    let coordinate = |item: &[Token]| {
        let value = read_value(item)?;
        list.unit.map_or(Ok(value), |shared| value.with_unit(shared))?.distance(unit)
    };
    let (first, second) = (coordinate(x)?, coordinate(y)?);
    let value = if is_y_first { [second, first] } else { [first, second] };
    let is_plain = list.unit.is_none() && is_plain(x) && is_plain(y);
    Ok(Reading { value, note: (!is_plain).then(|| read_as(&value, unit.map(LengthUnit::symbol))) })
}
