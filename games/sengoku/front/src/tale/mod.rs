//! A turn as a story: its fights by weight, then its manoeuvres, then its end.

mod deeds;
pub mod epilogue;
mod fight;
mod interlude;
mod lead;
mod manoeuvres;
mod moment;
mod prose;

use std::cmp::Reverse;

use gunbai_core::{Chapter, Keyword, Message, Side, msg};
use gunbai_report::story::variant;
use gunbai_report::{Block, Document, Entry, Words, say};
use gunbai_sengoku::event::{Phase, Trigger};
use gunbai_sengoku::field::Ground;
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::unit::UnitId;
use gunbai_sengoku::{Event, Sengoku, View};

use crate::plot::{Episode, Plot};
use crate::scenes::Scene;
use crate::teller::Teller;
use prose::Prose;

/// The characters that a brief story may take: what is left of two posts of 2,000 after the lead, and in the last turn
/// after the story of the battle too.
const BRIEF: usize = 2_750;
const BRIEF_LAST_TURN: usize = 1_500;
/// About what a format and a heading add to each entry.
const MARKUP: usize = 24;
/// The weight of what happens between the actions, such as a rally.
const UPKEEP: u32 = 6;

struct Told {
    weight: u32,
    entry: Entry,
}

/// One viewer's turn, and how fully to tell it.
#[derive(Clone, Copy)]
pub struct Tale<'a> {
    /// With the view that the turn left.
    teller: Teller<'a>,
    words: &'a Words,
    before: &'a View<'a>,
    turn: u32,
    events: &'a [Event],
    is_brief: bool,
}

impl<'a> Tale<'a> {
    pub fn new(words: &'a Words, chapter: &'a Chapter<'_, Sengoku>) -> Tale<'a> {
        let teller = Teller { words, view: &chapter.after };
        Tale { teller, words, before: &chapter.before, turn: chapter.turn, events: &chapter.events, is_brief: false }
    }

    #[must_use]
    pub fn brief(self) -> Tale<'a> {
        Tale { is_brief: true, ..self }
    }

    pub fn story(self) -> Document {
        let plot = Plot::of(self.events);
        let told = |episode: &Episode<'_>| Told {
            weight: episode.scenes.iter().map(|scene| scene.weight()).sum(),
            entry: Entry { number: Some(episode.number), ..self.episode(&episode.scenes) },
        };
        let interludes = |is_wanted: fn(Option<Phase>) -> bool| {
            let scenes = plot.interludes.iter().filter(move |scene| is_wanted(scene.phase));
            scenes
                .flat_map(|scene| self.interlude(scene.events))
                .map(|entry| Told { weight: UPKEEP, entry })
                .collect::<Vec<_>>()
        };
        let of_side = |side: Side| {
            let is_own = |scene: &Scene<'_>| scene.actors().first().is_some_and(|&unit| self.side_of(unit) == side);
            Told { weight: 0, entry: self.manoeuvres(&plot.quiet.iter().copied().filter(is_own).collect::<Vec<_>>()) }
        };

        let mut sections: Vec<(Message, Vec<Told>)> = Vec::new();
        let mut others: Vec<&Episode<'_>> = Vec::new();
        for sector in &plot.sectors {
            match sector.main_fight().and_then(Scene::aim) {
                Some((_, cell)) => sections.push((
                    msg!("tale-fight-heading", place = self.place(cell)),
                    sector.episodes.iter().map(told).collect(),
                )),
                None => others.extend(&sector.episodes),
            }
        }
        let is_shooting = others.iter().all(|episode| episode.scenes[0].target().is_some());
        let between = interludes(|phase| phase.is_some_and(|phase| phase != Phase::End));
        sections.extend([
            (msg!("tale-others-heading", shooting = is_shooting), others.into_iter().map(told).collect()),
            (msg!("tale-manoeuvres-heading"), Side::BOTH.map(of_side).into_iter().chain(between).collect()),
            (msg!("phase-end"), interludes(|phase| phase == Some(Phase::End))),
            (
                if self.turn == 0 { msg!("phase-eve") } else { msg!("phase-command") },
                interludes(|phase| phase.is_none()),
            ),
        ]);
        let is_cut = self.is_brief && self.cut_to_size(&mut sections);

