//! Sentences and equations with the user's numbers filled in.
//!
//! In a template, `$` and a letter stand for the next value. In an equation, `#` in place of `$`
//! puts a negative one in brackets.
//!
//! | Letter | The value is                                                     |
//! | ------ | ---------------------------------------------------------------- |
//! | `a`    | an angle, as the result prints it                                |
//! | `f`    | an angle on the way there, with more digits                      |
//! | `g`    | a gap between two angles, to three figures                       |
//! | `l`    | a length on the way there                                        |
//! | `p`    | a coordinate, as the result prints it                            |
//! | `e`    | an error, with the digits to tell it from the tolerance          |
//! | `j`    | the index of a joint, printed from 1                             |
//! | `n`    | any other number                                                 |

use crate::answer::Answer;
use ik_text::{significant, trimmed, write_angle};
use ik_widget::{Node, math};

/// Steps carry this many more figures than the result's angles have decimals.
const GUARD_FIGURES: usize = 4;

pub struct Sheet<'a> {
    pub answer: &'a Answer,
    pub nodes: Vec<Node>,
    angle_decimals: usize,
    figures: usize,
}

impl<'a> Sheet<'a> {
    pub fn new(answer: &'a Answer) -> Self {
        let angle_decimals = answer.digits.bare_angle(0.0).len() - "0.".len();
        Self { answer, nodes: Vec::new(), angle_decimals, figures: angle_decimals + GUARD_FIGURES }
    }

    /// Carries more figures from here on, for steps that magnify rounding `factor` times.
    pub fn allow_for(&mut self, factor: f64) {
        self.figures += (factor.log10() as usize).min(8);
    }

    pub fn push(&mut self, node: Node) {
        self.nodes.push(node);
    }

    pub fn heading(&mut self, text: &str) {
        self.push(Node::text("h3", text));
    }

    pub fn say(&mut self, template: &str, values: &[f64]) {
        self.push(Node::paragraph(&self.sentence(template, values)));
    }

    pub fn equation(&mut self, template: &str, values: &[f64]) {
        let mut numbers = Vec::new();
        let notation = self.fill(template, values, Some(&mut numbers));
        self.push(math(&notation, &numbers));
    }

    pub fn sentence(&self, template: &str, values: &[f64]) -> String {
        self.fill(template, values, None)
    }

    /// Writes the values into the text or, given `apart`, leaves their marks and lists them there.
    fn fill(&self, template: &str, values: &[f64], mut apart: Option<&mut Vec<String>>) -> String {
        let (mut text, mut rest, mut values) = (String::new(), template.chars(), values.iter());
        while let Some(mark) = rest.next() {
            if matches!(mark, '$' | '#')
                && let (Some(kind), Some(&value)) = (rest.next(), values.next())
            {
                let number = self.number(kind, value);
                let Some(numbers) = &mut apart else {
                    text.push_str(&number);
                    continue;
                };
                numbers.push(number);
            }
            text.push(mark);
        }
        text
    }

    fn number(&self, kind: char, value: f64) -> String {
        let (answer, unit) = (self.answer, self.answer.question.angle_unit);
        let figures = self.figures.min(15);
        match kind {
            'a' => answer.digits.angle(value),
            'f' => trimmed(unit.in_unit(value), (self.angle_decimals + 2).min(14)) + unit.symbol(),
            'g' => write_angle(value.abs(), unit, 3),
            'p' => answer.digits.length(value),
            'e' => answer.error_text(value),
            'j' => significant(value + 1.0, 9),
            'l' if value.abs() <= answer.problem().rounding() => "0".into(),
            'l' => {
                // Far from the origin, the leading figures say only where the base is.
                let leading = (value.abs() / answer.problem().ring().outer).log10() as usize;
                significant(value, (figures + leading).min(15))
            }
            _ => significant(value, figures),
        }
    }
}
