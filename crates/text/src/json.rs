//! Text inside JSON.

/// Adds `text` to `json` as a string, in its quotes.
pub fn push_json_string(json: &mut String, text: &str) {
    json.push('"');
    for character in text.chars() {
        if character < ' ' || matches!(character, '"' | '\\') {
            json.push_str("\\u00");
            for digit in [character as usize / 16, character as usize] {
                json.push(char::from(b"0123456789abcdef"[digit % 16]));
            }
        } else {
            json.push(character);
        }
    }
    json.push('"');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_comes_back_whole() {
        let text: String = ('\0'..='\u{ff}').chain("θ₁\u{2028}🦾".chars()).collect();
        let mut json = String::new();
        push_json_string(&mut json, &text);
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
    }
}
