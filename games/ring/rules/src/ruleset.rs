//! Ring as the referee sees it.

use gunbai_core::prose::dice::FaceNames;
use gunbai_core::prose::{Sentence, Translation};
use gunbai_core::subject::{Changes, Subject};
use gunbai_core::toml_file::Table;
use gunbai_core::{
    Bot, BySide, Dice, Fault, Faults, Lang, Log, Name, Outcome, Progress, Rng, Ruleset, Seat, SeatCard, Side, Viewer,
};

use crate::round::Play;
use crate::{
    Decision, Event, Feat, Phase, Reach, RollKind, Rule, Setup, State, Units, View, bots, file, notation, side_id,
    subjects,
};

pub struct Ring;

/// A side is not asked when it has nothing to choose.
pub(crate) fn is_deciding(setup: &Setup, state: &State, side: Side) -> bool {
    match state.phase {
        Phase::Muster | Phase::Stances | Phase::Actions => true,
        Phase::Volley => state.fighting(setup, side).iter().any(|unit| setup.unit(unit).is_armed_for(Reach::Ranged)),
        Phase::Closing => state.hosts[side].hope > 0,
        Phase::Over => false,
    }
}

impl Ruleset for Ring {
    const ID: &'static str = "ring";
    const VERSION: u32 = 2;
    const GUESSES: u64 = 600;

    type Rule = Rule;
    type RollKind = RollKind;
    type Setup = Setup;
    type State = State;
    type Decision = Decision;
    type Event = Event;
    type View<'a> = View<'a>;

    fn read_setup(scenario: &Table<'_>) -> Option<Setup> {
        file::read_setup(scenario)
    }

    fn title(setup: &Setup) -> &Name {
        &setup.title
    }

    fn seats(setup: &Setup) -> Vec<SeatCard> {
        setup
            .armies
            .iter()
            .map(|(side, army)| SeatCard { id: side_id(side).into(), title: army.name.clone(), side })
            .collect()
    }

    fn start(setup: &Setup, _: &mut impl Dice, _: &mut impl Log<Event>) -> State {
        State::new(setup)
    }

    fn progress(setup: &Setup, state: &State) -> Progress {
        let deciding = Side::BOTH.into_iter().filter(|&side| is_deciding(setup, state, side)).map(Side::seat).collect();
        let outcome =
            state.ending.map(|ending| Outcome { winner: ending.victory.map(|(side, _)| side), fights: state.attacks });
        Progress { turn: state.round.into(), deciding, outcome }
    }

    fn view<'a>(setup: &'a Setup, state: &State, viewer: Viewer) -> View<'a> {
        View::new(setup, state, viewer)
    }

    /// The enemy's choices for icons, which are all that is hidden, are taken to be those of its roster.
    fn imagine(view: &View<'_>, _: &mut Rng) -> (Setup, State) {
        (view.setup.clone(), view.state.clone())
    }

    fn translate(view: &View<'_>, source: &str, sentences: &[&Sentence]) -> Result<Translation, Fault> {
        notation::ensure_deciding(view).map(|()| crate::prose::translate(view, source, sentences))
    }

    fn face_names() -> FaceNames {
        Some(&crate::prose::FACES)
    }

    /// §D1
    fn has_sequel(why: RollKind) -> bool {
        matches!(why, RollKind::BattleFeat | RollKind::AttackFeat | RollKind::ArmourFeat | RollKind::TaskFeat)
    }

    fn read_notation(view: &View<'_>, text: &str) -> Result<Decision, Faults> {
        notation::read(view, text)
    }

    fn write_decision(view: &View<'_>, decision: &Decision, lang: Lang) -> String {
        notation::write(view, decision, lang)
    }

    fn is_immediate(_: &Decision) -> bool {
        false
    }

    /// Every decision of this game is sealed, so there is never one to play here.
    fn act(_: &Setup, _: &mut State, _: Seat, _: &Decision, _: &mut impl Dice, _: &mut impl Log<Event>) {}

    fn resolve(
        setup: &Setup,
        state: &mut State,
        sealed: &[(Seat, Decision)],
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        let mut picked = BySide([Units::NONE; 2]);
        let mut hopes = BySide([false; 2]);
        let mut placings = BySide([&[][..]; 2]);
        let mut orders = BySide([&[][..]; 2]);
        for (side, decision) in sealed.iter().filter_map(|(seat, decision)| Some((seat.commands()?, decision))) {
            match decision {
                Decision::Muster { units, hope } => (picked[side], hopes[side]) = (*units, *hope),
                Decision::Stances(given) => placings[side] = given,
                Decision::Orders(given) => orders[side] = given,
                Decision::Closing { hope } => hopes[side] = *hope,
            }
        }
        let mut play = Play { setup, state, dice, log };
        match play.state.phase {
            Phase::Muster => play.muster(picked, hopes),
            Phase::Stances => play.take_stances(placings),
            Phase::Volley | Phase::Actions => play.act(orders),
            Phase::Closing => play.close(hopes),
            Phase::Over => {}
        }
    }

    fn no_orders(view: &View<'_>, rng: &mut Rng) -> Decision {
        bots::idle::decide(view, rng)
    }

    fn subjects(view: &View<'_>) -> Vec<Subject> {
        subjects::subjects(view)
    }

    fn overrule(setup: &Setup, state: &mut State, subject: &str, changes: &Changes) -> Result<(), Fault> {
        subjects::overrule(setup, state, subject, changes)
    }

    /// §D2: the side's worst face of the Feat die counts 0, and its best 11. No other die has those faces.
    fn face_worth(_: RollKind, side: Side, face: u8) -> i32 {
        match Feat::of(face, side) {
            Feat::Best => 11,
            feat => feat.number().into(),
        }
    }

    fn chances(setup: &Setup, state: &State, rng: &mut Rng) -> f64 {
        bots::general::chances(setup, state, rng)
    }

    fn bot(bot: Bot, view: &View<'_>, rng: &mut Rng) -> Decision {
        match (bot, bot.level()) {
            (Bot::Random, _) => bots::random::decide(view, rng),
            (_, Some(level)) => bots::general::decide(view, level, rng),
            _ => bots::script::decide(view, rng),
        }
    }
}
