//! A tournament in words and tables, for a page or a forum.

use gunbai_core::{Keyword, Message, Side};
use gunbai_league::tournament::{Field, Match, MatchResult, PlayerId, Ruling, Standing, System, Tournament};
use gunbai_report::{Document, Table, Words, say};

use crate::league::Competition;

/// All of it, as a post.
pub fn report(words: &Words, tournament: &Tournament) -> Document {
    let mut report = Document::titled(title(words, tournament));
    report.paragraph(terms(words, tournament));
    report.verdict(progress(words, tournament));
    if let Some(round) = tournament.rounds.last() {
        let number = tournament.rounds.len();
        let field = tournament.field(number);
        let name = |player: PlayerId| player_name(words, tournament, player);
        let row = |played: &Match| {
            let [first, second] = played.players.0.map(name);
            vec![played.id.clone(), first, second, standing(words, tournament, played)]
        };
        let [first, second] = Side::BOTH.map(|which| side(words, field, which));
        let header =
            vec![say!(words, "tournament-column.match"), first, second, say!(words, "tournament-column.result")];
        let rows = tournament.matches.iter().filter(|played| played.round == number).map(row).collect();
        let place = field.map(|field| words.name(&field.title)).unwrap_or_default();
        report.heading(say!(words, "tournament-round", round = number, field = place));
        report.table(Table { header, rows });
        if let Some(player) = round.bye {
            report.paragraph(say!(words, "tournament-bye", name = name(player), points = tournament.bye_points()));
        }
    }
    report.append(tables(words, tournament));
    report
}

/// The table, the cross-table, the wins by side and what was done by hand.
pub fn tables(words: &Words, tournament: &Tournament) -> Document {
    let mut tables = Document::default();
    let standings = tournament.standings();
    if !tournament.has_begun() {
        return tables;
    }
    tables.heading(say!(words, "tournament-table"));
    tables.table(table(words, tournament, &standings));
    tables.paragraph(say!(words, "tournament-table-key", bye = tournament.bye_points()));
    tables.heading(say!(words, "tournament-cross-table"));
    tables.table(cross_table(words, tournament, &standings));
    tables.paragraph(say!(words, "tournament-cross-key", system = tournament.terms.system.id()));
    let (wins, draws) = tournament.wins_by_side();
    let [first, second] = Side::BOTH.map(|which| side(words, tournament.terms.field.as_ref(), which));
    let by_side = gunbai_core::msg!("tournament-by-side", first = first, second = second, draws = draws);
    tables.paragraph(words.say(&by_side.with("first_wins", wins.0[0]).with("second_wins", wins.0[1])));
    if !tournament.rulings.is_empty() {
        tables.heading(say!(words, "tournament-rulings"));
    }
    for (round, done) in &tournament.rulings {
        tables.paragraph(say!(words, "tournament-ruling", round = *round, text = ruling(words, done)));
    }
    tables
}

/// Only a tournament may have none of its own.
pub fn title(words: &Words, league: &impl Competition) -> String {
    match words.name(league.title()) {
        "" => say!(words, "tournament-untitled", game = Message::new("game-title")),
        title => title.to_owned(),
    }
}

pub fn terms(words: &Words, tournament: &Tournament) -> String {
    let terms = &tournament.terms;
    let field = match &terms.field {
        Some(field) => say!(words, "tournament-one-field", field = &field.title),
        None => say!(words, "tournament-new-fields"),
    };
    say!(words, "tournament-terms", system = terms.system.id(), field = field, both = terms.both_sides)
}

pub fn progress(words: &Words, tournament: &Tournament) -> String {
    let round = tournament.rounds.len();
    if !tournament.has_begun() {
        return say!(words, "tournament-gathering", players = tournament.standings().len());
    }
    if !tournament.finished {
        return say!(words, "tournament-running", round = round, rounds = tournament.planned);
    }
    let first = tournament.standings().into_iter().filter(|standing| standing.place == 1);
    let names: Vec<String> = first.map(|standing| tournament.players[standing.player].name.clone()).collect();
    let early = round < tournament.planned;
    say!(words, "tournament-won", count = names.len(), names = words.and(names), early = early)
}

/// With no field, the sides have only their order in common.
pub fn side(words: &Words, field: Option<&Field>, side: Side) -> String {
    match field {
        Some(field) => words.name(&field.sides[side]).to_owned(),
        None => say!(words, "tournament-side", first = side == Side::First),
    }
}

