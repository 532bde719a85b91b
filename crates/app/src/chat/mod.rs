//! Playing by chat, whatever the messenger: what somebody said in, and the replies and changes out.

mod drafts;

use drafts::Draft;
pub use drafts::Order;
use gunbai_core::{Lang, Message, msg};
use gunbai_report::say;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Button, Dispatch, Following, Press, Reader, SeatKey};
use crate::people::Locale;
use crate::{Environment, News, Notice, is_token, moment};

/// The most that every messenger shows under a message.
pub const MOST_BUTTONS: usize = 10;
/// A chat that is joined to many battles is reminded of this many at once.
const MOST_RECAPS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Said {
    /// The `referral` is what the link that opened the chat carried, if the messenger passes that beside the text.
    Text { text: String, referral: Option<String> },
    /// A button's data.
    Press(String),
    /// A picture, a voice and the like.
    Other,
}

impl Said {
    /// The one-time code that it may hold.
    pub fn code(&self) -> Option<&str> {
        let Said::Text { text, referral } = self else { return None };
        let last = text.split_whitespace().next_back().filter(|_| is_start(text) || is_token(text.trim()));
        last.into_iter().chain(referral.as_deref()).find(|code| is_token(code))
    }
}

/// `/start@our_bot X` is the command `start`.
fn command(text: &str) -> Option<String> {
    Some(text.trim_start().strip_prefix('/')?.split([' ', '@', '\n']).next()?.to_lowercase())
}

fn is_start(text: &str) -> bool {
    command(text).is_some_and(|command| command == "start")
}

/// What a chat remembers between messages.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Conversation {
    /// The seat that messages are for, and the stage at which it was chosen.
    chosen: Option<(SeatKey, String)>,
    /// At most one for each seat, the newest last.
    drafts: Vec<Draft>,
}

/// A one-time code that still works.
pub struct Code {
    pub code: String,
    /// It is a group's, and its one battle is followed as the onlookers do.
    pub is_public: bool,
    pub battles: Vec<Following>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Membership {
    Joined(String),
    /// A personal code was shown to a group, and must work for nobody.
    Spoiled(String),
    Left,
}

/// What the host must store together, and then send.
pub struct Exchange {
    pub replies: Vec<Dispatch>,
    /// For this chat alone, after the replies, each with its battle's number.
    pub notices: Vec<(i64, Notice)>,
    pub conversation: Conversation,
    pub locale: Locale,
    pub membership: Option<Membership>,
}

pub enum Heard {
    Answered(Exchange),
    /// A decision is confirmed. Its exchange must be stored in one transaction with the battle's change.
    Confirmed(Order),
}

pub struct Chat<'a> {
    pub reader: Reader<'a>,
    pub environment: Environment,
    pub is_group: bool,
    /// Notices could not be delivered until now.
    pub was_blocked: bool,
    /// Its seats in battles that are not over.
    pub seats: Vec<Following>,
    /// The tokens of the personal links that it is joined to.
    pub people: Vec<String>,
    pub conversation: Conversation,
}

