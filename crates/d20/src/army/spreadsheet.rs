//! Reads an army from CSV, as spreadsheets save it: any separator, a title above the header, blank rows and columns.

use gunbai_core::mend::Mended;
use gunbai_core::sheet::LONGEST_NAME;
use gunbai_core::{Fault, Faults, Keyword, Lang, Message, Name, Span, fault, keywords, msg, notation, text};

use super::cells::{self, Cell, Row};
use super::{Army, Cr, MOST_ACR, MOST_MEN, MOST_PRICE, MOST_UNITS, Trait, Unit, check_count, figure, settle_cr};
use crate::notation::{Term, language_of};

/// A row with this many known headings is the header.
const FEWEST_HEADINGS: usize = 2;
/// A word that is this like a heading is taken for a slip.
const SLIP: f64 = 0.75;
/// A row with one of these names would count the army twice.
const TOTALS: [&str; 8] = ["total", "totals", "grand total", "sum", "итого", "итог", "всего", "сумма"];

keywords! {
    pub enum Column { Name = "name", Men = "men", Cr = "cr", Modifiers = "modifiers", Acr = "acr", Price = "price", Notes = "notes" }
}

impl Term for Column {
    fn phrases(self) -> &'static str {
        match self {
            Column::Name => "name|название|unit|unit name|отряд|подразделение|имя|название отряда",
            Column::Men => "men|численность|count|size|number|количество|кол во|число|бойцов|человек",
            Column::Cr => "cr|cr|challenge rating|ко|класс опасности|опасность",
            Column::Modifiers => "modifiers|особенности|modifier|traits|gear|модификаторы|снаряжение|свойства",
            Column::Acr => "acr|acr",
            Column::Price => "price|цена|cost|стоимость",
            Column::Notes => "notes|заметки|note|comment|comments|примечание|примечания|комментарий",
        }
    }
}

impl Column {
    fn of(cell: &Cell) -> Option<Column> {
        let heading = notation::words(&cell.text).join(" ");
        Column::ALL.iter().copied().find(|column| column.phrases().split('|').any(|phrase| phrase == heading))
    }

    /// Whether an unknown column could be meant as this one, so that passing it over would change the army unseen.
    fn may_be<'a>(self, heading: &Cell, cells: impl Iterator<Item = &'a Cell>) -> bool {
        let is_near = |word: &String| self.phrases().split('|').any(|phrase| text::likeness(word, phrase) >= SLIP);
        let lists_traits = |cell: &Cell| {
            let mut traits = Vec::new();
            Trait::read_list(&cell.text, &mut traits).is_ok() && !traits.is_empty()
        };
        let heading: String = heading.text.chars().take(LONGEST_NAME).collect();
        notation::words(&heading).iter().any(is_near)
            || (self == Column::Modifiers && cells.into_iter().any(lists_traits))
    }
}

fn headings(row: &Row) -> usize {
    row.cells.iter().filter_map(Column::of).count()
}

pub fn read(source: &str) -> Result<Army, Faults> {
    let split = |separator: u8| {
        let file = Mended::untouched(source).patched(|source| cells::straight_quotes(source, separator.into()));
        let (rows, excess) = cells::rows(file.text(), separator);
        (rows, excess, file)
    };
    // The separator is the one that makes the best header. With none, one that makes too many cells says why.
    let tables = [b'|', b'\t', b';', b','].map(split);
    let best = tables.iter().max_by_key(|(rows, excess, _)| match rows.iter().map(headings).max() {
        Some(headings @ FEWEST_HEADINGS..) => (headings, false),
        _ => (0, excess.is_some()),
    });
    let (rows, excess, file) = best.unwrap_or(&tables[0]);
    let army = excess.clone().map_or_else(|| read_table(file.text(), rows), |fault| Err(fault.into()));
    army.map_err(|faults| file.blame(faults))
}

fn read_table(source: &str, rows: &[Row]) -> Result<Army, Faults> {
    let Some(at) = rows.iter().position(|row| headings(row) >= FEWEST_HEADINGS) else {
        return Err(Fault::unreadable(msg!("csv-no-header")).hint(msg!("csv-header-hint")).into());
    };
    let (titles, header, body) = (&rows[..at], &rows[at], &rows[at + 1..]);
    let mut faults = Faults::new();
    let columns = read_header(header, body, &mut faults);
    if !faults.is_empty() {
        return Err(faults);
    }
    // A unit above the header would otherwise pass for a title and be lost.
    let men = columns.iter().position(|&column| column == Some(Column::Men));
    let is_unit = |row: &&Row| {
        row.filled().count() > 2
            && row.filled().any(|(at, cell)| Some(at) == men && figure::whole(&cell.text).is_some())
    };
    faults.extend(titles.iter().filter(is_unit).map(|row| Fault::unreadable(msg!("csv-above-header")).at(row.span)));
    faults.extend(check_count(body.len()).err().map(|fault| fault.at(header.span)));
    let title = titles
        .iter()
        .filter_map(|row| row.filled().next())
        .find(|(_, cell)| !text::fold(&cell.text).starts_with("sep="));
    let name = title.map(|(_, cell)| as_name(&cell.text).chars().take(LONGEST_NAME).collect::<String>());
    let name = name.map(|name| Name::same(name.trim_end()));
    let units = body.iter().take(MOST_UNITS).filter_map(|row| read_unit(source, &columns, row, &mut faults)).collect();
    fault::unless(faults, Army { name, units })
}

