//! Web Push: RFC 8030 for the request, and RFC 8292 for saying who sends it.

mod encryption;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use encryption::Receiver;
use gunbai_app::people::{Alert, PushSubscription};
use gunbai_core::deadline::Time;
use gunbai_core::{Fault, json, msg};
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};

use crate::address::{self, Guard};
use crate::http::Http;
use crate::{Failure, Post};

/// Those of Chrome and Chromium, Firefox, Safari and Edge.
const HOSTS: &[&str] =
    &["fcm.googleapis.com", "jmt17.google.com", ".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];
/// The seconds for which a service keeps a message for a device that is off.
const TIME_TO_LIVE: &str = "259200";
/// The seconds for which a signature holds. A day is the most allowed.
const SIGNATURE_LIFE: Time = 12 * 60 * 60;
/// In characters. With these any alert fits the 4,096 bytes that a service must take.
const LONGEST_TITLE: usize = 150;
const LONGEST_BODY: usize = 450;
const LONGEST_ORIGIN: usize = 300;

/// The server's own key pair. Browsers subscribe with its public half, so it must never change.
pub struct PushKey(EcdsaKeyPair);

impl PushKey {
    /// A new one, in the form in which it is stored.
    pub fn generate() -> Option<Vec<u8>> {
        EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new()).ok().map(|stored| stored.as_ref().to_vec())
    }

    pub fn read(stored: &[u8]) -> Option<PushKey> {
        EcdsaKeyPair::from_pkcs8(&ES256, stored, &SystemRandom::new()).ok().map(PushKey)
    }

    pub fn public(&self) -> String {
        BASE64.encode(self.0.public_key())
    }

    fn authorization(&self, subscription: &PushSubscription, now: Time) -> Option<String> {
        let audience = address::origin(&subscription.endpoint)?;
        let claims = serde_json::json!({ "aud": audience, "exp": now + SIGNATURE_LIFE, "sub": subscription.origin });
        let signed = [r#"{"typ":"JWT","alg":"ES256"}"#, &claims.to_string()].map(|part| BASE64.encode(part)).join(".");
        let signature = self.0.sign(&SystemRandom::new(), signed.as_bytes()).ok()?;
        Some(format!("vapid t={signed}.{}, k={}", BASE64.encode(signature), self.public()))
    }
}

pub struct Push {
    pub(crate) http: Http,
    pub(crate) guard: Guard,
}

fn receiver(subscription: &PushSubscription) -> Option<Receiver> {
    let decode = |key: &str| BASE64.decode(key.trim_end_matches('=')).ok();
    let key = decode(&subscription.p256dh)?.try_into().ok()?;
    Some(Receiver { key, auth: decode(&subscription.auth)?.try_into().ok()? })
}

impl Push {
    pub fn check(&self, subscription: &PushSubscription) -> Result<(), Fault> {
        if !self.guard.allows(&subscription.endpoint, HOSTS) {
            return Err(Fault::refused(msg!("channel-unknown-push")).hint(msg!("channel-unknown-push-hint")));
        }
        let has_origin = subscription.origin.len() <= LONGEST_ORIGIN && address::origin(&subscription.origin).is_some();
        let has_keys = receiver(subscription).is_some_and(|receiver| receiver.encrypt(b"").is_some());
        (has_origin && has_keys).then_some(()).ok_or_else(|| Fault::refused(msg!("channel-bad-subscription")))
    }

    /// What the pages' service worker reads.
    pub fn post(alert: Alert) -> Post {
        let cut = |text: &str, most| text.chars().take(most).collect();
        let alert = Alert { title: cut(&alert.title, LONGEST_TITLE), body: cut(&alert.body, LONGEST_BODY), ..alert };
        Post { text: json::write(&alert), buttons: Vec::new() }
    }

    pub fn send(&self, key: &PushKey, subscription: &PushSubscription, post: &Post, now: Time) -> Result<(), Failure> {
        // The host may have withdrawn its permission since.
        if !self.guard.allows(&subscription.endpoint, HOSTS) {
            return Err(Failure::Gone("the address is not allowed".to_owned()));
        }
        let body = receiver(subscription).and_then(|receiver| receiver.encrypt(post.text.as_bytes()));
        let sealed = body.zip(key.authorization(subscription, now));
        let (body, authorization) = sealed.ok_or_else(|| Failure::Rejected("it cannot be encrypted".to_owned()))?;
        let request = self.http.post(&subscription.endpoint).content_type("application/octet-stream");
        let request = request.header("content-encoding", "aes128gcm").header("authorization", authorization);
        self.http.read(request.header("ttl", TIME_TO_LIVE).header("urgency", "high").send(body))?.outcome()
    }
}
