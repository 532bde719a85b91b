//! A player's sandbox: a turn played on throwaway dice, against a guess at the enemy's decision.
//!
//! It is made from a seat's view and keeps nothing of the real battle, so all that comes out of it is a function of
//! that view and a [`Trial`].

mod summary;
mod world;

use gunbai_core::{Fault, Faults, Rng, Ruleset, Seat, Seats, msg, prose, text};
use gunbai_report::of_game::{Decision, View};
use gunbai_report::story::Lead;
use gunbai_report::{Document, Words, say};
use serde_json::{Value, json};
pub use summary::{Row, Spread, Summary, SummarySheet};
use world::{Played, World};

use crate::misread::tell_set_aside;
use crate::{Front, Misread, require};

/// The most plays in one summary.
pub const MOST_PLAYS: u32 = 100_000;
/// A guess may be read again for every play, so it must be shorter than a real decision may be. In bytes.
const LONGEST: usize = 8 * 1024;

/// What to try. A blank text stands for no orders.
#[derive(Clone, Copy, Debug)]
pub struct Trial<'a> {
    pub orders: &'a str,
    /// With none, the `script` bot decides for the enemy, anew in each play.
    pub against: Option<&'a str>,
    pub seed: u64,
}

/// What can be said for one of the sandbox's two seats.
pub struct Part {
    pub seat: Seat,
    /// A decision that would be accepted as it stands.
    pub example: String,
    /// The game's own [`Front::Board`], of a made-up battle.
    pub board: Value,
}

/// One play, in words and as a picture.
pub struct Shown {
    pub turn: u32,
    pub lead: Lead,
    pub report: Document,
    pub picture: String,
    /// The game's own [`Front::Scenes`].
    pub scenes: Value,
    /// What the enemy did, if it had something to decide.
    pub against: Option<String>,
}

