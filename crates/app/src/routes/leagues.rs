//! What the routes of tournaments and campaigns share: links, files and deleting.
//!
//! A league's link comes in the body, since the one that a host follows is a battle's.

use std::collections::BTreeMap;

use gunbai_core::seed::Bits;
use gunbai_core::{Fault, Keyword, msg};
use gunbai_report::{Document, Format, Words};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::start::check_host_key;
use crate::api::{Api, Done, Method, Payload, Request, Work};
use crate::league::host::{LeagueChange, LeagueId, StoredLeague};
use crate::league::hosted::{Holder, HostContext, OpenLeague, by_kind};
use crate::league::{Actor, Archive, Competition};
use crate::{Change, Changed, Export, Refusal, is_token, link};

pub fn routes(api: &mut Api) {
    api.add(Method::Post(Payload::BattleFile), "/league/import", "Take up a tournament or a campaign", import);
    api.post("/league/export", "A tournament or a campaign with its battles, as one file", export);
    api.post("/league/link", "Replace a link of a tournament or a campaign, or accept an invitation", replace_link);
    api.post("/league/delete", "Delete a tournament or a campaign with its battles", delete);
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WhichLeague {
    pub link: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "{A}Request")]
pub struct Step<A> {
    pub link: String,
    /// Any text that is new for each step. A step that is sent again with the same one is not taken again.
    request: String,
    pub action: A,
}

impl<A> Step<A> {
    /// No holder can guess or use up another's.
    pub fn name(&self) -> Option<String> {
        Some(link::short(Bits::hash(format!("{} {}", self.link, self.request).as_bytes())))
    }
}

pub fn host_context(request: &Request) -> Result<HostContext<'_>, Refusal> {
    let leagues = request.host.leagues()?;
    Ok(HostContext { app: &request.app, leagues, environment: request.environment, threads: request.host.threads() })
}

fn follow(request: &Request, token: &str) -> Result<LeagueId, Refusal> {
    request.host.leagues()?.follow(token)?.ok_or_else(Refusal::no_link)
}

fn stored(request: &Request, id: LeagueId) -> Result<StoredLeague, Refusal> {
    request.host.leagues()?.league(id)?.ok_or_else(Refusal::no_link)
}

fn kind(request: &Request, token: &str) -> Result<gunbai_league::Kind, Refusal> {
    Ok(stored(request, follow(request, token)?)?.kind()?)
}

/// A league, and who holds the link that it was opened with.
pub type Opened<'a, L> = (OpenLeague<'a, L>, Holder);

/// Opens a link's league to change it, while any other change waits.
pub fn hold<'a, L: Competition>(request: &'a Request, token: &str) -> Result<Opened<'a, L>, Refusal> {
    let host = host_context(request)?;
    let id = follow(request, token)?;
    let hold = host.leagues.hold(id);
    let open = OpenLeague::new(host, id, stored(request, id)?, hold)?;
    let holder = open.holder(token)?;
    Ok((open, holder))
}

/// Opens it to look at. It may have changed all the same, if its host has no timer.
pub fn look<'a, L: Competition>(request: &'a Request, token: &str) -> Result<Opened<'a, L>, Refusal> {
    let host = host_context(request)?;
    if !host.leagues.has_timer() {
        let (open, holder) = hold(request, token)?;
        return Ok((open.step(None, |_| Ok(()))?.0, holder));
    }
    let id = follow(request, token)?;
    let mut open = OpenLeague::new(host, id, stored(request, id)?, Box::new(()))?;
    // It is not held, so nothing may be stored.
    open.has_wrong_alarm = false;
    let holder = open.holder(token)?;
    Ok((open, holder))
}

#[derive(Serialize, JsonSchema)]
pub struct LeagueStarted {
    /// `tournament` or `campaign`. The referee's link is that, `#` and the token.
    kind: &'static str,
    token: String,
}

pub fn started<L: Competition>(request: &Request, mut open: OpenLeague<L>) -> Result<Changed<LeagueStarted>, Refusal> {
    request.host.admit_battle()?;
    open.hand_out_links();
    let token = open.links[&Holder::Referee].clone();
    Ok(open.save(LeagueStarted { kind: L::KIND.id(), token }))
}

/// Who a link's holder is in a league, and where they may go from it.
#[derive(Serialize, JsonSchema)]
pub struct LeagueSeat {
    /// `referee`, `member`, `invited`, `entrant` or `public`.
    role: &'static str,
    /// Of a member, or of whom the link is an invitation to.
    name: Option<String>,
    /// Those that they may hand out or replace.
    links: Vec<HeldLink>,
    /// The token that takes them to each battle, by its key.
    battles: BTreeMap<String, String>,
}

