//! Between an `f64` and its digits.
//!
//! In a browser the conversions are JavaScript's, since Rust's own would be a tenth of the page's
//! download. Both are exact. They differ only where a number is exactly halfway between two
//! roundings: JavaScript rounds it away from zero, and Rust to an even digit.

pub(crate) use platform::{with_decimals, with_exponent, without_exponent};

/// Reads a number as programs write it, such as `-1.5e3`. One too large is infinite.
pub fn parse_float(text: &str) -> Option<f64> {
    let is_part = |byte: u8| byte.is_ascii_digit() || b"+-.eE".contains(&byte);
    if text.is_empty() || !text.bytes().all(is_part) { None } else { platform::parse(text) }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    pub fn parse(text: &str) -> Option<f64> {
        text.parse().ok()
    }

    pub fn with_decimals(value: f64, decimals: usize) -> String {
        format!("{value:.decimals$}")
    }

    /// With no `decimals`, as many as it takes to read back exactly.
    pub fn with_exponent(value: f64, decimals: Option<usize>) -> String {
        decimals.map_or_else(|| format!("{value:e}"), |decimals| format!("{value:.decimals$e}"))
    }

    /// As many digits as it takes to read back exactly. For sizes from 1e-6 to 1e21 only.
    pub fn without_exponent(value: f64) -> String {
        format!("{value}")
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = Number)]
        fn number(text: &str) -> f64;

        #[wasm_bindgen(js_namespace = ["Number", "prototype", "toFixed"], js_name = call)]
        pub fn with_decimals(value: f64, decimals: usize) -> String;

        #[wasm_bindgen(js_namespace = ["Number", "prototype", "toExponential"], js_name = call)]
        fn to_exponential(value: f64, decimals: Option<usize>) -> String;

        #[wasm_bindgen(js_name = String)]
        pub fn without_exponent(value: f64) -> String;
    }

    pub fn parse(text: &str) -> Option<f64> {
        Some(number(text)).filter(|value| !value.is_nan())
    }

    pub fn with_exponent(value: f64, decimals: Option<usize>) -> String {
        let mut text = to_exponential(value, decimals);
        text.retain(|character| character != '+');
        text
    }
}
