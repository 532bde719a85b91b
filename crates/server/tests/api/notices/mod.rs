//! Notices and playing by chat, against the stand-ins. Nothing here sends anywhere but to them, on loopback.

mod chat;
mod hooks;
mod leagues;
mod news;
mod whole;

use std::path::Path;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::http::Request;
use gunbai_server::{ChannelSettings, Limits, Pace, Settings};
use gunbai_standins::{Chats, Hooks, Kind, Message};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::site::{Site, text};

const SITE: &str = "https://gunbai.example";
const KINDS: [Kind; 2] = [Kind::Telegram, Kind::Vk];

/// Those of a server that sends as fast as it can.
fn settings(variables: impl IntoIterator<Item = (String, String)>) -> Settings {
    let free = Pace { at_once: u32::MAX, a_minute: 1 };
    let limits = Limits {
        requests: free,
        messages_to_chat: free,
        messages_to_group: free,
        messages_to_service: free,
        ..Limits::default()
    };
    Settings {
        public_url: Some(SITE.to_owned()),
        channels: ChannelSettings::new(variables),
        limits,
        ..Settings::default()
    }
}

/// The limit only keeps a broken test from hanging.
#[track_caller]
fn until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(120), "never: {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn count(data: &Path, rows: &str) -> i64 {
    let database = rusqlite::Connection::open(data.join("gunbai.sqlite")).unwrap();
    database.query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
}

/// Waits until the bot has answered everything, and sent all that it has to.
#[track_caller]
fn settle(chats: &Chats, data: &Path) {
    until("the bot has read and sent everything", || chats.is_read() && count(data, "outbox") == 0);
    assert_eq!(chats.violations(), [""; 0]);
}

fn all_text(messages: &[Message]) -> String {
    messages.iter().map(|message| message.text.as_str()).collect::<Vec<_>>().join("\n\n")
}

/// What a press on the last button whose label has these words would send.
#[track_caller]
fn button(messages: &[Message], label: &str) -> String {
    let found = messages.iter().flat_map(|message| &message.buttons).rfind(|(shown, _)| shown.contains(label));
    found.unwrap_or_else(|| panic!("no button “{label}” under: {}", all_text(messages))).1.clone()
}

/// A server with a bot, which may also send to the stand-in of the other two services.
struct Club {
    site: Site,
    chats: Chats,
    hooks: Hooks,
}

impl Club {
    fn new(kind: Kind) -> Club {
        Club::with(kind, |_| {})
    }

    fn with(kind: Kind, adjust: impl FnOnce(&mut Settings)) -> Club {
        let (chats, hooks) = (Chats::start(kind), Hooks::start());
        let allowed = ("GUNBAI_ALLOWED_ORIGINS".to_owned(), hooks.origin.clone());
        let mut settings = settings(chats.variables().into_iter().chain([allowed]));
        adjust(&mut settings);
        let site = Site::with(TempDir::new().unwrap(), settings);
        // What is written to a VK bot before it has ever listened is not kept for it.
        until("the bot listens", || kind == Kind::Telegram || count(site.data.path(), "cursors") > 0);
        Club { site, chats, hooks }
    }

    #[track_caller]
    fn settle(&self) {
        settle(&self.chats, self.site.data.path());
        assert_eq!(self.hooks.violations(), [""; 0]);
    }

    #[track_caller]
    fn news(&self, chat: i64) -> Vec<Message> {
        self.settle();
        self.chats.take(chat)
    }

    #[track_caller]
    fn write(&self, chat: i64, text: &str) -> Vec<Message> {
        self.chats.write(chat, text);
        self.news(chat)
    }

    #[track_caller]
    fn press(&self, chat: i64, messages: &[Message], label: &str) -> Vec<Message> {
        self.chats.press(chat, &button(messages, label));
        self.news(chat)
    }

    async fn joining(&self, token: &str, route: &str) -> Value {
        self.site.post(token, route, &json!({ "channel": self.chats.id() })).await.ok()
    }

    async fn join(&self, chat: i64, token: &str) -> Vec<Message> {
        self.chats.open(chat, &text(&self.joining(token, "v1/battle/notify").await["url"]));
        self.news(chat)
    }

    async fn join_group(&self, group: i64, host: &str) -> Vec<Message> {
        self.write(group, &text(&self.joining(host, "internal/broadcast/group").await["message"]))
    }

    /// A Russian reader's personal link that holds these.
    async fn person(&self, number: u32, held: &[&str]) -> String {
        let person = format!("{number:032x}");
        let request = Request::post("/api/internal/person/make").header("content-type", "application/json");
        let body = Body::from(json!({ "person": person }).to_string());
        self.site.send(request.header("accept-language", "ru").body(body).unwrap()).await.ok();
        let update = json!({ "person": person, "utc_offset": 180, "held": held, "forgotten": [] });
        self.site.post("", "internal/person/update", &update).await.ok();
        person
    }

    async fn join_person(&self, chat: i64, person: &str) -> Vec<Message> {
        let asked = json!({ "person": person, "channel": self.chats.id() });
        self.chats.open(chat, &text(&self.site.post("", "internal/person/notify", &asked).await.ok()["url"]));
        self.news(chat)
    }

    async fn belongings(&self, person: &str) -> Value {
        self.site.post("", "internal/person", &json!({ "person": person })).await.ok()
    }
}
