//! One thing that a unit is told to do: a verb, or none, with all that belongs to it.

use gunbai_core::prose::{Form, Grammar};
use gunbai_core::{Answer, Fault, Name, Span, matched, msg};

use super::Context;
use super::mention::Mention;
use super::phrase::{Joint, Part, Phrase, Place};
use super::term::{Mark, Mood, Prep, Site, Verb, Way, Whole};
use crate::geometry::{Arc, Facing};
use crate::order::Manner;

#[derive(Clone, Debug)]
pub struct Deed<'m> {
    /// What comes before it.
    pub joint: Joint,
    pub verb: Option<Verb>,
    pub form: Form,
    pub is_denied: bool,
    pub mood: Option<Mood>,
    /// With the verb's own.
    pub phrases: Vec<Phrase<'m>>,
}

impl<'m> Deed<'m> {
    fn new(joint: Joint) -> Deed<'m> {
        Deed { joint, verb: None, form: Form::Present, is_denied: false, mood: None, phrases: Vec::new() }
    }

    pub fn span(&self) -> Span {
        self.phrases.iter().map(|phrase| phrase.span).reduce(Span::to).unwrap_or_default()
    }

    /// The phrases' parts, for what needs no preposition.
    fn bare(&self) -> impl Iterator<Item = &Part> {
        self.phrases.iter().map(|phrase| &phrase.part)
    }

    fn parts<'d, T: 'd>(
        &'d self,
        read: fn(&'d Part) -> Option<T>,
    ) -> impl Iterator<Item = (&'d Phrase<'m>, T)> + Clone {
        self.phrases.iter().filter_map(move |phrase| Some((phrase, read(&phrase.part)?)))
    }

    pub fn places(&self) -> impl Iterator<Item = (&Phrase<'m>, &Place)> + Clone {
        self.parts(|part| matched!(part, Part::Place(place) => place))
    }

    pub fn ways(&self) -> impl Iterator<Item = (&Phrase<'m>, Way)> + Clone {
        self.parts(|part| matched!(*part, Part::Way(way) => way))
    }

    pub fn enemies(&self) -> impl Iterator<Item = (&Phrase<'m>, &Mention)> + Clone {
        self.parts(|part| matched!(part, Part::Enemy(mention) => mention))
    }

    pub fn friends(&self) -> impl Iterator<Item = (&Phrase<'m>, &Mention)> + Clone {
        self.parts(|part| matched!(part, Part::Friend(mention) => mention))
    }

    pub fn manners(&self) -> impl Iterator<Item = (&Phrase<'m>, Manner)> + Clone {
        self.parts(|part| matched!(*part, Part::Manner(manner) => manner))
    }

    /// The last that is given, so that «на клетку» gives way to a number.
    pub fn distance(&self) -> Option<u32> {
        self.bare().filter_map(|part| matched!(*part, Part::Distance(cells) => cells)).max()
    }

    pub fn angle(&self) -> Option<i8> {
        self.bare().find_map(|part| matched!(*part, Part::Angle(angle) => angle))
    }

    pub fn arc(&self) -> Option<Arc> {
        self.bare().find_map(|part| matched!(*part, Part::Arc(arc) => arc))
    }

    pub fn whole(&self) -> Option<Whole> {
        self.bare().find_map(|part| matched!(*part, Part::Whole(whole) => whole))
    }

    pub fn has_cell(&self) -> bool {
        self.phrases.iter().any(|phrase| phrase.cell().is_some())
    }

    pub fn compass(&self) -> impl Iterator<Item = Facing> {
        self.ways().filter_map(|(_, way)| matched!(way, Way::Compass(facing) => facing))
    }

    pub fn hand(&self) -> Option<i8> {
        self.ways().find_map(|(_, way)| matched!(way, Way::Hand(hand) => hand))
    }

    /// Marks it as if it had said so.
    pub fn mark(&mut self, mark: Mark) {
        let first = self.phrases.first().filter(|_| !self.is_marked(mark));
        self.phrases.extend(first.map(|first| Phrase { part: Part::Mark(mark), ..first.clone() }));
    }

    /// Whether its verb begins in one of these ways, which have spaces between them.
    pub fn has_verb_stem(&self, stems: &str) -> bool {
        let mut verbs = self.phrases.iter().filter(|phrase| phrase.verb().is_some());
        verbs.any(|verb| stems.split(' ').any(|stem| verb.word.text.starts_with(stem)))
    }

    /// Whether a phrase says where from, as the object of «покидает» does.
    pub fn starts_at(&self, phrase: &Phrase<'_>) -> bool {
        phrase.is_start() || (phrase.prep.is_none() && self.has_verb_stem("поки leav exit"))
    }

    pub fn is_told(&self) -> bool {
        self.verb.is_some() && self.form == Form::Past
    }

    pub fn supports(&self) -> bool {
        self.verb == Some(Verb::Support)
    }

    /// «№1 на №14», «идёт на конницу», "goes at #14"; but not «идёт на врага» or "moves to #14".
    pub fn is_sent_at_enemy(&self) -> bool {
        let is_goal = |(phrase, enemy): (&Phrase<'_>, &Mention)| match self.verb {
            None => !enemy.open && phrase.is_aimed() && phrase.prep != Some(Prep::Toward),
            Some(verb) => {
                verb.moves()
                    && !enemy.open
                    && phrase.prep_word.is_some_and(|word| word.is_one_of("на против at against"))
            }
        };
        let goes_elsewhere =
            self.verb.is_some() && self.phrases.iter().any(|phrase| is_object(phrase) && !phrase.is_enemy());
        self.enemies().any(is_goal) && !goes_elsewhere
    }

    /// Whether it only tells what the deed before it comes to: «…, к реке», «…, в тыл врагу».
    pub fn is_description(&self) -> bool {
        let describes = |phrase: &Phrase<'_>| match &phrase.part {
            Part::Place(Place::Site(site, _)) => phrase.is_beside() || matches!(site, Site::Edge(_)),
            Part::Enemy(enemy) => phrase.is_beside() || enemy.open || self.arc().is_some(),
            _ => phrase.is_friend(),
        };
        let is_near = self.joint <= Joint::Colon && self.verb.is_none();
        is_near && self.has_object() && self.phrases.iter().filter(|phrase| is_object(phrase)).all(describes)
    }

    pub fn has_way(&self, way: Way) -> bool {
        self.ways().any(|(_, own)| own == way)
    }

    pub fn is_marked(&self, mark: Mark) -> bool {
        self.phrases.iter().any(|phrase| phrase.is_marked(mark))
    }

    pub fn aims(&self) -> bool {
        self.verb.is_some_and(Verb::aims)
    }

    pub fn attacks(&self) -> bool {
        self.verb.is_some_and(Verb::attacks) && !self.is_denied && self.mood.is_none()
    }

    /// Whether it says where, which way or at whom.
    pub fn has_object(&self) -> bool {
        self.phrases.iter().any(is_object)
    }

    pub fn has_target(&self) -> bool {
        self.phrases.iter().any(Phrase::is_target)
    }

    pub fn has_exact_aim(&self) -> bool {
        self.aims() && self.has_exact_target()
    }

    /// By a label, a whole name or a cell.
    pub fn has_exact_target(&self) -> bool {
        self.enemies().any(|(_, enemy)| enemy.exact)
            || self.phrases.iter().any(|one| one.cell().is_some() && one.is_aimed())
    }

    /// Whether it says more than a manner or a mark.
    pub fn is_action(&self) -> bool {
        self.verb.is_some() || self.mood.is_some() || self.has_object() || self.whole().is_some()
    }

    /// Whether what has been said so far belongs to this verb, which follows it: «по D7 стреляют».
    fn suits(&self, context: &Context<'_, '_>, verb: Verb, has_own_object: bool) -> bool {
        let suits = |phrase: &Phrase<'_>| match (&phrase.part, phrase.prep) {
            (_, Some(Prep::From | Prep::With | Prep::Via)) => true,
            (Part::Enemy(_), _) => verb.aims() || verb.turns() || verb == Verb::Support,
            (Part::Friend(_), _) => !verb.aims(),
            (&Part::Place(Place::Cell(cell)), prep) if verb.aims() => {
                context.has_enemy(cell) || prep == Some(Prep::Against)
            }
            (Part::Place(_), prep) if verb.turns() => prep == Some(Prep::Toward) && !has_own_object,
            (Part::Place(_), _) => verb.moves() || verb.halts() || verb == Verb::Join,
            (Part::Way(Way::Forward) | Part::Distance(_), _) => verb.moves(),
            (Part::Way(_) | Part::Angle(_), _) => verb.moves() || (verb.turns() && !has_own_object),
            _ => true,
        };
        self.phrases.iter().all(suits)
    }

    /// The one verb that this deed's and the next make together, if they do: «идёт в атаку», «бьёт залпом».
    fn merged(&self, next: Verb) -> Option<Verb> {
        let own = self.verb?;
        let is_bare = !self.has_object();
        match (own, next) {
            (Verb::Rest, Verb::Rest) => Some(own),
            (Verb::Support, _) if next.aims() => Some(own),
            (Verb::Strike | Verb::Attack | Verb::Shoot, Verb::Shoot) => Some(next),
            (Verb::Shoot, Verb::Strike | Verb::Attack) | (Verb::Charge, Verb::Attack | Verb::Strike) if is_bare => {
                Some(own)
            }
            (Verb::Shoot, Verb::DefensiveFire) => Some(next),
            (Verb::Attack | Verb::Strike, Verb::Attack | Verb::Charge) => Some(next),
            (Verb::Ride, Verb::Attack) if is_bare => Some(Verb::Charge),
            (Verb::Retreat, Verb::Step) => Some(own),
            (Verb::Go, Verb::Follow) => Some(next),
            (Verb::TurnRound, Verb::Turn) if is_bare => Some(next),
            (Verb::Go | Verb::Advance | Verb::Stand | Verb::Stay | Verb::Turn | Verb::Enter, _) if is_bare => {
                Some(next)
            }
            (_, Verb::Go) if is_bare && own.moves() => Some(own),
            _ => None,
        }
    }

    /// Whether it can take this phrase, or is complete without it.
    fn takes(&self, phrase: &Phrase<'_>) -> bool {
        let is_destination = matches!(phrase.part, Part::Place(_)) && phrase.prep != Some(Prep::Toward);
        match self.verb {
            Some(verb) if verb.turns() => {
                let is_move = is_destination || matches!(phrase.part, Part::Distance(_) | Part::Way(Way::Forward));
                !(is_move && self.has_object())
            }
            Some(Verb::Mount | Verb::Dismount | Verb::DropShields | Verb::OpenOut) => !is_object(phrase),
            // «На F2 … на запад» is how it faces there.
            _ if !self.aims() && self.has_cell() => {
                !matches!((&phrase.part, phrase.prep), (Part::Way(Way::Compass(_)), None | Some(Prep::To)))
            }
            _ => true,
        }
    }
}

