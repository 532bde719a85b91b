//! What a notice says. It is worded when it is sent, from its reader's view alone, and knows no channel.

mod press;
mod sent;

use gunbai_core::deadline::Time;
use gunbai_core::{Adviser, Fault, Seat};
use gunbai_report::{Block, Document, Entry, Words, say};
pub use press::Button;
pub(crate) use press::{Press, SeatKey};
pub use sent::AlreadySent;

use crate::deadline::tell_due;
use crate::people::{Alert, Locale};
use crate::{AnyBattle, App, Drawing, HostedBattle, Link, News, Telling, notice};

/// A message for a chat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dispatch {
    /// SVG, to stand above the text.
    pub picture: Option<String>,
    pub document: Document,
    /// Labels and addresses. Only these may become links: the document holds users' text.
    pub links: Vec<(String, String)>,
    pub buttons: Vec<Button>,
}

impl Dispatch {
    pub fn saying(text: String) -> Dispatch {
        Dispatch { document: Block::Paragraph(text).into(), ..Dispatch::default() }
    }
}

/// A battle as a channel follows it: by a seat's link, or the onlookers'.
#[derive(Clone)]
pub struct Following {
    /// The host's number for the battle. It tells apart two of one scenario.
    pub number: i64,
    pub link: Link,
    pub hosted: HostedBattle,
}

impl Following {
    pub(crate) fn battle(&self) -> &dyn AnyBattle {
        &*self.hosted.battle
    }

    pub(crate) fn is_awaited(&self) -> bool {
        self.link.seat.is_some_and(|seat| self.battle().waiting_for().contains(seat))
    }

    /// Whether the news has not been overtaken.
    fn is_fresh(&self, news: News, now: Time) -> bool {
        match news {
            News::Turn(turn) => turn <= self.battle().last_turn(),
            News::YourMove => self.is_awaited(),
            News::Deadline => self.is_awaited() && notice::is_deadline_near(&self.hosted, now),
            News::End => self.battle().is_over(),
            News::Ruling | News::Recap => true,
        }
    }
}

/// Whoever is at the other end of a channel.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub app: &'a App,
    pub locale: Locale,
    /// The public address of the pages, with no slash at its end.
    pub site: Option<&'a str>,
    pub now: Time,
}

