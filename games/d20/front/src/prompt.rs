//! What a seat must decide, with what it needs to know and an example that would be accepted.

use gunbai_core::{Bot, Keyword, Message, Rng, Ruleset, Seat, Side, Viewer};
use gunbai_d20::character::{Place, Who};
use gunbai_d20::notation::{self, Term};
use gunbai_d20::odds::Outlook;
use gunbai_d20::opportunity::{Attempt, Verdict};
use gunbai_d20::order::Intervention;
use gunbai_d20::state::Fight;
use gunbai_d20::strategy::Strategy;
use gunbai_d20::{D20Rules, Decision, Order, Phase, View};
use gunbai_report::figures::signed;
use gunbai_report::{Document, Prompt, say};

use crate::odds::prospects;
use crate::teller::{Teller, cited};

impl Teller<'_> {
    pub fn prompt(&self) -> Prompt {
        let seat = self.view.viewer.seat().unwrap_or(Seat::REFEREE);
        let mut task = Document::default();
        task.paragraph(self.task(seat));
        match (self.field.phase, seat.commands()) {
            (Phase::Orders, Some(side)) => self.list_strategies(side, &mut task),
            (Phase::Reply { may_replan: true, .. }, Some(side)) => self.list_answers(side, &mut task),
            (Phase::Fights, _) => self.field.fights.iter().for_each(|&fight| self.list_outcomes(fight, &mut task)),
            (Phase::Promotion(side), _) => self.list_promotions(side, &mut task),
            _ => {}
        }
        for hero in self.view.own_heroes() {
            let (hp, valour) = (self.hit_points(hero), self.field[hero].valour);
            task.heading(say!(self.words, "hero-heading", name = self.name(hero), hp, valour));
            match self.field.phase {
                Phase::Orders => self.list_places(hero, &mut task),
                _ => self.list_opportunities(hero, &mut task),
            }
        }
        Prompt { task, example: self.example(seat) }
    }

    pub fn public_prompt(&self, seat: Seat) -> Prompt {
        let mut task = Document::default();
        task.paragraph(self.task(seat));
        Prompt { task, example: self.example(seat) }
    }

    fn task(&self, seat: Seat) -> String {
        let words = self.words;
        let heroes = self.field.heroes_to_decide(self.setup).filter(|&hero| self.setup[hero].seat == seat);
        let heroes = words.and(heroes.map(|hero| self.name(hero)));
        match self.field.phase {
            Phase::Orders => {
                let plan = seat.commands().map(|_| say!(words, "task-strategy"));
                let places = (!heroes.is_empty()).then(|| say!(words, "task-place", heroes = &heroes));
                plan.into_iter().chain(places).collect::<Vec<_>>().join(" ")
            }
            Phase::Reply { side, may_replan } => match self.view.plans[side.enemy()] {
                Some(slow) if slow != Strategy::Parley => {
                    say!(words, "task-replan", strategy = words.term("strategy", slow))
                }
                _ => say!(words, "task-parley", replan = may_replan),
            },
            Phase::Talks => {
                say!(words, "task-talks", side = self.setup.side_id(Side::First), refereed = self.setup.refereed)
            }
            Phase::Deeds => say!(words, "task-deeds", heroes),
            Phase::Fights => say!(words, "task-fights"),
            Phase::Promotion(_) | Phase::Over => {
                say!(
                    words,
                    "task-promotion",
                    allowance = self.field.aftermath.as_ref().map_or(0, |after| after.allowance)
                )
            }
        }
    }

    /// It is made from public facts alone, and is no advice on a secret choice.
    fn example(&self, seat: Seat) -> String {
        let view = View { viewer: Viewer::Seat(seat), ..self.view.clone() };
        let orders = match self.field.phase {
            Phase::Orders => {
                let place = |hero: Who| Order::Place(hero, Place::Front.max(self.field.places(hero)[0]));
                seat.commands()
                    .map(|_| Order::Strategy(Strategy::Attack))
                    .into_iter()
                    .chain(view.own_heroes().map(place))
                    .collect()
            }
            Phase::Reply { .. } => vec![Order::Keep],
            Phase::Fights => {
                let wound = |hero: Who| Order::Referee(Intervention::ChangeHp(hero, -7));
                self.field
                    .fights
                    .iter()
                    .flat_map(|fight| [Order::Outcome(fight.hero, Verdict::Triumph), wound(fight.hero)])
                    .collect()
            }
            _ => D20Rules::bot(Bot::Script, &view, &mut Rng::new(0)).0,
        };
        notation::write(&view, &Decision(orders), self.words.lang())
    }

    fn typed(&self, term: impl Term) -> String {
        term.typed(self.words.lang()).to_owned()
    }

    fn choices(&self, side: Side) -> impl Iterator<Item = Strategy> {
        Strategy::ALL.iter().copied().filter(move |&strategy| self.field.may_choose(side, strategy))
    }

    fn list_strategies(&self, side: Side, task: &mut Document) {
        let (words, footings) = (self.words, self.field.footings(self.setup));
        let [own, enemy] = [side, side.enemy()].map(|side| footings[side].modifiers.total());
        task.entry(
            say!(words, "own-bonus", own = signed(own), enemy = signed(enemy)),
            self.modifiers(&footings[side].modifiers),
        );
        let outlook = Outlook::new(self.setup, self.field, side);
        let row = |strategy: Strategy| {
            let bonus = outlook.prospect(strategy, Strategy::Attack).bonus - own;
            vec![self.typed(strategy), signed(bonus), words.term("gist", strategy)]
        };
        task.table(words.table("head", &["strategy", "roll", "effect"], self.choices(side).map(row)));
    }

    fn list_answers(&self, side: Side, task: &mut Document) {
        let (words, outlook) = (self.words, Outlook::new(self.setup, self.field, side));
        let (Some(own), Some(enemy)) = (self.view.plans[side], self.view.plans[side.enemy()]) else { return };
        task.paragraph(say!(words, "own-plan", strategy = words.term("strategy", own)));
        let answers =
            self.choices(side).filter(|&own| own != Strategy::Parley).map(|own| (self.typed(own), own, enemy));
        task.table(prospects(words, &outlook, "strategy", answers));
    }

    fn list_places(&self, hero: Who, task: &mut Document) {
        let row = |&place: &Place| {
            let [damage, valour] = self.expectation(hero, place);
            vec![self.typed(place), damage, valour]
        };
        task.table(self.words.table(
            "head",
            &["place", "mean-damage", "mean-valour"],
            self.field.places(hero).iter().map(row),
        ));
    }

    /// The mean damage and valour of a round in a place.
    pub fn expectation(&self, hero: Who, place: Place) -> [String; 2] {
        let odds = gunbai_d20::odds::of_place(self.setup, self.field, hero, place);
        let damage = odds.mean(|fortune| f64::from(fortune.dice) * f64::from(fortune.sides + 1) / 2.0);
        [damage, odds.mean(|fortune| fortune.valour.into())].map(|mean| self.words.decimal(mean, 1))
    }

    fn list_opportunities(&self, hero: Who, task: &mut Document) {
        let offer = self.field.offer(self.setup, hero);
        if let Some(offer) = offer {
            let refusal = self.setup.tables().stakes(offer.opportunity).refusal;
            task.paragraph(say!(
                self.words,
                "offer-waits",
                offer = self.attempt(offer),
                refusal,
                cost = signed(refusal)
            ));
        }
        let open =
            offer.map_or_else(|| self.field.open(self.setup, hero).map(Attempt::from).collect(), |offer| vec![offer]);
        for attempt in open {
            task.entry(
                format!("{} — {}", self.typed(attempt.opportunity), self.promise(hero, attempt)),
                self.targets(hero, attempt),
            );
        }
    }

    /// What an opportunity asks and gives.
    pub fn promise(&self, hero: Who, attempt: Attempt) -> String {
        self.fill_in(Message::of("gist", attempt.opportunity), hero, attempt)
    }

    /// The same for just this way of taking it, where it has two.
    pub fn promise_of_way(&self, hero: Who, attempt: Attempt) -> String {
        match (attempt.way, attempt.opportunity.other_way()) {
            (Some(way), _) => self.fill_in(Message::of("gist-by", way), hero, attempt),
            (None, Some(_)) => self.fill_in(Message::of("gist-plain", attempt.opportunity), hero, attempt),
            (None, None) => self.promise(hero, attempt),
        }
    }

    fn fill_in(&self, gist: Message, hero: Who, attempt: Attempt) -> String {
        let aimed = self.field.aimed(self.setup, hero, attempt);
        let stakes = self.setup.tables().stakes(attempt.opportunity);
        let figures = [("triumph", stakes.triumph), ("success", stakes.success), ("failure", stakes.failure)];
        let gist = gist.with("cr", self.field.challenge(self.setup, hero, aimed)).with("dc", stakes.dc);
        let gist = gist.with("target", aimed.target.map(|target| self.name(target)).unwrap_or_default());
        cited(
            &self.words.say(&figures.into_iter().fold(gist, |gist, (name, value)| gist.with(name, signed(value)))),
            attempt.opportunity.rule(),
        )
    }

    /// Whom the hero could name, where there is a choice.
    fn targets(&self, hero: Who, attempt: Attempt) -> Vec<String> {
        let named =
            |&target: &Who| self.field.may_take(self.setup, hero, Attempt { target: Some(target), ..attempt }).is_ok();
        let targets = self.field.targets(self.setup, hero, attempt.opportunity).filter(named);
        let targets: Vec<String> =
            targets.map(|target| format!("{} (CR {})", self.name(target), self.setup[target].cr)).collect();
        if targets.len() > 1 { vec![say!(self.words, "may-name", names = targets.join(", "))] } else { Vec::new() }
    }

    fn list_outcomes(&self, Fight { hero, attempt, cr }: Fight, task: &mut Document) {
        let (words, opportunity) = (self.words, attempt.opportunity);
        let lines = self.verdicts(opportunity).map(|(verdict, meaning)| format!("{} — {meaning}", self.typed(verdict)));
        let fight = say!(
            words,
            "fight-waits",
            name = self.name(hero),
            hp = self.hit_points(hero),
            fight = self.attempt(attempt),
            cr
        );
        task.entry(cited(&fight, opportunity.rule()), lines.collect());
    }

    fn list_promotions(&self, side: Side, task: &mut Document) {
        let Some(aftermath) = &self.field.aftermath else { return };
        let rows = self.setup.hosts[side].units.iter().enumerate().map(|(index, unit)| {
            let most = aftermath.promotable(self.setup, side, index, aftermath.allowance);
            let each = self.words.decimal(unit.worth(self.setup.tables()).acr as f64 / f64::from(unit.men), 2);
            let name = self.words.name(&unit.name).to_owned();
            vec![format!("#{}", index + 1), name, aftermath.tolls[side][index].fit.to_string(), each, most.to_string()]
        });
        task.table(self.words.table("head", &["", "unit", "fit", "acr-each", "at-most"], rows));
    }
}
