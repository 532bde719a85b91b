//! What a league's notice says. Like a battle's, it is worded when it is sent, and dropped if it no longer holds.

use gunbai_core::Keyword;
use gunbai_league::Journal;
use gunbai_report::{Document, say};

use super::Competition;
use super::host::{LeagueNotice, Leagues, StoredLeague};
use super::hosted::{Holder, by_kind};
use crate::Refusal;
use crate::deadline::tell_time;
use crate::dispatch::{Dispatch, Reader};
use crate::people::Alert;

impl Reader<'_> {
    pub fn league_alert(&self, leagues: &dyn Leagues, notice: &LeagueNotice) -> Result<Option<Alert>, Refusal> {
        let stored = leagues.follow(&notice.token)?.map(|id| leagues.league(id)).transpose()?;
        let Some(stored) = stored.flatten() else { return Ok(None) };
        by_kind!(stored.kind()?, L => self.alert_in::<L>(&stored, notice))
    }

    fn alert_in<L: Competition>(&self, stored: &StoredLeague, notice: &LeagueNotice) -> Result<Option<Alert>, Refusal> {
        let link = stored.links.iter().find(|link| link.token == notice.token);
        let Some(Holder::Member(member)) = link.and_then(|link| Holder::read(&link.holder)) else { return Ok(None) };
        let journal = Journal::<L>::of_lines(stored.lines.iter().map(String::as_str))?;
        let league = journal.league();
        let Some(message) = league.announcements().remove(&(member, notice.news.clone())) else { return Ok(None) };
        let words = self.app.words(self.locale.lang, Some(self.app.games.by_id(league.ruleset())?.id()));
        let time = league.alarm().map(|alarm| tell_time(alarm, &self.locale.zone())).unwrap_or_default();
        Ok(Some(Alert {
            title: super::tournament::title(words, league),
            body: words.say(&message.with("time", time)),
            page: Some(format!("/{}#{}", L::KIND.id(), notice.token)),
            ..Alert::default()
        }))
    }

    /// The same for a chat.
    pub fn league_dispatch(&self, Alert { title, body, page, .. }: Alert) -> Dispatch {
        let mut document = Document::titled(title);
        document.verdict(body);
        let link = |(site, page)| (say!(self.words(), "notice-open-league"), format!("{site}{page}"));
        Dispatch { document, links: self.site.zip(page).map(link).into_iter().collect(), ..Dispatch::default() }
    }
}
