//! A played turn as frames to step through. They are made from a chapter, so they hold only what its viewer saw.

mod animation;
mod newcomer;
mod stage;
#[cfg(test)]
mod tests;

pub use animation::animation;
use gunbai_core::Chapter;
use gunbai_report::{Entry, Words};
use gunbai_sengoku::Sengoku;
use gunbai_sengoku::geometry::Cell;
use schemars::JsonSchema;
use serde::Serialize;
use stage::Stage;

use crate::map::{self, CELL, MARGIN};
use crate::plot::Plot;
use crate::report::scene_heading;
use crate::scenes as story;
use crate::tale::Tale;

#[derive(Serialize, JsonSchema)]
pub struct Scenes {
    /// SVG of the field with nobody on it, as the turn began.
    ground_before: String,
    /// The same as it ended, if that differs.
    ground_after: Option<String>,
    /// Every length and point is in the ground's own units.
    width: f32,
    height: f32,
    cell: f32,
    /// The markup of each counter that is needed, centred on the origin.
    looks: Vec<String>,
    /// The field as the turn began, then its scenes in the order of play, then the field as it ended.
    frames: Vec<Frame>,
}

#[derive(Default, Serialize, JsonSchema)]
struct Frame {
    /// The report's entry that tells of it, which may tell of other frames too.
    number: Option<u32>,
    /// The part of the turn. The first and last frames have none, and no story.
    heading: String,
    story: String,
    working: Vec<String>,
    /// The units whose action it is.
    actors: Vec<u8>,
    beats: Vec<Beat>,
}

/// One moment of a frame.
#[derive(Serialize, JsonSchema)]
struct Beat {
    /// The counters that appear, change or leave.
    poses: Vec<Pose>,
    effects: Vec<Effect>,
}

/// The centre of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
struct Centre {
    x: f32,
    y: f32,
}

impl From<Cell> for Centre {
    fn from(cell: Cell) -> Centre {
        let along = |index: i8| MARGIN + CELL * (f32::from(index) + 0.5);
        Centre { x: along(cell.x), y: along(cell.y) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
struct Pose {
    unit: u8,
    west: bool,
    at: Centre,
    /// Degrees clockwise from north. The look already points that way.
    bearing: u16,
    /// An index into `looks`.
    look: usize,
    plight: Plight,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Plight {
    Standing,
    Broken,
    /// It has left the field from here.
    Gone,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Effect {
    Step {
        unit: u8,
        from: Centre,
        to: Centre,
        gait: Stride,
    },
    Shot {
        from: Centre,
        to: Centre,
        massed: bool,
    },
    /// A unit comes at its target.
    Charge {
        unit: u8,
        from: Centre,
        to: Centre,
    },
    /// It strikes at an enemy.
    Blow {
        unit: u8,
        from: Centre,
        to: Centre,
    },
    /// Figures lost, or with a positive `change` regained.
    Toll {
        unit: u8,
        change: i16,
    },
    News {
        unit: u8,
        news: News,
    },
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Stride {
    Walk,
    Gallop,
    Retreat,
}

/// What is called out over a counter.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum News {
    Revealed,
    Failed,
    Rests,
    Restocked,
    Burns,
    Overruns,
    Missed,
    CalledOff,
    Unformed,
    Broken,
    Panics,
    Rallied,
    Scattered,
    Destroyed,
    Reformed,
}

pub fn scenes(words: &Words, chapter: &Chapter<'_, Sengoku>) -> Scenes {
    let mut stage = Stage::new(chapter);
    let mut frames = vec![Frame { beats: stage.take_beats(), ..Frame::default() }];
    // A deployment is no event: the armies are simply there once both are sealed.
    if chapter.turn > 0 {
        let plot = Plot::of(&chapter.events);
        for scene in story::scenes(&chapter.events) {
            stage.play(&scene);
            let actors = scene.actors().iter().map(|unit| unit.0).collect();
            let beats = stage.take_beats();
            let Entry { story, working, .. } = Tale::new(words, chapter).scene(scene);
            let number = plot.number(scene);
            let heading = scene_heading(words, chapter, &scene);
            if scene.action.is_some() || !story.is_empty() || !beats.is_empty() {
                frames.push(Frame { number, heading, story, working, actors, beats });
            }
        }
    }
    if chapter.after.state().turn > 0 {
        stage.settle();
        frames.push(Frame { beats: stage.take_beats(), ..Frame::default() });
    }

    let (field, ground_before) = (&chapter.after.briefing().field, map::field(words, &chapter.before));
    Scenes {
        ground_after: Some(map::field(words, &chapter.after)).filter(|after| *after != ground_before),
        ground_before,
        width: 2.0 * MARGIN + CELL * f32::from(field.width()),
        height: 2.0 * MARGIN + CELL * f32::from(field.height()),
        cell: CELL,
        looks: stage.into_looks(),
        frames,
    }
}
