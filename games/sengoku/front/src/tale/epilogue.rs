//! The story of a whole battle.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gunbai_core::{BySide, Chapter, Side, msg};
use gunbai_report::chart::{Scoreboard, Series};
use gunbai_report::story::{self, Epilogue, Lead, sentences};
use gunbai_report::{Words, say};
use gunbai_sengoku::melee::Winner;
use gunbai_sengoku::unit::UnitId;
use gunbai_sengoku::{Event, Sengoku};

use super::Tale;
use super::lead::score;
use crate::map;
use crate::scenes::scenes;

/// In finding the turning point, a point of the score counts as so many figures.
const FIGURES_TO_A_POINT: i32 = 4;

pub fn epilogue(words: &Words, chapters: &[Chapter<'_, Sengoku>], last: &Chapter<'_, Sengoku>) -> Epilogue {
    let end = Tale::new(words, last);
    let tales: Vec<Tale<'_>> = chapters.iter().map(|chapter| Tale::new(words, chapter)).collect();
    let scores: Vec<BySide<i32>> = tales.iter().map(|tale| tale.score_after()).collect();
    let strength = |tale: &Tale<'_>| {
        let in_battle = |side| tale.teller.view.state().units_of(side).filter(|unit| unit.is_in_battle());
        BySide::from_fn(|side| in_battle(side).map(|unit| i32::from(unit.figures)).sum())
    };
    let total =
        |of: fn(&Tale<'_>) -> BySide<u32>| BySide::from_fn(|side| tales.iter().map(|tale| of(tale)[side]).sum());
    let losses = [
        end.of_both(msg!("closing-losses"), total(|tale| tale.losses())),
        end.of_both(msg!("closing-units"), total(|tale| tale.units_lost())),
    ];
    let upsets = tales
        .iter()
        .flat_map(|&tale| scenes(tale.events).into_iter().filter_map(move |scene| Some((tale, tale.upset(scene)?))));
    let winner = last.after.state().verdict.and_then(|verdict| verdict.winner);
    Epilogue {
        lead: lead(end, &tales, &scores, winner),
        turning_point: turning_point(&tales, winner),
        best: best(end, &tales),
        losses: sentences(losses.iter().map(|sentence| words.say(sentence))),
        upset: upsets.min_by_key(|(_, upset)| upset.chance).map(|(tale, upset)| tale.upset_by(&upset)),
        scoreboard: Scoreboard {
            has_rounds: false,
            sides: BySide::from_fn(|side| end.teller.side(side)),
            colours: BySide::from_fn(map::colour),
            series: vec![
                Series { title: say!(words, "closing-points"), values: scores },
                Series { title: say!(words, "closing-figures"), values: tales.iter().map(strength).collect() },
            ],
        },
    }
}

impl Tale<'_> {
    fn score_after(self) -> BySide<i32> {
        self.ending().map_or_else(|| score(self.teller.view), |(_, score)| score)
    }
}

fn lead(end: Tale<'_>, tales: &[Tale<'_>], scores: &[BySide<i32>], winner: Option<Side>) -> Lead {
    let fights = tales.iter().flat_map(|tale| tale.events).filter(|event| matches!(event, Event::Melee { .. })).count();
    let course = winner.map(|side| {
        let was_behind = scores.iter().any(|score| score.leader() == Some(side.enemy()));
        let ahead_for = scores.iter().rev().take_while(|score| score.leader() == Some(side)).count();
        let how = match (ahead_for, scores.len() - ahead_for) {
            (0, _) => "not-on-points",
            (_, 0) => "throughout",
            (1, _) => "at-the-last",
            _ => "since",
        };
        end.teller.army(side).does(msg!("closing-course", how, behind = was_behind, turn = scores.len() - ahead_for))
    });
    let summary = [msg!("closing-length", turns = end.turn, fights)].into_iter().chain(course);
    Lead::new(&end.lead().headline, summary.map(|sentence| end.words.say(&sentence)))
}

fn turning_point(tales: &[Tale<'_>], winner: Option<Side>) -> Option<String> {
    let swing = |tale: &Tale<'_>, side: Side| {
        let margin = |score: BySide<i32>| score[side] - score[side.enemy()];
        let losses = tale.losses();
        let gain = margin(tale.score_after()) - margin(score(tale.before));
        FIGURES_TO_A_POINT * gain + losses[side.enemy()] as i32 - losses[side] as i32
    };
    let (tale, side) = story::turning_point(&tales[1..], winner, swing)?;

    let moment = tale.moments().into_iter().find(|moment| tale.side_of(moment.by) == side);
    let losses = Some(tale.losses()).filter(|losses| *losses != BySide::default());
    let [before, after] =
        [score(tale.before), tale.score_after()].map(|score| format!("{}:{}", score[side], score[side.enemy()]));
    let told = [
        Some(msg!("closing-turn", turn = tale.turn)),
        moment.map(|moment| tale.feat(moment)),
        losses.map(|losses| tale.of_both(msg!("lead-losses"), losses)),
        (before != after).then(|| tale.teller.army(side).does(msg!("closing-swing", before, after))),
    ];
    Some(sentences(told.iter().flatten().map(|sentence| tale.words.say(sentence))))
}

#[derive(Clone, Copy, Default)]
struct Record {
    felled: u32,
    lost: u32,
    wins: u32,
}

/// The unit that cost the enemy most figures.
fn best(end: Tale<'_>, tales: &[Tale<'_>]) -> Option<String> {
    let mut records: BTreeMap<UnitId, Record> = BTreeMap::new();
    for casualty in tales.iter().flat_map(|tale| tale.casualties()) {
        records.entry(casualty.unit).or_default().lost += u32::from(casualty.figures);
        casualty.by.into_iter().for_each(|by| records.entry(by).or_default().felled += u32::from(casualty.figures));
    }
    for event in tales.iter().flat_map(|tale| tale.events) {
        if let Event::Melee { bouts, winner: winner @ (Winner::Attacker | Winner::Defender | Winner::Tie), .. } = event
        {
            records.entry(bouts[usize::from(*winner != Winner::Attacker)].unit).or_default().wins += 1;
        }
    }
    let (unit, record) = records.into_iter().min_by_key(|(_, record)| (Reverse(record.felled), record.lost))?;
    let told = msg!("closing-best", figures = record.felled, lost = record.lost, wins = record.wins);
    (record.felled > 0).then(|| sentences([end.words.say(&end.teller.introduced(unit).does(told))]))
}
