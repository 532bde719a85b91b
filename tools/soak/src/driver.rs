//! A battle with no record, which is checked after every step.

use gunbai_core::{Bot, Keyword, Lang, Limits, Log, Progress, Rng, Seat, Silent, Viewer};

use crate::Soaked;

/// No turn takes this many steps, so one that does is going round in a circle.
const MOST_STEPS_A_TURN: u64 = 200;

pub struct Driver<'a, R: Soaked> {
    setup: &'a R::Setup,
    state: R::State,
    sealed: Vec<(Seat, R::Decision)>,
    pub(crate) rng: Rng,
    /// Each decision counts, and each resolution.
    pub(crate) steps: u64,
}

impl<R: Soaked> Clone for Driver<'_, R> {
    fn clone(&self) -> Self {
        Driver { state: self.state.clone(), sealed: self.sealed.clone(), rng: self.rng.clone(), ..*self }
    }
}

impl<'a, R: Soaked> Driver<'a, R> {
    pub fn new(setup: &'a R::Setup, mut rng: Rng) -> Self {
        let state = R::start(setup, &mut rng, &mut Silent);
        R::check(setup, &state, &state);
        Driver { setup, state, sealed: Vec::new(), rng, steps: 0 }
    }

    pub fn progress(&self) -> Progress {
        R::progress(self.setup, &self.state)
    }

    pub fn view(&self, seat: Seat) -> R::View<'a> {
        R::view(self.setup, &self.state, Viewer::Seat(seat))
    }

    /// The first seat that must still decide.
    pub fn waiting_for(&self) -> Option<Seat> {
        self.progress().deciding.iter().find(|seat| self.sealed.iter().all(|(done, _)| done != seat))
    }

    /// Plays or seals a decision.
    pub fn submit(&mut self, seat: Seat, decision: R::Decision, log: &mut impl Log<R::Event>) {
        self.sealed.retain(|&(done, _)| done != seat);
        if R::is_immediate(&decision) {
            let earlier = self.state.clone();
            R::act(self.setup, &mut self.state, seat, &decision, &mut self.rng, log);
            self.check(&earlier);
        } else {
            self.sealed.push((seat, decision));
        }
    }

    /// Lets a bot make the next decision, or with none to make plays those that are sealed.
    pub fn step(&mut self, bot: impl Fn(Seat) -> Bot, log: &mut impl Log<R::Event>) {
        self.steps += 1;
        if let Some(seat) = self.waiting_for() {
            let decision = R::bot(bot(seat), &self.view(seat), &mut self.rng);
            return self.submit(seat, decision, log);
        }
        let (earlier, deciding) = (self.state.clone(), self.progress().deciding);
        self.sealed.retain(|&(seat, _)| deciding.contains(seat));
        self.sealed.sort_by_key(|&(seat, _)| seat);
        for (seat, decision) in &self.sealed {
            assert!(self.setup.admits_decision(&self.state, *seat, decision), "it would be refused: {decision:?}");
        }
        R::resolve(self.setup, &mut self.state, &self.sealed, &mut self.rng, log);
        self.sealed.clear();
        self.check(&earlier);
    }

    /// As [`Driver::step`]. The decision must be one that a player could type, and a log must change nothing.
    pub fn step_thoroughly(&mut self, bot: impl Fn(Seat) -> Bot) {
        if let Some(seat) = self.waiting_for() {
            let (view, lang) = (self.view(seat), Lang::ALL[self.rng.below(Lang::ALL.len())]);
            let decision = R::bot(bot(seat), &view, &mut self.rng.clone());
            let text = R::write_decision(&view, &decision, lang);
            assert_eq!(R::read_decision(&view, &text), Ok(decision), "a bot's decision reads otherwise:\n{text}");
        }
        let mut unlogged = self.clone();
        unlogged.step(&bot, &mut Silent);
        let mut log = Vec::new();
        self.step(&bot, &mut log);
        for logged in log {
            assert!(self.setup.admits_event(&logged.event), "it would not be told: {:?}", logged.event);
        }
        assert!(self.state == unlogged.state, "keeping a log changed the battle");
    }

    fn check(&self, earlier: &R::State) {
        let (before, turn) = (R::progress(self.setup, earlier).turn, self.progress().turn);
        assert!((before..=R::last_turn(self.setup)).contains(&turn), "turn {turn} follows turn {before}");
        assert!(self.steps <= MOST_STEPS_A_TURN * u64::from(turn + 1), "the battle is stuck in turn {turn}");
        assert!(self.setup.admits_state(&self.state), "it would not open: {:?}", self.state);
        R::check(self.setup, earlier, &self.state);
    }
}
