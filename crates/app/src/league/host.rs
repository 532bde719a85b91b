//! What a host does for leagues. It need not know a tournament from a campaign.
//!
//! It keeps each league's lines, links and battles, stores a [`LeagueChange`] whole, and calls
//! [`wake`](super::wake). A league's routes bring their token in the body and find it through [`Leagues`], so a host
//! passes them on like any other.

use std::collections::BTreeMap;
use std::sync::Arc;

use gunbai_core::Seat;
use gunbai_core::deadline::Time;

use crate::api::Permit;
use crate::{HostedBattle, Link, Refusal, Seating, Update};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LeagueId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeagueLink {
    pub token: String,
    /// Whose it is, in words that only the application reads.
    pub holder: String,
}

#[derive(Default)]
pub struct StoredLeague {
    pub lines: Vec<String>,
    pub links: Vec<LeagueLink>,
    pub alarm: Option<Time>,
    /// The links of each of its battles, by the battle's key.
    pub battles: BTreeMap<String, Vec<Link>>,
}

pub trait Leagues {
    /// The league that a link leads to.
    fn follow(&self, token: &str) -> Result<Option<LeagueId>, Refusal>;

    fn league(&self, id: LeagueId) -> Result<Option<StoredLeague>, Refusal>;

    fn battle(&self, id: LeagueId, key: &str) -> Result<Option<HostedBattle>, Refusal>;

    /// Keeps any other change of the league waiting, until what it gives is dropped.
    fn hold(&self, _id: LeagueId) -> Permit {
        Box::new(())
    }

    /// Whether the host calls [`wake`](super::wake). If not, a league catches up whenever it is looked at.
    fn has_timer(&self) -> bool {
        false
    }
}

pub enum LeagueChange {
    Saved(LeagueUpdate),
    /// Its battles go with it.
    Deleted(LeagueId),
}

/// To be stored in one transaction.
pub struct LeagueUpdate {
    /// None for a new one.
    pub id: Option<LeagueId>,
    /// How many of its lines were stored before, and the new ones.
    pub stored: usize,
    pub lines: Vec<Arc<str>>,
    /// All its links, if any has changed.
    pub links: Option<Vec<LeagueLink>>,
    pub battles: Vec<LeagueBattle>,
    pub notices: Vec<LeagueNotice>,
    /// When to call [`wake`](super::wake).
    pub alarm: Option<Time>,
    /// From [`Leagues::hold`]. Drop it once all is stored.
    pub hold: Permit,
}

/// For whoever follows a member's link. Only the application reads its `news`.
pub struct LeagueNotice {
    pub token: String,
    pub news: String,
}

/// A new battle, as in [`Change::Started`](crate::Change::Started). It takes the place of any that had its key, and
/// may take over that one's tokens.
pub struct LeagueBattle {
    pub key: String,
    pub seating: Seating,
    pub links: Vec<Link>,
    /// Each commander's seat with its member, as [`LeagueLink::holder`] names them.
    pub holders: Vec<(Seat, String)>,
    pub update: Update,
}
