//! Whole numbers as spreadsheets write them.

/// Reads `1200`, `1 200`, `1,200` or `1200.00`. A point before three digits could be either kind of mark, so
/// `1.200` is not read.
pub fn whole(text: &str) -> Option<u64> {
    let text = gunbai_core::text::fold(text);
    let text = text.strip_prefix('+').unwrap_or(&text);
    let text = match text.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => text,
    };
    let groups: Vec<&str> = text.split([' ', ',', '\'', '’']).collect();
    let grouped =
        groups.len() == 1 || ((1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3));
    let digits = groups.concat();
    (grouped && digits.bytes().all(|sign| sign.is_ascii_digit())).then(|| digits.parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::whole;

    #[test]
    fn thousands_are_read_and_fractions_are_not() {
        for text in ["1200", "1 200", "1\u{a0}200", "1,200", "1200.0", "1 200,00", "+1200"] {
            assert_eq!(whole(text), Some(1_200), "{text}");
        }
        for text in ["1.200", "12,5", "-3", "12 00", "", "1e3", "99999999999999999999"] {
            assert_eq!(whole(text), None, "{text}");
        }
    }
}
