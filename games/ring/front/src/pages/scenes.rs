//! A played turn as steps: one for each check, with its dice, and one for all that happens between two checks.

use gunbai_core::Chapter;
use gunbai_report::{Document, Words};
use gunbai_ring::{Checked, EYE, Event, ICON, RUNE, Ring, UnitId, side_id};
use schemars::JsonSchema;
use serde::Serialize;

use super::board::{self, Board, HostState, TroopState};
use crate::{Teller, plot, working};

#[derive(Serialize, JsonSchema)]
pub struct Scenes {
    before: Board,
    beats: Vec<Beat>,
}

#[derive(Default, Serialize, JsonSchema)]
struct Beat {
    /// The number of the entry in the report that tells of its check.
    entry: Option<u32>,
    heading: String,
    lines: Vec<String>,
    verdict: Option<String>,
    actor: Option<u8>,
    targets: Vec<u8>,
    roll: Option<Roll>,
    /// The units that it changed, as it left them.
    changes: Vec<TroopState>,
    hosts: Vec<HostState>,
}

#[derive(Serialize, JsonSchema)]
struct Roll {
    side: &'static str,
    feats: Vec<FeatDie>,
    dice: Vec<SuccessDie>,
    /// The total against the target number, or the face that settled it.
    sum: String,
    passed: bool,
    /// What came of it, in a word or two.
    result: String,
}

#[derive(Serialize, JsonSchema)]
struct FeatDie {
    /// A number, `eye` or `rune`.
    face: String,
    kept: bool,
}

#[derive(Serialize, JsonSchema)]
struct SuccessDie {
    face: u8,
    icon: bool,
    counts: bool,
}

impl Scenes {
    pub fn new(words: &Words, chapter: &Chapter<'_, Ring>) -> Scenes {
        let mut view = chapter.before.clone();
        let mut troops = board::troops(Teller { words, view: &view });
        let (mut beats, mut heading) = (Vec::<Beat>::new(), String::new());
        let numbers = plot::numbers(&chapter.events);
        for (at, event) in chapter.events.iter().enumerate() {
            view.follow(event);
            // The end of a turn also drops what has run out, of which no event tells.
            let teller = Teller { words, view: if at + 1 == chapter.events.len() { &chapter.after } else { &view } };
            heading = teller.heading(event).unwrap_or(heading);
            if matches!(event, Event::Step { .. }) {
                continue;
            }
            let goes_on = |last: &mut Beat| last.roll.is_none() && event.check().is_none() && last.heading == heading;
            let mut beat =
                beats.pop_if(goes_on).unwrap_or_else(|| Beat { heading: heading.clone(), ..Beat::default() });
            beat.tell(teller, event);
            beat.entry = event.check().and(numbers[at]);
            beat.hosts = board::hosts(teller);
            let now = board::troops(teller);
            beat.changes.extend(now.iter().zip(&troops).filter(|(now, was)| now != was).map(|(now, _)| now.clone()));
            troops = now;
            beats.push(beat);
        }
        Scenes { before: Board::new(Teller { words, view: &chapter.before }), beats }
    }
}

impl Beat {
    fn tell(&mut self, teller: Teller<'_>, event: &Event) {
        if let Event::Ended(ending) = event {
            let mut told = Document::default();
            teller.ending(ending, &mut told);
            for block in told.blocks {
                match block {
                    gunbai_report::Block::Verdict(text) => self.verdict = Some(text),
                    gunbai_report::Block::Entry(entry) => self.lines.push(entry.story),
                    _ => {}
                }
            }
            return;
        }
        self.lines.push(teller.line(event));
        self.roll = event.check().map(|check| roll(teller.words, event, check));
        let (actor, targets): (Option<UnitId>, Vec<UnitId>) = match *event {
            Event::Attacked { unit, target, .. } | Event::BrokeAway { unit, from: target, .. } => {
                (Some(unit), vec![target])
            }
            Event::Tasked { unit, on, .. } => (Some(unit), on.without(unit).into()),
            Event::Pierced { unit, .. } => (Some(unit), Vec::new()),
            Event::Fell { unit, .. } | Event::Left { unit } | Event::Wearied { unit } => (None, vec![unit]),
            _ => (None, Vec::new()),
        };
        self.actor = actor.map(|unit| unit.0);
        self.targets.extend(targets.iter().map(|unit| unit.0));
    }
}

fn roll(words: &Words, event: &Event, checked: &Checked) -> Roll {
    let (cast, check, passed) = (checked.cast, checked.reckoning.check(), checked.cast.fall.passed());

    let feats = cast.feat.faces().iter().enumerate().map(|(place, &face)| FeatDie {
        face: match face {
            EYE => "eye".to_owned(),
            RUNE => "rune".to_owned(),
            number => number.to_string(),
        },
        kept: place == working::kept_die(checked),
    });
    let dice = cast.success.faces().iter().map(|&face| SuccessDie {
        face,
        icon: face == ICON,
        counts: check.counts(face) > 0,
    });
    let sum = working::sum(words, checked);
    let result = working::result(words, event, checked);
    Roll { side: side_id(checked.reckoning.side), feats: feats.collect(), dice: dice.collect(), sum, passed, result }
}
