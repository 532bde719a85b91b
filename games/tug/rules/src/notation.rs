//! `pull 2`, and the messages that come to it.

use std::sync::LazyLock;

use gunbai_core::notation::{self, Cursor, Token};
use gunbai_core::prose::{self, Lexicon, Line, Sense, Sentence, Term, Translation};
use gunbai_core::{Fault, Lang, msg};

use crate::{Effort, Rule, View};

const PULL: &str = "pull|тяну";

#[derive(Clone, PartialEq)]
struct Pull;

impl Term for Pull {
    fn is_action(&self) -> bool {
        true
    }

    fn is_slight(&self) -> bool {
        false
    }
}

static LEXICON: LazyLock<Lexicon<Pull>> = LazyLock::new(|| Lexicon::new(&[("pull~|heav~|тяну|тянем|тянуть", Pull)]));

pub fn translate(view: &View<'_>, source: &str, sentences: &[&Sentence]) -> Translation {
    let mut out = Translation::default();
    let turn = u32::from(view.state.played) + 1;
    for passage in prose::passages(sentences, turn, None, |words| LEXICON.find(words), &mut out) {
        let span = passage.span();
        let senses: Vec<&Sense<Pull>> = passage.lexemes.iter().map(|lexeme| &lexeme.sense).collect();
        match senses[..] {
            [Sense::Game(Pull), Sense::Number(effort)] => {
                out.lines.push(Line::new(span).word(PULL, span).text(effort, span));
            }
            _ if passage.lexemes.iter().any(|lexeme| lexeme.is_action() || lexeme.is_anchor()) => {
                out.refuse(Translation::unknown(source, &passage.lexemes[0].words[0], None), span);
            }
            _ => out.set_aside(span),
        }
    }
    out
}

pub fn read(view: &View<'_>, text: &str) -> Result<Effort, Fault> {
    let lines = notation::lines(text)?;
    let [line] = &lines[..] else { return Err(Fault::unreadable(msg!("one-pull"))) };
    let mut cursor = Cursor::new(text, &line.tokens);
    let effort =
        cursor.any(PULL).then(|| cursor.take_if(Token::number)).flatten().ok_or_else(|| cursor.unexpected())?;
    cursor.finish()?;
    let most = view.most_effort();
    let effort = u8::try_from(effort).ok().filter(|&effort| effort <= most);
    effort.map(Effort).ok_or_else(|| Fault::illegal(Rule::T1, msg!("too-hard", most)).at(line.span))
}

pub fn write(effort: Effort, lang: Lang) -> String {
    format!("{} {}", notation::word(PULL, lang), effort.0)
}
