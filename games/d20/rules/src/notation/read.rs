//! Text to orders. Each line is an optional subject and then orders about it.

use gunbai_core::notation::{self, Cursor, Token};
use gunbai_core::{Fault, Faults, Lang, Seat, Side, Span, fault, msg, prose, text};

use super::Term;
use super::names::Names;
use super::terms::{DRAW, Verb, WINS};
use crate::advantage::Hardship;
use crate::character::{Place, Role, Who};
use crate::opportunity::{Attempt, Opportunity, Verdict, Way};
use crate::order::Intervention;
use crate::referee::{MOST_FAVOUR, MOST_HP};
use crate::strategy::Strategy;
use crate::{Decision, Order, Phase, Rule, View, check};

const MOST_ORDERS: usize = 256;

/// What an order begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Strategy(Strategy),
    Place(Place),
    Opportunity(Opportunity),
    Verdict(Verdict),
    Hardship(Hardship),
    Verb(Verb),
}

fn entries<T: Term>(word: fn(T) -> Word) -> impl Iterator<Item = (&'static str, Word)> {
    T::ALL.iter().map(move |&term| (term.phrases(), word(term)))
}

impl Word {
    pub fn all() -> impl Iterator<Item = (&'static str, Word)> {
        let nouns = entries(Word::Strategy).chain(entries(Word::Place)).chain(entries(Word::Opportunity));
        entries(Word::Verb).chain(nouns).chain(entries(Word::Verdict)).chain(entries(Word::Hardship))
    }

    pub fn phrases(self) -> &'static str {
        Word::all().find(|&(_, word)| word == self).map_or("", |(phrases, _)| phrases)
    }
}

#[derive(Clone, Copy, Default)]
struct Subject {
    who: Option<Who>,
    side: Option<Side>,
}

struct Reader<'a> {
    view: &'a View<'a>,
    source: &'a str,
    people: Names<'a, Who>,
    sides: Names<'a, Side>,
    orders: Vec<(Order, Span)>,
    /// A place, a pass or a quick roll that names nobody is for every hero who is not named.
    for_the_rest: Vec<(Word, Span)>,
}

pub fn read(view: &View<'_>, source: &str) -> Result<Decision, Faults> {
    let (orders, mut faults) = parse(view, source)?;
    faults.extend(check::decision(view, &orders, faults.is_empty()));
    fault::unless(faults, Decision(orders.into_iter().map(|(order, _)| order).collect()))
}

/// The orders of a draft, which need be neither legal nor complete.
pub fn skim(view: &View<'_>, source: &str) -> Result<Vec<Order>, Faults> {
    let translation = prose::translate::<crate::D20Rules>(view, source)?;
    let plain = translation.plain(Lang::En);
    let (orders, faults) = parse(view, &plain.text)?;
    let faults = translation.faults.iter().cloned().chain(faults.into_iter().map(|fault| plain.trace(fault))).collect();
    fault::unless(faults, orders.into_iter().map(|(order, _)| order).collect())
}

fn parse(view: &View<'_>, source: &str) -> Result<(Vec<(Order, Span)>, Faults), Faults> {
    let people = Names::of_characters(view.setup);
    let sides = Names::of_sides(view.setup);
    let mut reader = Reader { view, source, people, sides, orders: Vec::new(), for_the_rest: Vec::new() };
    let mut faults = Faults::new();
    let lines = notation::lines(source)?;
    let ends = lines.iter().skip(1).map(|next| next.span.start).chain([source.len()]);
    for (line, end) in lines.iter().zip(ends) {
        if !reader.read_description(&line.tokens, end) {
            faults.extend(line.tokens.split(|token| token.text == ";").filter_map(|part| reader.read_part(part).err()));
        }
    }
    faults.extend(if reader.has_too_many() { Faults::new() } else { reader.spread() });
    if reader.has_too_many() {
        return Err(Fault::unreadable(msg!("too-many-orders", most = MOST_ORDERS)).into());
    }
    Ok((reader.orders, faults))
}

impl<'a> Reader<'a> {
    fn has_too_many(&self) -> bool {
        self.orders.len() + self.for_the_rest.len() > MOST_ORDERS
    }

    /// The rest of such a line is the referee's own words, kept as they were typed. The next line starts at `end`.
    fn read_description(&mut self, tokens: &[Token], end: usize) -> bool {
        let mut cursor = Cursor::new(self.source, tokens);
        if self.view.viewer.seat() != Some(Seat::REFEREE) || !cursor.any(Verb::Describe.phrases()) || cursor.is_done() {
            return false;
        }
        let rest = self.source[cursor.last().end..end].split(text::ends_line).next().unwrap_or_default();
        let text = rest.replace(text::is_control, "").trim_start().trim_start_matches(':').trim().to_owned();
        self.orders.push((Order::Referee(Intervention::Describe(text)), cursor.last()));
        true
    }