impl<'a> Reader<'a> {
    pub fn words(&self) -> &'a Words {
        self.app.words(self.locale.lang, None)
    }

    pub(crate) fn words_of(&self, following: &Following) -> &'a Words {
        self.app.words(self.locale.lang, Some(following.battle().ruleset()))
    }

    /// Nothing if the news is stale, or the reader has been `told` all of it. What is said now is added to that.
    pub fn dispatch(
        &self,
        following: &Following,
        news: News,
        told: &mut AlreadySent,
    ) -> Result<Option<Dispatch>, Fault> {
        if !following.is_fresh(news, self.now) {
            return Ok(None);
        }
        let battle = following.battle();
        let words = self.words_of(following);
        let mut dispatch = Dispatch::default();
        match news {
            News::Turn(turn) => {
                self.add_report(following, turn, told, &mut dispatch)?;
                let is_latest = turn == battle.last_turn() && !battle.is_over();
                if following.link.seat.is_none() && is_latest && !dispatch.document.blocks.is_empty() {
                    self.add_standing(following, told, &mut dispatch);
                }
            }
            News::Recap => {
                *told = AlreadySent::default();
                self.add_report(following, battle.last_turn(), told, &mut dispatch)?;
                self.add_standing(following, told, &mut dispatch);
            }
            News::Ruling => {
                let rulings = battle.fresh_rulings(words, following.link.viewer());
                dispatch.document = told.unseen(battle.last_turn(), &rulings);
                // What a rewind took back will be news again when it is played again.
                told.keep_only(battle.last_turn(), &self.story(following, battle.last_turn())?);
                told.add(battle.last_turn(), &rulings);
            }
            News::Deadline => {
                dispatch.document.verdict(say!(words, "notice-deadline"));
                dispatch.document.blocks.extend(self.due(following).map(Block::Paragraph));
                self.add_offers(following, &mut dispatch);
            }
            News::YourMove | News::End => self.add_standing(following, told, &mut dispatch),
        }
        if dispatch.document.blocks.is_empty() {
            return Ok(None);
        }
        let turn = match news {
            News::Turn(turn) => turn,
            News::Recap => battle.last_turn(),
            _ => battle.progress().turn,
        };
        dispatch.document.blocks.splice(..0, self.heading(following, turn).blocks);
        Ok(Some(dispatch))
    }

    /// Nothing if the news is stale, or if another alert that follows it says the same.
    pub fn alert(&self, following: &Following, news: News) -> Result<Option<Alert>, Fault> {
        if !following.is_fresh(news, self.now) {
            return Ok(None);
        }
        let battle = following.battle();
        let words = self.words_of(following);
        let last = battle.last_turn();
        let lead = || battle.lead(words, following.link.viewer(), last);
        let lines = match news {
            News::Turn(turn) if turn < last || following.is_awaited() || battle.is_over() => return Ok(None),
            News::Turn(_) | News::Recap => lead().map(|lead| vec![Some(lead.headline), Some(lead.summary)])?,
            News::YourMove => vec![Some(self.standing(following)), Some(lead()?.headline), self.due(following)],
            News::Deadline => vec![Some(say!(words, "notice-deadline")), self.due(following)],
            News::Ruling if following.is_awaited() => {
                vec![Some(say!(words, "notice-ruling")), Some(self.standing(following))]
            }
            News::Ruling => vec![Some(say!(words, "notice-ruling"))],
            News::End => vec![Some(self.standing(following)), Some(lead()?.headline)],
        };
        Ok(Some(Alert {
            title: self.name(following),
            body: lines.into_iter().flatten().collect::<Vec<_>>().join("\n"),
            token: Some(following.link.token.clone()),
            turn: matches!(news, News::Turn(_) | News::YourMove | News::End).then_some(last),
            page: None,
        }))
    }

    /// `The river · West`
    pub(crate) fn name(&self, following: &Following) -> String {
        let words = self.words_of(following);
        let battle = following.battle();
        let seat = following.link.seat.map(|seat| battle.seat_title(words, seat));
        [words.name(battle.title()).to_owned()].into_iter().chain(seat).collect::<Vec<_>>().join(" · ")
    }

    /// Every message about a battle begins with it, since several may share a chat.
    pub(crate) fn heading(&self, following: &Following, turn: u32) -> Document {
        let words = self.words_of(following);
        let turn = following.battle().turn_title(words, turn);
        let number = following.number.to_string();
        Document::titled(say!(words, "notice-title", name = self.name(following), turn = turn, number = number))
    }

    /// Who has won or is waited for, in a sentence.
    pub(crate) fn standing(&self, following: &Following) -> String {
        let words = self.words_of(following);
        let battle = following.battle();
        let unfinished =
            || if following.is_awaited() { say!(words, "notice-your-move") } else { battle.tell_waiting(words) };
        battle.tell_outcome(words).unwrap_or_else(unfinished)
    }

    pub(crate) fn due(&self, following: &Following) -> Option<String> {
        tell_due(self.words_of(following), following.battle(), &self.locale.zone())
    }

    /// A turn's report as a chat tells it. It has no dice, but the first keeps the units' values.
    fn story(&self, following: &Following, turn: u32) -> Result<Document, Fault> {
        let words = self.words_of(following);
        let battle = following.battle();
        let telling = Telling { as_seen: true, brief: turn > 0, ..Telling::default() };
        let mut report = battle.tell(words, following.link.viewer(), turn, telling)?.document;
        let for_whom = |seat| Block::Paragraph(say!(words, "report-for", seat = battle.seat_title(words, seat)));
        let for_whom = following.link.seat.map(for_whom);
        report.blocks.retain(|block| !matches!(block, Block::Title(_)) && Some(block) != for_whom.as_ref());
        for block in &mut report.blocks {
            if let Block::Entry(Entry { number: Some(_), working, .. }) = block {
                working.clear();
            }
        }
        Ok(report)
    }

    /// A turn of several steps is told as it grows.
    fn add_report(
        &self,
        following: &Following,
        turn: u32,
        told: &mut AlreadySent,
        to: &mut Dispatch,
    ) -> Result<(), Fault> {
        let mut whole = self.story(following, turn)?;
        let as_seen = Telling { as_seen: true, ..Telling::default() };
        let picture =
            following.battle().draw(self.words_of(following), following.link.viewer(), turn, Drawing::Turn, as_seen)?;
        whole.blocks.push(Block::Picture(picture.clone()));
        to.document = told.unseen(turn, &whole);
        to.picture = to.document.blocks.contains(&Block::Picture(picture.clone())).then_some(picture);
        told.keep_only(turn, &whole);
        told.add(turn, &whole);
        Ok(())
    }

    /// How the battle stands, and what the reader must do about it.
    fn add_standing(&self, following: &Following, told: &AlreadySent, dispatch: &mut Dispatch) {
        let battle = following.battle();
        dispatch.document.verdict(self.standing(following));
        if let Some(seat) = following.link.seat {
            // A first task repeats the briefing, for a player who has not read the report.
            dispatch.document.append(told.unseen(battle.last_turn(), &task(battle, self.words_of(following), seat)));
        }
        dispatch.document.blocks.extend(self.due(following).map(Block::Paragraph));
        self.add_offers(following, dispatch);
    }

    /// A seat's link goes only with what is for its holder alone, and never with a turn's report, which gets forwarded.
    fn add_offers(&self, following: &Following, dispatch: &mut Dispatch) {
        let words = self.words_of(following);
        let battle = following.battle();
        let url = |site| format!("{site}/battle#{}", following.link.token);
        dispatch.links.extend(self.site.map(|site| (say!(words, "notice-open"), url(site))));
        let Some(seat) = following.link.seat.filter(|_| following.is_awaited()) else { return };
        let key = SeatKey { battle: following.number, seat };
        dispatch.buttons.push(Button::new(say!(words, "chat-write"), &Press::Choose(key)));
        if battle.is_asked(seat) {
            return;
        }
        let rolls = battle.rolls(words, seat).into_iter().enumerate();
        dispatch.buttons.extend(rolls.map(|(index, (label, _))| Button::new(label, &Press::Roll(key, index))));
        if battle.adviser() != Adviser::Nobody {
            dispatch.buttons.push(Button::new(say!(words, "chat-advise"), &Press::Advise(key)));
        }
    }
}

/// What a seat must throw or decide, or else what it has sealed.
fn task(battle: &dyn AnyBattle, words: &Words, seat: Seat) -> Document {
    let mut task = Document::default();
    task.blocks.extend(battle.ask(words, seat).map(|(_, request)| Block::Paragraph(request)));
    let Some(prompt) = battle.prompt(words, seat) else { return task };
    let (label, text) = match (battle.sealed_text(seat), battle.returned_text(seat)) {
        (Some(sealed), _) => (say!(words, "status-sealed"), sealed),
        (None, Some(returned)) => (say!(words, "ruling-returned"), returned),
        (None, None) => (say!(words, "status-example"), prompt.example.as_str()),
    };
    if battle.waiting_for().contains(seat) {
        task.append(prompt.task);
    }
    task.paragraph(label);
    task.code(text);
    task
}
