//! The story of a whole battle.

use std::cmp::Reverse;

use gunbai_core::{BySide, Chapter, Side, msg};
use gunbai_d20::aftermath::Toll;
use gunbai_d20::character::Role;
use gunbai_d20::event::Clash;
use gunbai_d20::state::for_side;
use gunbai_d20::{D20Rules, DESTROYED};
use gunbai_report::chart::{Scoreboard, Series};
use gunbai_report::say;
use gunbai_report::story::{Epilogue, Lead, sentences, turning_point};

use crate::lead::{best_deed, clash_in};
use crate::picture::COLOURS;
use crate::teller::Teller;

/// In finding the turning point, a point of Position counts as so many per cent of losses.
const LOSSES_TO_A_POINT: i32 = 10;

type Round<'a> = Chapter<'a, D20Rules>;

type Fought<'c, 'a> = (&'c Round<'a>, &'c Clash);

impl Teller<'_> {
    /// The view is the one that the last of the `chapters` left.
    pub fn epilogue(&self, chapters: &[Round<'_>]) -> Epilogue {
        let words = self.words;
        let fought: Vec<Fought<'_, '_>> =
            chapters.iter().filter_map(|chapter| Some((chapter, clash_in(&chapter.events)?))).collect();
        let upsets =
            fought.iter().filter_map(|&(chapter, clash)| Some((self.upset(clash)?, chapter.turn, clash.result.lead)));
        let upset = upsets.min().map(|(chance, round, lead)| {
            let side = if lead > 0 { Side::First } else { Side::Second };
            words.say(&self.army(side).does(msg!("closing-upset", round, chance = words.percent(chance))))
        });
        let series = |title: String, value: &dyn Fn(&Round<'_>, Side) -> i32| Series {
            title,
            values: chapters.iter().map(|chapter| BySide::from_fn(|side| value(chapter, side).max(0))).collect(),
        };
        Epilogue {
            lead: self.closing_lead(&fought),
            turning_point: self.deciding_deed(chapters).or_else(|| self.turning_point(&fought)),
            best: self.best_hero(),
            losses: self.closing_losses(),
            upset,
            scoreboard: Scoreboard {
                has_rounds: true,
                sides: BySide::from_fn(|side| self.side(side)),
                colours: COLOURS,
                series: vec![
                    series(say!(words, "head-position"), &|chapter, side| for_side(side, chapter.after.field.position)),
                    series(say!(words, "closing-strength"), &|chapter, side| {
                        DESTROYED - chapter.after.field.camps[side].men_lost()
                    }),
                ],
            },
        }
    }

    fn closing_lead(&self, fought: &[Fought<'_, '_>]) -> Lead {
        let Some(ending) = self.field.ending else { return Lead::default() };
        let won = BySide::from_fn(|side| {
            fought.iter().filter(|(_, clash)| for_side(side, clash.result.lead) > 0).count() as i32
        });
        let summary = [self.of_both(msg!("closing-rounds", rounds = fought.len()), won), self.cause(ending)];
        Lead::new(&self.words.say(&self.verdict(ending)), summary.iter().map(|sentence| self.words.say(sentence)))
    }

    /// A hero's deed, if it was that and no roll of the generals that ended the battle.
    fn deciding_deed(&self, chapters: &[Round<'_>]) -> Option<String> {
        let last = chapters.last().filter(|last| clash_in(&last.events).is_none())?;
        let winner = self.field.ending?.winner?;
        let deed = best_deed(&last.events).filter(|deed| self.setup[deed.hero].side == winner)?;
        Some(sentences([say!(self.words, "closing-round", round = last.turn), self.deed(deed)]))
    }

    fn turning_point(&self, fought: &[Fought<'_, '_>]) -> Option<String> {
        let winner = self.field.ending?.winner;
        let swing = |(_, clash): &Fought<'_, '_>, side: Side| {
            LOSSES_TO_A_POINT * for_side(side, clash.result.shift) + clash.result.losses[side.enemy()]
                - clash.result.losses[side]
        };
        let (&(chapter, clash), side) = turning_point(fought, winner, swing)?;
        let deed =
            best_deed(&chapter.events).filter(|deed| self.setup[deed.hero].side == side).map(|deed| self.deed(deed));
        let told = [
            Some(say!(self.words, "closing-round", round = chapter.turn)),
            deed,
            Some(self.round_won(chapter.turn, clash)),
            Some(self.words.say(&self.of_both(msg!("round-losses"), clash.result.losses))),
        ];
        Some(sentences(told.into_iter().flatten()))
    }

    /// The hero with most successes, and then most valour.
    fn best_hero(&self) -> Option<String> {
        let heroes = self.setup.everyone().filter(|&who| self.setup[who].role == Role::Hero);
        let hero = heroes.min_by_key(|&hero| Reverse((self.feats(hero).len(), self.field[hero].valour)))?;
        let told = msg!("closing-best", name = self.name(hero), side = self.side(self.setup[hero].side));
        let told = told.with("feats", self.feats(hero).len()).with("valour", self.field[hero].valour);
        Some(sentences([self.words.say(&told)]))
    }

    fn closing_losses(&self) -> String {
        let words = self.words;
        let of_side = |side: Side| {
            let tolls = self.field.aftermath.iter().flat_map(|aftermath| &aftermath.tolls[side]);
            let sum = |of: fn(&Toll) -> u32| words.thousands(tolls.clone().map(|toll| u64::from(of(toll))).sum());
            let told = msg!(
                "closing-losses",
                losses = self.field.camps[side].men_lost(),
                counted = self.field.aftermath.is_some()
            );
            let told = told.with("dead", sum(|toll| toll.dead)).with("wounded", sum(|toll| toll.wounded));
            words.say(&self.army(side).does(told.with("missing", sum(|toll| toll.missing))))
        };
        sentences(Side::BOTH.map(of_side))
    }
}
