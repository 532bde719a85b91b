//! `campaign`: factions, their armies and their battles in a folder. Whoever has the folder is the referee.

mod arguments;
mod losses;

use std::path::Path;

pub use arguments::Campaign as Command;
use arguments::{Pair, Sight, Tabletop};
use gunbai_app::armies::Id;
use gunbai_app::cli::{Done, Failure, Input, about};
use gunbai_app::league::campaign::{self, Campaign, CampaignAction as Action, CampaignStatus, NewEngagement, Plan};
use gunbai_app::league::{Actor, Session};
use gunbai_core::msg;
use gunbai_native::store;
use gunbai_report::{Block, Document, Format, Table, say};
use serde_json::{Value, json};

use crate::console::Console;
use crate::output::Overwrite;
use crate::{league, library, open, tournament};

pub fn run(console: &mut Console, command: Command) -> Done {
    match command {
        Command::List { id } => list(console, id.as_deref()),
        Command::New { campaign, folder, seed } => new(console, &campaign, &folder, seed),
        Command::Status(sight) => status(console, &sight),
        Command::Chronicle(Sight { folder, viewer, format }) => {
            let journal = league::load::<Campaign>(console, &folder)?;
            let campaign = journal.league();
            let viewer = campaign.actor(viewer.as_deref())?;
            let mut chronicle = Document::titled(console.words.name(&campaign.charter.title).to_owned());
            chronicle.append(campaign.tell(console.words, viewer, &campaign.items(viewer, 0)));
            league::answer(console, &chronicle, format, json!({}))
        }
        Command::History { folder, faction, member } => {
            let journal = league::load::<Campaign>(console, &folder)?;
            let campaign = journal.league();
            let history = campaign.history(console.words, Actor::Referee, campaign.faction(&faction)?, Id(member));
            league::answer(console, &history, Format::Text, json!({}))
        }
        Command::Army { of, output, overwrite } => army(console, &of.folder, &of.army, output.as_deref(), overwrite),
        Command::Advance { folder } => act(console, &folder, &Action::Advance, None, Actor::Public),
        Command::Settle { folder } => act(console, &folder, &Action::Settle, None, Actor::Public),
        Command::Battle { pair: Pair { folder, army, other }, scenario, every } => {
            let scenario = scenario.map(|name| open::scenario(console, &name)).transpose()?.map(|(_, input)| input);
            let new = NewEngagement {
                armies: [army, other],
                scenario_text: scenario.as_ref().map(|input| input.text.clone()),
                allowance: every.as_deref().map(tournament::seconds).transpose()?,
                ..NewEngagement::default()
            };
            act(console, &folder, &Action::Battle(new), scenario, Actor::Public)
        }
        Command::Result(Tabletop { pair: Pair { folder, army, other }, winner, loss, reason, .. }) => {
            let armies = [army, other];
            let losses = losses::read(&armies, &loss)?;
            act(console, &folder, &Action::Result { armies, winner, losses, reason }, None, Actor::Referee)
        }
        Command::Order(order) => {
            let (folder, action, input) = order.action()?;
            act(console, &folder, &action, input, Actor::Referee)
        }
        Command::Maintenance(command) => league::keep::<Campaign>(console, &command),
    }
}

/// A built-in campaign by its id, or else a campaign file.
fn read(console: &mut Console, name: &str) -> Done<(Plan, Input)> {
    let games = console.app.games;
    let (_, input) = open::built_in_or_file(console, name, games.campaigns().collect(), msg!("no-such-campaign"))?;
    Ok((Plan::read(games, &input.text).map_err(|faults| input.blame(faults))?, input))
}

fn list(console: &mut Console, id: Option<&str>) -> Done {
    if let Some(id) = id {
        let (_, Input { text, .. }) = read(console, id)?;
        return console.answer_text(&text, &json!({ "text": text }));
    }
    let mut rows = Vec::new();
    for (game, built_in) in console.app.games.campaigns() {
        let (plan, _) = read(console, built_in.id)?;
        rows.push(vec![built_in.id.to_owned(), game.id().to_owned(), console.words.name(plan.title()).to_owned()]);
    }
    let header = vec!["ID".into(), say!(console.words, "campaign-list-game"), say!(console.words, "scenarios-title")];
    library::list_built_in(console, Table { header, rows })
}

