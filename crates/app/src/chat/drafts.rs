//! From a message to a decision: which battle it is for, how it is read, its questions, and its confirmation.

use gunbai_core::{Adviser, Seat, Viewer, msg, text};
use gunbai_report::figures::capital;
use gunbai_report::{Block, Document, Words, say};
use serde::{Deserialize, Serialize};

use super::{Chat, Conversation, Exchange, Heard, MOST_BUTTONS, awaited_first, key};
use crate::dispatch::{Button, Dispatch, Following, Press, Reader, SeatKey};
use crate::shapes::Problem;
use crate::{Act, Change, Changed, Command, Environment, HostedBattle, Kind, News, Notice, Refusal, growth, moment};

const MOST_DRAFTS: usize = 8;
const MOST_PROBLEMS: usize = 4;
/// In characters. A messenger cuts a longer label short.
const LONGEST_LABEL: usize = 36;
/// They confirm a draft, unless they are a decision themselves.
const AGREEMENTS: [&str; 9] = ["да", "ок", "верно", "отправить", "подтверждаю", "yes", "ok", "send", "confirm"];

/// A message that is not sent to its battle yet.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Draft {
    /// Random, so that no old button can name a later draft.
    id: u32,
    pub text: String,
    /// The seat and the moment that it was read for, once that is known.
    place: Option<(SeatKey, String)>,
    /// Its reading has been shown, with no fault.
    is_sound: bool,
}