pub fn standing(words: &Words, tournament: &Tournament, played: &Match) -> String {
    let name = |player: PlayerId| tournament.players[player].name.clone();
    let Some(result) = &played.result else {
        let absent: Vec<String> = played.players.0.into_iter().filter(|&id| tournament.awaits(id)).map(name).collect();
        return match absent.is_empty() {
            true => say!(words, "tournament-playing"),
            false => say!(words, "tournament-awaiting", names = words.and(absent)),
        };
    };
    let how = match result {
        MatchResult::Played { .. } => "played",
        MatchResult::Entered { .. } => "entered",
        MatchResult::Forfeit { .. } => "forfeit",
    };
    match result.winner() {
        Some(side) => say!(words, "tournament-match-won", name = name(played.players[side]), how = how),
        None => say!(words, "tournament-match-drawn", how = how),
    }
}

fn player_name(words: &Words, tournament: &Tournament, player: PlayerId) -> String {
    let player = &tournament.players[player];
    let mark = match (player.withdrawn, player.bot) {
        (true, _) => "withdrawn",
        (false, Some(_)) => "bot",
        (false, None) => "none",
    };
    say!(words, "tournament-player", name = &player.name, mark = mark)
}

fn table(words: &Words, tournament: &Tournament, standings: &[Standing]) -> Table {
    let columns = ["place", "player", "points", "games", "berger", "margin"];
    let row = |standing: &Standing| {
        let Standing { player, place, points, wins, draws, losses, double_berger, margin } = *standing;
        vec![
            place.to_string(),
            player_name(words, tournament, player),
            points.to_string(),
            format!("{wins}–{draws}–{losses}"),
            words.decimal(f64::from(double_berger) / 2.0, double_berger as usize % 2),
            if margin == 0 { "0".to_owned() } else { format!("{margin:+}").replace('-', "−") },
        ]
    };
    Table {
        header: columns.iter().map(|column| words.say(&Message::new(format!("tournament-column.{column}")))).collect(),
        rows: standings.iter().map(row).collect(),
    }
}

/// A round robin has a column for each opponent, and a Swiss one for each round.
fn cross_table(words: &Words, tournament: &Tournament, standings: &[Standing]) -> Table {
    let is_swiss = tournament.terms.system == System::Swiss;
    let columns = if is_swiss { tournament.rounds.len() } else { standings.len() };
    let mut line_of = vec![0; tournament.players.len()];
    standings.iter().enumerate().for_each(|(line, standing)| line_of[standing.player] = line);

    let mut cells = vec![vec![String::new(); columns]; standings.len()];
    for played in &tournament.matches {
        for (side, &player) in played.players.iter() {
            let enemy = line_of[played.players[side.enemy()]];
            let cell = &mut cells[line_of[player]][if is_swiss { played.round - 1 } else { enemy }];
            if cell.is_empty() && is_swiss {
                *cell = say!(words, "tournament-opponent", line = enemy + 1);
            }
            let mark = match &played.result {
                None => "…".to_owned(),
                Some(MatchResult::Forfeit { winner }) => if *winner == Some(side) { "+" } else { "−" }.to_owned(),
                Some(result) => result.points(side).to_string(),
            };
            cell.extend([if cell.is_empty() { "" } else { "\u{a0}" }, &mark]);
        }
    }
    if is_swiss {
        let byes = tournament.rounds.iter().enumerate().filter_map(|(column, round)| Some((column, round.bye?)));
        byes.for_each(|(column, player)| cells[line_of[player]][column] = say!(words, "tournament-bye-cell"));
    } else {
        cells.iter_mut().enumerate().for_each(|(line, row)| row[line] = "×".to_owned());
    }
    let row = |(line, (standing, cells)): (usize, (&Standing, Vec<String>))| {
        [(line + 1).to_string(), tournament.players[standing.player].name.clone()].into_iter().chain(cells).collect()
    };
    let header = [say!(words, "tournament-column.line"), say!(words, "tournament-column.player")];
    Table {
        header: header.into_iter().chain((1..=columns).map(|column| column.to_string())).collect(),
        rows: standings.iter().zip(cells).enumerate().map(row).collect(),
    }
}

fn ruling(words: &Words, ruling: &Ruling) -> String {
    match ruling {
        Ruling::Entered { id, winner: Some(name), reason } => {
            say!(words, "tournament-entered-win", id = id, name = name, reason = reason)
        }
        Ruling::Entered { id, winner: None, reason } => {
            say!(words, "tournament-entered-draw", id = id, reason = reason)
        }
        Ruling::Withdrew(name) => say!(words, "tournament-withdrew", name = name),
        Ruling::Dropped(name) => say!(words, "tournament-dropped", name = name),
        Ruling::Returned(name) => say!(words, "tournament-returned", name = name),
        Ruling::Replaced { old, new } => say!(words, "tournament-replaced", old = old, new = new, same = old == new),
    }
}
