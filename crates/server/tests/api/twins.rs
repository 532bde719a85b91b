//! Twin battles, which differ only in one seat's secrets. The command line's tests use them too.
//!
//! Every die is entered by hand, and its face depends on what it is for, so twins have equal dice.

use std::collections::BTreeMap;

use gunbai_app::AnyBattle;
use gunbai_core::deadline::Fallback;
use gunbai_core::seed::Bits;
use gunbai_core::{Adviser, Lang, Seat, Seats, Seed, Viewer};
use gunbai_referee::deadline::{Adjustment, DeadlineContext};
use gunbai_report::Words;

pub struct Twins {
    pub secret: &'static str,
    /// The seat that keeps it.
    pub keeper: &'static str,
    /// Seats that must not learn it, beside the onlookers.
    pub rivals: &'static [&'static str],
    /// What the keeper last wrote in the first twin: a lucky guess, which no answer may confirm.
    pub guess: String,
    #[allow(dead_code, reason = "only the command line starts battles from them")]
    pub scenarios: [String; 2],
    pub battles: [Box<dyn AnyBattle>; 2],
}

impl Twins {
    /// Fails with the first place at which two answers to one question differ. The seed's hash is published.
    #[track_caller]
    pub fn assert_alike(&self, question: &str, answers: [&str; 2]) {
        let [one, other] = [0, 1].map(|twin| answers[twin].replace(&self.battles[twin].promise().to_string(), "HASH"));
        let same = one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count();
        let near = |text: &str| text.chars().skip(same.saturating_sub(150)).take(300).collect::<String>();
        assert!(one == other, "{question} betrays {}:\n{}\n{}", self.secret, near(&one), near(&other));
    }
}

pub fn all() -> Vec<Twins> {
    let built_in = |id| gunbai_games::GAMES.scenarios().find(|(_, one)| one.id == id).unwrap().1.text.to_owned();
    let (open, secret) = ([0, 0].map(|twin| lists(false, twin)), [0, 1].map(|twin| lists(true, twin)));
    let mut all = Story { keeper: "east", rivals: &["west"], play: sengoku }.twins(secret, Some(1));
    for (story, scenarios) in [
        (Story { keeper: "east", rivals: &["west"], play: sengoku }, open),
        (Story { keeper: "baron", rivals: &["horde", "aldric"], play: d20 }, ["d20-field"; 2].map(built_in)),
        (Story { keeper: "dark", rivals: &["light"], play: ring }, ["ring-caves"; 2].map(built_in)),
    ] {
        all.extend(story.twins(scenarios.clone(), Some(1)));
        all.extend(story.twins(scenarios, None).pop().map(|twins| Twins { secret: "the seed", ..twins }));
    }
    all
}

