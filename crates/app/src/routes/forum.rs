//! The referee's one screen for players who only write on a forum.

use gunbai_core::{Keyword, Seat, Viewer, msg};
use gunbai_report::Format;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::deadline::SavedDraft;
use super::decisions::once;
use super::state::{self, You};
use crate::api::{Done, LinkHolder, Nothing};
use crate::forum::{self, Letter};
use crate::moment::{self, Timing};
use crate::people::Locale;
use crate::shapes::Block;
use crate::{Act, AnyBattle, Changed, Command, Kind, Refusal, Unsent};

/// A seat that a person plays, as the referee sees it.
#[derive(Serialize, JsonSchema)]
pub struct Correspondent {
    /// What the seat's own link would be told.
    own: You,
    /// A pasted message belongs to one stage, which ends when sealed decisions are played.
    stage: String,
    /// What it had sealed before a rewind or an override gave it back.
    returned: Option<String>,
    /// Its last decision that has been played.
    played: Option<String>,
    /// There is one for as long as the seat may seal a decision or replace it.
    task: Option<Vec<Block>>,
    example: Option<String>,
    /// The rolls that it may make now, before it seals a decision.
    offers: Vec<Offer>,
    /// One of them must come before its orders, or with them.
    must_roll: bool,
}

#[derive(Serialize, JsonSchema)]
struct Offer {
    label: String,
    /// The message that asks for it.
    text: String,
}

fn only_referee(holder: &LinkHolder) -> Result<(), Refusal> {
    holder.referee(msg!("app-forum-referee"))
}

/// The seat that the referee speaks for.
fn spoken_for(holder: &LinkHolder, name: &str) -> Result<Seat, Refusal> {
    only_referee(holder)?;
    let seat = holder.battle().seat(name)?;
    Kind::Forbidden.unless(holder.seating().is_person(seat), msg!("app-forum-bot", seat = name)).map(|()| seat)
}

