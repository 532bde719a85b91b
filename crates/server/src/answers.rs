//! Answers that are kept for a while, since a crowd may ask for them.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::http::HeaderMap;
use axum::http::header::ACCEPT_ENCODING;
use flate2::Compression;
use flate2::write::GzEncoder;
use gunbai_app::api::{Body, Weight};
use gunbai_app::{AnyBattle, Link, Refusal, moment};
use gunbai_core::deadline::Time;
use gunbai_core::{Lang, Seat, Seats};

use crate::database::BattleId;
use crate::limits::{Holders, MIB, Queues, SlowLane};
use crate::lock;

/// The bytes of the answers that are kept, and their number. The newest is kept whatever its size.
const MOST_BYTES: usize = 32 * MIB;
const MOST_ANSWERS: usize = 512;
/// The seconds for which an answer is kept after it was last asked for.
const LONGEST_KEPT: Time = 60;

/// What is asked for, apart from who asks.
#[derive(Clone, PartialEq)]
pub struct Representation {
    path_and_query: String,
    pub takes_gzip: bool,
}

impl Representation {
    pub fn new(path_and_query: String, headers: &HeaderMap) -> Representation {
        let accepted = headers.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
        Representation { path_and_query, takes_gzip: accepted.split(',').any(|coding| coding.trim() == "gzip") }
    }
}

/// All that an answer depends on. Another seat's secret changes none of it, or a slow answer would tell of one.
#[derive(PartialEq)]
pub struct Key {
    battle: BattleId,
    pub seat: Option<Seat>,
    invitation: bool,
    edition: usize,
    waiting_for: Seats,
    lang: Lang,
    pub wanted: Representation,
}

impl Key {
    pub fn of(id: BattleId, link: &Link, battle: &dyn AnyBattle, lang: Lang, wanted: Representation) -> Key {
        let Link { seat, invitation, .. } = *link;
        let edition = moment::edition(battle, link.viewer());
        Key { battle: id, seat, invitation, edition, waiting_for: battle.waiting_for(), lang, wanted }
    }
}

pub struct Answer {
    pub content_type: &'static str,
    pub is_gzipped: bool,
    pub bytes: Bytes,
    /// Of a live route.
    pub version: Option<String>,
    pub holders: Holders,
}

impl Answer {
    pub fn new(Body { content_type, bytes, version }: Body) -> Answer {
        let bytes = bytes.into_boxed_slice().into();
        Answer { content_type, is_gzipped: false, bytes, version, holders: Holders::default() }
    }

    /// Left to the layer that does it for other answers, this would be done for each reader, on the one thread that
    /// serves every socket.
    pub fn gzipped(self) -> Result<Answer, Refusal> {
        if self.content_type == "image/png" {
            return Ok(self);
        }
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let bytes = encoder.write_all(&self.bytes).and_then(|()| encoder.finish()).map_err(Refusal::broken)?;
        Ok(Answer { is_gzipped: true, bytes: bytes.into_boxed_slice().into(), ..self })
    }
}

struct Kept {
    key: Key,
    answer: Arc<Answer>,
    asked_at: Time,
}

pub struct SharedAnswers {
    pub crowds: Queues<(BattleId, Option<Seat>, Weight)>,
    pub pictures: SlowLane,
    pub wholes: SlowLane,
    /// The one that was asked for last comes last.
    kept: Mutex<VecDeque<Kept>>,
}

impl SharedAnswers {
    pub fn start() -> SharedAnswers {
        let kept = Mutex::default();
        SharedAnswers { crowds: Queues::new(1), pictures: SlowLane::start(), wholes: SlowLane::start(), kept }
    }

    pub fn forget_stale(&self, now: Time) {
        lock(&self.kept).retain(|kept| kept.asked_at + LONGEST_KEPT >= now);
    }

    pub fn find(&self, key: &Key, now: Time) -> Option<Arc<Answer>> {
        let mut kept = lock(&self.kept);
        let place = kept.iter().rposition(|kept| kept.key == *key)?;
        let found = kept.remove(place)?;
        let answer = found.answer.clone();
        kept.push_back(Kept { asked_at: now, ..found });
        Some(answer)
    }

    pub fn keep(&self, key: Key, answer: Arc<Answer>, now: Time) {
        let new = Kept { key, answer, asked_at: now };
        let mut kept = lock(&self.kept);
        let mut bytes: usize = kept.iter().chain([&new]).map(|kept| kept.answer.bytes.len()).sum();
        while (bytes > MOST_BYTES || kept.len() >= MOST_ANSWERS)
            && let Some(oldest) = kept.pop_front()
        {
            bytes -= oldest.answer.bytes.len();
        }
        kept.push_back(new);
    }
}
