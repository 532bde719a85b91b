//! VK's API for a community's bot, with its Bots Long Poll.

use std::sync::{Mutex, OnceLock, PoisonError};

use gunbai_app::chat::Said;
use gunbai_app::dispatch::{Button, Dispatch};
use gunbai_core::Lang;
use serde_json::{Value, json};
use ureq::unversioned::multipart::Form;

use crate::http::{self, Answer, Http};
use crate::layout::{self, BREAK, LONGEST_POST, Markup, Style};
use crate::{Batch, Failure, Incoming, Messenger, Post};

pub const API: &str = "https://api.vk.ru";
const VERSION: &str = "5.199";
/// Group chats are numbered from here.
const FIRST_GROUP: i64 = 2_000_000_000;
const LONGEST_LABEL: usize = 40;
const MOST_ROWS: usize = 6;
/// The `lang_id`s of Russian, Ukrainian and Belarusian.
const READS_RUSSIAN: [i64; 3] = [0, 1, 2];

const MARKUP: Markup = Markup {
    inert: |text| {
        let broken = |text: String, sign: &str| text.replace(sign, &format!("{sign}{BREAK}"));
        ["@", "*", "[", ":/"].into_iter().fold(text.to_owned(), broken)
    },
    styled: |style, text| match style {
        Style::Link(url) => format!("{text}: {url}"),
        _ => text.to_owned(),
    },
    longest_caption: LONGEST_POST,
};

pub struct Vk {
    http: Http,
    api: String,
    token: String,
    community: OnceLock<i64>,
    session: Mutex<Option<Session>>,
}

/// Where to poll.
#[derive(Clone)]
struct Session {
    server: String,
    key: String,
    /// Where the events stood when it was opened.
    ts: String,
}

/// VK gives some values now as numbers and now as strings.
fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_i64().map(|number| number.to_string()))
}

fn unexpected(method: &str) -> Failure {
    Failure::Down(format!("an unexpected answer to {method}"))
}

impl Vk {
    pub fn new(http: Http, api: String, token: String) -> Vk {
        Vk { http, api, token, community: OnceLock::new(), session: Mutex::default() }
    }

    fn call(&self, method: &str, fields: &[(&str, &str)]) -> Result<Value, Failure> {
        let fields = [fields, &[("access_token", &self.token), ("v", VERSION)]].concat();
        let sent = self.http.post(&format!("{}/method/{method}", self.api)).send_form(fields);
        let Answer { status, mut json, .. } = self.http.read(sent)?;
        if let Some(response) = json.get_mut("response") {
            return Ok(response.take());
        }
        let Some(code) = json["error"]["error_code"].as_i64() else {
            return Err(Failure::Down(format!("HTTP {status}")));
        };
        let cause =
            self.http.cause(&format!("error {code} {}", json["error"]["error_msg"].as_str().unwrap_or_default()));
        Err(match code {
            6 => Failure::busy(Some(1.0)),
            9 | 29 => Failure::busy(Some(30.0)),
            // Unknown and internal errors, and a token that does not work.
            1 | 5 | 10 | 27 => Failure::Down(cause),
            // Blacklisted, not permitted, kept out by privacy, or no longer in the chat.
            7 | 900 | 901 | 902 | 917 | 936 | 945 => Failure::Gone(cause),
            _ => Failure::Rejected(cause),
        })
    }

    fn open_session(&self) -> Result<Session, Failure> {
        let method = "groups.getLongPollServer";
        let community = self.community.get().copied().unwrap_or_default().to_string();
        let opened = self.call(method, &[("group_id", &community)])?;
        let field = |name| text(&opened[name]).ok_or_else(|| unexpected(method));
        Ok(Session { server: field("server")?, key: field("key")?, ts: field("ts")? })
    }

    /// Gives the picture's name as an attachment.
    fn upload(&self, chat: &str, png: &[u8]) -> Result<String, Failure> {
        let refused = || Failure::Rejected("the picture was not taken".to_owned());
        let place = self.call("photos.getMessagesUploadServer", &[("peer_id", chat)])?;
        let form = Form::new().part("photo", http::picture(png));
        let uploaded =
            self.http.read(self.http.post(place["upload_url"].as_str().ok_or_else(refused)?).send(form))?.json;
        let field = |name| text(&uploaded[name]).ok_or_else(refused);
        let fields = [("photo", &*field("photo")?), ("server", &*field("server")?), ("hash", &*field("hash")?)];
        let saved = self.call("photos.saveMessagesPhoto", &fields)?;
        let parts: Vec<String> =
            ["owner_id", "id", "access_key"].iter().filter_map(|name| text(&saved[0][name])).collect();
        Ok(format!("photo{}", parts.join("_")))
    }

