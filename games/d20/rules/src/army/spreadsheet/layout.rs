//! Decides what each column of a table holds.

use gunbai_core::{Fault, Keyword, Message, msg};

use super::cells;
use super::gear::{self, Gear};
use super::headings::{Certainty, Column, Heading};
use super::table::UnitTable;
use crate::army::phrase::Phrase;
use crate::army::question::{Inquiry, Unread};
use crate::army::{Cr, figure};

/// How many cells of a column a choice shows.
const SAMPLES: usize = 3;

/// Where things stand in a row.
pub struct Layout {
    pub name: usize,
    pub men: usize,
    pub cr: usize,
    pub level: Option<usize>,
    pub gear: Vec<(usize, Gear)>,
    pub acr: Option<(usize, Heading)>,
    pub price: Option<(usize, Heading)>,
}

impl Layout {
    pub fn read(table: &UnitTable<'_>, inquiry: &mut Inquiry<'_>) -> Result<Layout, Unread> {
        let mut header = Header::new(table);
        header.check(inquiry);
        inquiry.settle(Some(()))?;
        // One at a time, since each answer takes a column from the next question.
        let name = header.need(Column::Name, inquiry)?;
        let men = header.need(Column::Men, inquiry)?;
        let cr = header.need(Column::Cr, inquiry)?;
        let is_class = table.mostly(cr, |cell| cell.chars().all(|sign| !sign.is_numeric()));
        let level = is_class.then(|| header.take(Column::Level, inquiry)).flatten().map(|(at, _)| at);
        let acr = header.take(Column::Acr, inquiry);
        let price = header.take(Column::Price, inquiry).or_else(|| header.take(Column::PriceEach, inquiry));
        let mut layout = Layout { name, men, cr, level, gear: Vec::new(), acr, price };
        for at in header.free().filter(|&at| table.cells(at).next().is_some()) {
            layout.place(table, at, header.headings[at], inquiry);
        }
        inquiry.settle(Some(layout))
    }

    /// Finds a use for a column that is left over, or says that it has none.
    fn place(&mut self, table: &UnitTable<'_>, at: usize, heading: Option<Heading>, inquiry: &mut Inquiry<'_>) {
        let words = Phrase::of(table.header.cell(at).map_or("", |cell| &cell.text));
        let figures = [(Column::Acr, &mut self.acr), (Column::Price, &mut self.price)];
        let is_figures = heading.is_none() && table.mostly(at, |cell| figure::gold(cell).is_some());
        let meant = figures.into_iter().find(|(column, taken)| is_figures && taken.is_none() && column.is_near(&words));
        let is_read = if let Some((column, taken)) = meant {
            *taken = confirm(table, at, Message::of("column", column), inquiry).then(|| (at, column.usual()));
            taken.is_some()
        } else {
            let gear = gear::of_column(table, at, heading.map(|heading| heading.column), &words, inquiry);
            self.gear.extend(gear.map(|gear| (at, gear)));
            gear.is_some()
        };
        if !is_read {
            inquiry.remark(msg!("passed-column", column = table.label(at)));
        }
    }
}

/// Asks whether a column of the user's own is to be read as `meant`.
pub fn confirm(table: &UnitTable<'_>, at: usize, meant: Message, inquiry: &mut Inquiry<'_>) -> bool {
    let notes = Column::Notes.sure().typed(table.lang());
    let doubt = table.doubt(at, msg!("csv-unknown-column", column = table.label(at), meant = meant.clone()));
    let doubt = doubt.hint(msg!("csv-unknown-column-hint", meant = meant.clone(), notes));
    let choices = [("read", msg!("choice-read", meant), true), ("skip", msg!("choice-skip"), false)];
    inquiry.ask(&topic(at), doubt, choices).unwrap_or(false)
}

/// What a question about a column is answered by.
pub fn topic(column: usize) -> String {
    format!("column-{}", cells::letter(column))
}

/// A table's headings, while its columns are being given out.
struct Header<'a> {
    table: &'a UnitTable<'a>,
    headings: Vec<Option<Heading>>,
    taken: Vec<usize>,
}

