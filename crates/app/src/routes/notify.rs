//! Joining a chat to a seat, and a battle's public channels.

use gunbai_core::deadline::Time;
use gunbai_core::{Keyword, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::{Api, Done, LinkHolder, Nothing, Request};
use crate::people::{Channel, Grant, Locale, PeopleChange, Service, Trouble};
use crate::{Change, Changed, Refusal, link, require};

/// In seconds.
const CODE_LIFE: Time = 24 * 60 * 60;

pub fn routes(api: &mut Api) {
    api.get("/broadcast", "A battle's public channels, and how its players are reached", audience);
    api.post("/broadcast/group", "A one-time link that joins a group to the battle", add_group);
    api.post("/broadcast/webhook", "Send the public posts to a Discord webhook", add_webhook);
    api.post("/broadcast/leave", "Stop sending to a public channel", end);
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Notify {
    /// `telegram` or `vk`.
    channel: String,
    /// For the times in notices: the minutes east of UTC.
    utc_offset: Option<i16>,
}

#[derive(Serialize, JsonSchema)]
pub struct Joining {
    /// It opens the bot, and works once within a day.
    url: String,
    /// Sending this to the bot does the same.
    message: String,
}

pub fn issue(request: &Request, channel: &str, grant: Grant, locale: Locale) -> Result<Changed<Joining>, Refusal> {
    let people = request.host.people()?;
    let messenger = Service::read(channel)?;
    require(people.messengers().contains(&messenger), || msg!("notify-no-bot", service = messenger.id()))?;
    let code = link::token(request.environment.entropy, 0);
    let url = people.joining_url(messenger, &code, matches!(grant, Grant::Broadcast(_)))?;
    let answer = Joining { url, message: format!("/start {code}") };
    let change = PeopleChange::CodeIssued { code, grant, locale, expires: request.environment.now + CODE_LIFE };
    Ok(Changed { answer, change: Some(Change::People(change)) })
}

pub(super) fn done(change: PeopleChange) -> Result<Changed<Done>, Refusal> {
    Ok(Changed { answer: Done {}, change: Some(Change::People(change)) })
}

fn locale(holder: &LinkHolder, utc_offset: Option<i16>) -> Locale {
    Locale { lang: holder.request.lang, utc_offset: utc_offset.unwrap_or(0) }
}

pub fn join(holder: &LinkHolder, Notify { channel, utc_offset }: Notify) -> Result<Changed<Joining>, Refusal> {
    holder.seat()?;
    issue(&holder.request, &channel, Grant::Seat(holder.link.token.clone()), locale(holder, utc_offset))
}

fn add_group(holder: &LinkHolder, Notify { channel, utc_offset }: Notify) -> Result<Changed<Joining>, Refusal> {
    holder.host()?;
    issue(&holder.request, &channel, Grant::Broadcast(holder.link.token.clone()), locale(holder, utc_offset))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Webhook {
    url: String,
    utc_offset: Option<i16>,
}

fn add_webhook(holder: &LinkHolder, Webhook { url, utc_offset }: Webhook) -> Result<Changed<Done>, Refusal> {
    holder.host()?;
    let people = holder.request.host.people()?;
    let url = url.trim().to_owned();
    people.check_webhook(&url)?;
    people.admit_newcomer()?;
    done(PeopleChange::WebhookAdded { link: holder.link.token.clone(), locale: locale(holder, utc_offset), url })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct BroadcastEnd {
    channel: i64,
}

fn end(holder: &LinkHolder, BroadcastEnd { channel }: BroadcastEnd) -> Result<Changed<Done>, Refusal> {
    holder.host()?;
    done(PeopleChange::BroadcastEnded { link: holder.link.token.clone(), channel })
}

#[derive(Serialize, JsonSchema)]
struct Audience {
    public: Vec<Channel>,
    players: Vec<Reach>,
    /// The messengers that have a bot on this server.
    messengers: Vec<Service>,
}

/// One of a seat's channels. Its name and address are its owner's business.
#[derive(Serialize, JsonSchema)]
struct Reach {
    seat: String,
    service: Service,
    trouble: Option<Trouble>,
}

fn audience(holder: &LinkHolder, _: Nothing) -> Result<Audience, Refusal> {
    holder.host()?;
    let people = holder.request.host.people()?;
    let mut audience = Audience { public: Vec::new(), players: Vec::new(), messengers: people.messengers() };
    for (seat, channel) in people.audience(&holder.link.token)? {
        match seat.map(|seat| holder.battle().seat_id(seat).to_owned()) {
            Some(seat) => audience.players.push(Reach { seat, service: channel.service, trouble: channel.trouble }),
            None => audience.public.push(channel),
        }
    }
    Ok(audience)
}
