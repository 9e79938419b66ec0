//! The names and brackets around values: `L1 = 4`, `lengths = np.array([4, 3]);`.

use crate::characters::subscript;
use crate::reading::{Refusal, refuse};
use crate::token::{Kind, Token, group_length, quote_tokens, without_trailing_separators};
use crate::units::Unit;

/// Names that make a list in common languages, in lower case and without their module.
const LIST_MAKERS: [&str; 8] =
    ["array", "asarray", "c", "list", "matrix", "tensor", "tuple", "vec"];

/// How many of the first tokens are a label, with its `=` or `:`; 0 when there is none.
pub(crate) fn label_length(tokens: &[Token]) -> usize {
    let name = match tokens {
        // A spreadsheet formula.
        [equals, ..] if equals.is('=') => return 1,
        [open, inside @ ..] if open.is_quotation_mark() => {
            let length = name_length(inside);
            if length == 0 || group_length(tokens) != length + 2 { 0 } else { length + 2 }
        }
        _ => name_length(tokens),
    };
    match tokens.get(name) {
        Some(mark) if name > 0 && (mark.is('=') || mark.is(':')) => name + 1,
        _ => 0,
    }
}

/// Words and at most one index: "upper arm", "Bone 1", "L[2]".
fn name_length(tokens: &[Token]) -> usize {
    // A lone "m" is a name. A later unit, as in "x in cm", must not be dropped unseen.
    let [Token { kind: Kind::Word | Kind::Unit(_), .. }, others @ ..] = tokens else { return 0 };
    let words = 1 + others.iter().take_while(|token| token.kind == Kind::Word).count();
    let index = match &tokens[words..] {
        [number, ..] if number.is_whole() => 1,
        [open, close, ..] if open.kind == Kind::Open && close.kind == Kind::Close => 2,
        [open, number, close, ..]
            if open.kind == Kind::Open && number.is_whole() && close.kind == Kind::Close =>
        {
            3
        }
        _ => 0,
    };
    words + index
}

/// A label's letters and its number: ("l", 2) for "L2 =" and for "l₂:".
pub(crate) fn numbered_name(label: &[Token]) -> Option<(String, u32)> {
    let characters = || label.iter().flat_map(|token| token.text.chars());
    let letters = characters().filter(|c| c.is_alphabetic()).map(|c| c.to_ascii_lowercase());
    let digits = characters().map(|c| subscript(c).unwrap_or(c)).filter(char::is_ascii_digit);
    Some((letters.collect(), digits.collect::<String>().parse().ok()?))
}

/// The tokens inside whatever wraps a whole list, and the unit after it, as in "[4, 3] cm".
pub(crate) fn unwrap_list(mut tokens: &[Token]) -> (&[Token], Option<Unit>) {
    let mut unit = None;
    loop {
        tokens = without_trailing_separators(tokens);
        let value = &tokens[label_length(tokens)..];
        let wrapped = &value[list_maker_length(value)..];
        if wrapped.first().is_none_or(|open| open.kind != Kind::Open) {
            return (tokens, unit);
        }
        let (group, after) = wrapped.split_at(group_length(wrapped));
        match after {
            [] => {}
            [transpose] if transpose.text == "'" && group[0].text == "[" => {}
            [Token { kind: Kind::Unit(shared), .. }] if unit.is_none() => unit = Some(*shared),
            _ => return (tokens, unit),
        }
        tokens = &group[1..group.len() - 1];
    }
}

fn list_maker_length(tokens: &[Token]) -> usize {
    let [name, after @ ..] = tokens else { return 0 };
    let name = name.text.rsplit('.').next().unwrap_or_default();
    if LIST_MAKERS.iter().any(|maker| maker.eq_ignore_ascii_case(name)) {
        1 + usize::from(after.first().is_some_and(|bang| bang.is('!')))
    } else {
        0
    }
}

/// In "L2=3, L1=4" the labels and the order disagree about which bone is first.
pub(crate) fn check_order(items: &[&[Token]]) -> Result<(), Refusal> {
    let name = |item: &[Token]| numbered_name(&item[..label_length(item)]);
    for pair in items.windows(2) {
        if let (Some(first), Some(second)) = (name(pair[0]), name(pair[1]))
            && first.0 == second.0
            && first.1 > second.1
        {
            let (first, second) = (quote_tokens(pair[0]), quote_tokens(pair[1]));
            return refuse(&format!("{first} comes before {second}. List the bones in order."));
        }
    }
    Ok(())
}