        let mut story = Document::default();
        for (heading, entries) in sections {
            let mut entries =
                entries.into_iter().map(|told| told.entry).filter(|entry| !entry.story.is_empty()).peekable();
            story.blocks.extend(entries.peek().map(|_| Block::Heading(self.words.say(&heading))));
            story.blocks.extend(entries.map(Block::Entry));
        }
        story.blocks.extend(is_cut.then(|| Block::Paragraph(say!(self.words, "tale-cut"))));
        story
    }

    /// Empties the lightest entries until a brief report fits two posts of a chat, and says whether it had to.
    fn cut_to_size(self, sections: &mut [(Message, Vec<Told>)]) -> bool {
        let mut room = if self.ending().is_some() { BRIEF_LAST_TURN } else { BRIEF };
        let mut entries: Vec<&mut Told> =
            sections.iter_mut().flat_map(|(_, entries)| entries).filter(|told| !told.entry.story.is_empty()).collect();
        entries.sort_by_key(|told| Reverse(told.weight));
        let fits = |told: &&&mut Told| {
            room.checked_sub(told.entry.story.chars().count() + MARKUP).map(|left| room = left).is_some()
        };
        let kept = entries.iter().take_while(fits).count().max(1);
        entries.iter_mut().skip(kept).for_each(|told| told.entry.story.clear());
        entries.len() > kept
    }

    /// One scene by itself, as a replay tells it. Its story is empty if there is nothing to tell.
    pub fn scene(self, scene: Scene<'_>) -> Entry {
        if scene.action.is_some() {
            return if scene.weight() > 0 { self.episode(&[scene]) } else { self.manoeuvres(&[scene]) };
        }
        let entries = self.interlude(scene.events);
        let story = entries.iter().map(|entry| entry.story.as_str()).collect::<Vec<_>>().join(" ");
        Entry::new(story, entries.into_iter().flat_map(|entry| entry.working).collect())
    }

    fn episode(self, scenes: &[Scene<'_>]) -> Entry {
        let mut prose = Prose::new(self.teller);
        let is_volley = |scene: &Scene<'_>| !scene.is_fight() && scene.target().is_some();
        let only_killed = |scene: &Scene<'_>| {
            scene
                .events
                .iter()
                .any(|event| matches!(event, Event::Shot { shot, .. } if u32::from(shot.losses) == scene.weight()))
        };
        for run in scenes.chunk_by(|one, next| is_volley(one) && only_killed(one) && is_volley(next)) {
            prose.link(msg!("tale-then", variant = self.variant(run[0])));
            match *run {
                [scene] if scene.is_fight() => self.fight(&mut prose, scene),
                [scene] if !is_volley(&scene) => self.exploit(&mut prose, scene),
                _ => self.volleys(&mut prose, run),
            }
            prose.full_stop();
        }
        if !self.is_brief {
            self.failures(&mut prose, scenes);
        }
        self.disorder(&mut prose, scenes);
        Entry::new(prose.finish(), self.working(scenes))
    }

    /// An action with no target, such as finding an ambush or burning a village.
    fn exploit(self, prose: &mut Prose<'_>, scene: Scene<'_>) {
        for event in scene.events {
            match (event, scene.actors()) {
                (&Event::Revealed { unit, cell, .. }, &[actor]) if self.side_of(unit) != self.side_of(actor) => {
                    prose.turn_to(actor);
                    let whom = prose.mention(unit).object;
                    prose.did(actor, msg!("tale-find", whom, place = self.place(cell)));
                }
                _ => self.deed(prose, event),
            }
        }
    }

    /// Each action's lines, the first of which says whose it was and in which queue.
    fn working(self, scenes: &[Scene<'_>]) -> Vec<String> {
        let of_scene = |scene: &Scene<'_>| {
            let mut lines = self.teller.working(&scene.events.iter().collect::<Vec<_>>());
            let is_ordered =
                scene.events.iter().any(|event| matches!(event, Event::Acts { trigger: Trigger::Order(_), .. }));
            let queue =
                scene.phase.filter(|_| is_ordered).map(|phase| format!(" {}.", self.words.term("phase", phase)));
            if let Some(first) = lines.first_mut() {
                *first = format!(
                    "{}.{} {first}",
                    self.teller.labels(scene.actors().iter().copied()),
                    queue.unwrap_or_default()
                );
            }
            lines
        };
        scenes.iter().filter(|_| !self.is_brief).flat_map(of_scene).collect()
    }

    fn side_of(self, unit: UnitId) -> Side {
        self.teller.view.state()[unit].side
    }

    /// Counts only fights and shots, which everyone sees, so that all viewers get the same wording.
    fn variant(self, scene: Scene<'_>) -> usize {
        let is_alike = |event: &&Event| match event {
            Event::Attack { .. } => scene.is_fight(),
            Event::Shot { .. } => !scene.is_fight(),
            _ => false,
        };
        variant(self.turn, self.events[..scene.start].iter().filter(is_alike).count())
    }

    /// As the turn began, before any village burnt.
    fn ground(self, cell: Cell) -> Ground {
        self.before.board().ground(cell)
    }

    /// `on the hill at D3`
    fn place(self, cell: Cell) -> String {
        say!(self.words, "tale-at", ground = self.ground(cell).id(), cell)
    }
}