#[derive(Serialize, JsonSchema)]
struct HeldLink {
    role: &'static str,
    name: Option<String>,
    token: String,
}

fn may_replace(league: &impl Competition, holder: Holder, other: Holder) -> bool {
    match other {
        _ if holder == Holder::Referee => league.trusts_referee() || !matches!(other, Holder::Member(_)),
        Holder::Member(_) | Holder::Invited(_) => holder == other,
        _ => false,
    }
}

impl LeagueSeat {
    pub fn new<L: Competition>(words: &Words, open: &mut OpenLeague<'_, L>, holder: Holder) -> LeagueSeat {
        open.hand_out_links();
        let league = open.journal.league();
        let people: BTreeMap<_, _> = league.people().into_iter().collect();
        let name = |holder: Holder| Some(words.name(people.get(&holder.member()?)?).to_owned());
        let known =
            open.links.iter().filter(|&(&other, _)| other == Holder::Public || may_replace(league, holder, other));
        let held =
            |(&of, token): (&Holder, &String)| HeldLink { role: of.role(), name: name(of), token: token.clone() };
        LeagueSeat {
            role: holder.role(),
            name: name(holder),
            links: known.map(held).collect(),
            battles: open.battle_links(holder.actor()),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LeaguePost {
    pub link: String,
    /// As a turn's report takes.
    format: String,
}

impl LeaguePost {
    pub fn render(&self, words: &Words, document: &Document) -> Result<Vec<String>, Refusal> {
        Ok(Format::read(&self.format)?.render(words, document))
    }
}

/// Refuses a token that a page has picked, if it is none or is taken.
pub fn check_new_token(request: &Request, token: &str) -> Result<(), Refusal> {
    let is_free = is_token(token) && request.host.leagues()?.follow(token)?.is_none();
    is_free.then_some(()).ok_or_else(|| Fault::refused(msg!("app-not-a-token")).into())
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct LeagueRelink {
    link: String,
    old: String,
    /// The page picks it, so that a lost answer cannot lock anybody out.
    new: String,
}

fn replace_link(request: &Request, asked: LeagueRelink) -> Result<Changed<Done>, Refusal> {
    fn replaced<L: Competition>(request: &Request, asked: LeagueRelink) -> Result<Changed<Done>, Refusal> {
        let (mut open, holder) = hold::<L>(request, &asked.link)?;
        let old = open.holder(&asked.old).ok().filter(|&old| may_replace(open.journal.league(), holder, old));
        let old = old.ok_or_else(Refusal::not_your_link)?;
        check_new_token(request, &asked.new)?;
        open.links.remove(&old);
        let new = match old {
            Holder::Invited(member) if holder == old => Holder::Member(member),
            _ => old,
        };
        open.links.insert(new, asked.new);
        // Whoever had the old link may have followed it to its battles.
        let (open, _) = open.step(None, |session| session.reseat(old.actor()))?;
        Ok(open.save(Done {}))
    }
    by_kind!(kind(request, &asked.link)?, L => replaced::<L>(request, asked))
}

fn export(request: &Request, WhichLeague { link }: WhichLeague) -> Result<Export, Refusal> {
    fn exported<L: Competition>(request: &Request, link: &str) -> Result<Archive, Refusal> {
        let (open, holder) = hold::<L>(request, link)?;
        holder.actor().must_referee()?;
        let _permit = request.host.permit(Work::Import)?;
        Archive::of(&open.journal, &open.store, open.journal.league().trusts_referee())
    }
    let archive = by_kind!(kind(request, &link)?, L => exported::<L>(request, &link))?;
    Ok(Export::Whole(archive.write()))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct LeagueImport {
    /// The text of an exported file.
    file: String,
    host_key: Option<String>,
}

fn import(request: &Request, LeagueImport { file, host_key }: LeagueImport) -> Result<Changed<LeagueStarted>, Refusal> {
    check_host_key(request, host_key.as_deref())?;
    let _permit = request.host.permit(Work::Import)?;
    let archive = Archive::read(&file)?;
    let host = host_context(request)?;
    by_kind!(archive.kind()?, L => started(request, OpenLeague::<L>::imported(host, archive.check(request.app.games)?)?))
}

fn delete(request: &Request, WhichLeague { link }: WhichLeague) -> Result<Changed<Done>, Refusal> {
    let id = follow(request, &link)?;
    let actor: Actor = by_kind!(kind(request, &link)?, L => hold::<L>(request, &link)?.1.actor());
    actor.must_referee()?;
    Ok(Changed { answer: Done {}, change: Some(Change::League(LeagueChange::Deleted(id))) })
}