impl Chat<'_> {
    /// `code` is what the host has found for [`Said::code`].
    pub fn hear(mut self, said: &Said, code: Option<Code>) -> Heard {
        let mut exchange = match (said, code) {
            (_, Some(code)) => self.join(code),
            (Said::Text { text, .. }, None) if said.code().is_some_and(|code| text.contains(code)) => {
                self.say(msg!("chat-code-spent"))
            }
            (Said::Text { text, .. }, None) if command(text).is_some() => self.obey(&command(text).unwrap_or_default()),
            _ if self.is_group => self.say(msg!("chat-not-in-a-group")),
            _ if self.people.is_empty() => self.say(msg!("chat-stranger")),
            (Said::Text { text, .. }, None) => match self.agreed_draft(text) {
                Some(id) => return self.confirm(id),
                None => self.read(text),
            },
            (Said::Press(data), None) => match serde_json::from_str(data) {
                Ok(Press::Confirm(id)) => return self.confirm(id),
                Ok(press) => self.press(press).unwrap_or_else(|| self.say(msg!("chat-old-button"))),
                Err(_) => self.say(msg!("chat-old-button")),
            },
            (Said::Other, None) => self.say(msg!("chat-only-text")),
        };
        if self.was_blocked && exchange.membership.is_none() {
            exchange.notices.extend(recaps(&self.seats));
        }
        Heard::Answered(exchange)
    }

    fn reply(&self, replies: Vec<Dispatch>) -> Exchange {
        let conversation = self.conversation.clone();
        Exchange { replies, notices: Vec::new(), conversation, locale: self.reader.locale, membership: None }
    }

    fn say(&self, message: Message) -> Exchange {
        self.reply(vec![Dispatch::saying(self.reader.words().say(&message))])
    }

    fn join(&self, Code { code, is_public, battles }: Code) -> Exchange {
        let greeting = match (self.is_group, is_public) {
            (false, true) => return self.say(msg!("chat-code-is-for-a-group")),
            (true, false) => {
                let membership = Some(Membership::Spoiled(code));
                return Exchange { membership, ..self.say(msg!("chat-code-is-personal")) };
            }
            (true, true) => self.say(msg!("chat-group-joined")),
            (false, false) => self.reply(vec![self.help(msg!("chat-joined"))]),
        };
        Exchange { notices: recaps(&battles), membership: Some(Membership::Joined(code)), ..greeting }
    }

    fn obey(&mut self, command: &str) -> Exchange {
        let words = self.reader.words();
        match command {
            "stop" => {
                self.conversation = Conversation::default();
                Exchange { membership: Some(Membership::Left), ..self.say(msg!("chat-left")) }
            }
            "ru" | "en" => {
                self.reader.locale.lang = if command == "ru" { Lang::Ru } else { Lang::En };
                self.say(msg!("chat-language"))
            }
            _ if self.is_group => self.say(msg!("chat-not-in-a-group")),
            _ if self.people.is_empty() => self.say(msg!("chat-stranger")),
            "battles" | "start" => self.reply(vec![self.battles()]),
            "link" => {
                let mut links = Dispatch::saying(say!(words, "chat-link"));
                for path in self.people.iter().map(|token| format!("/me#{token}")) {
                    match self.reader.site {
                        Some(site) => links.links.push((say!(words, "chat-link-label"), format!("{site}{path}"))),
                        None => {
                            links.document.paragraph(say!(words, "chat-link-no-site"));
                            links.document.code(&path);
                        }
                    }
                }
                self.reply(vec![links])
            }
            _ => self.reply(vec![self.help(msg!("chat-help"))]),
        }
    }

    fn help(&self, opening: Message) -> Dispatch {
        let words = self.reader.words();
        let mut help = Dispatch::saying(words.say(&opening));
        help.document.paragraph(say!(words, "chat-how"));
        let commands =
            [msg!("chat-help-battles"), msg!("chat-help-link"), msg!("chat-help-lang"), msg!("chat-help-stop")];
        commands.iter().for_each(|command| help.document.entry(words.say(command), Vec::new()));
        help
    }

    fn battles(&self) -> Dispatch {
        let words = self.reader.words();
        if self.seats.is_empty() {
            return Dispatch::saying(say!(words, "chat-no-battles"));
        }
        let mut list = Dispatch::saying(say!(words, "chat-battles"));
        for following in awaited_first(&self.seats) {
            let standing = [self.reader.standing(following)].into_iter().chain(self.reader.due(following));
            list.document.entry(self.label(following), standing.collect());
            list.buttons.extend(key(following).map(|key| Button::new(self.label(following), &Press::Recap(key))));
        }
        list
    }

    /// The number comes first, since a long label is cut short.
    fn label(&self, following: &Following) -> String {
        let number = following.number.to_string();
        say!(self.reader.words(), "chat-battle", number = number, name = self.reader.name(following))
    }

    fn seat(&self, wanted: SeatKey) -> Option<Following> {
        self.seats.iter().find(|following| key(following) == Some(wanted)).cloned()
    }

    fn choose(&mut self, following: &Following) {
        let stage = |key: SeatKey| (key, moment::stage(following.battle().record(), key.seat));
        self.conversation.chosen = key(following).map(stage);
    }

    /// Nothing if the button has outlived what it was for.
    fn press(&mut self, press: Press) -> Option<Exchange> {
        match press {
            Press::Recap(key) => {
                let following = self.seat(key)?;
                self.choose(&following);
                Some(Exchange { notices: recaps(&[following]), ..self.reply(Vec::new()) })
            }
            Press::Choose(key) => {
                let following = self.seat(key).filter(|following| self.is_open(following))?;
                self.choose(&following);
                Some(self.say(msg!("chat-chosen", battle = self.label(&following))))
            }
            Press::Advise(key) => self.advise(key),
            Press::Roll(key, index) => self.roll(key, index),
            Press::Answer(id, index) => self.answer(id, index),
            Press::Redirect(id) => self.take_draft(id).map(|draft| self.ask_which(draft.text)),
            Press::Direct(id, key) => {
                let following = self.seat(key)?;
                let draft = self.take_draft(id)?;
                self.choose(&following);
                Some(self.preview(&following, draft.text))
            }
            Press::Cancel(id) => self.cancel(id),
            Press::Confirm(_) => None,
        }
    }
}

fn key(following: &Following) -> Option<SeatKey> {
    following.link.seat.map(|seat| SeatKey { battle: following.number, seat })
}

fn awaited_first(battles: &[Following]) -> Vec<&Following> {
    let mut sorted: Vec<&Following> = battles.iter().collect();
    sorted.sort_by_key(|following| !following.is_awaited());
    sorted
}

/// Of the battles that wait for the reader or, if none does, of the newest.
fn recaps(battles: &[Following]) -> Vec<(i64, Notice)> {
    let awaited = battles.iter().filter(|following| following.is_awaited()).count();
    let recap = |it: &Following| (it.number, Notice { reader: it.link.viewer(), news: News::Recap });
    awaited_first(battles).into_iter().take(awaited.clamp(1, MOST_RECAPS)).map(recap).collect()
}
