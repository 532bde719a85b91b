//! People and the channels that reach them. Nobody registers: a person is whoever holds a personal link.

use gunbai_core::deadline::Time;
use gunbai_core::{Lang, Seat, keywords};
use jiff::tz::{Offset, TimeZone};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Refusal;

keywords! {
    #[derive(JsonSchema)]
    pub enum Service { Telegram = "telegram", Vk = "vk", Discord = "discord", Push = "push" }
}

keywords! {
    #[derive(JsonSchema)]
    #[schemars(rename = "ChannelTrouble")]
    pub enum Trouble {
        /// The bot is blocked, or the subscription or webhook is gone. Nothing more is sent.
        Blocked = "blocked",
        /// The last try failed.
        Failing = "failing",
    }
}

/// How somebody reads words and times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    pub lang: Lang,
    /// In minutes east.
    pub utc_offset: i16,
}

impl Locale {
    pub fn zone(self) -> TimeZone {
        Offset::from_seconds(i32::from(self.utc_offset) * 60).map_or(TimeZone::UTC, TimeZone::fixed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PersonId(pub i64);

pub struct Person {
    pub id: PersonId,
    pub locale: Locale,
    /// The tokens of the battles' links that they hold, the newest first.
    pub battles: Vec<String>,
    /// Those that they took off their list, so that their other devices do not put them back.
    pub forgotten: Vec<String>,
    /// The tokens of their places in leagues, whose battles and notices come to them.
    pub leagues: Vec<String>,
    pub papers: Vec<PaperCard>,
    pub channels: Vec<Channel>,
}

/// A paper is a scenario or an army. Its text is the pages' own, and the host only keeps it.
#[derive(Serialize, JsonSchema)]
pub struct PaperCard {
    pub name: String,
    /// How many times it has been saved or deleted.
    pub revision: u32,
}

/// A chat, a webhook or a browser.
#[derive(Serialize, JsonSchema)]
pub struct Channel {
    pub id: i64,
    pub service: Service,
    /// A chat's name, where the service tells it.
    pub title: String,
    pub trouble: Option<Trouble>,
    /// Of a browser, by which it knows itself in the list.
    pub endpoint: Option<String>,
}

/// What a browser's `PushSubscription` gives.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PushSubscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    /// The page's origin. A push service is given it as the sender's contact.
    pub origin: String,
}

/// Two lines for a phone's lock screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alert {
    pub title: String,
    pub body: String,
    /// Of the link that it opens.
    pub token: Option<String>,
    /// The turn whose picture goes with it.
    pub turn: Option<u32>,
    /// The address that it opens, if that is no battle's.
    pub page: Option<String>,
}

/// What the host keeps of people, and what it can reach them by. All that is written comes as a [`PeopleChange`].
pub trait People {
    fn person(&self, token: &str) -> Result<Option<Person>, Refusal>;
    /// The revision and the text, which a deleted paper lacks.
    fn paper(&self, person: PersonId, name: &str) -> Result<Option<(u32, Option<String>)>, Refusal>;
    /// The channels of the battle that a link leads to, each with its seat. A public one has none.
    fn audience(&self, link: &str) -> Result<Vec<(Option<Seat>, Channel)>, Refusal>;
    /// Counts a new person, browser or webhook against the request's sender.
    fn admit_newcomer(&self) -> Result<(), Refusal>;

    /// The messengers that have a bot here.
    fn messengers(&self) -> Vec<Service>;
    /// The address that opens the bot and gives it `code`.
    fn joining_url(&self, messenger: Service, code: &str, is_group: bool) -> Result<String, Refusal>;
    /// The key that browsers subscribe with.
    fn push_key(&self) -> Result<String, Refusal>;
    fn check_subscription(&self, subscription: &PushSubscription) -> Result<(), Refusal>;
    fn check_webhook(&self, url: &str) -> Result<(), Refusal>;
}

/// What a chat gets for a one-time code.
#[derive(Clone)]
pub enum Grant {
    /// All their seats, now and later, and their personal link.
    Person(PersonId),
    /// The seat of this link. Others, such as the referee, may hold the link too, so it opens nobody's personal one.
    Seat(String),
    /// The public posts of this link's battle.
    Broadcast(String),
}

#[derive(Clone)]
pub enum PeopleChange {
    /// It changes nothing if the token is or was a person's.
    Made {
        token: String,
        locale: Locale,
    },
    /// The tokens are of battles and of leagues. Those that lead nowhere are passed over.
    Updated {
        person: PersonId,
        locale: Locale,
        held: Vec<String>,
        forgotten: Vec<String>,
    },
    /// Refuse it as stale unless the paper is still at revision `base`, which is 0 for a new one.
    PaperSaved {
        person: PersonId,
        name: String,
        base: u32,
        text: Option<String>,
    },
    /// Their channels and codes go too, since a stranger's chat among them could ask for the new link.
    LinkReplaced {
        person: PersonId,
        token: String,
    },
    CodeIssued {
        code: String,
        grant: Grant,
        locale: Locale,
        expires: Time,
    },
    Subscribed {
        person: PersonId,
        locale: Locale,
        subscription: PushSubscription,
        greeting: Alert,
    },
    Left {
        person: PersonId,
        channel: i64,
    },
    WebhookAdded {
        link: String,
        locale: Locale,
        url: String,
    },
    BroadcastEnded {
        link: String,
        channel: i64,
    },
}
