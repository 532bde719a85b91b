//! The table. Ties go by the games between those who are tied, then Sonneborn-Berger, then the battles' own scores.

use std::cmp::Reverse;

use gunbai_core::{BySide, Side};

use super::{DRAW, MatchResult, PlayerId, System, Tournament, WIN};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// From 1. Those whom nothing parts share the highest of their places.
    pub place: usize,
    pub points: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Twice the Sonneborn-Berger score: the points of those they beat, and half those of whom they drew with.
    pub double_berger: u32,
    /// Their battles' scores less their enemies'.
    pub margin: i64,
}

/// One player's side of a decided match.
struct Game<'a> {
    player: PlayerId,
    enemy: PlayerId,
    side: Side,
    result: &'a MatchResult,
}

impl Game<'_> {
    fn points(&self) -> u32 {
        self.result.points(self.side)
    }
}

impl Tournament {
    fn games(&self) -> impl Iterator<Item = Game<'_>> {
        let decided = self.matches.iter().filter_map(|decided| Some((decided.players, decided.result.as_ref()?)));
        decided.flat_map(|(players, result)| {
            Side::BOTH.map(|side| Game { player: players[side], enemy: players[side.enemy()], side, result })
        })
    }

    /// A bye is as good as a round won in a Swiss, and nothing in a round robin.
    pub fn bye_points(&self) -> u32 {
        match self.terms.system {
            System::Swiss => WIN * (1 + u32::from(self.terms.both_sides)),
            System::RoundRobin => 0,
        }
    }

    /// By player.
    pub(super) fn points(&self) -> Vec<u32> {
        let mut points = vec![0; self.players.len()];
        self.games().for_each(|game| points[game.player] += game.points());
        self.rounds.iter().filter_map(|round| round.bye).for_each(|player| points[player] += self.bye_points());
        points
    }

    /// The leader first.
    pub fn standings(&self) -> Vec<Standing> {
        let points = self.points();
        let blank = |(player, &points)| Standing { player, points, ..Standing::default() };
        let mut all: Vec<Standing> = points.iter().enumerate().map(blank).collect();
        for game in self.games() {
            let own = &mut all[game.player];
            match game.points() {
                WIN => own.wins += 1,
                DRAW => own.draws += 1,
                _ => own.losses += 1,
            }
            own.double_berger += game.points() * points[game.enemy];
            if let MatchResult::Played { scores, .. } = game.result {
                own.margin += i64::from(scores[game.side]) - i64::from(scores[game.side.enemy()]);
            }
        }
        let listed = if self.has_begun() { self.seeding.clone() } else { self.entrants().collect() };
        let tiers = split(listed, |player| points[player]).into_iter().flat_map(|tied| self.by_direct_games(tied));
        let tiers = tiers.flat_map(|tied| split(tied, |player| (all[player].double_berger, all[player].margin)));
        let mut table = Vec::new();
        for mut tier in tiers {
            let place = table.len() + 1;
            tier.sort_unstable();
            table.extend(tier.into_iter().map(|player| Standing { place, ..all[player].clone() }));
        }
        table
    }

    /// Parts those who have all met each other by those games alone, and again those who are still tied.
    fn by_direct_games(&self, tied: Vec<PlayerId>) -> Vec<Vec<PlayerId>> {
        let has_met_all = |&one: &PlayerId| tied.iter().all(|&other| one == other || self.have_met(one, other));
        if tied.len() < 2 || !tied.iter().all(has_met_all) {
            return vec![tied];
        }
        let direct = || self.games().filter(|game| tied.contains(&game.enemy));
        let among = |player| direct().filter(|game| game.player == player).map(|game| game.points()).sum::<u32>();
        match split(tied.clone(), among) {
            tiers if tiers.len() == 1 => tiers,
            tiers => tiers.into_iter().flat_map(|tier| self.by_direct_games(tier)).collect(),
        }
    }

    /// Of the battles that were fought here: each side's wins, and the draws.
    pub fn wins_by_side(&self) -> (BySide<usize>, usize) {
        let results = || self.matches.iter().filter_map(|decided| decided.result.as_ref());
        let played = || results().filter(|result| matches!(result, MatchResult::Played { .. }));
        let count = |winner: Option<Side>| played().filter(|result| result.winner() == winner).count();
        (BySide::from_fn(|side| count(Some(side))), count(None))
    }
}

/// Groups of players with equal keys, the greatest first.
fn split<K: Ord>(players: Vec<PlayerId>, key: impl Fn(PlayerId) -> K) -> Vec<Vec<PlayerId>> {
    let mut keyed: Vec<_> = players.into_iter().map(|player| (Reverse(key(player)), player)).collect();
    keyed.sort();
    keyed.chunk_by(|one, other| one.0 == other.0).map(|tier| tier.iter().map(|&(_, player)| player).collect()).collect()
}
