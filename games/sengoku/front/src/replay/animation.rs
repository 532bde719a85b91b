//! The replay as an animation: each action with its arrows, and then how it left the field.

use std::collections::BTreeMap;

use gunbai_core::Chapter;
use gunbai_report::animation::{Animation, Frame};
use gunbai_report::{Words, say};
use gunbai_sengoku::Sengoku;

use super::{Beat, Effect, Plight, Pose, Stage};

use crate::map::{self, Film, Shot};
use crate::scenes::scenes;
use crate::tale::Tale;

/// In hundredths of a second.
const APPROACH: u16 = 110;
const FINALE: u16 = 600;

/// One frame before it is drawn.
struct Step {
    poses: Vec<Pose>,
    action: Option<u32>,
    is_outcome: bool,
    tolls: Vec<(f32, f32, i16)>,
    caption: String,
    /// Unless it is set, the frame stays for as long as its caption needs.
    delay: Option<u16>,
}

/// Where every counter stands.
#[derive(Default)]
struct Board(BTreeMap<u8, Pose>);

impl Board {
    /// Gives the figures that each unit lost or regained, where it is left.
    fn follow(&mut self, beats: Vec<Beat>) -> Vec<(f32, f32, i16)> {
        let mut tolls: BTreeMap<u8, i16> = BTreeMap::new();
        for beat in beats {
            self.0.extend(beat.poses.into_iter().map(|pose| (pose.unit, pose)));
            for effect in beat.effects {
                if let Effect::Toll { unit, change } = effect {
                    *tolls.entry(unit).or_default() += change;
                }
            }
        }
        let placed = |(unit, change)| self.0.get(&unit).map(|pose: &Pose| (pose.at.x, pose.at.y, change));
        tolls.into_iter().filter(|&(_, change)| change != 0).filter_map(placed).collect()
    }

    fn step(&self, caption: String) -> Step {
        let poses = self.0.values().copied().filter(|pose| pose.plight != Plight::Gone).collect();
        Step { poses, action: None, is_outcome: false, tolls: Vec::new(), caption, delay: None }
    }
}

pub fn animation(words: &Words, chapter: &Chapter<'_, Sengoku>) -> Animation {
    if chapter.turn == 0 {
        return Animation::still(map::picture(words, chapter));
    }
    let tale = Tale::new(words, chapter);
    let mut stage = Stage::new(chapter);
    let mut board = Board::default();
    board.follow(stage.take_beats());
    let mut steps = vec![board.step(say!(words, "map-film-start"))];
    for scene in scenes(&chapter.events) {
        let is_quiet = scene.weight() == 0;
        let caption = if is_quiet && scene.action.is_some() { tale } else { tale.brief() }.scene(scene).story;
        let approach = Step { action: scene.action, delay: Some(APPROACH), ..board.step(caption.clone()) };
        stage.play(&scene);
        let tolls = board.follow(stage.take_beats());
        let outcome = Step { action: scene.action, is_outcome: !is_quiet, tolls, ..board.step(caption) };
        match scene.action {
            Some(_) if is_quiet => steps.push(Step { delay: Some(APPROACH), ..outcome }),
            Some(_) => steps.extend([approach, outcome]),
            None => steps.extend(Some(outcome).filter(|step| scene.phase.is_some() && !step.caption.is_empty())),
        }
    }
    stage.settle();
    board.follow(stage.take_beats());
    steps.push(Step { delay: Some(FINALE), ..board.step(tale.lead().headline) });

    let film = Film::new(words, chapter);
    let looks = stage.into_looks();
    let frame = |Step { poses, action, is_outcome, tolls, caption, delay }| {
        let counters = poses.iter().map(|pose: &Pose| (pose.at.x, pose.at.y, looks[pose.look].as_str())).collect();
        let frame = Frame::new(film.frame(&Shot { counters, action, is_outcome, tolls }), caption);
        Frame { delay: delay.unwrap_or(frame.delay), ..frame }
    };
    let frames = steps.into_iter().map(frame).collect();
    Animation::new(Some(film.backdrop), frames)
}
