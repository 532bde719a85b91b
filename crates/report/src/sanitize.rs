//! Makes users' text safe to show.

use gunbai_core::text;

/// Text on one line, without what could steer a terminal or turn the words around.
pub fn harmless(text: &str) -> String {
    let spaced = text.chars().map(|letter| if letter == '\t' || text::ends_line(letter) { ' ' } else { letter });
    spaced.filter(|&letter| !text::is_control(letter)).collect()
}

/// Breaks what a forum or chat would turn into a mention or a link, with an invisible space.
pub fn inert(text: &str) -> String {
    harmless(text).replace('@', "@\u{200b}").replace("://", ":\u{200b}//").replace("www.", "www\u{200b}.")
}