pub fn lists(secret: bool, twin: usize) -> String {
    let (own_type, more) = [("monks", ""), ("ninja", r#""heavy-cavalry","#)][twin];
    format!(
        r#"ruleset = "sengoku"
           title = "Twins"
           secret_lists = {secret}
           field.map = "...........F\n............\n...........F\n............\n...........F"
           types.{own_type} = {{ like = "ashigaru-bows", morale = {} }}
           west.units = ["samurai-spears", "ashigaru-bows", "light-cavalry"]
           west.characters = [{{ name = "Oda", commander = true, management = 4 }}]
           east.characters = [{{ name = "Takeda", commander = true, management = 9 }}, {{ name = "Baba", charisma = 2 }}]
           east.units = [
               {{ type = "ashigaru-spears", name = "Van" }}, {{ type = "samurai-spears", name = "Main" }}, {more}
               {{ type = "samurai-bows", name = "Bows" }}, {{ type = "light-cavalry", name = "Horse" }},
               {{ type = "{own_type}", name = "Rear" }},
           ]"#,
        3 + twin
    )
}

fn sengoku(table: &mut Twin) {
    let deployment = table.pick(
        "HQ K3; {Van} I2; {Main} I4; {Bows} L1 hidden; {Horse} L5 hidden, face north; the rest in reserve\n\
         Baba to {Bows}; standing: {Bows} hold fire",
        "HQ K3; {Van} I2; {Main} I4; {Bows} L3 hidden, shields; the rest in reserve; Baba to {Horse}, rear rank",
    );
    table.aside("a sealed deployment", |table| table.say("east", deployment));
    table.advised("west");
    table.late("east", &[deployment, table.pick("", "a line that is left out")].join("\n"));

    table.say("east", "command low");
    let orders = table.pick(
        "{Van} to H2, next turn to G2; {Bows} rest; Baba to reserve",
        "{Van} to H2, next turn to G2, next turn to F2; {Bows} face south; standing: {Horse} no attacks",
    );
    table.say("east", orders);
    table.finish_step();

    table.aside("hidden units, a draft's fate, later legs, a command roll and secret rulings", |table| {
        if table.twin == 1 {
            table.battle.submit(table.words, Seat(1), "command high").unwrap();
            return;
        }
        table.battle.act_for(Seat(1), "by phone").unwrap();
        table.say("east", "command low");
        table.overrule("{Rear}", "figures", "3");
        let point = table.battle.points(table.words).unwrap().pop().unwrap();
        table.battle.rewind(table.words, point.number, "a slip").unwrap();
        // The seat is then awaited again, just as if it had sealed nothing.
        table.say("east", "{Bows} face north");
        table.overrule("{Bows}", "place", "reserve");
        assert!(table.battle.returned_text(Seat(1)).is_some());
    });
    table.say("west", "command high");
    table.say("east", table.pick("command low", "command high"));
    table.say("east", table.pick("{Bows} face north; {Main} to H4", "no orders"));
    table.mark("hidden units and sealed orders");
}

fn d20(table: &mut Twin) {
    table.say("baron", table.pick("attack", "defence"));
    table.mark("a sealed strategy");
    table.say("horde", "deliberate attack");
    ["aldric", "mira", "tobin"].into_iter().for_each(|hero| table.say(hero, "vanguard"));
    table.finish_step();
    table.say("baron", table.pick("mobile defence", "keep"));
    table.finish_step();
    assert_eq!(table.battle.progress().turn, 1);
    table.mark("a strategy that was changed or kept");
}

fn ring(table: &mut Twin) {
    table.aside("a sealed pick", |table| table.say("dark", table.pick("8 9 10 11 12", "10 11 12 13 14")));
    table.say("dark", "8 9 10 11 12");
    while table.battle.progress().turn == 0 {
        table.finish_step();
    }
    table.aside("sealed stances", |table| table.say("dark", table.pick("all forward", "all defensive")));
    table.finish_step();
    let actions = table.pick("8 wait, heavy; attack", "8 wait, fend; attack");
    table.aside("sealed actions", |table| table.say("dark", table.pick(actions, "auto")));
    table.say("dark", actions);
    table.finish_step();
    table.finish_step();
    table.mark("what a unit's icons will buy");
}

struct Story {
    keeper: &'static str,
    rivals: &'static [&'static str],
    play: fn(&mut Twin),
}

impl Story {
    /// With no `seed`, both twins make the same choices, and each has a secret seed of its own.
    fn twins(&self, scenarios: [String; 2], seed: Option<u64>) -> Vec<Twins> {
        let game = gunbai_games::GAMES.of_scenario(&scenarios[0]).unwrap();
        let words = &Words::new(Lang::En, game.catalogs());
        let [first, second] = [0, 1].map(|twin| {
            let seed_of_twin = seed.map_or(Seed::Secret(Bits([twin as u8; 32])), Seed::Practice);
            let mut battle = game.start(&scenarios[twin], seed_of_twin).unwrap();
            for seat in (0..).map(Seat).take(battle.seats().len()).chain([Seat::REFEREE]) {
                battle.throw_by_hand(seat, &["all".to_owned()]).unwrap();
            }
            let (keeper, twin) = (self.keeper, if seed.is_some() { twin } else { 0 });
            let (thrown, guess, marks) = Default::default();
            let mut table = Twin { battle, words, keeper, twin, thrown, guess, marks };
            (self.play)(&mut table);
            table.marks
        });
        let pair = |((secret, guess, one), (.., other)): (Mark, Mark)| {
            let Story { keeper, rivals, .. } = *self;
            Twins { secret, keeper, rivals, guess, scenarios: scenarios.clone(), battles: [one, other] }
        };
        let all: Vec<Twins> = first.into_iter().zip(second).map(pair).collect();
        for twins in &all {
            let [one, other] = twins.battles.each_ref().map(|battle| {
                let keeper = Viewer::Seat(battle.seat(twins.keeper).unwrap());
                let report = battle.report(words, keeper, battle.last_turn(), false).unwrap();
                (battle.promise(), battle.status(words, keeper).blocks, report.blocks)
            });
            assert!(one != other, "not even the keeper can tell {}", twins.secret);
        }
        all
    }
}

/// A secret, the keeper's latest text, and the battle.
type Mark = (&'static str, String, Box<dyn AnyBattle>);

struct Twin<'a> {
    battle: Box<dyn AnyBattle>,
    words: &'a Words,
    keeper: &'static str,
    twin: usize,
    /// How many dice have been thrown for each purpose.
    thrown: BTreeMap<String, u32>,
    guess: String,
    marks: Vec<Mark>,
}

impl Twin<'_> {
    fn pick<'t>(&self, first: &'t str, second: &'t str) -> &'t str {
        [first, second][self.twin]
    }

    fn mark(&mut self, secret: &'static str) {
        self.marks.push((secret, self.guess.clone(), self.battle.scratch()));
    }

    /// Marks where `play` leads, and goes on from before it.
    fn aside(&mut self, secret: &'static str, play: impl FnOnce(&mut Self)) {
        let before = (self.battle.scratch(), self.thrown.clone());
        play(self);
        self.mark(secret);
        (self.battle, self.thrown) = before;
    }

    /// Puts a unit's label for its `{name}`.
    fn labelled(&self, text: &str) -> String {
        self.battle.subjects().iter().fold(text.to_owned(), |text, subject| {
            let name = subject.name.get(Lang::En).rsplit(' ').next().unwrap();
            text.replace(&format!("{{{name}}}"), &format!("#{}", subject.id))
        })
    }

    fn say(&mut self, seat: &str, text: &str) {
        let text = self.labelled(text);
        let said = self.battle.submit(self.words, self.battle.seat(seat).unwrap(), &text);
        said.unwrap_or_else(|faults| panic!("{seat}: {text}: {faults:?}"));
        if seat == self.keeper {
            self.guess = text;
        }
        self.throw();
    }

    /// Advice, unlike a bot's own decision, owes nothing to the seed.
    fn advised(&mut self, name: &str) {
        let seat = self.battle.seat(name).unwrap();
        while self.battle.waiting_for().contains(seat) {
            self.say(name, &self.battle.advise(self.words, seat, Adviser::Script, Some(0)).unwrap().text);
        }
    }

    fn finish_step(&mut self) {
        for seat in self.battle.waiting_for().iter() {
            let name = self.battle.seat_id(seat).to_owned();
            self.advised(&name);
        }
        self.battle.resolve().unwrap();
        self.throw();
    }

    /// A deadline passes, and plays the seat's draft.
    fn late(&mut self, seat: &str, draft: &str) {
        let (drafts, now) = (&[(self.battle.seat(seat).unwrap(), self.labelled(draft))], 3600);
        let keeper = self.battle.timekeeper_mut();
        keeper.adjust(Seat::REFEREE, &[Adjustment::Due(now), Adjustment::Fallback(Fallback::Draft)], 0).unwrap();
        keeper.enforce(&DeadlineContext { now, excused: Seats::NONE, drafts, letters: &[], lang: Lang::En }).unwrap();
        self.throw();
        self.battle.timekeeper_mut().wind(now);
    }

    fn overrule(&mut self, subject: &str, field: &str, value: &str) {
        let (subject, change) = (self.labelled(subject), [(field.to_owned(), value.to_owned())]);
        self.battle.overrule(self.words, &subject, &change, "a miscount").unwrap();
    }

    fn throw(&mut self) {
        while let Some((asked, _)) = self.battle.waiting_for().iter().find_map(|seat| self.battle.ask(self.words, seat))
        {
            let (asked, purpose) = (asked.clone(), format!("{asked:?}"));
            let count = self.thrown.entry(purpose.clone()).or_default();
            let face = |_| {
                *count += 1;
                (Bits::hash(format!("{purpose} {count}").as_bytes()).word() % u64::from(asked.sides)) as u32 + 1
            };
            self.battle.enter_dice(self.words, asked.by, &(0..asked.count).map(face).collect::<Vec<_>>()).unwrap();
        }
    }
}
