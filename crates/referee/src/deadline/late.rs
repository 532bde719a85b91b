//! What a late seat gets.

use gunbai_core::deadline::{Deadline, Fallback, Got, Lateness, Timing};
use gunbai_core::record::Entry;
use gunbai_core::{Bot, Faults, Lang, Rng, Ruleset, Seat, Viewer};

use super::{Summons, Timekeeper};
use crate::Battle;

/// No rule set asks for more immediate decisions than this before a sealed one.
const MOST_PRELIMINARIES: usize = 8;
/// Leaving out a faulty line may spoil another, so a draft is read up to this many times.
const MOST_READINGS: usize = 8;

impl<R: Ruleset> Battle<R> {
    pub(super) fn apply(&mut self, deadline: Deadline, summons: &Summons<'_>) -> Result<Vec<Lateness>, Faults> {
        let (turn, laggards) = (self.progress().turn, self.laggards(summons.excused));
        if deadline.fallback == Fallback::Wait {
            self.push(Entry::Timed(Timing::Set { at: summons.now, deadline: Deadline { noted: true, ..deadline } }));
            return Ok(laggards.iter().map(|seat| self.note(Lateness { seat, turn, got: Got::Waited })).collect());
        }
        let (mut late, mut by_hand) = (Vec::new(), Vec::new());
        let is_unmoved = |battle: &Self| battle.unfinished().is_ok() && battle.stage() == deadline.stage;
        for seat in laggards.iter() {
            if !is_unmoved(self) {
                break;
            }
            // Whoever is not here to decide is not here to throw dice either.
            if let rolls @ [_, ..] = self.by_hand(seat) {
                by_hand.push(Entry::ByHand { seat, rolls: rolls.to_vec() });
                self.throw_by_hand(seat, &[])?;
            }
            let draft = summons.drafts.iter().find(|(whose, _)| *whose == seat).map_or("", |(_, text)| text);
            let got = match deadline.fallback {
                _ if !is_unmoved(self) || !self.waiting_for().contains(seat) => Got::Dice,
                Fallback::Bot => self.submit_bot(seat, Bot::Script, summons.lang).map(|_| Got::Bot)?,
                Fallback::Draft if draft.trim().is_empty() => {
                    self.stand_in(seat, "", summons.lang).map(|_| Got::NoDraft)?
                }
                Fallback::Draft => self.stand_in(seat, draft, summons.lang)?.unwrap_or(Got::BadDraft),
                Fallback::NoOrders | Fallback::Wait => self.stand_in(seat, "", summons.lang).map(|_| Got::NoOrders)?,
            };
            late.push(self.note(Lateness { seat, turn, got }));
        }
        if self.unfinished().is_ok() && self.waiting_for().is_empty() {
            self.resolve()?;
        }
        by_hand.into_iter().for_each(|entry| self.push(entry));
        Ok(late)
    }

    fn note(&mut self, lateness: Lateness) -> Lateness {
        self.push(Entry::Timed(Timing::Late(lateness)));
        lateness
    }

    /// Seals as much of a draft as can be played, or else no orders. A roll that must come first is made first.
    fn stand_in(&mut self, seat: Seat, draft: &str, lang: Lang) -> Result<Option<Got>, Faults> {
        for _ in 0..MOST_PRELIMINARIES {
            let (is_preliminary, no_orders) = {
                let view = self.view(Viewer::Seat(seat));
                let decision = R::no_orders(&view, &mut Rng::new(self.derived("bot", seat).word()));
                (R::is_immediate(&decision), R::write_decision(&view, &decision, lang))
            };
            if let Some(text) = (!is_preliminary).then(|| self.playable(seat, draft)).flatten() {
                self.submit(seat, &text)?;
                return Ok(Some(if text == draft { Got::Draft } else { Got::PartOfDraft }));
            }
            self.submit(seat, &no_orders)?;
            if !is_preliminary {
                break;
            }
        }
        Ok(None)
    }

    /// The draft without the lines that have faults. Nobody concedes by a draft, so an immediate one will not do.
    fn playable(&self, seat: Seat, draft: &str) -> Option<String> {
        let mut text = draft.to_owned();
        for _ in 0..MOST_READINGS {
            if text.trim().is_empty() {
                break;
            }
            match self.check(seat, &text) {
                Ok(decision) => return (!R::is_immediate(&decision)).then_some(text),
                Err(faults) => text = without_faulty_lines(&text, &faults),
            }
        }
        None
    }
}

fn without_faulty_lines(text: &str, faults: &Faults) -> String {
    let mut places: Vec<usize> = faults.iter().filter_map(|fault| Some(fault.span?.start)).collect();
    places.sort_unstable();
    let mut start = 0;
    let is_sound = |line: &&str| {
        let (first, end) = (places.get(places.partition_point(|&place| place < start)), start + line.len());
        start = end + 1;
        first.is_none_or(|&place| place > end)
    };
    text.split('\n').filter(is_sound).collect::<Vec<_>>().join("\n")
}