/// The column under each heading. One of the user's own counts as notes, and so does a margin before the first.
fn read_header(header: &Row, body: &[Row], faults: &mut Faults) -> Vec<Option<Column>> {
    let lang = header.filled().map(|(_, cell)| language_of(&cell.text)).max().unwrap_or(Lang::En);
    let mut columns: Vec<Option<Column>> = header.cells.iter().map(Column::of).collect();
    let is_absent = |column: &Column| *column != Column::Notes && !columns.contains(&Some(*column));
    let absent: Vec<Column> = Column::ALL.iter().copied().filter(is_absent).collect();
    columns.iter_mut().take(header.filled().next().map_or(0, |(at, _)| at)).for_each(|it| *it = Some(Column::Notes));
    for (at, cell) in header.filled() {
        let under = || body.iter().take(MOST_UNITS).filter_map(move |row| row.cells.get(at));
        let fault = match columns[at] {
            None => absent.iter().find(|column| column.may_be(cell, under())).map(|meant| {
                let (meant, notes) = (meant.typed(lang), Column::Notes.typed(lang));
                Fault::unreadable(msg!("csv-unknown-column", column = &cell.text, meant = meant)).hint(msg!(
                    "csv-unknown-column-hint",
                    meant = meant,
                    notes = notes
                ))
            }),
            Some(Column::Notes) => None,
            column => columns[..at]
                .contains(&column)
                .then(|| Fault::unreadable(msg!("csv-column-twice", column = &cell.text))),
        };
        faults.extend(fault.map(|fault| fault.at(cell.span)));
        columns[at].get_or_insert(Column::Notes);
    }
    for column in [Column::Name, Column::Men, Column::Cr].into_iter().filter(|&column| !columns.contains(&Some(column)))
    {
        let missing = Fault::unreadable(msg!("csv-missing-column", column = column.typed(lang)));
        faults.push(missing.hint(msg!("csv-header-hint")).at(header.span));
    }
    columns
}

fn read_unit(source: &str, columns: &[Option<Column>], row: &Row, faults: &mut Faults) -> Option<Unit> {
    let sound = faults.len();
    let column = |at: usize| columns.get(at).copied().flatten();
    let cell = |wanted: Column| row.filled().find(|&(at, _)| column(at) == Some(wanted)).map(|(_, cell)| cell);
    if let Some(total) =
        cell(Column::Name).filter(|cell| TOTALS.contains(&notation::words(&cell.text).join(" ").as_str()))
    {
        faults.push(Fault::unreadable(msg!("csv-total-row")).hint(msg!("csv-total-row-hint")).at(total.span));
        return None;
    }
    if let Some((_, stray)) = row.filled().find(|&(at, _)| column(at).is_none()) {
        let fault = Fault::unreadable(msg!("csv-stray-cell", text = &stray.text)).hint(msg!("csv-stray-cell-hint"));
        faults.push(fault.at(stray.span));
    }
    let mut number = |column: Column, least: u64, most: u64| {
        let cell = cell(column)?;
        let number = figure::whole(&cell.text).filter(|number| (least..=most).contains(number));
        let wrong = msg!(
            "csv-bad-number",
            column = Message::of("column", column),
            text = &cell.text,
            least = least,
            most = most
        );
        faults.extend(number.is_none().then(|| Fault::unreadable(wrong).at(cell.span)));
        number
    };
    let men = number(Column::Men, 1, MOST_MEN.into());
    let (acr, price) = (number(Column::Acr, 0, MOST_ACR.into()), number(Column::Price, 0, MOST_PRICE.unsigned_abs()));
    for column in [Column::Name, Column::Men].into_iter().filter(|&column| cell(column).is_none()) {
        faults.push(Fault::unreadable(msg!("csv-empty-cell", column = Message::of("column", column))).at(row.span));
    }
    if let Some(long) = cell(Column::Name).filter(|cell| as_name(&cell.text).chars().count() > LONGEST_NAME) {
        faults.push(Fault::unreadable(msg!("want-name", most = LONGEST_NAME)).at(long.span));
    }
    let traits = cell(Column::Modifiers).map_or(Some(Vec::new()), |cell| read_traits(source, cell, faults));
    let cr = cell(Column::Cr).map(|cell| Cr::read(&cell.text).map_err(|fault| fault.at(cell.span))).transpose();
    let cr = cr.map_err(|fault| faults.push(fault)).ok()?;
    let traits = traits?;
    let cr = settle_cr(cr, &traits).map_err(|fault| faults.push(fault.at(row.span))).ok()?;
    let unit = Unit { name: Name::same(&as_name(&cell(Column::Name)?.text)), men: men? as u32, cr, traits, acr, price };
    (faults.len() == sound).then_some(unit)
}

fn read_traits(source: &str, cell: &Cell, faults: &mut Faults) -> Option<Vec<Trait>> {
    let mut traits = Vec::new();
    if ["none", "нет"].contains(&text::fold(&cell.text).as_str()) {
        return Some(traits);
    }
    let Err(found) = Trait::read_list(&cell.text, &mut traits) else { return Some(traits) };
    let exact = source.get(cell.span.start..cell.span.end) == Some(&cell.text);
    let place = |span: Span| Span::from(cell.span.start + span.start..cell.span.start + span.end);
    faults.extend(
        found.into_iter().map(|fault| Fault { span: fault.span.filter(|_| exact).map(place), ..fault }.at(cell.span)),
    );
    None
}

/// Whether a name begins as a formula does, or would if apostrophes were taken off it.
pub fn needs_apostrophe(name: &str) -> bool {
    name.trim_start_matches('\'').starts_with(text::FORMULA_SIGNS)
}

/// The name on one line, without the apostrophe that kept it from being a formula.
fn as_name(cell: &str) -> String {
    text::one_line(cell.strip_prefix('\'').filter(|rest| needs_apostrophe(rest)).unwrap_or(cell))
}
