//! Reads one row as a unit.

use gunbai_core::toml_file::LONGEST_NAME;
use gunbai_core::{Fault, Faults, Lang, Message, Name, Span, msg, text};

use super::cells::{self, Cell, Row};
use super::gear::{self, Gear};
use super::headings::Column;
use super::layout::Layout;
use super::{rows, stated};
use crate::army::question::{Inquiry, Unread};
use crate::army::{Cr, MOST_MEN, Unit, figure, settle_cr};

/// A unit as it is typed into a form, which takes all that a table's cells do.
pub struct TypedUnit<'a> {
    pub name: &'a str,
    pub men: &'a str,
    pub cr: &'a str,
    pub modifiers: &'a str,
    pub acr: &'a str,
    pub price: &'a str,
}

impl TypedUnit<'_> {
    pub fn read(&self) -> Result<Unit, Faults> {
        let cell = |text: &str| Cell { text: text::visible(text).trim().to_owned(), span: Span::default() };
        let cells = Vec::from([self.name, self.men, self.cr, self.modifiers, self.acr, self.price].map(cell));
        let row = Row { length: cells.len(), cells, line: 1, span: Span::default() };
        let layout = Layout {
            name: 0,
            men: 1,
            cr: 2,
            level: None,
            gear: vec![(3, Gear::Modifiers)],
            acr: Some((4, Column::Acr.sure())),
            price: Some((5, Column::Price.sure())),
        };
        let mut inquiry = Inquiry::default();
        let mut units = Vec::from_iter(read("", &layout, &row, &mut inquiry).map(|unit| (&row, unit)));
        stated::apply(&layout, Lang::En, &mut units, &mut inquiry);
        inquiry.settle(units.pop().map(|(_, unit)| unit)).map_err(Unread::into_faults)
    }
}

/// The unit, as yet with no ACR or price of its own.
pub(super) fn read(source: &str, layout: &Layout, row: &Row, inquiry: &mut Inquiry<'_>) -> Option<Unit> {
    let need = |column: Column, at: usize| {
        let empty = || Fault::unreadable(msg!("csv-empty-cell", column = Message::of("column", column))).at(row.span);
        row.cell(at).ok_or_else(empty)
    };
    let name = need(Column::Name, layout.name).and_then(read_name);
    let men = need(Column::Men, layout.men).and_then(|cell| read_men(cell, inquiry));
    let cr = row.cell(layout.cr).map(|cell| read_cr(cell, layout.level.and_then(|at| row.cell(at)))).transpose();
    let traits = gear::read(source, layout, row).map_err(|faults| inquiry.faults.extend(faults)).ok();
    let mut note = |fault: Fault| inquiry.faults.push(fault);
    let name = name.map_err(&mut note).ok();
    let men = men.map_err(&mut note).ok();
    let cr = cr.map_err(&mut note).ok()?;
    let traits = traits?;
    let cr = settle_cr(cr, &traits).map_err(|fault| note(fault.at(row.span))).ok()?;
    Some(Unit { name: name?, men: men?, cr, traits, acr: None, price: None })
}

fn read_name(cell: &Cell) -> Result<Name, Fault> {
    let name = as_name(&cell.text);
    match name.chars().count() {
        1..=LONGEST_NAME => Ok(Name::same(&name)),
        _ => Err(Fault::unreadable(msg!("want-name", most = LONGEST_NAME)).at(cell.span)),
    }
}

fn read_men(cell: &Cell, inquiry: &mut Inquiry<'_>) -> Result<u32, Fault> {
    let size = figure::size(&cell.text);
    if let Some(men) = size {
        inquiry.remark(msg!("read-size", word = cells::excerpt(&cell.text), men));
    }
    let men = size.or_else(|| figure::men(&cell.text)).and_then(|men| u32::try_from(men).ok());
    men.filter(|men| (1..=MOST_MEN).contains(men)).ok_or_else(|| bad_number(Column::Men, cell, 1, MOST_MEN.into()))
}

fn read_cr(cell: &Cell, level: Option<&Cell>) -> Result<Cr, Fault> {
    let typed = level.map_or_else(|| cell.text.clone(), |level| format!("{} {}", cell.text, level.text));
    Cr::read(&typed).map_err(|fault| fault.at(cell.span))
}

pub(super) fn bad_number(column: Column, cell: &Cell, least: u64, most: u64) -> Fault {
    let wrong = msg!("csv-bad-number", column = Message::of("column", column), least, most);
    Fault::unreadable(wrong.with("text", cells::excerpt(&cell.text))).at(cell.span)
}

/// Whether a name would be taken for a formula, a total or a blank, or would if apostrophes were taken off it.
pub fn needs_apostrophe(name: &str) -> bool {
    let name = name.trim_start_matches('\'');
    name.starts_with(text::FORMULA_SIGNS) || rows::is_like_total(name) || (cells::is_blank(name) && !name.is_empty())
}

/// The name on one line, without the apostrophe that kept it a name.
pub(super) fn as_name(cell: &str) -> String {
    let name = text::one_line(cell);
    name.strip_prefix('\'').filter(|rest| needs_apostrophe(rest)).map_or_else(|| name.clone(), str::to_owned)
}
