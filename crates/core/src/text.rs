//! Text as people save and type it.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251};

use crate::{Message, msg};

/// Decodes a file as UTF-8, UTF-16 or, failing those, Windows-1251, and ends its lines with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    // Without a mark, UTF-16 shows by the zero bytes of its spaces, digits and Latin letters.
    let zeros = |offset: usize| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let text = if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        encoding.decode(bytes).0
    } else if (zeros(0) + zeros(1)) * 16 > bytes.len() {
        (if zeros(1) >= zeros(0) { UTF_16LE } else { UTF_16BE }).decode(bytes).0
    } else {
        str::from_utf8(bytes).map_or_else(|_| WINDOWS_1251.decode(bytes).0, Into::into)
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The form in which words are compared: lower case, with `е` for `ё`.
pub fn fold(word: &str) -> String {
    word.chars().flat_map(char::to_lowercase).map(|letter| if letter == 'ё' { 'е' } else { letter }).collect()
}

/// The Latin letter that a folded Cyrillic one looks like, in either case.
pub fn latin_twin(letter: char) -> Option<char> {
    "авсенкмортху".chars().zip("abcehkmoptxy".chars()).find(|&(cyrillic, _)| cyrillic == letter).map(|(_, latin)| latin)
}

/// Whether a character is invisible yet could move, hide or recolour the text around it.
pub fn is_control(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// The known word that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = fold(word).chars().take(64).collect();
    let likeness = |known: &str| strsim::normalized_damerau_levenshtein(&word, &fold(known));
    let scored = known.into_iter().map(|known| (likeness(known), known)).filter(|&(likeness, _)| likeness >= 0.5);
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, known)| known)
}

/// A hint for a word that is none of `known`: the nearest one, or else the whole list.
pub fn suggestion(word: &str, known: &[impl AsRef<str>]) -> Option<Message> {
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    match nearest(word, known.iter().copied()) {
        Some(word) => Some(msg!("did-you-mean", word = word)),
        None if known.is_empty() => None,
        None => Some(msg!("one-of", words = known.join(", "))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "№1 на D4\nщит";
        let crlf = text.replace('\n', "\r\n");
        let utf16: Vec<u8> = crlf.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let files = [
            text.as_bytes().to_vec(),
            [&[0xef, 0xbb, 0xbf], crlf.as_bytes()].concat(),
            [&[0xff, 0xfe], &utf16[..]].concat(),
            utf16,
            big_endian,
            b"\xb91 \xed\xe0 D4\r\xf9\xe8\xf2".to_vec(),
        ];
        for file in files {
            assert_eq!(decode(&file), text);
        }
    }

    #[test]
    fn a_slip_finds_its_word_and_nonsense_finds_none() {
        assert_eq!(nearest("Atack", ["rest", "attack", "back"]), Some("attack"));
        assert_eq!(nearest("banana", ["rest", "attack"]), None);
    }
}
