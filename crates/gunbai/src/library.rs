//! What is built in: scenarios and the rule reference.

use gunbai_app::cli::{Done, Under};
use gunbai_core::text;
use gunbai_report::rulebook::RulePage;
use gunbai_report::{Block, Format, Table, say};
use serde_json::{Value, json};

use crate::console::Console;
use crate::open;

pub fn scenarios(console: &mut Console, id: Option<&str>) -> Done {
    if let Some(id) = id {
        let (game, input) = open::scenario(console, id)?;
        game.describe(&input.text).map_err(|faults| input.blame(faults))?;
        let shown = input.text.replace(|letter| letter != '\n' && letter != '\t' && text::is_control(letter), "");
        return console.answer_text(&shown, &json!({ "id": id, "ruleset": game.id(), "text": input.text }));
    }
    let words = console.words;
    let header = vec![say!(words, "scenarios-id"), say!(words, "scenarios-ruleset"), say!(words, "scenarios-title")];
    let mut rows = Vec::new();
    for (game, scenario) in console.app.games.scenarios() {
        let (title, _) = game.describe(scenario.text)?;
        rows.push([scenario.id, game.id(), words.name(&title)].map(str::to_owned).to_vec());
    }
    list_built_in(console, Table { header, rows })
}

/// Prints scenarios or campaigns, each with its id, its game and its title.
pub fn list_built_in(console: &Console, table: Table) -> Done {
    let json = table.rows.iter().map(|row| json!({ "id": row[0], "ruleset": row[1], "title": row[2] })).collect();
    console.answer(&Block::Table(table).into(), &json)
}

pub fn rules(console: &mut Console, ruleset: &str, rule: Option<&str>, format: Format, under: &Under) -> Done {
    let book = open::rulebook(console, console.app.games.by_id(ruleset)?, under)?;
    let words = console.words;
    let rule_json = |rule: RulePage| {
        let named = [("id", rule.id.to_owned()), ("title", rule.title)];
        let mut json: Value = named.into_iter().chain(rule.parts).collect();
        if !rule.changes.is_empty() {
            json["house_rules"] = rule.changes.into();
        }
        json
    };
    let (document, json) = match rule.map(|id| book.rule(words, id)).transpose()? {
        Some(rule) => (rule.whole(), rule_json(rule)),
        None => (book.whole(words), book.rules(words).into_iter().map(rule_json).collect()),
    };
    console.answer_text(&console.posts(&format.render(words, &document)), &json)
}
