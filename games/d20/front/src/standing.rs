//! How things stand after a round.

use gunbai_core::{Message, Side};
use gunbai_d20::Phase;
use gunbai_d20::character::{Role, Who};
use gunbai_d20::state::{Beaten, Duty, for_side};
use gunbai_report::figures::{plain, signed};
use gunbai_report::{Document, Table, say};

use crate::teller::Teller;

impl Teller<'_> {
    pub fn standing(&self) -> Document {
        let (words, mut standing) = (self.words, Document::default());
        standing.heading(say!(words, "part-standing"));
        let row = |side: Side| {
            let position = format!("{} / {}", signed(for_side(side, self.field.position)), self.setup.hosts[side].goal);
            vec![self.side(side), format!("{}%", self.field.camps[side].men_lost()), position]
        };
        standing.table(words.table("head", &["army", "losses", "position-goal"], Side::BOTH.map(row)));
        for side in Side::BOTH.into_iter().filter(|_| self.field.ending.is_none()) {
            let boons = || self.field.boons.iter().filter(|boon| boon.lasting && boon.side == side);
            let mut deeds: Vec<String> = boons()
                .map(|boon| format!("{}: {}", self.name(boon.hero), words.term("opportunity", boon.opportunity)))
                .collect();
            deeds.dedup();
            if !deeds.is_empty() {
                let value = signed(boons().map(|boon| boon.value).sum::<i32>());
                standing.paragraph(say!(words, "lasting", side = self.side(side), value, deeds = deeds.join("; ")));
            }
        }
        if self.cast().next().is_some() {
            standing.table(self.people());
        }
        standing.append(self.aftermath());
        standing
    }

    /// Those worth a line of their own: heroes, generals, and anyone to whom something has happened.
    pub fn cast(&self) -> impl Iterator<Item = Who> {
        let is_shown = |&who: &Who| {
            self.setup[who].role == Role::Hero
                || self.field.is_general(who)
                || !self.field.stands(who)
                || self.field[who].hp < self.setup[who].hp
        };
        self.setup.everyone().filter(is_shown)
    }

    fn people(&self) -> Table {
        let row = |who: Who| {
            let valour =
                if self.setup[who].role == Role::Hero { self.field[who].valour.to_string() } else { String::new() };
            vec![self.name(who), self.hit_points(who), valour, self.condition(who)]
        };
        self.words.table("head", &["name", "hp", "valour", ""], self.cast().map(row))
    }

    /// Hit points mean nothing for a champion, who has none, or for the loser of a duel.
    pub fn has_health(&self, who: Who) -> bool {
        self.setup[who].role != Role::Champion && self.field[who].beaten.is_none_or(|_| self.field.stands(who))
    }

    pub fn hit_points(&self, who: Who) -> String {
        if self.has_health(who) {
            format!("{}/{}", plain(self.field[who].hp), self.setup[who].hp)
        } else {
            String::new()
        }
    }

    /// Where somebody is, or why they are out of the battle.
    pub fn condition(&self, who: Who) -> String {
        let (words, person) = (self.words, &self.field[who]);
        match (person.beaten, self.field.ward(who)) {
            (Some(Beaten::Wounded), _) if self.field.stands(who) => say!(words, "is-wounded-general"),
            (Some(beaten), _) => words.say(&Message::of("is", beaten)),
            _ if person.rescued => say!(words, "is-rescued"),
            _ if person.hp <= 0 => say!(words, "is-down"),
            _ if self.field.is_general(who) => say!(words, "is-general"),
            (_, Some(ward)) => say!(words, "is-guarding", ward = self.name(ward)),
            _ if self.field.duty(who) == Some(Duty::Carrying) => say!(words, "is-carrying"),
            _ if self.field.round == 1 && self.field.phase == Phase::Orders => String::new(),
            _ => words.term("place", person.place),
        }
    }

    /// What a hero has achieved, in the order of the rounds.
    pub fn feats(&self, hero: Who) -> Vec<String> {
        let feats = self.field.deeds.iter().filter(|deed| deed.hero == hero && deed.verdict.is_success());
        feats.map(|deed| self.attempt(deed.attempt)).collect()
    }
}
