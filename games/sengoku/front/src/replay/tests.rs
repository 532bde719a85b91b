use std::collections::{BTreeMap, BTreeSet};

use gunbai_core::{Bot, Chapter, Lang, Ruleset, Seat, Seed, Viewer};
use gunbai_referee::Battle;
use gunbai_report::{Block, Narrator, Words};
use gunbai_sengoku::unit::{Place, UnitId};
use gunbai_sengoku::{Event, Sengoku, View};

use super::{Centre, Effect, Frame, Plight, Pose, Scenes, scenes};
use crate::{CATALOGS, SCENARIOS, SengokuFront, map};

const VIEWERS: [Viewer; 4] = [Viewer::Public, Viewer::Seat(Seat(0)), Viewer::Seat(Seat(1)), Viewer::REFEREE];

type Counters = BTreeMap<u8, (Centre, String)>;

/// The counters on the field once `frames` have been played.
fn after(scenes: &Scenes, frames: &[Frame]) -> Counters {
    let poses = frames.iter().flat_map(|frame| &frame.beats).flat_map(|beat| &beat.poses);
    let last: BTreeMap<u8, &Pose> = poses.map(|pose| (pose.unit, pose)).collect();
    let present = last.into_values().filter(|pose| pose.plight != Plight::Gone);
    present.map(|pose| (pose.unit, (pose.at, scenes.looks[pose.look].clone()))).collect()
}

fn counters(view: &View<'_>) -> Counters {
    let units = view.state().units();
    units.filter_map(|unit| Some((unit.id.0, (unit.cell()?.into(), map::counter(view, unit))))).collect()
}

fn runs_from_one_state_to_the_next(chapter: &Chapter<'_, Sengoku>, scenes: &Scenes, place: &str) {
    let (frames, end) = (&scenes.frames, counters(&chapter.after));
    assert_eq!(after(scenes, &frames[..1]), counters(&chapter.before), "{place}");
    assert_eq!(after(scenes, frames), end, "{place}");
    // The events alone get there: the last frame has nothing to put right.
    assert!(chapter.turn == 0 || after(scenes, &frames[..frames.len() - 1]) == end, "{place}");
}

fn no_counter_jumps(scenes: &Scenes, place: &str) {
    let mut shown = BTreeMap::new();
    for beat in scenes.frames.iter().flat_map(|frame| &frame.beats) {
        for pose in &beat.poses {
            let last = shown.insert(pose.unit, *pose).filter(|last| last.plight != Plight::Gone && last.at != pose.at);
            let glides = |last: Pose| {
                let way = (pose.unit, last.at, pose.at);
                beat.effects
                    .iter()
                    .any(|it| matches!(*it, Effect::Step { unit, from, to, .. } if (unit, from, to) == way))
            };
            assert!(last.is_none_or(glides), "{place}: #{}", pose.unit);
        }
    }
}

/// Gives the number of units that came into sight.
fn shows_only_what_was_seen(chapter: &Chapter<'_, Sengoku>, scenes: &Scenes, place: &str) -> usize {
    let sighted = |event: &Event| match *event {
        Event::Revealed { unit, .. } | Event::Moved { unit, from: None, .. } => Some(unit),
        _ => None,
    };
    let sighted: BTreeSet<UnitId> = chapter.events.iter().filter_map(sighted).collect();
    let known = |id| chapter.before.state().unit(id).is_some_and(|unit| unit.place != Place::Unknown);
    for pose in scenes.frames.iter().flat_map(|frame| &frame.beats).flat_map(|beat| &beat.poses) {
        let id = UnitId(pose.unit);
        assert!(known(id) || sighted.contains(&id) || counters(&chapter.after).contains_key(&id.0), "{place}: {id}");
    }
    sighted.into_iter().filter(|&id| !known(id)).count()
}

fn tells_the_reports_entries(words: &Words, chapter: &Chapter<'_, Sengoku>, scenes: &Scenes, place: &str) {
    let numbered = |block| match block {
        Block::Entry(entry) => entry.number,
        _ => None,
    };
    let entries: BTreeSet<_> = SengokuFront::report(words, chapter).blocks.into_iter().filter_map(numbered).collect();
    let captions: BTreeSet<_> = scenes.frames.iter().filter_map(|frame| frame.number).collect();
    assert!(scenes.frames.iter().all(|frame| frame.number.is_none() || !frame.story.is_empty()), "{place}");
    assert_eq!(captions, entries, "{place}");
}

#[test]
fn every_turn_replays_truly_for_every_viewer() {
    let (words, mut newcomers) = (Words::new(Lang::En, CATALOGS), 0);
    for scenario in SCENARIOS {
        for (seed, bot) in (1..).zip([Bot::Script, Bot::Script, Bot::Random, Bot::Random]) {
            let setup = Sengoku::read_scenario(scenario.text).unwrap();
            let mut battle = Battle::<Sengoku>::start(setup, Seed::Practice(seed)).unwrap();
            battle.autoplay(|_| bot, Lang::En).unwrap();
            for (turn, viewer) in (0..=battle.last_turn()).flat_map(|turn| VIEWERS.map(|viewer| (turn, viewer))) {
                let place = &format!("{}, seed {seed}, turn {turn}, {viewer:?}", scenario.id);
                let chapter = &battle.chapter_as_seen(viewer, turn).unwrap();
                let scenes = &scenes(&words, chapter);
                runs_from_one_state_to_the_next(chapter, scenes, place);
                no_counter_jumps(scenes, place);
                newcomers += shows_only_what_was_seen(chapter, scenes, place);
                tells_the_reports_entries(&words, chapter, scenes, place);
            }
        }
    }
    assert!(newcomers > 10, "only {newcomers} units came into sight");
}