fn new(console: &mut Console, name: &str, folder: &Path, seed: Option<u64>) -> Done {
    let (plan, _) = read(console, name)?;
    let journal = plan.open(seed, league::context(console)?)?;
    let journal = league::create(console, folder, journal, Default::default(), |_| Ok(()))?;
    let (status, json) = seen(console, folder, journal.league(), Actor::Public)?;
    let mut report = campaign::report(console.words, &status);
    report.paragraph(status.about);
    point_on(console, folder, &mut report);
    console.answer(&report, &json)
}

fn point_on(console: &Console, folder: &Path, report: &mut Document) {
    report.paragraph(say!(console.words, "campaign-see-all"));
    report.code(&format!("gunbai campaign status {} --as referee", folder.display()));
}

fn seen(console: &Console, folder: &Path, campaign: &Campaign, viewer: Actor) -> Done<(CampaignStatus, Value)> {
    let status = CampaignStatus::new(console.words, campaign, &*campaign.armies(console.app.games)?, viewer)?;
    let mut json = json!(status);
    for (index, battle) in campaign.battles.iter().enumerate() {
        json["battles"][index]["file"] =
            battle.staging.as_ref().map(|_| league::battle_path(folder, &battle.key)).into();
    }
    Ok((status, json))
}

fn status(console: &mut Console, Sight { folder, viewer, format }: &Sight) -> Done {
    let journal = league::load::<Campaign>(console, folder)?;
    let (status, json) = seen(console, folder, journal.league(), journal.league().actor(viewer.as_deref())?)?;
    league::answer(console, &campaign::report(console.words, &status), *format, json)
}

/// Takes a step, and tells what `viewer` may know of it. Faults with a place point into `input`.
fn act(console: &mut Console, folder: &Path, action: &Action, input: Option<Input>, viewer: Actor) -> Done {
    let changed = league::change(console, folder, |session: &mut Session<'_, Campaign>| {
        let before = (session.league().chronicle.len(), session.league().open_battles().count());
        session.act(Actor::Referee, action).map(|()| before)
    });
    let (journal, (told, open)) = changed.map_err(|failure: Failure| match &input {
        Some(input) if failure.faults.iter().any(|fault| fault.span.is_some()) => input.blame(failure.faults),
        _ => failure,
    })?;
    let (words, campaign) = (console.words, journal.league());
    let (status, mut json) = seen(console, folder, campaign, viewer)?;
    let mut news = campaign.tell(words, viewer, &campaign.items(viewer, told));
    match action {
        Action::Battle(_) => {
            let key = &campaign.battles[campaign.battles.len() - 1].key;
            json["file"] = league::battle_path(folder, key).into();
            let file = league::battle_file(folder, key).display().to_string();
            news.verdict(say!(words, "campaign-to-play", file = file));
            news.code(&format!("gunbai campaign settle {}", folder.display()));
        }
        Action::Advance => {
            news.verdict(say!(words, "campaign-advanced", date = &status.date));
            point_on(console, folder, &mut news);
        }
        Action::Settle => {
            let left = campaign.open_battles().count();
            json["settled"] = (open - left).into();
            news.verdict(say!(words, "campaign-settled", settled = open - left, left = left));
        }
        _ => {}
    }
    console.answer(&news, &json)
}

/// Shows an army with what it may hire, or saves it as a file.
fn army(console: &mut Console, folder: &Path, id: &str, output: Option<&Path>, overwrite: Overwrite) -> Done {
    let journal = league::load::<Campaign>(console, folder)?;
    let (words, campaign) = (console.words, journal.league());
    let force = campaign.force(Actor::Referee, id)?;
    if let Some(output) = output {
        let file = campaign.armies(console.app.games)?.file(words, &force.army()?)?;
        overwrite.check_new(output)?;
        let written = store::write(output, file.text_for(output)?.as_bytes(), store::Readers::Owner);
        written.map_err(about(output))?;
        return console.answer_saved(output, msg!("armies-saved"), json!({}));
    }
    let (status, _) = seen(console, folder, campaign, Actor::Referee)?;
    let faction = &status.factions[force.faction];
    let mut page = Document::default();
    let mut json = Value::Null;
    for army in faction.armies.iter().flatten().filter(|army| army.id == force.id) {
        page.append(army.document(words, &faction.name));
        page.blocks.extend((!army.offers.is_empty()).then(|| Block::Heading(say!(words, "campaign-for-hire"))));
        for offer in &army.offers {
            let price = words.thousands(offer.price.unwrap_or(0));
            let line = msg!("campaign-offer", id = &offer.id, name = &offer.name, figures = offer.figures);
            page.entry(words.say(&line.with("price", price)), vec![offer.about.clone()]);
        }
        json = json!(army);
    }
    console.answer(&page, &json)
}