impl Chat<'_> {
    /// Whether the seat can send anything now.
    pub(super) fn is_open(&self, following: &Following) -> bool {
        let battle = following.battle();
        let may_decide = |seat| battle.prompt(self.reader.words_of(following), seat).is_some();
        following.link.seat.is_some_and(|seat| battle.is_asked(seat) || may_decide(seat))
    }

    fn open_seats(&self) -> Vec<Following> {
        awaited_first(&self.seats).into_iter().filter(|following| self.is_open(following)).cloned().collect()
    }

    /// The seat that a message is for, if there is no doubt: the chosen one, or the only one that is waited for.
    fn addressee(&self) -> Option<Following> {
        let open = self.open_seats();
        let is_chosen = |following: &&Following| {
            self.conversation.chosen.as_ref().is_some_and(|(chosen, stage)| {
                key(following) == Some(*chosen) && moment::stage(following.battle().record(), chosen.seat) == *stage
            })
        };
        let awaited = open.iter().filter(|following| following.is_awaited()).count();
        open.iter().find(is_chosen).or(open.first().filter(|_| awaited == 1 || open.len() == 1)).cloned()
    }

    pub(super) fn read(&mut self, text: &str) -> Exchange {
        match self.addressee() {
            Some(following) => self.preview(&following, text.to_owned()),
            None => self.ask_which(text.to_owned()),
        }
    }

    pub(super) fn ask_which(&mut self, text: String) -> Exchange {
        let open = self.open_seats();
        if open.is_empty() {
            let nothing = Dispatch::saying(say!(self.reader.words(), "chat-nothing-to-decide"));
            return self.reply(vec![nothing, self.battles()]);
        }
        let id = self.keep_draft(text, None, false);
        let button = |following| Some(Button::new(self.label(following), &Press::Direct(id, key(following)?)));
        let buttons = open.iter().filter_map(button).collect();
        self.reply(vec![Dispatch { buttons, ..Dispatch::saying(say!(self.reader.words(), "chat-which")) }])
    }

    fn keep_draft(&mut self, text: String, place: Option<(SeatKey, String)>, is_sound: bool) -> u32 {
        let seat = |place: &Option<(SeatKey, String)>| place.as_ref().map(|&(key, _)| key);
        let drafts = &mut self.conversation.drafts;
        drafts.retain(|draft| seat(&draft.place) != seat(&place));
        drafts.drain(..drafts.len().saturating_sub(MOST_DRAFTS - 1));
        let id = self.environment.entropy.derive([&b"draft"[..]]).word() as u32;
        drafts.push(Draft { id, text, place, is_sound });
        id
    }

    pub(super) fn take_draft(&mut self, id: u32) -> Option<Draft> {
        let drafts = &mut self.conversation.drafts;
        Some(drafts.remove(drafts.iter().position(|draft| draft.id == id)?))
    }

    /// The draft's seat, if that has not moved on since the draft was read.
    fn present_seat(&self, draft: &Draft) -> Option<(Following, Seat)> {
        let (key, at) = draft.place.as_ref()?;
        let following = self.seat(*key)?;
        (moment::current(following.battle().record(), key.seat) == *at).then_some((following, key.seat))
    }

    pub(super) fn preview(&mut self, following: &Following, text: String) -> Exchange {
        self.preview_after(Document::default(), following, text)
    }

    fn preview_after(&mut self, remarks: Document, following: &Following, text: String) -> Exchange {
        let Some(key) = key(following) else { return self.say(msg!("chat-old-button")) };
        let words = self.reader.words_of(following);
        let battle = following.battle();
        let preview = battle.preview(words, key.seat, &text);
        let place = (key, moment::current(battle.record(), key.seat));
        let id = self.keep_draft(text.clone(), Some(place), preview.is_ok());
        let mut reply =
            Dispatch { document: self.reader.heading(following, battle.progress().turn), ..Dispatch::default() };
        reply.document.append(remarks);
        match preview {
            Ok(preview) => {
                reply.document.paragraph(say!(words, "reading-as"));
                reply.document.code(&preview.understood.reading);
                reply.document.append(preview.reply);
                reply.document.verdict(say!(words, "chat-confirm-it", immediate = preview.understood.immediate));
                reply.buttons.push(Button::new(say!(words, "chat-confirm"), &Press::Confirm(id)));
                reply.buttons.push(Button::new(say!(words, "chat-cancel"), &Press::Cancel(id)));
            }
            Err(faults) => add_problems(words, Problem::list(words, &faults, &text), &text, id, &mut reply),
        }
        if self.open_seats().len() > 1 {
            reply.buttons.push(Button::new(say!(words, "chat-redirect"), &Press::Redirect(id)));
        }
        self.reply(vec![reply])
    }

    /// Puts one of the ready answers into a draft, and reads it again.
    pub(super) fn answer(&mut self, id: u32, index: usize) -> Option<Exchange> {
        let draft = self.take_draft(id)?;
        let (following, seat) = self.present_seat(&draft)?;
        let words = self.reader.words_of(&following);
        let faults = following.battle().preview(words, seat, &draft.text).err()?;
        let question = Problem::list(words, &faults, &draft.text).into_iter().find(is_question)?;
        let answer = question.answers.get(index)?;
        let letters = || draft.text.chars();
        let text = letters().take(answer.start).chain(answer.text.chars()).chain(letters().skip(answer.end)).collect();
        Some(self.preview(&following, text))
    }

    pub(super) fn cancel(&mut self, id: u32) -> Option<Exchange> {
        let draft = self.take_draft(id)?;
        self.present_seat(&draft).map(|_| self.say(msg!("chat-cancelled")))
    }

    pub(super) fn advise(&mut self, key: SeatKey) -> Option<Exchange> {
        let following = self.seat(key)?;
        let advice =
            following.battle().advise(self.reader.words_of(&following), key.seat, Adviser::Script, None).ok()?;
        self.choose(&following);
        Some(self.preview_after(advice.reasons, &following, advice.text))
    }

    pub(super) fn roll(&mut self, key: SeatKey, index: usize) -> Option<Exchange> {
        let following = self.seat(key)?;
        let (_, text) = following.battle().rolls(self.reader.words_of(&following), key.seat).into_iter().nth(index)?;
        self.choose(&following);
        Some(self.preview(&following, text))
    }

    /// The draft that a typed "yes" confirms.
    pub(super) fn agreed_draft(&self, text: &str) -> Option<u32> {
        let word = text.trim().trim_end_matches(['.', '!']).to_lowercase();
        let draft = self.conversation.drafts.last().filter(|draft| draft.is_sound && AGREEMENTS.contains(&&*word))?;
        let (following, seat) = self.present_seat(draft)?;
        following.battle().preview(self.reader.words_of(&following), seat, text).is_err().then_some(draft.id)
    }

    pub(super) fn confirm(self, id: u32) -> Heard {
        let order = || {
            let draft = self.conversation.drafts.iter().find(|draft| draft.id == id && draft.is_sound)?;
            let (key, moment) = draft.place.clone()?;
            let conversation = self.conversation.clone();
            Some(Order { following: self.seat(key)?, key, moment, text: draft.text.clone(), conversation })
        };
        order().map_or_else(|| Heard::Answered(self.say(msg!("chat-old-button"))), Heard::Confirmed)
    }
}

fn is_question(problem: &Problem) -> bool {
    !problem.answers.is_empty()
}

