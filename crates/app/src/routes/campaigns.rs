//! Opening a campaign, looking at it, and taking steps in it.

use gunbai_core::{Fault, Keyword, msg};
use gunbai_report::Words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::leagues::{self, LeaguePost, LeagueSeat, LeagueStarted, Opened, Step, WhichLeague};
use super::library::Named;
use super::start::check_host_key;
use crate::api::{Api, Method, Nothing, Payload, Request};
use crate::armies::Id;
use crate::league::Actor;
use crate::league::campaign::{self, Campaign, CampaignAction, CampaignStatus, Plan};
use crate::league::hosted::OpenLeague;
use crate::shapes::Block;
use crate::start::built_in_text;
use crate::{Changed, Refusal};

/// How much of the chronicle comes with the page.
const LATEST_ITEMS: usize = 8;

pub fn routes(api: &mut Api) {
    api.get("/campaigns", "The built-in campaigns", list);
    api.post("/campaigns", "Open a campaign", open);
    api.post("/campaign", "How a campaign stands", look);
    api.post("/campaign/post", "What everyone may know of a campaign, as forum posts", post);
    api.post("/campaign/chronicle", "A campaign's chronicle", chronicle);
    api.post("/campaign/history", "The history of a unit or a character", history);
    api.post("/campaign/army", "An army of a campaign as a file", army_file);
    let has_bots =
        |step: &Step<CampaignAction>| matches!(&step.action, CampaignAction::Battle(new) if new.bots.is_some());
    api.add_slow_if(has_bots, Method::Post(Payload::Scenario), "/campaign/step", "Take a step in a campaign", step);
}

#[derive(Serialize, JsonSchema)]
struct BuiltInCampaign {
    id: &'static str,
    ruleset: &'static str,
    title: String,
    about: String,
    /// Its file, to make one's own from.
    text: &'static str,
}

fn list(request: &Request, _: Nothing) -> Result<Vec<BuiltInCampaign>, Refusal> {
    let games = request.app.games;
    let listed = games.campaigns().map(|(game, built_in)| {
        let plan = Plan::read(games, built_in.text).map_err(Refusal::broken)?;
        let [title, about] = [plan.title(), plan.about()].map(|name| name.get(request.lang).to_owned());
        Ok(BuiltInCampaign { id: built_in.id, ruleset: game.id(), title, about, text: built_in.text })
    });
    listed.collect()
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewCampaign {
    /// The id of a built-in campaign. Give either this or `campaign_text`.
    campaign: Option<String>,
    campaign_text: Option<String>,
    seed: Option<u32>,
    host_key: Option<String>,
}

fn open(request: &Request, new: NewCampaign) -> Result<Changed<LeagueStarted>, Refusal> {
    check_host_key(request, new.host_key.as_deref())?;
    let games = request.app.games;
    let file = match (&new.campaign, &new.campaign_text) {
        (Some(id), None) => built_in_text(games.campaigns().map(|(_, built_in)| built_in), id)?,
        (None, Some(text)) => text,
        _ => return Err(Fault::refused(msg!("campaign-which")).into()),
    };
    let plan = request.with_game_of(file, |_| Plan::read(games, file))?;
    let host = leagues::host_context(request)?;
    leagues::started(request, OpenLeague::unstored(host, plan.open(new.seed.map(u64::from), host.context())?))
}

#[derive(Serialize, JsonSchema)]
struct CampaignPage {
    seat: LeagueSeat,
    status: CampaignStatus,
    /// The end of the chronicle.
    latest: Vec<Block>,
    stands_down: bool,
    has_figures: bool,
    /// What a result may say of a unit: in numbers, and by yes or no.
    counts: Vec<Named>,
    flags: Vec<Named>,
    /// What it may say of a character.
    fates: Vec<Named>,
}

fn named(words: &Words, family: &str, all: impl Iterator<Item = impl Keyword>) -> Vec<Named> {
    all.map(|word| Named { id: word.id().to_owned(), title: words.term(family, word) }).collect()
}

fn page(request: &Request, (mut open, holder): Opened<'_, Campaign>) -> Result<Changed<CampaignPage>, Refusal> {
    let words = open.words(request.lang)?;
    let seat = LeagueSeat::new(words, &mut open, holder);
    let campaign = open.journal.league();
    let viewer = holder.actor();
    let armies = campaign.armies(request.app.games)?;
    let terms = armies.terms();
    let items = campaign.items(viewer, 0);
    let counts = |is_flag: bool| terms.counts.iter().copied().filter(move |count| count.is_flag() == is_flag);
    let page = CampaignPage {
        seat,
        status: CampaignStatus::new(words, campaign, &*armies, viewer)?,
        latest: Block::list(campaign.tell(words, viewer, &items[items.len().saturating_sub(LATEST_ITEMS)..])),
        stands_down: terms.stands_down,
        has_figures: terms.has_figures,
        counts: named(words, "army-count", counts(false)),
        flags: named(words, "army-count", counts(true)),
        fates: named(words, "army-fate", terms.fates.iter().copied()),
    };
    Ok(open.save(page))
}

fn look(request: &Request, WhichLeague { link }: WhichLeague) -> Result<Changed<CampaignPage>, Refusal> {
    page(request, leagues::look(request, &link)?)
}

fn step(request: &Request, asked: Step<CampaignAction>) -> Result<Changed<CampaignPage>, Refusal> {
    let (open, holder) = leagues::hold::<Campaign>(request, &asked.link)?;
    let battles = open.journal.league().battles.len();
    let (open, _) = open.step(asked.name(), |session| session.act(holder.actor(), &asked.action))?;
    if open.journal.league().battles.len() > battles {
        request.host.admit_battle()?;
    }
    page(request, (open, holder))
}

fn post(request: &Request, asked: LeaguePost) -> Result<Changed<Vec<String>>, Refusal> {
    let (open, _) = leagues::look::<Campaign>(request, &asked.link)?;
    let words = open.words(request.lang)?;
    let campaign = open.journal.league();
    let status = CampaignStatus::new(words, campaign, &*campaign.armies(request.app.games)?, Actor::Public)?;
    let posts = asked.render(words, &campaign::report(words, &status))?;
    Ok(open.save(posts))
}

fn chronicle(request: &Request, WhichLeague { link }: WhichLeague) -> Result<Changed<Vec<Block>>, Refusal> {
    let (open, holder) = leagues::look::<Campaign>(request, &link)?;
    let campaign = open.journal.league();
    let told = campaign.tell(open.words(request.lang)?, holder.actor(), &campaign.items(holder.actor(), 0));
    Ok(open.save(Block::list(told)))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WhoseHistory {
    link: String,
    faction: String,
    member: Id,
}

fn history(request: &Request, asked: WhoseHistory) -> Result<Changed<Vec<Block>>, Refusal> {
    let (open, holder) = leagues::look::<Campaign>(request, &asked.link)?;
    let campaign = open.journal.league();
    let faction = campaign.faction(&asked.faction)?;
    let history = campaign.history(open.words(request.lang)?, holder.actor(), faction, asked.member);
    Ok(open.save(Block::list(history)))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WhichCampaignArmy {
    link: String,
    army: String,
}

fn army_file(request: &Request, asked: WhichCampaignArmy) -> Result<Changed<String>, Refusal> {
    let (open, holder) = leagues::look::<Campaign>(request, &asked.link)?;
    let campaign = open.journal.league();
    let army = campaign.force(holder.actor(), &asked.army)?.army()?;
    let file = campaign.armies(request.app.games)?.file(open.words(request.lang)?, &army)?;
    Ok(open.save(file.toml))
}