fn is_object(phrase: &Phrase<'_>) -> bool {
    matches!(
        phrase.part,
        Part::Place(_) | Part::Way(_) | Part::Distance(_) | Part::Angle(_) | Part::Enemy(_) | Part::Friend(_)
    )
}

/// The deeds in a piece of a sentence, whose subjects have been taken out.
pub fn read<'m>(context: &Context<'_, '_>, joint: Joint, phrases: &[Phrase<'m>]) -> Result<Vec<Deed<'m>>, Fault> {
    let mut deeds = Vec::new();
    let mut deed = Deed::new(joint);
    let mut denial: Option<Span> = None;
    for (at, phrase) in phrases.iter().enumerate() {
        match phrase.part {
            Part::Wrong(ref fault) => return Err(fault.clone()),
            Part::Grammar(Grammar::Not) => denial = Some(phrase.span),
            Part::Grammar(Grammar::Or) if deed.is_denied || deed.mood.is_some() => {
                let next = Deed { is_denied: deed.is_denied, mood: deed.mood, ..Deed::new(Joint::And) };
                deeds.push(std::mem::replace(&mut deed, next));
            }
            Part::Grammar(Grammar::Or) if phrases.iter().any(Phrase::is_deed) => {
                return Err(either(context, phrases, at));
            }
            Part::Grammar(Grammar::Cancel) => {
                return Err(Fault::unclear(msg!("cancel-how")).hint(msg!("cancel-how-hint")));
            }
            // «Не раздумывая» denies nothing that follows.
            Part::Unknown => denial = denial.filter(|_| phrase.word.form() != Form::Gerund && phrase.prep.is_none()),
            Part::Grammar(_) | Part::Pronoun => {}
            Part::Manner(_) | Part::Mark(_)
                if denial.is_some() && !matches!(phrases.get(at + 1), Some(next) if next.verb().is_some()) =>
            {
                denial = None
            }
            Part::Mark(Mark::Unmoved) => {
                return Err(Fault::illegal(crate::Rule::M7, msg!("winner-takes-cell")).at(phrase.span));
            }
            Part::Mood(mood) => {
                deed.mood = Some(if denial.take().is_some() { Mood::Forbid } else { mood });
                deed.phrases.push(phrase.clone());
            }
            Part::Verb(verb) => {
                let rest = phrases[at + 1..].split(|phrase| phrase.verb().is_some()).next().unwrap_or_default();
                let is_denied = denial.take().is_some();
                let merged = deed.merged(verb).filter(|_| !is_denied);
                // «В лесу не развернуться» is one thought.
                let is_setting = is_denied && !deed.has_cell() && deed.places().next().is_some();
                let suits =
                    deed.verb.is_none() && (is_setting || deed.suits(context, verb, rest.iter().any(is_object)));
                if merged.is_none() && !suits {
                    deeds.push(std::mem::replace(&mut deed, Deed::new(Joint::None)));
                }
                deed.form = if deed.verb.is_none() { phrase.word.form() } else { deed.form };
                deed.verb = merged.or(Some(verb));
                deed.is_denied |= is_denied;
                deed.phrases.push(phrase.clone());
            }
            _ => {
                let is_denied = (is_object(phrase) || matches!(phrase.part, Part::Whole(_))) && denial.take().is_some();
                if !deed.takes(phrase) || (is_denied && deed.has_object()) {
                    deeds.push(std::mem::replace(&mut deed, Deed::new(Joint::None)));
                }
                deed.is_denied |= is_denied;
                deed.phrases.push(phrase.clone());
            }
        }
    }
    // «Атаковать не надо» ends in its denial.
    deed.is_denied |= denial.is_some() && phrases.last().is_some_and(|last| last.part == Part::Grammar(Grammar::Not));
    deeds.push(deed);
    deeds.retain(|deed| !deed.phrases.is_empty());
    Ok(deeds)
}

/// The question about the "or" at `at`, with the phrase on each side of it as an answer.
fn either(context: &Context<'_, '_>, phrases: &[Phrase<'_>], at: usize) -> Fault {
    let fault = Fault::unclear(msg!("either-or")).at(phrases[at].span);
    let (Some(one), Some(other)) = (phrases[..at].last(), phrases.get(at + 1)) else { return fault };
    // The first keeps its preposition for both.
    let start = if other.prep.is_none() { one.word.span.start } else { one.span.start };
    let answer = |said: Span| Answer::writing(Name::same(said.of(context.source)), Span { start, ..other.span });
    let is_alike = std::mem::discriminant(&one.part) == std::mem::discriminant(&other.part);
    [Span { start, ..one.span }, other.span].into_iter().filter(|_| is_alike).map(answer).fold(fault, Fault::answer)
}
