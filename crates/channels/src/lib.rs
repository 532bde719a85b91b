//! The services' wire formats, and sending to them. What is said, and when, is not decided here.
//!
//! Every call blocks. No [`Failure`] holds a token or an address, so any may be logged.

mod address;
mod discord;
mod http;
mod layout;
mod push;
mod telegram;
mod vk;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

pub use address::origin;
pub use discord::Discord;
use gunbai_app::chat::Said;
use gunbai_app::dispatch::{Button, Dispatch};
use gunbai_app::people::Service;
use gunbai_core::{Fault, Keyword, Lang, msg};
pub use push::{Push, PushKey};
use serde::{Deserialize, Serialize};

use address::Guard;
use http::Http;
use telegram::Telegram;
use vk::Vk;

/// One message as its service takes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub text: String,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The service asks to be left alone for this long.
    Busy(Duration),
    /// It may work later.
    Down(String),
    /// The bot is blocked, or the chat, webhook or subscription is no more.
    Gone(String),
    /// The chat has a new address.
    Moved(String),
    /// This message will never be taken.
    Rejected(String),
}

impl Failure {
    /// Whatever a service says, the wait is from a moment to an hour.
    fn busy(seconds: Option<f64>) -> Failure {
        let seconds = seconds.filter(|seconds| seconds.is_finite()).unwrap_or(5.0);
        Failure::Busy(Duration::from_secs_f64(seconds.clamp(0.1, 3600.0)))
    }
}

/// Something that a bot was told.
#[derive(Clone, Debug)]
pub struct Incoming {
    /// The same if the service delivers it again.
    pub id: String,
    pub chat: String,
    /// The chat's name, if the service tells it.
    pub title: String,
    /// That of the sender's device.
    pub lang: Lang,
    pub said: Said,
    /// What [`Messenger::acknowledge`] needs.
    receipt: Option<String>,
}

pub struct Batch {
    pub incoming: Vec<Incoming>,
    /// Where to go on from, once these are stored. Nothing if the last cursor will do.
    pub cursor: Option<String>,
}

/// A service with chats and a bot.
pub trait Messenger: Send + Sync {
    /// Learns who the bot is. It does nothing once it has succeeded.
    fn introduce(&self) -> Result<(), Failure>;
    /// Nothing until the bot is introduced.
    fn joining_url(&self, code: &str, is_group: bool) -> Option<String>;
    /// Waits a while for messages, or hardly at all if it `is_probe`. Of a group's, only those meant for the bot are given.
    fn poll(&self, cursor: Option<&str>, is_probe: bool) -> Result<Batch, Failure>;
    /// Stops a pressed button from spinning.
    fn acknowledge(&self, _incoming: &Incoming) {}

    fn is_group(&self, chat: &str) -> bool;
    /// A picture goes with the first, and the buttons with the last.
    fn posts(&self, dispatch: &Dispatch) -> Vec<Post>;
    /// `key` is the same when a post is tried again, so a service that can will show it once.
    fn send(&self, chat: &str, post: &Post, png: Option<&[u8]>, key: u32) -> Result<(), Failure>;
}

/// What the host has set. With none of it, only subscribed browsers and added webhooks are ever contacted.
#[derive(Clone, Default)]
pub struct Settings(BTreeMap<String, String>);

impl Settings {
    /// Takes environment variables, of which `docs/hosting.md` lists ours.
    pub fn new(variables: impl IntoIterator<Item = (String, String)>) -> Settings {
        let trimmed = variables.into_iter().map(|(name, value)| (name, value.trim().to_owned()));
        Settings(trimmed.filter(|(name, value)| name.starts_with("GUNBAI_") && !value.is_empty()).collect())
    }

    fn name(service: Service, what: &str) -> String {
        format!("GUNBAI_{}_{what}", service.id().to_uppercase())
    }

    fn get(&self, service: Service, what: &str) -> Option<&str> {
        self.0.get(&Settings::name(service, what)).map(String::as_str)
    }

    fn http(&self, service: Service) -> Result<Http, Fault> {
        let http = Http::new(self.get(service, "PROXY"), self.get(service, "TOKEN"));
        http.ok_or_else(|| bad_setting(&Settings::name(service, "PROXY")))
    }

    /// The token and the API's base address, if the bot is switched on.
    fn bot(&self, service: Service, usual_api: &str) -> Result<Option<(String, String)>, Fault> {
        let Some(token) = self.get(service, "TOKEN") else { return Ok(None) };
        let api = self.get(service, "API").unwrap_or(usual_api).trim_end_matches('/');
        address::origin(api).ok_or_else(|| bad_setting(&Settings::name(service, "API")))?;
        Ok(Some((token.to_owned(), api.to_owned())))
    }
}

/// It does not quote the value, which may hold a password.
fn bad_setting(name: &str) -> Fault {
    Fault::refused(msg!("channel-bad-setting", name = name))
}

pub struct Channels {
    pub messengers: BTreeMap<Service, Arc<dyn Messenger>>,
    pub discord: Discord,
    pub push: Push,
}

impl Channels {
    /// It contacts nobody.
    pub fn new(settings: &Settings) -> Result<Channels, Fault> {
        let mut messengers: BTreeMap<Service, Arc<dyn Messenger>> = BTreeMap::new();
        if let Some((token, api)) = settings.bot(Service::Telegram, telegram::API)? {
            let bot = Telegram::new(settings.http(Service::Telegram)?, &api, &token);
            messengers.insert(Service::Telegram, Arc::new(bot));
        }
        if let Some((token, api)) = settings.bot(Service::Vk, vk::API)? {
            messengers.insert(Service::Vk, Arc::new(Vk::new(settings.http(Service::Vk)?, api, token)));
        }
        let name = "GUNBAI_ALLOWED_ORIGINS";
        let guard = Guard::new(settings.0.get(name).map_or("", String::as_str)).ok_or_else(|| bad_setting(name))?;
        Ok(Channels {
            messengers,
            discord: Discord { http: settings.http(Service::Discord)?, guard: guard.clone() },
            push: Push { http: settings.http(Service::Push)?, guard },
        })
    }
}
