//! A made-up battle, and one turn of it.

use gunbai_core::dice::Scripted;
use gunbai_core::playout::Playout;
use gunbai_core::{
    Bot, Chapter, Faults, Lang, Logged, Outcome, Progress, Rng, Ruleset, Seat, SeatCard, Silent, Viewer,
};
use gunbai_report::{Narrator, Words};

use super::{Decision, View};

/// No turn takes this many decisions.
const PATIENCE: usize = 1_000;

type State<N> = <<N as Narrator>::Rules as Ruleset>::State;

pub struct World<N: Narrator> {
    setup: <N::Rules as Ruleset>::Setup,
    state: State<N>,
}

impl<N: Narrator> Clone for World<N> {
    fn clone(&self) -> Self {
        World { setup: self.setup.clone(), state: self.state.clone() }
    }
}

impl<N: Narrator> PartialEq for World<N> {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.setup == other.setup
    }
}

impl<N: Narrator> World<N> {
    pub fn imagine(view: &View<'_, N>, rng: &mut Rng) -> World<N> {
        let (setup, state) = N::Rules::imagine(view, rng);
        World { setup, state }
    }

    pub fn progress(&self) -> Progress {
        N::Rules::progress(&self.setup, &self.state)
    }

    pub fn seats(&self) -> Vec<SeatCard> {
        N::Rules::seats(&self.setup)
    }

    pub fn turn_title(&self, words: &Words) -> String {
        N::turn_title(words, &self.setup, self.progress().turn)
    }

    pub fn view(&self, seat: Seat) -> View<'_, N> {
        N::Rules::view(&self.setup, &self.state, Viewer::Seat(seat))
    }

    pub fn read(&self, seat: Seat, text: &str) -> Result<Decision<N>, Faults> {
        let view = self.view(seat);
        match text.trim() {
            "" => Ok(N::Rules::no_orders(&view, &mut Rng::new(0))),
            _ => N::Rules::read_decision(&view, text),
        }
    }

    /// Makes the roll that `seat` owes, with every die at its highest, and tells whether it owed one.
    pub fn give_best_roll(&mut self, seat: Seat) -> bool {
        let Some(roll) = N::boldest_roll(&self.view(seat)) else { return false };
        N::Rules::act(&self.setup, &mut self.state, seat, &roll, &mut Scripted::new(|roll| roll.sides), &mut Silent);
        true
    }

    /// Plays to the end of the turn. The `script` bot makes every decision that is not among those `sealed`.
    pub fn play_turn(self, watcher: Seat, sealed: Vec<(Seat, Decision<N>)>, rng: &mut Rng) -> Played<N> {
        let (turn, setup, mut state) = (self.progress().turn, &self.setup, self.state.clone());
        let (mut log, mut first) = (Vec::new(), None);
        let mut playout = Playout::<N::Rules>::new(setup, sealed);
        for _ in 0..PATIENCE {
            let progress = N::Rules::progress(setup, &state);
            if progress.outcome.is_some() || progress.turn != turn {
                break;
            }
            if !playout.ask_next(&mut state, progress.deciding, |_| Bot::Script, rng, &mut log) {
                let decided = std::mem::take(&mut playout.sealed);
                first.get_or_insert_with(|| (state.clone(), decided.clone()));
                N::Rules::resolve(setup, &mut state, &decided, rng, &mut log);
            }
        }
        let sealed = playout.into_sealed();
        let seen = |logged: Logged<_>| logged.audience.includes(Viewer::Seat(watcher)).then_some(logged.event);
        let events = log.into_iter().filter_map(seen).collect();
        let (before, decided) = first.unwrap_or((self.state, sealed));
        Played { before: World { setup: self.setup, state: before }, after: state, watcher, decided, events }
    }
}

/// A turn that was played in the sandbox.
pub struct Played<N: Narrator> {
    /// As the first decisions were sealed.
    before: World<N>,
    after: State<N>,
    watcher: Seat,
    decided: Vec<(Seat, Decision<N>)>,
    events: Vec<<N::Rules as Ruleset>::Event>,
}

impl<N: Narrator> Played<N> {
    /// The turn as the player saw it.
    pub fn chapter(&self) -> Chapter<'_, N::Rules> {
        Chapter {
            turn: self.before.progress().turn,
            before: self.before.view(self.watcher),
            after: N::Rules::view(&self.before.setup, &self.after, Viewer::Seat(self.watcher)),
            events: self.events.clone(),
            lapsed: false,
        }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        N::Rules::progress(&self.before.setup, &self.after).outcome
    }

    /// The first decision that `seat` sealed.
    pub(super) fn written(&self, seat: Seat, lang: Lang) -> Option<String> {
        let (_, decision) = self.decided.iter().find(|(decider, _)| *decider == seat)?;
        Some(N::Rules::write_decision(&self.before.view(seat), decision, lang))
    }
}
