//! The personal link. Its token travels in the body, since the header is for a battle's link.

use gunbai_core::{Fault, Keyword, Lang, msg};
use gunbai_report::say;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::notify::{self, Joining, done};
use crate::api::{Api, Done, Method, Payload, Request};
use crate::people::{Alert, Channel, Grant, Locale, PaperCard, PeopleChange, Person, PushSubscription, Service};
use crate::{Changed, Kind, Refusal, is_token, require};

const MOST_LINKS_AT_ONCE: usize = 1_000;
const LONGEST_PAPER_NAME: usize = 100;

pub fn routes(api: &mut Api) {
    api.post("/person", "What a personal link holds", show);
    api.post("/person/make", "Make a personal link", make);
    api.post("/person/update", "Add or forget battles, and set the language", update);
    api.post("/person/replace", "Replace a personal link", replace);
    api.post("/person/paper", "A kept scenario or army", paper);
    api.add(Method::Post(Payload::Upload), "/person/paper/save", "Keep or delete a scenario or army", save_paper);
    api.post("/person/notify", "A one-time link that joins a chat to the person", join);
    api.post("/person/push", "Send this browser the person's notices", subscribe);
    api.post("/person/leave", "Stop sending to a channel", leave);
}

fn find(request: &Request, token: &str) -> Result<Person, Refusal> {
    request.host.people()?.person(token)?.ok_or_else(|| Refusal::new(Kind::NoLink, msg!("person-wrong-link")))
}

fn check_token(token: &str) -> Result<(), Fault> {
    require(is_token(token), || msg!("app-not-a-token"))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PersonalLink {
    person: String,
}

#[derive(Serialize, JsonSchema)]
struct Belongings {
    lang: &'static str,
    utc_offset: i16,
    battles: Vec<String>,
    forgotten: Vec<String>,
    /// The links of tournaments and campaigns that they follow.
    leagues: Vec<String>,
    papers: Vec<PaperCard>,
    channels: Vec<Channel>,
    /// The messengers that have a bot on this server.
    messengers: Vec<Service>,
    push_key: String,
}

fn show(request: &Request, PersonalLink { person }: PersonalLink) -> Result<Belongings, Refusal> {
    let Person { locale, battles, forgotten, leagues, papers, channels, .. } = find(request, &person)?;
    let people = request.host.people()?;
    Ok(Belongings {
        lang: locale.lang.id(),
        utc_offset: locale.utc_offset,
        battles,
        forgotten,
        leagues,
        papers,
        channels,
        messengers: people.messengers(),
        push_key: people.push_key()?,
    })
}

/// The page picks the token, so that a lost answer loses nothing.
fn make(request: &Request, PersonalLink { person }: PersonalLink) -> Result<Changed<Done>, Refusal> {
    check_token(&person)?;
    request.host.people()?.admit_newcomer()?;
    done(PeopleChange::Made { token: person, locale: Locale { lang: request.lang, utc_offset: 0 } })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PersonUpdate {
    person: String,
    lang: Option<String>,
    utc_offset: Option<i16>,
    /// Tokens of battles' and leagues' links, the newest last.
    held: Vec<String>,
    forgotten: Vec<String>,
}

fn update(request: &Request, update: PersonUpdate) -> Result<Changed<Done>, Refusal> {
    let person = find(request, &update.person)?;
    if update.held.len() + update.forgotten.len() > MOST_LINKS_AT_ONCE {
        return Err(Refusal::malformed("too many links"));
    }
    let locale = Locale {
        lang: update.lang.as_deref().map_or(Ok(person.locale.lang), Lang::read)?,
        utc_offset: update.utc_offset.unwrap_or(person.locale.utc_offset),
    };
    done(PeopleChange::Updated { person: person.id, locale, held: update.held, forgotten: update.forgotten })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PersonReplacement {
    person: String,
    new: String,
}

fn replace(request: &Request, PersonReplacement { person, new }: PersonReplacement) -> Result<Changed<Done>, Refusal> {
    check_token(&new)?;
    request.host.people()?.admit_newcomer()?;
    done(PeopleChange::LinkReplaced { person: find(request, &person)?.id, token: new })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PaperName {
    person: String,
    name: String,
}

#[derive(Serialize, JsonSchema)]
struct Paper {
    revision: u32,
    /// Null if it was deleted, or never kept.
    text: Option<String>,
}

fn paper(request: &Request, PaperName { person, name }: PaperName) -> Result<Paper, Refusal> {
    let (revision, text) = request.host.people()?.paper(find(request, &person)?.id, &name)?.unwrap_or_default();
    Ok(Paper { revision, text })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PaperRevision {
    person: String,
    name: String,
    /// The revision that it replaces, or 0. It becomes the next one.
    base: u32,
    /// Null deletes it.
    text: Option<String>,
}

fn save_paper(request: &Request, paper: PaperRevision) -> Result<Changed<Done>, Refusal> {
    let PaperRevision { person, name, base, text } = paper;
    if name.len() > LONGEST_PAPER_NAME {
        return Err(Refusal::malformed("too long a name"));
    }
    done(PeopleChange::PaperSaved { person: find(request, &person)?.id, name, base, text })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PersonJoining {
    person: String,
    channel: String,
}

fn join(request: &Request, PersonJoining { person, channel }: PersonJoining) -> Result<Changed<Joining>, Refusal> {
    let person = find(request, &person)?;
    notify::issue(request, &channel, Grant::Person(person.id), person.locale)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PersonSubscription {
    person: String,
    subscription: PushSubscription,
}

fn subscribe(request: &Request, asked: PersonSubscription) -> Result<Changed<Done>, Refusal> {
    let Person { id, locale, .. } = find(request, &asked.person)?;
    let people = request.host.people()?;
    people.check_subscription(&asked.subscription)?;
    people.admit_newcomer()?;
    let words = request.app.words(locale.lang, None);
    let title = say!(words, "notice-push-on");
    let greeting = Alert { title, body: say!(words, "notice-push-on-about"), ..Alert::default() };
    done(PeopleChange::Subscribed { person: id, locale, subscription: asked.subscription, greeting })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PersonLeaving {
    person: String,
    channel: i64,
}

fn leave(request: &Request, PersonLeaving { person, channel }: PersonLeaving) -> Result<Changed<Done>, Refusal> {
    done(PeopleChange::Left { person: find(request, &person)?.id, channel })
}
