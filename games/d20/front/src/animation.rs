//! A round as an animation: the picture as the heroes' wounds come in, and then as the generals' roll leaves it.

use gunbai_core::{Chapter, matched};
use gunbai_d20::state::Fight;
use gunbai_d20::{D20Rules, Event};
use gunbai_report::animation::{Animation, Frame};
use gunbai_report::{Block, Words};

use crate::story::has_acted;
use crate::teller::Teller;

pub fn animation(words: &Words, chapter: &Chapter<'_, D20Rules>, title: &str) -> Animation {
    let after = Teller::new(words, &chapter.after);
    let last = after.picture(title, &chapter.events);
    let mut view = chapter.before.clone();
    let mut frames = Vec::new();
    let is_thick = |event: &Event| matches!(event, Event::Fought { .. } | Event::Guarded { .. } | Event::Fell(_));
    let mut has_clashed = false;
    for events in chapter.events.chunk_by(|one, next| is_thick(one) && is_thick(next)) {
        for event in events {
            match *event {
                Event::Fought { who, place, hp, valour, .. } => {
                    let person = &mut view.field[who];
                    person.place = place;
                    person.hp = hp;
                    person.valour += valour;
                }
                Event::Done { deed, .. } => view.field.deeds.push(deed),
                Event::Clash(_) => has_clashed = true,
                _ => {}
            }
        }
        let stories = after
            .story(events)
            .blocks
            .into_iter()
            .filter_map(|block| matched!(block, Block::Entry(entry) => entry.story));
        let is_news = match *events {
            [Event::Planned(..)] => false,
            [Event::FightBegun(Fight { hero, .. }) | Event::AskedAgain(hero)] => !has_acted(&chapter.events, hero),
            _ => true,
        };
        for story in stories.filter(|_| is_news) {
            let picture = if has_clashed { last.clone() } else { Teller::new(words, &view).picture(title, &[]) };
            frames.push(Frame::new(picture, story));
        }
    }
    frames.push(Frame::finale(last, after.lead(chapter.turn, &chapter.events).headline));
    Animation::new(None, frames)
}