/// A few faults, and last the first question, whose answers are the buttons.
fn add_problems(words: &Words, problems: Vec<Problem>, source: &str, id: u32, reply: &mut Dispatch) {
    let (questions, faults): (Vec<Problem>, Vec<Problem>) = problems.into_iter().partition(is_question);
    let question = questions.first();
    for problem in faults.iter().take(MOST_PROBLEMS).chain(question) {
        let doubted = problem.answers.iter().find(|answer| answer.text.is_empty());
        let doubted = doubted.map(|answer| source.chars().take(answer.end).skip(answer.start).collect::<String>());
        let quoted = doubted.or_else(|| Some(source.lines().nth(problem.line?.checked_sub(1)?)?.to_owned()));
        reply.document.blocks.extend(quoted.map(|quoted| Block::Code(vec![text::excerpt(&quoted)])));
        reply.document.verdict(capital(&problem.message));
        reply.document.blocks.extend(problem.hint.clone().map(Block::Paragraph));
    }
    // One place is left for the button that leads to another battle.
    let answers =
        question.map_or(&[][..], |question| &question.answers[..question.answers.len().min(MOST_BUTTONS - 1)]);
    let are_long = answers.iter().any(|answer| answer.label.chars().count() > LONGEST_LABEL);
    for (index, answer) in answers.iter().enumerate() {
        let label = if are_long { format!("{}. {}", index + 1, answer.label) } else { answer.label.clone() };
        reply.document.blocks.extend(are_long.then(|| Block::Paragraph(label.clone())));
        reply.buttons.push(Button::new(label, &Press::Answer(id, index)));
    }
    reply.document.paragraph(say!(words, "chat-not-taken", asks = question.is_some()));
}

/// A confirmed decision.
pub struct Order {
    following: Following,
    key: SeatKey,
    moment: String,
    text: String,
    conversation: Conversation,
}

impl Order {
    /// The host's number for its battle.
    pub fn battle(&self) -> i64 {
        self.key.battle
    }

    /// Submits it to the battle as that stands now. Only a failure of the host's is a refusal: the rest are replies.
    pub fn submit(
        mut self,
        hosted: &HostedBattle,
        reader: Reader<'_>,
        environment: Environment,
    ) -> Result<Changed<Exchange>, Refusal> {
        let seat = self.key.seat;
        let words = reader.words_of(&self.following);
        let command = Command::own(seat, Act::Message(&self.text));
        let apply =
            growth::bounded(seat, hosted.seating.host, |battle| command.apply_once(battle, words, seat, &self.moment));
        let mut document = reader.heading(&self.following, hosted.battle.progress().turn);
        let mut notices = Vec::new();
        let change = match hosted.change(words, environment, apply) {
            Ok(Changed { answer: Some(receipt), change }) => {
                // The reading has just been shown.
                let reading = Block::Paragraph(say!(words, "reading-as"));
                let shown = if receipt.reply.blocks.first() == Some(&reading) { 2 } else { 0 };
                document.blocks.extend(receipt.reply.blocks.into_iter().skip(shown));
                if document.blocks.len() == 1 {
                    document.verdict(say!(words, "chat-taken"));
                }
                // After a roll of its own the seat is still waited for, which is no news to its other channels.
                notices.push((self.key.battle, Notice { reader: Viewer::Seat(seat), news: News::YourMove }));
                change
            }
            Ok(Changed { answer: None, change }) => {
                document.paragraph(say!(words, "chat-taken-already"));
                change
            }
            Err(refusal) if matches!(refusal.kind, Kind::Broken(_)) => return Err(refusal),
            Err(refusal) => {
                let problems = refusal.of_game(hosted.battle.ruleset()).in_words(reader.app, words.lang()).errors;
                problems.iter().take(MOST_PROBLEMS).for_each(|problem| document.verdict(capital(&problem.message)));
                notices.push((self.key.battle, Notice { reader: Viewer::Seat(seat), news: News::YourMove }));
                None
            }
        };
        if let Some(Change::Played(update)) = &change {
            let stage = moment::stage(update.battle.record(), seat);
            let goes_on =
                update.battle.waiting_for().contains(seat) && stage == moment::stage(hosted.battle.record(), seat);
            self.conversation.chosen = goes_on.then_some((self.key, stage));
        }
        let replies = vec![Dispatch { document, ..Dispatch::default() }];
        let answer =
            Exchange { replies, notices, conversation: self.conversation, locale: reader.locale, membership: None };
        Ok(Changed { answer, change })
    }
}
