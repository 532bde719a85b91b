//! A round as an animation: the field after each episode, under that episode's words.

use gunbai_core::Chapter;
use gunbai_report::Words;
use gunbai_report::animation::{Animation, Frame};
use gunbai_ring::{Event, Ring};

use super::draw;
use crate::plot::{Topic, episodes};
use crate::teller::Teller;

pub fn animation(words: &Words, chapter: &Chapter<'_, Ring>, title: &str) -> Animation {
    let after = Teller { words, view: &chapter.after };
    let mut view = chapter.before.clone();
    if chapter.events.iter().any(|event| matches!(event, Event::Mustered { .. })) {
        // The picture shows the whole roster for as long as the muster lasts.
        view.state.phase = chapter.after.state.phase;
    }
    let mut frames = Vec::new();
    for episode in episodes(&chapter.events).iter().filter(|episode| episode.topic != Topic::Ending) {
        episode.events().for_each(|event| view.follow(event));
        frames.push(Frame::new(draw(Teller { words, view: &view }, title, &[]), after.tale(chapter.turn, episode)));
    }
    frames.push(Frame::finale(draw(after, title, &[]), after.lead(chapter.turn, &chapter.events).headline));
    Animation::new(None, frames)
}
