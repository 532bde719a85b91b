//! Strategy cards with their odds, and the calculator for one round.

use gunbai_app::Refusal;
use gunbai_app::shapes::{Bar, Odds};
use gunbai_core::{BySide, Chance, Fault, Keyword, Side, msg};
use gunbai_d20::clash::Matchup;
use gunbai_d20::odds::{Outlook, Prospect, of_round};
use gunbai_d20::scenario::MOST_BONUS;
use gunbai_d20::strategy::Strategy;
use gunbai_d20::{Order, Phase};
use gunbai_report::Words;
use gunbai_report::figures::capital;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::draft::line;
use super::{Term, terms, title};
use crate::{D20House, Teller};

#[derive(Serialize, JsonSchema)]
pub struct Cards {
    /// What the enemy may have chosen: just one, if it has been revealed.
    enemy: Vec<Term>,
    cards: Vec<StrategyCard>,
}

#[derive(Serialize, JsonSchema)]
struct StrategyCard {
    line: String,
    title: String,
    gist: String,
    doctrine: &'static str,
    /// In the order of `enemy`.
    against: Vec<Forecast>,
}

#[derive(Serialize, JsonSchema)]
struct Forecast {
    bonus: i32,
    wins: Odds,
    /// Means.
    losses: f64,
    enemy_losses: f64,
    position: f64,
    wins_battle: Odds,
    loses_battle: Odds,
}

pub fn cards(teller: &Teller<'_>) -> Option<Cards> {
    let Teller { words, view, setup, field } = *teller;
    let chooses = |&side: &Side| [Phase::Orders, Phase::Reply { side, may_replan: true }].contains(&field.phase);
    let side = view.commands().filter(chooses)?;
    let (known, outlook) = (view.plans[side.enemy()], Outlook::new(setup, field, side));
    let possible = |&plan: &Strategy| known.map_or(field.may_choose(side.enemy(), plan), |known| known == plan);
    let enemy: Vec<Strategy> = Strategy::ALL.iter().copied().filter(possible).collect();
    let card = |own: Strategy| StrategyCard {
        line: line(teller, Order::Strategy(own)),
        title: title(words, "strategy", own),
        gist: capital(&words.term("gist", own)),
        doctrine: own.doctrine().id(),
        against: enemy.iter().map(|&enemy| forecast(words, outlook.prospect(own, enemy))).collect(),
    };
    let allowed = |&own: &Strategy| field.may_choose(side, own) && (own != Strategy::Parley || known != Some(own));
    Some(Cards {
        cards: Strategy::ALL.iter().copied().filter(allowed).map(card).collect(),
        enemy: enemy.iter().map(|&plan| Term { id: plan.id(), title: title(words, "strategy", plan) }).collect(),
    })
}

fn forecast(words: &Words, sums: Prospect) -> Forecast {
    let mean = |sum: i32| f64::from(sum) / f64::from(Prospect::FALLS);
    let odds = |falls: i32| Odds::new(words, Chance::new(falls.unsigned_abs().into(), Prospect::FALLS.into()));
    Forecast {
        bonus: sums.bonus,
        wins: odds(sums.wins_round),
        losses: mean(sums.losses),
        enemy_losses: mean(sums.enemy_losses),
        position: mean(sums.position),
        wins_battle: odds(sums.wins_battle),
        loses_battle: odds(sums.loses_battle),
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct RoundQuestion {
    own: String,
    bonus: i32,
    enemy: String,
    enemy_bonus: i32,
}

#[derive(Serialize, JsonSchema)]
pub struct RoundOdds {
    strategies: Vec<Term>,
    /// Of the strategies that are played.
    gists: Vec<String>,
    /// §S14: both sides defend, so both skirmish instead.
    both_defend: bool,
    wins: Odds,
    ties: Odds,
    loses: Odds,
    escape: Odds,
    losses: Vec<Bar>,
    enemy_losses: Vec<Bar>,
    position: Vec<Bar>,
}

pub fn round(words: &Words, house: &D20House, question: RoundQuestion) -> Result<RoundOdds, Refusal> {
    let chosen = BySide([Strategy::read(&question.own)?, Strategy::read(&question.enemy)?]);
    let bonuses = [question.bonus, question.enemy_bonus];
    if bonuses.iter().any(|bonus| !(-MOST_BONUS..=MOST_BONUS).contains(bonus)) {
        return Err(Fault::refused(msg!("want-number", least = -MOST_BONUS, most = MOST_BONUS)).into());
    }
    let odds = of_round(&house.rules, chosen, BySide(bonuses));
    let played = Matchup::played(chosen);
    let lead = |sign: i32| Odds::new(words, odds.chance(|result| result.lead.signum() == sign));
    let losses = |side: Side| Bar::list(words, &odds.map(|result| result.losses[side]));
    Ok(RoundOdds {
        strategies: terms::<Strategy>(words, "strategy"),
        both_defend: played != chosen,
        gists: played.0.iter().map(|&plan| format!("{} (§{})", title(words, "gist", plan), plan.rule().id())).collect(),
        wins: lead(1),
        ties: lead(0),
        loses: lead(-1),
        escape: Odds::new(words, odds.chance(|result| result.escaped.is_some())),
        losses: losses(Side::First),
        enemy_losses: losses(Side::Second),
        position: Bar::list(words, &odds.map(|result| result.shift)),
    })
}