/// A [`Sandbox`] of any game.
pub trait AnySandbox {
    /// The player's part, and then the enemy commander's if it is deciding too.
    fn parts(&self, words: &Words) -> Vec<Part>;
    fn preview(&self, words: &Words, seat: Seat, text: &str) -> Result<Document, Faults>;
    /// What the sandbox has had to assume for this trial.
    fn caveats(&self, words: &Words, trial: &Trial<'_>) -> Vec<String>;
    fn once(&self, words: &Words, trial: &Trial<'_>) -> Result<Shown, Misread>;
    /// The first of these plays is the one that [`AnySandbox::once`] shows.
    fn many(&self, trial: &Trial<'_>, times: u32) -> Result<Summary, Misread>;
}

pub struct Sandbox<F: Front> {
    seat: Seat,
    enemy: Option<Seat>,
    /// The made-up battle that texts are read against. No seed changes it, so a guess that is sound stays so.
    stage: World<F>,
    /// The same before anyone was given a roll.
    unrolled: World<F>,
    rolled_for: Seats,
}

impl<F: Front> Sandbox<F> {
    /// `view` is that of `seat`.
    pub fn new(view: &View<'_, F>, seat: Seat) -> Result<Sandbox<F>, Fault> {
        let unrolled = World::<F>::imagine(view, &mut Rng::new(0));
        let (progress, cards) = (unrolled.progress(), unrolled.seats());
        let card = cards.get(usize::from(seat.0)).ok_or_else(|| Fault::refused(msg!("sandbox-for-players")))?;
        require(progress.outcome.is_none(), || msg!("battle-is-over"))?;
        require(progress.deciding.contains(seat), || msg!("nothing-to-decide", seat = &card.title))?;
        let enemy = Some(card.side.enemy().seat()).filter(|&enemy| progress.deciding.contains(enemy));
        let mut stage = unrolled.clone();
        let rolled_for = [seat].into_iter().chain(enemy).filter(|&seat| stage.give_best_roll(seat)).collect();
        Ok(Sandbox { seat, enemy, stage, unrolled, rolled_for })
    }

    /// The made-up battle as the player sees it, or as the enemy would.
    pub fn view(&self, seat: Seat) -> Result<View<'_, F>, Fault> {
        let has_part = seat == self.seat || Some(seat) == self.enemy;
        has_part.then(|| self.stage.view(seat)).ok_or_else(|| Fault::refused(msg!("sandbox-no-guess")))
    }

    fn read(&self, seat: Seat, text: &str) -> Result<Decision<F>, Faults> {
        text::check_length(text, LONGEST)?;
        self.view(seat)?;
        let is_immediate = |world: &World<F>| world.read(seat, text).is_ok_and(|read| F::Rules::is_immediate(&read));
        match self.stage.read(seat, text) {
            Ok(decision) if !F::Rules::is_immediate(&decision) => Ok(decision),
            // Orders that come with a roll of their own are tried after the best roll, like any others.
            Err(faults) if !is_immediate(&self.unrolled) => self.unrolled.read(seat, text).map_err(|_| faults),
            _ => Err(Fault::refused(msg!("sandbox-immediate")).into()),
        }
    }

    /// The plays of a trial, without end.
    fn plays<'s>(&'s self, trial: &Trial<'s>) -> Result<impl Iterator<Item = Played<F>> + use<'s, F>, Misread> {
        let orders = self.read(self.seat, trial.orders).map_err(Misread::of(self.seat))?;
        let guess = match (trial.against, self.enemy) {
            (Some(text), Some(enemy)) => Some((enemy, text, self.read(enemy, text).map_err(Misread::of(enemy))?)),
            (Some(text), None) if !text.trim().is_empty() => {
                return Err(Fault::refused(msg!("sandbox-no-guess")).into());
            }
            _ => None,
        };
        let (view, seed) = (self.stage.view(self.seat), trial.seed);
        Ok((0..).map(move |index| {
            let mut rng = Rng::nth(seed, index);
            let mut world = World::<F>::imagine(&view, &mut rng);
            let mut sealed = vec![(self.seat, orders.clone())];
            if let Some((enemy, text, as_staged)) = &guess {
                // The first play is on the board that the guess was made on, and so is any whose hidden units
                // have fallen where the guess makes no sense.
                world.give_best_roll(*enemy);
                let read = (index > 0 && world != self.stage).then(|| world.read(*enemy, text).ok()).flatten();
                let read = read.filter(|decision| !F::Rules::is_immediate(decision));
                if read.is_none() {
                    world = self.stage.clone();
                }
                sealed.push((*enemy, read.unwrap_or_else(|| as_staged.clone())));
            }
            world.play_turn(self.seat, sealed, &mut rng)
        }))
    }
}

impl<F: Front> AnySandbox for Sandbox<F> {
    fn parts(&self, words: &Words) -> Vec<Part> {
        let part = |seat| {
            let view = self.stage.view(seat);
            Part { seat, example: F::prompt(words, &view).example, board: json!(F::board(words, &view)) }
        };
        [self.seat].into_iter().chain(self.enemy).map(part).collect()
    }

    fn preview(&self, words: &Words, seat: Seat, text: &str) -> Result<Document, Faults> {
        let mut preview = F::preview(words, &self.view(seat)?, &self.read(seat, text)?);
        let read = |world: &&World<F>| prose::read::<F::Rules>(&world.view(seat), text).ok();
        let set_aside = [&self.stage, &self.unrolled].iter().find_map(read).map(|reading| reading.set_aside);
        preview.append(tell_set_aside(words, &set_aside.unwrap_or_default()));
        Ok(preview)
    }

    fn caveats(&self, words: &Words, trial: &Trial<'_>) -> Vec<String> {
        let guessed = self.enemy.filter(|_| trial.against.is_some());
        let caveats = [
            Some(say!(words, "sandbox-throwaway")),
            self.rolled_for.contains(self.seat).then(|| say!(words, "sandbox-own-roll")),
            guessed.filter(|&enemy| self.rolled_for.contains(enemy)).map(|_| say!(words, "sandbox-enemy-roll")),
            self.enemy.filter(|_| guessed.is_none()).map(|_| say!(words, "sandbox-by-bot")),
        ];
        caveats.into_iter().flatten().collect()
    }

    fn once(&self, words: &Words, trial: &Trial<'_>) -> Result<Shown, Misread> {
        let played = self.plays(trial)?.next().expect("the plays never end");
        let chapter = played.chapter();
        let mut report = Document::titled(say!(words, "sandbox-title", turn = self.stage.turn_title(words)));
        let lead = F::lead(words, &chapter);
        report.verdict(lead.headline.clone());
        report.paragraph(lead.summary.clone());
        report.append(F::report(words, &chapter));
        let against = self.enemy.and_then(|enemy| played.written(enemy, words.lang()));
        let scenes = json!(F::scenes(words, &chapter));
        Ok(Shown { turn: chapter.turn, lead, report, picture: F::picture(words, &chapter), scenes, against })
    }

    fn many(&self, trial: &Trial<'_>, times: u32) -> Result<Summary, Misread> {
        let mut summary = Summary::new(self.stage.seats());
        for played in self.plays(trial)?.take(times.clamp(1, MOST_PLAYS) as usize) {
            summary.add(played.outcome(), F::measure(&played.chapter()));
        }
        Ok(summary)
    }
}