impl<'a> Header<'a> {
    fn new(table: &'a UnitTable<'a>) -> Header<'a> {
        let heading = |at: usize| {
            let heading = Heading::of(&table.header.cell(at)?.text)?;
            // `Troops` may head names, and `Class` may head "cavalry".
            let fits = heading.certainty == Certainty::Sure
                || !matches!(heading.column, Column::Men | Column::Cr)
                || table.cells(at).next().is_none()
                || table.cells(at).any(|cell| holds(heading.column, &cell.text));
            // A size in words may be that of each creature.
            let is_size = heading.column == Column::Men && table.mostly(at, |cell| figure::size(cell).is_some());
            let is_doubtful = is_size || (heading.column == Column::Men && table.counts_rows(at));
            let lowered = (is_doubtful && heading.certainty != Certainty::Sure).then_some(Certainty::Possible);
            fits.then(|| Heading { certainty: lowered.unwrap_or(heading.certainty), ..heading })
        };
        Header { table, headings: (0..table.width()).map(heading).collect(), taken: Vec::new() }
    }

    /// Notes the cells that a separator has pushed out of their column.
    fn check(&self, inquiry: &mut Inquiry<'_>) {
        let header = self.table.header;
        for row in self.table.body.iter().filter(|row| row.length > header.length) {
            if let Some((_, stray)) = row.filled().find(|&(at, _)| at >= header.cells.len()) {
                let fault = Fault::unreadable(msg!("csv-stray-cell", text = cells::excerpt(&stray.text)));
                inquiry.faults.push(fault.hint(msg!("csv-stray-cell-hint")).at(stray.span));
            }
        }
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.headings.len()).filter(|at| !self.taken.contains(at))
    }

    /// The free columns whose headings most surely mean `column`, and how surely.
    fn claims(&self, column: Column) -> (Vec<usize>, Option<Certainty>) {
        let claim = |at: usize| self.headings[at].filter(|it| it.column == column).map(|it| it.certainty);
        let best = self.free().filter_map(claim).max();
        (self.free().filter(|&at| best.is_some() && claim(at) == best).collect(), best)
    }

    /// A column that the table may lack.
    fn take(&mut self, column: Column, inquiry: &mut Inquiry<'_>) -> Option<(usize, Heading)> {
        let at = match self.claims(column).0[..] {
            [] => None,
            [at] => Some(at),
            ref several => self.ask(column, several, inquiry).flatten(),
        }?;
        self.taken.push(at);
        Some((at, self.headings[at]?))
    }

    /// A column that every army has. With no clear heading, any that holds the right things is offered.
    fn need(&mut self, column: Column, inquiry: &mut Inquiry<'_>) -> Result<usize, Unread> {
        let table = self.table;
        let (mut offered, certainty) = self.claims(column);
        let is_doubtful = certainty.is_none_or(|certainty| certainty == Certainty::Possible);
        if is_doubtful {
            let is_rival = |&at: &usize| {
                self.headings[at].is_none()
                    && table.mostly(at, |cell| holds(column, cell))
                    && !(certainty.is_some() && table.counts_rows(at))
            };
            offered.extend(self.free().filter(is_rival));
        }
        // A row's number stands first, and is not always in order.
        let is_first = |at: usize| self.taken.iter().all(|&name| at < name);
        let may_number_rows = |at: usize| table.counts_rows(at) || (is_first(at) && self.is_numeric(at));
        let chosen = match offered[..] {
            [] => Some(None),
            [at] if certainty.is_some() && !(is_doubtful && may_number_rows(at)) => Some(Some(at)),
            _ => self.ask(column, &offered, inquiry),
        };
        let at = inquiry.settle(chosen)?.ok_or_else(|| {
            let missing = Fault::unreadable(msg!("csv-missing-column", column = column.sure().typed(table.lang())));
            missing.hint(msg!("csv-header-hint")).at(table.header.span)
        })?;
        self.taken.push(at);
        Ok(at)
    }

    fn is_numeric(&self, at: usize) -> bool {
        self.table.mostly(at, |cell| figure::number(cell).is_some())
    }

    /// Asks which of `offered` is the column, if any is.
    fn ask(&self, column: Column, offered: &[usize], inquiry: &mut Inquiry<'_>) -> Option<Option<usize>> {
        let table = self.table;
        let choice = |&at: &usize| {
            let samples: Vec<String> = table.cells(at).take(SAMPLES).map(|cell| cells::excerpt(&cell.text)).collect();
            let meaning = msg!("choice-column", column = table.label(at), samples = samples.join("; "));
            (cells::letter(at), meaning, Some(at))
        };
        let none = ("none".to_owned(), msg!("choice-no-column"), None);
        let cause = match offered {
            [at] if self.headings[*at].is_some() => msg!("ask-row-numbers", column = table.label(*at)),
            _ => msg!("ask-column", meant = Message::of("column", column)),
        };
        let hint = msg!("ask-column-hint", heading = column.sure().typed(table.lang()));
        let topic = format!("{}-column", column.id());
        inquiry.ask(&topic, table.doubt(offered[0], cause).hint(hint), offered.iter().map(choice).chain([none]))
    }
}

/// Whether a cell could stand in one of the columns that every army has.
fn holds(column: Column, cell: &str) -> bool {
    match column {
        Column::Men => figure::men(cell).or_else(|| figure::size(cell)).is_some(),
        Column::Cr => Cr::is_plausible(cell),
        _ => cell.chars().any(char::is_alphabetic),
    }
}