    fn read_part(&mut self, tokens: &[Token]) -> Result<(), Fault> {
        let (subject, mut cursor) = self.subject(tokens);
        let start = cursor.here();
        let word = cursor.choose(Word::all()).ok_or_else(|| cursor.unexpected())?;
        let order = self.read_order(word, subject, &mut cursor).map_err(|fault| fault.at(start.to(cursor.last())))?;
        match order {
            Some(order) => self.orders.push((order, start.to(cursor.last()))),
            None => self.for_the_rest.push((word, start.to(cursor.last()))),
        }
        cursor.finish()
    }

    /// The name before a colon. The same word may name both a side and its general; the order will show which is meant.
    fn subject<'t>(&self, tokens: &'t [Token]) -> (Subject, Cursor<'t>)
    where
        'a: 't,
    {
        let start = Cursor::new(self.source, tokens);
        let mut after_who = start.clone();
        let mut after_side = start.clone();
        let who = self.people.take(&mut after_who).filter(|_| after_who.sign(":"));
        let side = self.sides.take(&mut after_side).filter(|_| after_side.sign(":"));
        let after = if who.is_some() {
            after_who
        } else if side.is_some() {
            after_side
        } else {
            start
        };
        (Subject { who, side }, after)
    }

    /// The order that begins with `word`, or none if it is for every hero who is not named.
    fn read_order(&self, word: Word, subject: Subject, cursor: &mut Cursor<'_>) -> Result<Option<Order>, Fault> {
        let is_reply = matches!(self.view.field.phase, Phase::Reply { .. });
        self.may_speak_for(subject)?;
        Ok(Some(match word {
            Word::Strategy(strategy) => Order::Strategy(strategy),
            Word::Place(_) | Word::Verb(Verb::Pass | Verb::Quick) => {
                return Ok(subject.who.and_then(|who| about(word, who)));
            }
            Word::Opportunity(opportunity) => Order::Take(self.hero(subject)?, self.attempt(opportunity, cursor)?),
            Word::Verdict(verdict) => Order::Outcome(self.hero(subject)?, verdict),
            Word::Verb(Verb::Refuse) if !is_reply => Order::Refuse(self.hero(subject)?),
            Word::Verb(Verb::Keep | Verb::Refuse) => Order::Keep,
            Word::Verb(Verb::Accept) if self.view.field.phase == Phase::Deeds => {
                let hero = self.hero(subject)?;
                let offer = self.view.field.offer(self.view.setup, hero);
                Order::Take(hero, offer.ok_or_else(|| Fault::unreadable(msg!("nothing-to-accept")))?)
            }
            Word::Verb(Verb::Accept) => Order::AcceptParley,
            Word::Verb(Verb::Resume) => Order::Resume,
            Word::Verb(Verb::Terms) => self.terms(cursor)?,
            Word::Verb(Verb::Nobody) => Order::PromoteNobody,
            Word::Verb(Verb::Promote) => self.promotion(cursor)?,
            Word::Verb(verb) => Order::Referee(self.intervention(verb, subject, cursor)?),
            Word::Hardship(hardship) => {
                Order::Referee(Intervention::Hardship { side: self.side(subject, cursor)?, hardship, suffers: true })
            }
        }))
    }

    /// Many orders take no subject, so the enemy's name before one would pass unnoticed and the order be one's own.
    fn may_speak_for(&self, subject: Subject) -> Result<(), Fault> {
        let setup = self.view.setup;
        let own = self.view.side();
        let who = subject.who.map(|who| (setup[who].side, &setup[who].name));
        let named = [who, subject.side.map(|side| (side, &setup.hosts[side].name))];
        let is_own = named.iter().flatten().any(|&(side, _)| own.is_none_or(|own| own == side));
        match named.into_iter().flatten().next() {
            Some((_, name)) if !is_own => Err(Fault::illegal(Rule::B1, msg!("not-yours", name))),
            _ => Ok(()),
        }
    }

    fn intervention(&self, verb: Verb, subject: Subject, cursor: &mut Cursor<'_>) -> Result<Intervention, Fault> {
        let who = |cursor: &mut Cursor<'_>| subject.who.map_or_else(|| self.people.need(cursor), Ok);
        Ok(match verb {
            Verb::Hp => Intervention::SetHp(who(cursor)?, self.number(cursor, -MOST_HP, MOST_HP)?),
            Verb::Damage => Intervention::ChangeHp(who(cursor)?, -self.number(cursor, 1, MOST_HP)?),
            Verb::Heal => Intervention::ChangeHp(who(cursor)?, self.number(cursor, 1, MOST_HP)?),
            Verb::Offer => Intervention::Offer(who(cursor)?, self.attempt(need(cursor)?, cursor)?),
            Verb::Lift => {
                Intervention::Hardship { hardship: need(cursor)?, side: self.side(subject, cursor)?, suffers: false }
            }
            Verb::Bonus => {
                Intervention::Favour(self.side(subject, cursor)?, self.number(cursor, -MOST_FAVOUR, MOST_FAVOUR)?)
            }
            Verb::Loyalty => Intervention::Loyalty(self.side(subject, cursor)?),
            Verb::Objective => Intervention::Objective(self.side(subject, cursor)?),
            _ => return Err(Fault::unreadable(msg!("describe-how"))),
        })
    }

    /// The heroes that this seat must speak of now.
    fn heroes(&self) -> Vec<Who> {
        match self.view.viewer.seat() {
            Some(Seat::REFEREE) => self.view.field.fights.iter().map(|fight| fight.hero).collect(),
            _ => self.view.own_heroes().collect(),
        }
    }

    /// As [`Reader::heroes`], or with none to speak of any of the seat's own, so that the rules can say why not.
    fn likely_heroes(&self) -> Vec<Who> {
        let setup = self.view.setup;
        let heroes = self.heroes();
        let own = setup.everyone().filter(|&who| Some(setup[who].seat) == self.view.viewer.seat());
        if heroes.is_empty() { own.filter(|&who| setup[who].role == Role::Hero).take(1).collect() } else { heroes }
    }

    fn hero(&self, subject: Subject) -> Result<Who, Fault> {
        match (subject.who, self.likely_heroes().as_slice()) {
            (Some(who), _) | (None, &[who]) => Ok(who),
            (None, []) => Err(no_hero()),
            (None, &[who, ..]) => {
                Err(Fault::unreadable(msg!("which-hero"))
                    .hint(msg!("which-hero-hint", name = &self.view.setup[who].name)))
            }
        }
    }

    fn side(&self, subject: Subject, cursor: &mut Cursor<'_>) -> Result<Side, Fault> {
        subject.side.or(subject.who.map(|who| self.view.setup[who].side)).map_or_else(|| self.sides.need(cursor), Ok)
    }

    fn attempt(&self, opportunity: Opportunity, cursor: &mut Cursor<'_>) -> Result<Attempt, Fault> {
        let take_way = |cursor: &mut Cursor<'_>| opportunity.other_way().filter(|way: &Way| cursor.any(way.phrases()));
        let way = take_way(cursor);
        let target = self.people.take(cursor);
        Ok(Attempt { opportunity, target, way: way.or_else(|| take_way(cursor)) })
    }

    fn terms(&self, cursor: &mut Cursor<'_>) -> Result<Order, Fault> {
        if cursor.any(DRAW) {
            return Ok(Order::Terms { winner: None });
        }
        cursor.any(WINS);
        let winner = self
            .sides
            .need(cursor)
            .map_err(|fault| fault.hint(msg!("terms-how", side = self.view.setup.side_id(Side::First))))?;
        cursor.any(WINS);
        Ok(Order::Terms { winner: Some(winner) })
    }

    /// With no number, as many men as could be.
    fn promotion(&self, cursor: &mut Cursor<'_>) -> Result<Order, Fault> {
        let setup = self.view.setup;
        let side = self.view.commands().unwrap_or(Side::First);
        let before = cursor.take_if(Token::number);
        let unit = Names::of_units(setup, side).need(cursor)?;
        let all =
            self.view.field.aftermath.as_ref().map(|after| after.promotable(setup, side, unit.into(), after.allowance));
        Ok(Order::Promote { unit, men: before.or_else(|| cursor.take_if(Token::number)).or(all).unwrap_or(0) })
    }

    fn number(&self, cursor: &mut Cursor<'_>, least: i32, most: i32) -> Result<i32, Fault> {
        cursor.any("+|=");
        let here = cursor.here();
        let before = &self.source[..here.start];
        let is_negative = before.ends_with(['-', '−', '–']) || (least < 0 && before.ends_with(['—', '‐', '‑', '‒']));
        if least < 0 && !is_negative && before.trim_end().ends_with(['-', '−']) {
            return Err(Fault::unreadable(msg!("sign-unclear")).hint(msg!("sign-unclear-hint")).at(here));
        }
        let sign = if is_negative { -1 } else { 1 };
        let number =
            cursor.take_if(Token::number).and_then(|number| i32::try_from(number).ok()).map(|number| sign * number);
        let wanted = || Fault::unreadable(msg!("want-number", least, most)).at(here);
        number.filter(|number| (least..=most).contains(number)).ok_or_else(wanted)
    }

    fn spread(&mut self) -> Faults {
        let mut faults = Faults::new();
        for (word, span) in std::mem::take(&mut self.for_the_rest) {
            let mut heroes = self.likely_heroes();
            let has_heroes = !heroes.is_empty();
            heroes.retain(|&hero| self.orders.iter().all(|(order, _)| order.hero() != Some(hero)));
            if heroes.is_empty() {
                faults.push(if has_heroes { Fault::unreadable(msg!("said-twice")) } else { no_hero() }.at(span));
            }
            self.orders.extend(heroes.into_iter().filter_map(|hero| Some((about(word, hero)?, span))));
        }
        faults
    }
}

fn about(word: Word, hero: Who) -> Option<Order> {
    match word {
        Word::Place(place) => Some(Order::Place(hero, place)),
        Word::Verb(Verb::Pass) => Some(Order::Pass(hero)),
        Word::Verb(Verb::Quick) => Some(Order::QuickRoll(hero)),
        _ => None,
    }
}

fn no_hero() -> Fault {
    Fault::unreadable(msg!("no-hero"))
}

fn need<T: Term>(cursor: &mut Cursor<'_>) -> Result<T, Fault> {
    T::take(cursor).ok_or_else(|| cursor.unexpected())
}
