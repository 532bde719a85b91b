//! The map of a turn.

use gunbai_core::Chapter;
use gunbai_report::Words;
use gunbai_report::svg::Svg;
use gunbai_sengoku::Sengoku;

pub fn picture(words: &Words, chapter: &Chapter<'_, Sengoku>) -> String {
    Svg::default().finish(800.0, 800.0, words.name(&chapter.after.briefing().title))
}