pub fn correspondents(holder: &LinkHolder, _: Nothing) -> Result<Vec<Correspondent>, Refusal> {
    only_referee(holder)?;
    let (battle, words) = (holder.battle(), holder.words());
    let correspondent = |seat| {
        let (task, example) = battle.prompt(words, seat).map(|one| (Block::list(one.task), one.example)).unzip();
        let offers = battle.rolls(words, seat).into_iter().map(|(label, text)| Offer { label, text }).collect();
        let must_roll = example.as_ref().is_some_and(|example| battle.is_immediate(seat, example));
        let stage = moment::stage(battle.record(), seat);
        let returned = battle.returned_text(seat).map(str::to_owned);
        let played = moment::last_played(battle.record(), seat).map(str::to_owned);
        Correspondent { own: state::you(holder, seat), stage, returned, played, task, example, offers, must_roll }
    };
    Ok(holder.seating().people(battle).map(correspondent).collect())
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pasted {
    pub seat: String,
    pub text: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Reading {
    blocks: Vec<Block>,
    /// It is a roll or the like, which is played at once and waits for nobody.
    immediate: bool,
}

pub fn preview(holder: &LinkHolder, Pasted { seat, text }: Pasted) -> Result<Reading, Refusal> {
    let seat = spoken_for(holder, &seat)?;
    let read =
        holder.battle().preview(holder.words(), seat, &text).map_err(|faults| Refusal::in_text(faults, &text))?;
    Ok(Reading { blocks: Block::list(read.reply), immediate: read.understood.immediate })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sender {
    seat: String,
}

pub fn letter(holder: &LinkHolder, Sender { seat }: Sender) -> Result<SavedDraft, Refusal> {
    SavedDraft::load(holder, Unsent::Letter, spoken_for(holder, &seat)?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SavedLetter {
    seat: String,
    draft: SavedDraft,
}

pub fn save_letter(holder: &LinkHolder, SavedLetter { seat, draft }: SavedLetter) -> Result<Changed<Done>, Refusal> {
    draft.save(holder, Unsent::Letter, spoken_for(holder, &seat)?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mail {
    letters: Vec<ForumLetter>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ForumLetter {
    seat: String,
    moment: String,
    /// With any dice that were thrown on the forum. If the seat is asked for dice, it is those.
    text: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Relayed {
    /// The same request was carried out earlier, and nothing has changed now.
    repeated: bool,
}

/// Takes every letter and plays the turn, as one change.
pub fn play(holder: &LinkHolder, Mail { letters: sent }: Mail) -> Result<Changed<Relayed>, Refusal> {
    only_referee(holder)?;
    let mut letters = Vec::new();
    for ForumLetter { seat, text, .. } in &sent {
        letters.push(Letter { seat: spoken_for(holder, seat)?, text, thrown: &[] });
    }
    holder.change(|battle| {
        let timed = || letters.iter().zip(&sent).map(|(letter, sent)| (letter, sent.moment.as_str()));
        if !timed().all(|(letter, moment)| moment::current(battle.record(), letter.seat) == moment) {
            let repeated = timed().all(|(letter, moment)| was_taken(battle, letter, moment));
            return repeated.then_some(Relayed { repeated }).ok_or_else(Refusal::stale);
        }
        forum::play(battle, holder.words(), &letters, holder.seating().bot_seats()).map_err(|misread| {
            let letter = letters.iter().find(|letter| Some(letter.seat) == misread.seat);
            Refusal::in_text(misread.faults, letter.map_or("", |letter| letter.text))
        })?;
        Ok(Relayed { repeated: false })
    })
}

/// Whether the first thing that the seat did from `moment` on was this letter.
fn was_taken(battle: &dyn AnyBattle, letter: &Letter<'_>, moment: &str) -> bool {
    let timing = moment::timing(battle.record(), letter.seat, moment);
    matches!(timing, Timing::Answered(since) if Command::own(letter.seat, Act::Message(letter.text)).left(battle, since))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ForumDice {
    seat: String,
    moment: String,
    /// The kinds of roll that it throws on the forum from now on.
    rolls: Vec<String>,
}

pub fn throw_by_hand(holder: &LinkHolder, asked: ForumDice) -> Result<Changed<Relayed>, Refusal> {
    let seat = spoken_for(holder, &asked.seat)?;
    let command = Command::Act { seat, reason: forum::reason(seat), act: Act::ByHand(&asked.rolls) };
    Ok(once(holder, seat, &asked.moment, command)?.map(|receipt| Relayed { repeated: receipt.repeated }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Style {
    format: String,
    /// What mattered, with no working.
    brief: Option<bool>,
    /// A private post has only what the public one does not say.
    only_secrets: Option<bool>,
    /// The time zone that the deadline is given in, as minutes east of UTC.
    offset: Option<i16>,
}

#[derive(Serialize, JsonSchema)]
pub struct ForumPost {
    /// A seat's id, or `public`.
    reader: String,
    turn: u32,
    /// The report and what comes next, in as many parts as the format needs.
    parts: Vec<String>,
    /// Only what a player must send now, if anything.
    prompt: Vec<String>,
}

pub fn posts(holder: &LinkHolder, asked: Style) -> Result<Vec<ForumPost>, Refusal> {
    only_referee(holder)?;
    let (battle, words, format) = (holder.battle(), holder.words(), Format::read(&asked.format)?);
    let zone = Locale { lang: words.lang(), utc_offset: asked.offset.unwrap_or(0) }.zone();
    let brief = asked.brief.unwrap_or(false);
    let style = forum::Style { format, brief, only_secrets: asked.only_secrets.unwrap_or(false), zone };
    let post = |reader: Viewer| {
        let waited_for = reader.seat().filter(|&seat| battle.waiting_for().contains(seat));
        Ok(ForumPost {
            reader: reader.seat().map_or("public", |seat| battle.seat_id(seat)).to_owned(),
            turn: battle.last_turn(),
            parts: format.render(words, &forum::post(battle, words, reader, &style)?),
            prompt: waited_for
                .map_or_else(Vec::new, |seat| format.render(words, &forum::prompt(battle, words, seat, &style))),
        })
    };
    let is_no_bot = |reader: &Viewer| reader.seat().is_none_or(|seat| holder.seating().is_person(seat));
    forum::readers(battle).filter(is_no_bot).map(post).collect()
}