    fn incoming(&self, update: &Value) -> Option<Incoming> {
        let object = update.get("object").filter(|_| update["type"] == "message_new")?;
        let message = &object["message"];
        let chat = message["peer_id"].as_i64()?;
        let typed = message["text"].as_str().unwrap_or_default();
        // A group may let the bot read all its talk. What is meant for the bot begins with a mention of it.
        let mention = format!("[club{}|", self.community.get()?);
        let typed = match typed.strip_prefix(&mention).and_then(|rest| rest.split_once(']')) {
            Some((_, rest)) => rest.trim_start_matches([' ', ',', ':']),
            None if chat < FIRST_GROUP || typed.starts_with("/start ") || typed == "/stop" => typed,
            None => return None,
        };
        let payload: Value = message["payload"].as_str().and_then(|payload| payload.parse().ok()).unwrap_or_default();
        let referral = message["ref"].as_str().map(str::to_owned);
        let said = match payload["press"].as_str() {
            Some(data) => Said::Press(data.to_owned()),
            None if payload["command"] == "start" => Said::Text { text: "/start".to_owned(), referral },
            None if typed.is_empty() && referral.is_none() => Said::Other,
            None => Said::Text { text: typed.to_owned(), referral },
        };
        let language = object["client_info"]["lang_id"].as_i64();
        Some(Incoming {
            id: text(&update["event_id"])
                .or_else(|| Some(format!("{chat}:{}", text(&message["conversation_message_id"])?)))?,
            chat: chat.to_string(),
            title: String::new(),
            lang: if language.is_none_or(|id| READS_RUSSIAN.contains(&id)) { Lang::Ru } else { Lang::En },
            said,
            receipt: None,
        })
    }
}

fn keyboard(buttons: &[Button]) -> String {
    let button = |Button { label, data }: &Button| {
        let mut units = 0;
        let fits = |letter: &char| {
            units += letter.len_utf16();
            units < LONGEST_LABEL
        };
        let is_long = label.encode_utf16().count() > LONGEST_LABEL;
        let label = if is_long { label.chars().take_while(fits).chain(['…']).collect() } else { label.clone() };
        json!({ "action": { "type": "text", "label": label, "payload": json!({ "press": data }).to_string() } })
    };
    let rows = buttons.chunks(buttons.len().div_ceil(MOST_ROWS)).map(|row| row.iter().map(button).collect::<Value>());
    json!({ "inline": true, "buttons": rows.collect::<Value>() }).to_string()
}

impl Messenger for Vk {
    fn introduce(&self) -> Result<(), Failure> {
        if self.community.get().is_none() {
            // Asked with a community's token and no id, it tells of that community.
            let id = self.call("groups.getById", &[])?["groups"][0]["id"].as_i64();
            let id = id.ok_or_else(|| unexpected("groups.getById"))?;
            self.community.get_or_init(|| id);
        }
        Ok(())
    }

    /// No link adds a bot to a group chat: that is a button on the community's page.
    fn joining_url(&self, code: &str, is_group: bool) -> Option<String> {
        let community = self.community.get()?;
        Some(match is_group {
            true => format!("https://vk.ru/club{community}"),
            false => format!("https://vk.me/club{community}?ref={code}"),
        })
    }

    fn poll(&self, cursor: Option<&str>, is_probe: bool) -> Result<Batch, Failure> {
        let session = || self.session.lock().unwrap_or_else(PoisonError::into_inner);
        // It is put back only if it has worked.
        let known = session().take();
        let open = known.map_or_else(|| self.open_session(), Ok)?;
        let Some(ts) = cursor else {
            let cursor = Some(open.ts.clone());
            *session() = Some(open);
            return Ok(Batch { incoming: Vec::new(), cursor });
        };
        let query =
            [("act", "a_check"), ("key", &open.key), ("ts", ts), ("wait", &http::poll_seconds(is_probe).to_string())];
        let Answer { status, json, .. } = self.http.poll(&open.server, &query)?;
        let cursor = match json["failed"].as_i64() {
            // With 1 the history has a gap, and goes on from the `ts` that is given.
            None | Some(1) => {
                let cursor = text(&json["ts"]).ok_or_else(|| Failure::Down(format!("HTTP {status}")))?;
                *session() = Some(open);
                Some(cursor)
            }
            // The key has expired.
            Some(2) => None,
            Some(_) => Some(self.open_session()?.ts),
        };
        let updates = json["updates"].as_array().into_iter().flatten();
        Ok(Batch { incoming: updates.filter_map(|update| self.incoming(update)).collect(), cursor })
    }

    fn is_group(&self, chat: &str) -> bool {
        chat.parse().is_ok_and(|chat: i64| chat >= FIRST_GROUP)
    }

    fn posts(&self, dispatch: &Dispatch) -> Vec<Post> {
        layout::posts(dispatch, &MARKUP)
    }

    fn send(&self, chat: &str, post: &Post, png: Option<&[u8]>, key: u32) -> Result<(), Failure> {
        let attachment = match png.map(|png| self.upload(chat, png)) {
            Some(Ok(attachment)) => Some(attachment),
            Some(Err(failure @ (Failure::Busy(_) | Failure::Down(_)))) => return Err(failure),
            // The token may lack the right to photos, and the words matter more.
            _ => None,
        };
        let keyboard = (!post.buttons.is_empty()).then(|| keyboard(&post.buttons));
        // It is a signed number, and 0 turns the check for duplicates off.
        let random_id = (key >> 1).max(1).to_string();
        let mut fields = vec![
            ("peer_id", chat),
            ("random_id", &random_id),
            ("message", &post.text),
            ("dont_parse_links", "1"),
            ("disable_mentions", "1"),
        ];
        fields.extend(attachment.as_deref().map(|attachment| ("attachment", attachment)));
        fields.extend(keyboard.as_deref().map(|keyboard| ("keyboard", keyboard)));
        self.call("messages.send", &fields).map(drop)
    }
}
