//! Discord's webhooks, which only post.

use gunbai_app::dispatch::Dispatch;
use gunbai_core::{Fault, msg};
use gunbai_report::{Format, Words};
use serde_json::json;
use ureq::http::Uri;
use ureq::unversioned::multipart::Form;

use crate::address::Guard;
use crate::http::{self, Http};
use crate::{Failure, Post};

const HOSTS: &[&str] = &["discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com"];

pub struct Discord {
    pub(crate) http: Http,
    pub(crate) guard: Guard,
}

/// `/api/webhooks/ID/TOKEN`, perhaps with the API's version before it and a thread after it.
fn is_webhook(uri: &Uri) -> bool {
    let is_number = |text: &str| text.parse::<u64>().is_ok();
    let is_token =
        |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b));
    let is_path = match uri.path().split('/').collect::<Vec<_>>()[..] {
        ["", "api", "webhooks", id, token] => is_number(id) && is_token(token),
        ["", "api", version, "webhooks", id, token] => {
            version.strip_prefix('v').is_some_and(is_number) && is_number(id) && is_token(token)
        }
        _ => false,
    };
    is_path && uri.query().is_none_or(|query| query.strip_prefix("thread_id=").is_some_and(is_number))
}

impl Discord {
    pub fn check(&self, url: &str) -> Result<(), Fault> {
        let is_sound = self.guard.allows(url, HOSTS) && url.parse().is_ok_and(|uri| is_webhook(&uri));
        let refusal = || Fault::refused(msg!("channel-not-a-webhook")).hint(msg!("channel-webhook-hint"));
        is_sound.then_some(()).ok_or_else(refusal)
    }

    /// A picture goes with the first.
    pub fn posts(&self, words: &Words, dispatch: &Dispatch) -> Vec<Post> {
        let mut texts = Format::Discord.render(words, &dispatch.document);
        for (label, url) in &dispatch.links {
            let link = format!("[{}](<{url}>)", Format::Discord.escape(label));
            let fits = |last: &&mut String| Format::Discord.limit() > Some(last.encode_utf16().count() + link.len());
            match texts.last_mut().filter(fits) {
                Some(last) => last.extend(["\n", &link]),
                None => texts.push(link),
            }
        }
        texts.into_iter().map(|text| Post { text, buttons: Vec::new() }).collect()
    }

    pub fn send(&self, url: &str, post: &Post, png: Option<&[u8]>) -> Result<(), Failure> {
        // The host may have withdrawn its permission since.
        self.check(url).map_err(|_| Failure::Gone("the address is not allowed".to_owned()))?;
        // Without `wait` a message that was not saved gives no error.
        let url = format!("{url}{}wait=true", if url.contains('?') { '&' } else { '?' });
        let message = json!({ "content": post.text, "allowed_mentions": { "parse": [] } });
        let Some(png) = png else { return self.http.post_json(&url, &message)?.outcome() };
        let message = message.to_string();
        let form = Form::new().text("payload_json", &message).part("files[0]", http::picture(png));
        self.http.read(self.http.post(&url).send(form))?.outcome()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_but_a_webhook_is_taken_for_one() {
        let is_taken = |path: &str| is_webhook(&path.parse().unwrap());
        assert!(is_taken("/api/webhooks/12/a-B_c") && is_taken("/api/v10/webhooks/12/abc?thread_id=7"));
        for path in
            ["/api/webhooks/12", "/api/webhooks/12/..", "/api/webhooks/12/a/slack", "/api/webhooks/12/a?b", "/a"]
        {
            assert!(!is_taken(path), "{path}");
        }
    }
}
