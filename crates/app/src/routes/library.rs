//! What needs no battle: games, scenarios and rules.

use gunbai_core::{Bot, Faults, Keyword, Message, SeatCard, text};
use gunbai_report::rulebook::{self, RulePage};
use gunbai_report::{Words, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::{Nothing, Request, RuleReader, Upload};
use crate::shapes::Block;
use crate::{Game, Refusal};

#[derive(Serialize, JsonSchema)]
pub struct Scenario {
    /// Empty for one that is not built in.
    id: &'static str,
    ruleset: &'static str,
    title: String,
    /// The players' seats, the two commanders first.
    seats: Vec<Named>,
    /// A sentence for each difference from the default rules.
    #[schemars(extend("x-internal" = true))]
    house_rules: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Named {
    pub id: String,
    pub title: String,
}

impl Named {
    pub fn seats(words: &Words, cards: &[SeatCard]) -> Vec<Named> {
        cards.iter().map(|card| Named { id: card.id.clone(), title: words.name(&card.title).to_owned() }).collect()
    }
}

fn describe(request: &Request, game: &dyn Game, id: &'static str, text: &str) -> Result<Scenario, Faults> {
    let (title, seats) = game.describe(text)?;
    let words = request.words(game.id());
    let title = words.name(&title).to_owned();
    let house_rules = game.rulebook_of(text)?.changes(words);
    Ok(Scenario { id, ruleset: game.id(), title, seats: Named::seats(words, &seats), house_rules })
}

pub fn scenarios(request: &Request, _: Nothing) -> Result<Vec<Scenario>, Refusal> {
    let all = request.app.games.scenarios().map(|(game, scenario)| describe(request, game, scenario.id, scenario.text));
    all.collect::<Result<_, _>>().map_err(Refusal::broken)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Encoded {
    file: Upload,
}

#[derive(Serialize, JsonSchema)]
pub struct Decoded {
    text: String,
}

pub fn decode(_: &Request, Encoded { file }: Encoded) -> Result<Decoded, Refusal> {
    let text = text::decode(&file.bytes()?);
    text::check_is_text(&text)?;
    Ok(Decoded { text })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    text: String,
}

pub fn read_scenario(request: &Request, ScenarioFile { text }: ScenarioFile) -> Result<Scenario, Refusal> {
    request.with_game_of(&text, |game| describe(request, game, "", &text))
}

#[derive(Serialize, JsonSchema)]
pub struct Library {
    games: Vec<Named>,
    scenarios: Vec<Scenario>,
    bots: Vec<&'static str>,
    needs_host_key: bool,
}

pub fn library(request: &Request, nothing: Nothing) -> Result<Library, Refusal> {
    let named =
        |id: &'static str| Named { id: id.to_owned(), title: request.words(id).say(&Message::new("game-title")) };
    Ok(Library {
        games: request.app.games.iter().map(|game| named(game.id())).collect(),
        scenarios: scenarios(request, nothing)?,
        bots: Bot::ids(),
        needs_host_key: !request.host.accepts_key(None),
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WhichRules {
    pub ruleset: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Rulebook {
    title: String,
    preface: String,
    rules: Vec<Rule>,
}

#[derive(Serialize, JsonSchema)]
pub struct Rule {
    id: &'static str,
    chapter: String,
    title: String,
    /// Whether a house rule overrides it.
    changed: bool,
    text: Vec<Block>,
}

/// With a link, the rules of its battle.
pub fn rules(reader: &RuleReader, which: WhichRules) -> Result<Rulebook, Refusal> {
    let request = &reader.0;
    let game = request.app.games.by_id(&which.ruleset)?;
    let (words, book) = (request.words(game.id()), reader.rulebook(game));
    let rule = |page: RulePage| {
        let text = page.body().into_iter().map(Block::from).collect();
        let RulePage { id, title, changes, .. } = page;
        Rule { id, chapter: rulebook::chapter(words, id), title, changed: !changes.is_empty(), text }
    };
    Ok(Rulebook {
        title: say!(words, "rulebook-title", game = Message::new("game-title")),
        preface: book.preface(words),
        rules: book.rules(words).into_iter().map(rule).collect(),
    })
}
