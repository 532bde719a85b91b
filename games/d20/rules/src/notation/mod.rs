//! The plain notation, in Russian or English: how decisions are checked and written.
//!
//! ```text
//! deliberate attack          планомерная атака
//! Aldric: vanguard           Альдрик: авангард
//! Mira: guard (Baron Edric)  Мира: охрана (Барон Эдрик)
//! ```

mod names;
mod read;
pub(crate) mod terms;
mod write;

use gunbai_core::notation::{self, Cursor};
use gunbai_core::{Fault, Keyword, Lang, Span, msg, text};

pub(crate) use names::Names;
pub(crate) use read::Word;
pub use read::{read, skim};
pub use write::write;

/// A keyword that people type in their own language.
pub trait Term: Keyword {
    /// Folded phrases for [`Cursor::any`]: the English one that we write, the Russian one, and then others.
    fn phrases(self) -> &'static str;

    fn typed(self, lang: Lang) -> &'static str {
        notation::word(self.phrases(), lang)
    }

    fn take(cursor: &mut Cursor<'_>) -> Option<Self> {
        cursor.choose(Self::ALL.iter().map(|&term| (term.phrases(), term)))
    }

    /// Reads text that is this term and nothing else.
    fn parse(typed: &str) -> Result<Self, Fault> {
        let lines = notation::lines(typed)?;
        let whole = |mut cursor: Cursor<'_>| Self::take(&mut cursor).filter(|_| cursor.is_done() && lines.len() == 1);
        let found = lines.first().and_then(|line| whole(Cursor::new(typed, &line.tokens)));
        let spelling = |term: &Self| language_of(typed).pick(term.id(), term.typed(Lang::Ru));
        found.ok_or_else(|| {
            gunbai_core::keyword::unknown_word(typed, &Self::ALL.iter().map(spelling).collect::<Vec<_>>())
        })
    }
}

/// The language to suggest words in.
pub(crate) fn language_of(typed: &str) -> Lang {
    if typed.chars().any(|letter| matches!(letter, 'а'..='я' | 'А'..='Я')) { Lang::Ru } else { Lang::En }
}

/// The fault for words that mean nothing. A slip may be in a phrase, which is all of `rest`, or in its first `word`.
pub(crate) fn unknown(source: &str, rest: Span, word: Span, known: impl FnOnce(Lang) -> Vec<&'static str>) -> Fault {
    let typed = |span: Span| span.of(source);
    let known = known(language_of(typed(rest)));
    let is_near = |span: &Span| text::nearest(typed(*span), known.iter().copied()).is_some();
    let span = [rest, word].into_iter().find(is_near).unwrap_or(word);
    Fault::unreadable(msg!("unknown-word", word = typed(span))).hint(text::suggestion(typed(span), &known)).at(span)
}
