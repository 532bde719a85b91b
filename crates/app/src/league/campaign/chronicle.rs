//! The items of a campaign's chronicle. Each knows who may read it.

use gunbai_core::{Fault, Message, Name, msg};
use gunbai_report::Words;
use serde::{Deserialize, Serialize};

use crate::armies::{Armies, Army, Duty, Happening, Line};
use crate::league::Member;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    #[serde(skip)]
    pub time: u32,
    /// The factions that it concerns, and is kept to if the campaign is secret. With none it is for everyone.
    pub readers: Vec<Member>,
    pub news: News,
    /// What happened to the troops of its first reader.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Line>,
    /// The referee's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// Names are as they were at the time.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Founded { faction: Name },
    Raised { army: Name },
    Rewritten { army: Name },
    Disbanded { army: Name },
    Changed { army: Name, cost: u64 },
    Duty { army: Name, duty: Duty },
    Moved { from: Name, to: Name, members: usize },
    United { army: Name, other: Name },
    Accounts { income: u64, upkeep: u64, unpaid: Vec<Name> },
    Rested { army: Name },
    Engaged { battle: String, factions: [Name; 2], field: Name },
    Decided { battle: String, factions: [Name; 2], winner: Option<Name>, by_hand: bool },
    CalledOff { battle: String },
    Returned { battle: String, army: Name },
    Ransomed { prisoner: Name, figures: u32, captor: Name, owner: Name, sum: u64 },
    StruckOff { prisoner: Name, figures: u32 },
    Treasury { was: u64, now: u64 },
    Income { was: u64, now: u64 },
    Points { faction: Name, was: i64, now: i64 },
    Calendar { date: Name },
    Note(String),
}

impl Item {
    pub fn new(readers: &[Member], news: News) -> Item {
        Item { time: 0, readers: readers.to_vec(), news, lines: Vec::new(), reason: None }
    }
}

/// A story counts its battles, and leaves their ids to commands.
pub(super) fn number(battle: &str) -> &str {
    battle.trim_start_matches('b')
}

impl News {
    pub fn message(&self, words: &Words) -> Message {
        let sum = |sum: &u64| words.thousands(*sum);
        match self {
            News::Founded { faction } => msg!("news-founded", faction = faction),
            News::Raised { army } => msg!("news-raised", army = army),
            News::Rewritten { army } => msg!("news-rewritten", army = army),
            News::Disbanded { army } => msg!("news-disbanded", army = army),
            News::Changed { army, cost } => msg!("news-changed", army = army, free = *cost == 0, cost = sum(cost)),
            News::Duty { army, duty } => msg!("history-line", name = army, what = Message::of("army-duty", *duty)),
            News::Moved { from, to, members } => msg!("news-moved", from = from, to = to, count = *members),
            News::United { army, other } => msg!("news-united", army = army, other = other),
            News::Accounts { income, upkeep, unpaid } => {
                let names = words.and(unpaid.iter().map(|army| words.name(army).to_owned()));
                msg!("news-accounts", income = sum(income), upkeep = sum(upkeep), count = unpaid.len(), unpaid = names)
            }
            News::Rested { army } => msg!("news-rested", army = army),
            News::Engaged { battle, factions: [first, second], field } => {
                msg!("news-engaged", battle = number(battle), first = first, second = second, field = field)
            }
            News::Decided { battle, factions: [first, second], winner, by_hand } => {
                let result = winner.as_ref().map_or(msg!("campaign-drawn"), |it| msg!("campaign-won", faction = it));
                let battle = number(battle);
                msg!("news-decided", battle = battle, first = first, second = second, result = result, hand = *by_hand)
            }
            News::CalledOff { battle } => msg!("news-called-off", battle = number(battle)),
            News::Returned { battle, army } => msg!("news-returned", battle = number(battle), army = army),
            News::Ransomed { prisoner, figures, captor, owner, sum: paid } => {
                let news =
                    msg!("news-ransomed", prisoner = prisoners(prisoner, *figures), captor = captor, owner = owner);
                news.with("free", *paid == 0).with("sum", sum(paid))
            }
            News::StruckOff { prisoner, figures } => msg!("news-struck-off", prisoner = prisoners(prisoner, *figures)),
            News::Treasury { was, now } => msg!("news-treasury", was = sum(was), now = sum(now)),
            News::Income { was, now } => msg!("news-income", was = sum(was), now = sum(now)),
            News::Points { faction, was, now } => msg!("news-points", faction = faction, was = *was, now = *now),
            News::Calendar { date } => msg!("news-calendar", date = date),
            News::Note(text) => msg!("news-note", text = text),
        }
    }
}

pub fn prisoners(name: &Name, figures: u32) -> Message {
    msg!("campaign-prisoners-of", name = name, figures = figures)
}

/// How the history of each unit and character of a new army begins.
pub fn first_lines(armies: &dyn Armies, army: &Army) -> Result<Vec<Line>, Fault> {
    Ok(armies.roll(army)?.into_iter().map(|(of, name)| Line { of, name, what: Happening::Joined }).collect())
}
