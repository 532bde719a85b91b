//! One try at the oldest thing in a channel's queue.
//!
//! A post is struck off only after it has gone, so a crash between the two sends it again.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::Duration;

use gunbai_app::Refusal;
use gunbai_app::dispatch::AlreadySent;
use gunbai_app::league::host::LeagueNotice;
use gunbai_app::people::{Service, Trouble};
use gunbai_channels::{Failure, Post, Push};
use gunbai_core::Keyword;
use gunbai_core::seed::Bits;

use super::{Courier, LIFE, Next};
use crate::database::{ChannelId, OutboxRow, refusal};
use crate::log::{isolated, log};
use crate::state::ServerState;

/// A row in words.
#[derive(Default)]
struct Worded {
    /// None if it is stale.
    posts: Vec<Post>,
    /// SVG, for the first post.
    picture: Option<String>,
    told: Option<AlreadySent>,
}

pub fn deliver(server: &ServerState, channel: ChannelId) -> Result<Next, Refusal> {
    let database = &server.database;
    let Some(row) = database.next_row(channel).map_err(refusal)? else { return Ok(Next::Rest) };
    let Worded { posts, picture, told } = word(server, &row)?;
    let Some(post) = posts.get(row.sent) else {
        return database.drop_row(row.id).map(|()| Next::GoOn).map_err(refusal);
    };
    if let Err(wait) = server.courier.pace(&row) {
        return Ok(Next::Wait(wait));
    }
    let png = picture.and_then(|svg| server.courier.draw(&svg));
    let name = format!("{} channel {}", row.service.id(), channel.0);
    let report = |what: &str, cause: &str| log(format_args!("warning: {name} {what}: {cause}"));
    let advance = |trouble| database.advance(&row, &posts, told.as_ref(), trouble);
    match send(server, &row, post, png.as_deref())? {
        Ok(()) => advance(None),
        Err(Failure::Busy(wait)) => return Ok(Next::Wait(wait)),
        Err(Failure::Down(cause)) => {
            if row.trouble.is_none() {
                report("cannot be reached, and will be tried again", &cause);
                database.set_trouble(channel, Trouble::Failing).map_err(refusal)?;
            }
            return Ok(Next::BackOff);
        }
        Err(Failure::Gone(cause)) => {
            report("is blocked or gone", &cause);
            database.set_trouble(channel, Trouble::Blocked)
        }
        Err(Failure::Rejected(cause)) => {
            report("has refused a message", &cause);
            advance(Some(Trouble::Failing))
        }
        Err(Failure::Moved(address)) => database.move_channel(channel, address),
    }
    .map(|()| Next::GoOn)
    .map_err(refusal)
}

fn word(server: &ServerState, row: &OutboxRow) -> Result<Worded, Refusal> {
    if row.is_superseded || row.queued + LIFE < server.now() {
        return Ok(Worded::default());
    }
    if let Some(notice) = &row.league_notice {
        return Ok(Worded { posts: league_posts(server, row, notice)?, ..Worded::default() });
    }
    let ready = || Worded { posts: row.posts.clone(), ..Worded::default() };
    let Some((battle, seat)) = row.subject else { return Ok(ready()) };
    let Some(link) = server.database.followed_link(row.channel, battle, seat).map_err(refusal)? else {
        return Ok(Worded::default());
    };
    let Some(news) = row.news else { return Ok(ready()) };
    let mut told = server.database.told(row.channel, battle, seat).map_err(refusal)?;
    let reader = server.reader(row.locale);
    let compose = || -> Result<Worded, Refusal> {
        let following = server.following(battle, link)?;
        if row.service == Service::Push {
            let posts = reader.alert(&following, news)?.map(Push::post).into_iter().collect();
            return Ok(Worded { posts, ..Worded::default() });
        }
        let Some(dispatch) = reader.dispatch(&following, news, &mut told)? else { return Ok(Worded::default()) };
        let channels = &server.courier.channels;
        let posts = match channels.messengers.get(&row.service) {
            Some(messenger) => messenger.posts(&dispatch),
            None => channels.discord.posts(reader.words(), &dispatch),
        };
        Ok(Worded { posts, picture: dispatch.picture, told: Some(told) })
    };
    // What cannot be worded now never will be, and must not hold up the channel's other battles.
    Ok(catch_unwind(AssertUnwindSafe(compose)).ok().and_then(Result::ok).unwrap_or_else(|| {
        log(format_args!("error: a notice of battle {} could not be worded", battle.0));
        Worded::default()
    }))
}

/// None if it is stale, or cannot be worded.
fn league_posts(server: &ServerState, row: &OutboxRow, notice: &LeagueNotice) -> Result<Vec<Post>, Refusal> {
    let reader = server.reader(row.locale);
    let is_followed = server.database.follows_league(row.channel, &notice.token).map_err(refusal)?;
    let Some(alert) = isolated(|| reader.league_alert(server, notice)).filter(|_| is_followed) else {
        return Ok(Vec::new());
    };
    // A person's channel is a chat or a browser.
    Ok(match server.courier.channels.messengers.get(&row.service) {
        Some(messenger) => messenger.posts(&reader.league_dispatch(alert)),
        None => vec![Push::post(alert)],
    })
}

/// The outer failure is ours, and the inner one the service's.
fn send(
    server: &ServerState,
    row: &OutboxRow,
    post: &Post,
    png: Option<&[u8]>,
) -> Result<Result<(), Failure>, Refusal> {
    let channels = &server.courier.channels;
    Ok(match channels.messengers.get(&row.service) {
        Some(messenger) => {
            let key = Bits::hash(format!("{} {} {}", row.id, row.queued, row.sent).as_bytes()).word();
            messenger.send(&row.address, post, png, key as u32)
        }
        None if row.service == Service::Discord => channels.discord.send(&row.address, post, png),
        None => {
            let subscription = serde_json::from_str(&row.state).map_err(Refusal::broken)?;
            channels.push.send(server.courier.push_key(&server.database)?, &subscription, post, server.now())
        }
    })
}

impl Courier {
    /// Counts a message against its channel, or says how long that must wait. The service's own rate is waited for here.
    fn pace(&self, &OutboxRow { service, ref address, .. }: &OutboxRow) -> Result<(), Duration> {
        let messenger = self.channels.messengers.get(&service);
        let is_group = messenger.map_or(service == Service::Discord, |messenger| messenger.is_group(address));
        let rates = if is_group { &self.to_groups } else { &self.to_chats };
        rates.charge_at((service, address.clone()), self.began.elapsed())?;
        while let Err(wait) = self.to_services.charge_at(service, self.began.elapsed()) {
            thread::sleep(wait);
        }
        Ok(())
    }

    /// The words go without a picture that cannot be drawn.
    fn draw(&self, svg: &str) -> Option<Vec<u8>> {
        let _alone = crate::lock(&self.drawing);
        gunbai_native::png::render(svg).ok().map(|png| png.bytes)
    }
}
