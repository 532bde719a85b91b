//! Finds the tables among rows: each one's titles, header and body.

use gunbai_core::{Fault, Lang, Message, Name, msg, text};

use super::cells::{self, Cell, Row};
use super::headings::{Column, Heading};
use super::unit::as_name;
use crate::army::figure;
use crate::army::question::{Inquiry, Unread};
use crate::notation::language_of;

/// A row with fewer known headings is no header.
const FEWEST_HEADINGS: usize = 2;
const MOST_TABLES: usize = 20;

/// How like an army's header a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    SomeHeadings,
    MenAndCr,
}

pub struct UnitTable<'a> {
    pub titles: &'a [Row],
    pub header: &'a Row,
    pub body: &'a [Row],
}

/// The row's promise and its number of known headings, if it may be a header.
fn as_header(row: &Row) -> Option<(Promise, usize)> {
    let columns: Vec<Column> = row.filled().filter_map(|(_, cell)| Some(Heading::of(&cell.text)?.column)).collect();
    let is_whole = columns.contains(&Column::Men) && columns.contains(&Column::Cr);
    let promise = if is_whole { Promise::MenAndCr } else { Promise::SomeHeadings };
    (columns.len() >= FEWEST_HEADINGS).then_some((promise, columns.len()))
}

pub fn best_header(rows: &[Row]) -> Option<(Promise, usize)> {
    rows.iter().filter_map(as_header).max()
}

impl<'a> UnitTable<'a> {
    /// One table for the first of the best headers, and one for each time that it comes again with men and a CR.
    pub fn find(rows: &'a [Row]) -> Option<Vec<UnitTable<'a>>> {
        let promises: Vec<Option<Promise>> = rows.iter().map(|row| Some(as_header(row)?.0)).collect();
        let best = promises.iter().copied().max()??;
        // Of a header in two rows, the lower has the columns' own headings.
        let headers =
            (0..rows.len()).filter(|&at| promises[at] == Some(best) && promises.get(at + 1) != Some(&Some(best)));
        let headers: Vec<usize> = headers.take(if best == Promise::MenAndCr { usize::MAX } else { 1 }).collect();
        let mut tables = Vec::new();
        let mut start = 0;
        for (index, &header) in headers.iter().enumerate() {
            let end = match headers.get(index + 1) {
                Some(&next) => next - rows[header..next].iter().rev().take_while(|row| row.only().is_some()).count(),
                None => rows.len(),
            };
            tables.push(UnitTable {
                titles: &rows[start..header],
                header: &rows[header],
                body: &rows[header + 1..end],
            });
            start = end;
        }
        Some(tables)
    }

    /// The first row above the header that is a single cell.
    pub fn title(&self) -> Option<&'a Row> {
        self.titles.iter().find(|row| row.only().is_some() && !is_for_excel(row))
    }

    pub fn name(&self) -> Option<Name> {
        let title = self.title().and_then(Row::only).map(|cell| cells::excerpt(&as_name(&cell.text)));
        title.filter(|title| !title.is_empty()).map(|title| Name::same(&title))
    }

    /// The language to suggest headings in.
    pub fn lang(&self) -> Lang {
        self.header.filled().map(|(_, cell)| language_of(&cell.text)).max().unwrap_or(Lang::En)
    }

    pub fn width(&self) -> usize {
        self.body.iter().map(|row| row.cells.len()).fold(self.header.cells.len(), usize::max)
    }

    /// The filled cells under a heading.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &'a Cell> + use<'a> {
        self.body.iter().filter(|row| row.only().is_none()).filter_map(move |row| row.cell(column))
    }

    /// Whether most of a column is what `fits`. Not all of it need be, because of totals and slips.
    pub fn mostly(&self, column: usize, fits: impl Fn(&str) -> bool) -> bool {
        self.cells(column).filter(|cell| fits(&cell.text)).count() * 2 > self.cells(column).count()
    }

    /// Whether a column counts 1, 2, 3 down the rows, from wherever it starts.
    pub fn counts_rows(&self, column: usize) -> bool {
        let numbers: Vec<u64> = self.cells(column).filter_map(|cell| figure::men(&cell.text)).collect();
        numbers.len() > 1 && numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
    }

    /// A column by its heading or, with none, by its letter.
    pub fn label(&self, column: usize) -> Message {
        match self.header.cell(column) {
            Some(heading) => msg!("label-heading", heading = cells::excerpt(&heading.text)),
            None => msg!("label-letter", letter = cells::letter(column)),
        }
    }

    /// A fault at a column's heading or, with none, at its first cell.
    pub fn doubt(&self, column: usize, message: Message) -> Fault {
        let cell = self.header.cell(column).or_else(|| self.cells(column).next());
        Fault::unreadable(message).at(cell.map_or(self.header.span, |cell| cell.span))
    }
}

/// The line that tells Excel the separator.
pub fn is_for_excel(row: &Row) -> bool {
    row.only().is_some_and(|cell| text::fold(&cell.text).starts_with("sep="))
}

/// The tables that make the army, of which there is at least one. Several may be its parts, or different armies.
pub fn choose<'a>(mut tables: Vec<UnitTable<'a>>, inquiry: &mut Inquiry<'_>) -> Result<Vec<UnitTable<'a>>, Unread> {
    let Some(second) = tables.get(1) else { return Ok(tables) };
    if let Some(excess) = tables.get(MOST_TABLES) {
        return Err(Fault::unreadable(msg!("csv-too-many-tables", most = MOST_TABLES)).at(excess.header.span).into());
    }
    let one = |(index, table): (usize, &UnitTable<'_>)| {
        let first = table.title().or(table.body.first()).and_then(|row| row.filled().next());
        let first = first.map(|(_, cell)| cells::excerpt(&cell.text)).unwrap_or_default();
        ((index + 1).to_string(), msg!("choice-table", number = index + 1, first), index..index + 1)
    };
    let all = ("all".to_owned(), msg!("choice-all-tables"), 0..tables.len());
    let doubt = Fault::unreadable(msg!("ask-table")).at(second.header.span);
    let chosen = inquiry.ask("table", doubt, tables.iter().enumerate().map(one).chain([all]));
    let chosen = inquiry.settle(chosen)?;
    Ok(tables.drain(chosen).collect())
}
