//! From bytes to text.

/// Windows-1252 from 0x80 to 0x9F. Its other bytes are the code points of the same number.
const WINDOWS_1252: [u16; 32] = [
    0x20ac, 0x81, 0x201a, 0x192, 0x201e, 0x2026, 0x2020, 0x2021, 0x2c6, 0x2030, 0x160, 0x2039,
    0x152, 0x8d, 0x17d, 0x8f, 0x90, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014, 0x2dc,
    0x2122, 0x161, 0x203a, 0x153, 0x9d, 0x17e, 0x178,
];

/// How much of a file shows its encoding.
const SAMPLE: usize = 1024;

/// Decodes UTF-8, UTF-16 of either byte order, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let sample = bytes.get(..SAMPLE).unwrap_or(bytes);
    // In UTF-16, every other byte of digits and separators is zero.
    let mut zeros = [0, 0];
    for (index, &byte) in sample.iter().enumerate() {
        zeros[index % 2] += usize::from(byte == 0);
    }
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err("This is a workbook or an archive, not a CSV file. Save the sheet as \
                        CSV, or copy its cells and paste them here.");
        }
        [0xff, 0xfe, rest @ ..] => utf16(rest, false),
        [0xfe, 0xff, rest @ ..] => utf16(rest, true),
        _ if zeros[0].max(zeros[1]) > sample.len() / 4 => utf16(bytes, zeros[0] > zeros[1]),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => text.to_owned(),
            Err(_) => windows_1252(rest),
        },
    };
    // Old programs end a file with Ctrl-Z, and loggers pad theirs with zeros.
    let padding = text.bytes().rev().take_while(|byte| matches!(byte, 0 | 0x1a)).count();
    let mut text = text;
    text.truncate(text.len() - padding);
    if text.bytes().take(SAMPLE).filter(|&byte| byte < 9).count() > 2 {
        return Err("This is not a text file. Save the targets as CSV, or paste them here.");
    }
    Ok(text)
}

fn utf16(bytes: &[u8], is_big_endian: bool) -> String {
    let unit =
        |&pair| if is_big_endian { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) };
    let mut text = String::new();
    for character in char::decode_utf16(bytes.as_chunks().0.iter().map(unit)) {
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    text
}

fn windows_1252(bytes: &[u8]) -> String {
    let mut text = String::new();
    for &byte in bytes {
        let special = WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80)));
        text.push(special.and_then(|&code| char::from_u32(code.into())).unwrap_or(byte.into()));
    }
    text
}
