//! Turns the sheets of an .xlsx or .ods workbook into CSV, with a line for each row, to be read as any table is.

mod ods;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, Ods, Reader, SheetType, SheetVisible, Xlsx};
use gunbai_core::{Fault, msg, text};
use zip::ZipArchive;

pub const SEPARATOR: u8 = b';';

/// A workbook is packed, so a small file may hold any amount. All its parts together may have this many bytes.
const LARGEST_UNPACKED: u64 = 8 * 1024 * 1024;
/// Any number of cells may share one text. All the sheets together may have this many bytes as CSV.
const LONGEST_TEXT: usize = 2 * 1024 * 1024;
const MOST_SHEETS: usize = 32;

const ZIP_MARK: &[u8] = b"PK\x03\x04";
/// What .xls files begin with, and any of Excel's that has a password.
const COMPOUND_MARK: &[u8] = b"\xd0\xcf\x11\xe0";

#[derive(Default)]
pub struct Sheet {
    /// Counted from 1.
    pub number: usize,
    pub name: String,
    pub is_hidden: bool,
    pub text: String,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_MARK) || bytes.starts_with(COMPOUND_MARK)
}

fn too_large() -> Fault {
    let limit = LARGEST_UNPACKED / 1024 / 1024;
    Fault::unreadable(msg!("workbook-too-large", sheets = MOST_SHEETS, limit)).hint(msg!("workbook-copy-hint"))
}

fn unreadable<E>(_: E) -> Fault {
    Fault::unreadable(msg!("workbook-unreadable")).hint(msg!("workbook-save-hint"))
}

/// The sheets that have anything in them.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    if bytes.starts_with(COMPOUND_MARK) {
        return Err(Fault::unreadable(msg!("workbook-old")).hint(msg!("workbook-save-hint")));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let largest_part = check_unpacked(&mut archive)?;
    let mut budget = Budget(LONGEST_TEXT);
    let Ok(content) = archive.by_name("content.xml") else {
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        // Each sheet is unpacked anew, and all may name the one part.
        if largest_part * book.sheets_metadata().len() as u64 > 8 * LARGEST_UNPACKED {
            return Err(too_large());
        }
        return each_sheet(&mut book, |book, _, name| xlsx_sheet(book, name, &mut budget));
    };
    let merged = ods::survey(content)?;
    let mut book = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    each_sheet(&mut book, |book, index, name| {
        let range = book.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, value) in range.used_cells() {
            grid.put((top + row as u32, left + column as u32), value, &mut budget)?;
        }
        grid.into_csv(merged.get(index).map_or(&[], Vec::as_slice), &mut budget)
    })
}

/// Unpacks every part, to nowhere: the sizes that an archive declares may be false. Gives the largest one's.
fn check_unpacked(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<u64, Fault> {
    let mut left = LARGEST_UNPACKED;
    let mut largest = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
        largest = largest.max(size);
    }
    Ok(largest)
}

fn each_sheet<'a, B: Reader<Cursor<&'a [u8]>>>(
    book: &mut B,
    mut text_of: impl FnMut(&mut B, usize, &str) -> Result<String, Fault>,
) -> Result<Vec<Sheet>, Fault> {
    let listed = book.sheets_metadata().to_vec();
    if listed.len() > MOST_SHEETS {
        return Err(too_large());
    }
    let mut sheets = Vec::new();
    for (index, sheet) in listed.iter().enumerate().filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet) {
        let text = text_of(book, index, &sheet.name)?;
        let name: String = text::one_line(&sheet.name).chars().take(gunbai_core::toml_file::LONGEST_NAME).collect();
        let name = if name.is_empty() { (index + 1).to_string() } else { name.trim_end().to_owned() };
        let is_hidden = sheet.visible != SheetVisible::Visible;
        sheets.extend((!text.is_empty()).then_some(Sheet { number: index + 1, name, is_hidden, text }));
    }
    Ok(sheets)
}

/// Cell by cell, since a range would take memory for all the space between two far corners.
fn xlsx_sheet(book: &mut Xlsx<Cursor<&[u8]>>, name: &str, budget: &mut Budget) -> Result<String, Fault> {
    let merged = book.merge_cells_by_sheet_name(name).map_err(unreadable)?;
    let mut cells = book.worksheet_cells_reader(name).map_err(unreadable)?;
    let mut grid = Grid::default();
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        grid.put(cell.get_position(), &cell.get_value().clone().into(), budget)?;
    }
    grid.into_csv(&merged, budget)
}

/// The bytes of text that the sheets may still take.
struct Budget(usize);

impl Budget {
    fn spend(&mut self, bytes: usize) -> Result<(), Fault> {
        self.0 = self.0.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }
}

/// The filled cells of a sheet, by row and column.
#[derive(Default)]
struct Grid(BTreeMap<(u32, u32), String>);

impl Grid {
    fn put(&mut self, place: (u32, u32), value: &Data, budget: &mut Budget) -> Result<(), Fault> {
        let text = shown(value);
        budget.spend(text.len())?;
        self.0.extend((!text.trim().is_empty()).then_some((place, text)));
        Ok(())
    }

    /// A cell that is merged down over several rows holds for each, as `mounted` beside three units does. A
    /// figure does not: it may be their sum.
    fn fill_down(&mut self, merged: &Dimensions, budget: &mut Budget) -> Result<(), Fault> {
        let (top, column) = merged.start;
        let is_shared = |text: &&String| merged.end.1 == column && !text.contains(char::is_numeric);
        let Some(text) = self.0.get(&merged.start).filter(is_shared).cloned() else { return Ok(()) };
        for row in (top..=merged.end.0).skip(1) {
            budget.spend(text.len() + size_of::<String>())?;
            self.0.insert((row, column), text.clone());
        }
        Ok(())
    }

    fn into_csv(mut self, merged: &[Dimensions], budget: &mut Budget) -> Result<String, Fault> {
        merged.iter().try_for_each(|merged| self.fill_down(merged, budget))?;
        let mut csv = String::new();
        let mut last = (0, 0);
        for ((row, column), text) in self.0 {
            let lines = (row - last.0) as usize;
            let separators = (column - if lines == 0 { last.1 } else { 0 }) as usize;
            budget.spend(lines + separators)?;
            csv.extend(std::iter::repeat_n('\n', lines).chain(std::iter::repeat_n(SEPARATOR.into(), separators)));
            // Another kind of break, so that a row stays one line and a fault has its row's number.
            let text = text.replace("\r\n", "\n").replace(['\n', '\r'], "\u{2028}");
            match text.contains([SEPARATOR.into(), '"']) {
                true => csv.extend(["\"", &text.replace('"', "\"\""), "\""]),
                false => csv.push_str(&text),
            }
            last = (row, column);
        }
        Ok(csv)
    }
}

/// A cell as text that reads as it was meant.
fn shown(value: &Data) -> String {
    match value {
        // A formula's 59.99999999999999 is 60. With four decimals or more, 1.125 cannot pass for 1,125.
        Data::Float(number) if number.is_finite() => {
            let text = format!("{number:.9}");
            let text = text.trim_end_matches('0').trim_end_matches('.');
            if text.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) {
                format!("{text}0")
            } else {
                text.to_owned()
            }
        }
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}
