//! Orders. The first two bytes choose a moment of some battle, and the rest is what a seat then sends.

use std::sync::LazyLock;

use gunbai_core::{Bot, Keyword, Lang, Rng, Ruleset, Seat, Silent, text};
use gunbai_d20_front::D20Front;
use gunbai_report::Narrator;
use gunbai_ring_front::RingFront;
use gunbai_sengoku::notation::Sketch;
use gunbai_sengoku_front::SengokuFront;
use gunbai_soak::{Driver, Soaked};

use crate::refusal;

/// Bots never type these.
const BY_HAND: [&str; 22] = [
    "Привет! Туман стелился над рекой. Лучники с B4 (№8) дают залп по коннице у моста, а остальные стоят на месте.",
    "низкая, при провале спрашиваю советника; выпало 3+5=8\n№1-№3 на две клетки вперёд, затем кругом",
    "The cavalry rides two squares forward and turns left, while the archers hold fire. ~~#2 rest~~",
    "[14:33] Ода: ставка на A3, 1 и 2 на B2-B3, обоим щиты, Такэда с первым отрядом, остальные в резерве",
    "Альдрик идёт в авангард, а Мира остаётся в тылу. Атакуем всеми силами!",
    "Вызываю Борте на дуэль заклинанием, нет, лучше разведка",
    "Ветераны и оба отряда стрелков в оборону против тролля, кроме 3",
    "1 and 2 attack the troll with spears, spend hope and two dice from the pool; the rest aim",
    "[quote=\"Oda\"][b]Приказы на 2-й ход[/b]\n> 1) №1 — «отдыхать»[/quote]",
    "```text\n#1, #2 rest; standing: #3 hold fire // as before\n```",
    "[list][*]Ставка A4[*]остальные в резерве[/list]",
    "#1 forward 1, face north then back 1",
    "general retreat",
    "concede",
    "auto",
    "остальные оборона",
    "1-4 forward; the rest same",
    "all attack, pierce",
    "describe: Fog rolls in.",
    "aldric: damage 5, heal 2, hp -1",
    "baron: bonus +2, unsupplied, loyalty",
    "aldric: offer duel borte",
];

/// One moment in this many has a seed. The fuzzer finds its way to the others.
const SEEDED_EVERY: usize = 3;

static MOMENTS: LazyLock<Vec<Box<dyn Moment>>> = LazyLock::new(|| {
    [moments::<SengokuFront>(), moments::<D20Front>(), moments::<RingFront>()].into_iter().flatten().collect()
});

pub fn run(input: &[u8]) -> bool {
    let Some((&number, sent)) = input.split_first_chunk() else { return false };
    MOMENTS[usize::from(u16::from_le_bytes(number)) % MOMENTS.len()].send(&text::decode_message(sent))
}

pub fn seeds() -> Vec<Vec<u8>> {
    let input = |number: usize, text: &str| [&(number as u16).to_le_bytes(), text.as_bytes()].concat();
    let first_fit = |text: &str| MOMENTS.iter().position(|moment| moment.reads(text)).unwrap_or(0);
    let by_hand = BY_HAND.iter().map(|text| input(first_fit(text), text));
    let by_bots = MOMENTS
        .iter()
        .enumerate()
        .step_by(SEEDED_EVERY)
        .filter_map(|(number, moment)| Some(input(number, &moment.example(number)?)));
    by_hand.chain(by_bots).collect()
}

trait Moment: Send + Sync {
    fn reads(&self, text: &str) -> bool;

    /// Says whether the text was accepted.
    fn send(&self, text: &str) -> bool;

    /// What a bot would send.
    fn example(&self, seed: usize) -> Option<String>;
}

/// A game whose pages also read a decision that is still being written.
trait Drafted: Narrator<Rules: Soaked> {
    fn draft(view: &<Self::Rules as Ruleset>::View<'_>, text: &str);
}

impl Drafted for SengokuFront {
    fn draft(view: &gunbai_sengoku::View<'_>, text: &str) {
        if let Ok(sketch) = Sketch::read(view, text, Lang::Ru) {
            drop((sketch.staged(), sketch.text()));
        }
    }
}

impl Drafted for D20Front {
    fn draft(view: &gunbai_d20::View<'_>, text: &str) {
        drop(gunbai_d20::notation::skim(view, text));
    }
}

impl Drafted for RingFront {
    fn draft(view: &gunbai_ring::View<'_>, text: &str) {
        drop(view.sketch(text));
    }
}

struct Seated<N: Drafted> {
    table: Driver<'static, N::Rules>,
    seat: Seat,
}

/// Each decision of two battles on each scenario, and the referee's chance to step in at the start.
fn moments<N: Drafted>() -> Vec<Box<dyn Moment>> {
    let mut moments: Vec<Box<dyn Moment>> = Vec::new();
    for scenario in N::SCENARIOS {
        let setup = Box::leak(Box::new(N::Rules::read_scenario(scenario.text).expect("it is built in")));
        for (seed, bot) in (0..).zip([Bot::Script, Bot::Random]) {
            let mut table = Driver::<N::Rules>::new(setup, Rng::new(seed));
            moments.push(Box::new(Seated::<N> { table: table.clone(), seat: Seat::REFEREE }));
            while table.progress().outcome.is_none() {
                if let Some(seat) = table.waiting_for() {
                    moments.push(Box::new(Seated::<N> { table: table.clone(), seat }));
                }
                table.step(|_| bot, &mut Silent);
            }
        }
    }
    moments
}

impl<N: Drafted> Moment for Seated<N> {
    fn reads(&self, text: &str) -> bool {
        N::Rules::read_decision(&self.table.view(self.seat), text).is_ok()
    }

    /// What is accepted can be previewed and played, and reads back the same once it is written out.
    fn send(&self, text: &str) -> bool {
        let view = self.table.view(self.seat);
        N::draft(&view, text);
        let decision = match N::Rules::read_decision(&view, text) {
            Ok(decision) => decision,
            Err(faults) => {
                refusal::check(N::Rules::ID, &faults, text);
                return false;
            }
        };
        let words = &refusal::languages(N::Rules::ID)[text.len() % 2];
        let written = N::Rules::write_decision(&view, &decision, words.lang());
        assert_eq!(N::Rules::read_decision(&view, &written).as_ref(), Ok(&decision), "written as:\n{written}");
        N::preview(words, &view, &decision);

        let (mut table, mut log) = (self.table.clone(), Vec::new());
        table.submit(self.seat, decision, &mut log);
        while table.progress().outcome.is_none() {
            let is_last = table.waiting_for().is_none();
            table.step(|_| Bot::Random, &mut log);
            if is_last {
                break;
            }
        }
        true
    }

    fn example(&self, seed: usize) -> Option<String> {
        let (view, mut rng) = (self.table.view(self.seat), Rng::new(seed as u64));
        let (bot, lang) = ([Bot::Script, Bot::Random][rng.below(2)], Lang::ALL[rng.below(2)]);
        let is_deciding = self.table.progress().deciding.contains(self.seat);
        is_deciding.then(|| N::Rules::write_decision(&view, &N::Rules::bot(bot, &view, &mut rng), lang))
    }
}
