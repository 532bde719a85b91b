//! A campaign in words: its status, its chronicle, and the histories of its units and characters.

use gunbai_core::{Message, msg};
use gunbai_report::figures::plain;
use gunbai_report::{Block, Document, Table, Words, say};

use super::chronicle::{Item, News, number};
use super::state::Campaign;
use super::status::{CampaignArmy, CampaignStatus, FactionStatus};
use crate::armies::Id;
use crate::league::{Actor, Member};

/// The older battles are in the chronicle.
const LATEST_BATTLES: usize = 10;

fn table(words: &Words, columns: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Table {
    let title = |column: &&str| words.say(&Message::new(format!("campaign-column.{column}")));
    Table { header: columns.iter().map(title).collect(), rows: rows.collect() }
}

pub fn report(words: &Words, status: &CampaignStatus) -> Document {
    let mut report = Document::titled(say!(words, "campaign-title", title = &status.title, date = &status.date));
    let row = |faction: &FactionStatus| vec![faction.name.clone(), faction.id.clone(), plain(faction.points)];
    report.table(table(words, &["faction", "id", "points"], status.factions.iter().map(row)));

    let recent = status.battles.len().saturating_sub(LATEST_BATTLES);
    let battles = status.battles.iter().enumerate().filter(|(index, battle)| *index >= recent || !battle.settled);
    let rows =
        battles.map(|(_, it)| vec![it.id.clone(), it.date.clone(), it.factions.join(" — "), it.standing.clone()]);
    if !status.battles.is_empty() {
        report.heading(say!(words, "campaign-battles"));
        report.table(table(words, &["id", "date", "sides", "result"], rows));
    }
    if !status.prisoners.is_empty() {
        let name =
            |id: &str| status.factions.iter().find(|it| it.id == id).map(|it| it.name.clone()).unwrap_or_default();
        let rows = status.prisoners.iter().map(|it| {
            let ransom = it.ransom.map(|sum| words.thousands(sum)).unwrap_or_default();
            vec![it.id.clone(), it.name.clone(), name(&it.owner), name(&it.captor), ransom]
        });
        report.heading(say!(words, "campaign-prisoners"));
        report.table(table(words, &["id", "prisoner", "faction", "captor", "ransom"], rows));
    }
    for faction in &status.factions {
        let Some(armies) = &faction.armies else { continue };
        if status.has_money {
            let upkeep = armies.iter().map(|army| army.upkeep).sum();
            let [treasury, income, upkeep] =
                [faction.treasury.unwrap_or(0), faction.income.unwrap_or(0), upkeep].map(|sum| words.thousands(sum));
            report.heading(faction.name.clone());
            report.paragraph(say!(words, "campaign-money", treasury = treasury, income = income, upkeep = upkeep));
        }
        armies.iter().for_each(|army| report.append(army.document(words, &faction.name)));
    }
    report
}

impl CampaignArmy {
    /// Its sheet, with the numbers that commands name its units and characters by.
    pub fn document(&self, words: &Words, faction: &str) -> Document {
        let mut page = Document::default();
        page.heading(say!(words, "campaign-army", name = &self.sheet.name, id = &self.id, faction = faction));
        page.blocks
            .extend(self.battle.iter().map(|key| Block::Paragraph(say!(words, "campaign-army-fights", battle = key))));
        let mut sheet = self.sheet.document(words);
        let mut characters = self.sheet.characters.iter();
        for block in &mut sheet.blocks {
            match block {
                Block::Table(Table { header, rows }) => {
                    header.insert(0, say!(words, "campaign-column.number"));
                    rows.iter_mut().zip(&self.sheet.units).for_each(|(row, unit)| row.insert(0, unit.id.0.to_string()));
                }
                Block::Entry(entry) => entry.number = characters.next().map(|character| character.id.0),
                _ => {}
            }
        }
        page.append(sheet);
        page
    }
}

impl Campaign {
    /// The items that a viewer may read, of those after the first `skipped`.
    pub fn items(&self, viewer: Actor, skipped: usize) -> Vec<&Item> {
        let may_read = |item: &&Item| {
            let is_letter = matches!(item.news, News::Note(_));
            let knows =
                |&reader: &Member| if is_letter { viewer.speaks_for(reader) } else { self.shows(viewer, reader) };
            item.readers.is_empty() || item.readers.iter().any(knows)
        };
        self.chronicle.iter().skip(skipped).filter(may_read).collect()
    }

    /// Under a heading for each date.
    pub fn tell(&self, words: &Words, viewer: Actor, items: &[&Item]) -> Document {
        let mut pages = Document::default();
        for of_date in items.chunk_by(|item, next| item.time == next.time) {
            pages.heading(words.name(&self.date(of_date[0].time)).to_owned());
            for item in of_date {
                let mut story = words.say(&item.news.message(words));
                let mut lines: Vec<String> = item.lines.iter().map(|line| line.say(words)).collect();
                if let (News::Changed { .. }, [_]) = (&item.news, &lines[..]) {
                    story = say!(words, "news-with-line", news = story, line = lines.remove(0));
                }
                if let [owner] = item.readers[..]
                    && viewer != Actor::Member(owner)
                {
                    story = say!(words, "news-of", faction = &self.factions[owner].name, news = story);
                }
                if let Some(reason) = &item.reason {
                    story = say!(words, "news-with-reason", news = story, reason = reason);
                }
                pages.entry(story, lines);
            }
        }
        pages
    }

    /// All that has happened to a unit or a character, for whoever may know its faction's roster.
    pub fn history(&self, words: &Words, viewer: Actor, faction: Member, of: Id) -> Document {
        let mut history = Document::default();
        for item in self.chronicle.iter().filter(|item| item.readers.first() == Some(&faction)) {
            let lines = item.lines.iter().filter(|line| line.of == of && self.shows(viewer, faction));
            let what = lines.map(|line| line.what.say(words)).collect::<Vec<_>>().join("; ");
            if what.is_empty() {
                continue;
            }
            let battle = if let News::Returned { battle, .. } = &item.news { number(battle) } else { "" };
            let story =
                msg!("campaign-history", date = &self.date(item.time), fought = !battle.is_empty(), battle = battle);
            history.entry(words.say(&story.with("what", what)), item.reason.iter().cloned().collect());
        }
        if history.blocks.is_empty() {
            history.paragraph(say!(words, "campaign-no-history"));
        }
        history
    }
}
