//! Reads the field: its cells drawn as text, and what lies on its edges.

use std::iter::{repeat, successors};
use std::ops::RangeInclusive;

use gunbai_core::toml_file::{Table, Value};
use gunbai_core::{Fault, Keyword, Span, msg, notation, text};

use crate::Rule;
use crate::field::{Drawing, Edge, Feature, Field, Ground, River};
use crate::geometry::{Cell, Facing};
use crate::notation::vocabulary::FACINGS;

pub const WIDEST: i8 = crate::field::WIDEST as i8;
pub const TALLEST: i8 = crate::field::TALLEST as i8;
pub const WIDTHS: RangeInclusive<usize> = 4..=WIDEST as usize;
pub const HEIGHTS: RangeInclusive<usize> = 1..=TALLEST as usize;

const USUAL_WIDTH: usize = 9;
const USUAL_HEIGHT: usize = 8;

/// §F1: with no map, 9 by 8 of open ground.
pub fn read(table: Option<&Table<'_>>) -> Option<Field> {
    let ground = vec![Ground::Open; USUAL_WIDTH * USUAL_HEIGHT];
    let open = Drawing { width: USUAL_WIDTH as i8, height: USUAL_HEIGHT as i8, ground, edges: Vec::new() };
    let Some(table) = table else { return Some(open.into()) };
    let lists: Vec<_> = Feature::ALL.iter().map(|&feature| (feature, table.list(feature.id()))).collect();
    let mut drawing = table.get("map").map_or(Some(open), read_map)?;

    let bare = Field::from(drawing.clone());
    let mut placed = Vec::new();
    for (feature, value) in
        lists.into_iter().flat_map(|(feature, values)| values.into_iter().map(move |value| (feature, value)))
    {
        let edges = value.text().and_then(|run| value.accept(read_run(&bare, feature, run))).unwrap_or_default();
        placed.extend(edges.into_iter().map(|edge| (edge, value)));
    }
    drawing.edges = placed.iter().map(|&(edge, _)| edge).collect();
    drawing.edges.sort_by_key(|edge| (edge.feature, edge.cell, edge.side));
    drawing.edges.dedup();
    let field = Field::from(drawing);
    for (Edge { cell, side, feature }, value) in placed {
        let fault = match (feature, field.between(cell, side).river) {
            (Feature::Bridge, River::None) => Fault::illegal(Rule::G11, msg!("scenario-bridge-dry", cell)),
            (Feature::Ford, River::None | River::Shallow) => Fault::illegal(Rule::G10, msg!("scenario-ford-dry", cell)),
            (Feature::Cliff, _) if !field.drawn(cell).is_hill() => {
                Fault::illegal(Rule::G2, msg!("scenario-cliff-flat", cell))
            }
            _ => continue,
        };
        value.refuse::<()>(fault);
    }
    Some(field)
}

/// A line's cells, one letter each, with their offsets. Spaces, row numbers and a heading of column letters are only
/// for the eye.
fn row(line: &str) -> Option<Vec<(usize, char)>> {
    let cells: Vec<_> =
        line.char_indices().filter(|(_, letter)| !letter.is_whitespace() && !letter.is_ascii_digit()).collect();
    let is_heading = cells.iter().zip('a'..).all(|(&(_, letter), column)| latin(letter) == Some(column));
    (!is_heading).then_some(cells)
}

fn ground(letter: char) -> Option<Ground> {
    Ground::ALL.iter().copied().find(|ground| Some(ground.letter().to_ascii_lowercase()) == latin(letter))
}

/// The letters of any map, for an editor to show. A faulty one is padded or cut to a size that can be drawn, and keeps
/// its unknown letters.
pub fn sketch_map(text: &str) -> Vec<Vec<char>> {
    let mut rows: Vec<_> = text.lines().filter_map(row).take(*HEIGHTS.end()).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(USUAL_WIDTH).clamp(*WIDTHS.start(), *WIDTHS.end());
    if rows.is_empty() {
        rows.resize(USUAL_HEIGHT, Vec::new());
    }
    let spelt = |&(_, letter): &(usize, char)| ground(letter).map_or(letter, Ground::letter);
    rows.iter().map(|row| row.iter().map(spelt).chain(repeat(Ground::Open.letter())).take(width).collect()).collect()
}

fn read_map(map: Value<'_>) -> Option<Drawing> {
    let text = map.text()?;
    // Where the text starts in the file, unless escapes make the two differ.
    let origin = map.typed().find(text).map(|offset| map.span().start + offset);
    let span = |offset: usize, length: usize| {
        origin.map_or(map.span(), |origin| Span::from(origin + offset..origin + offset + length))
    };
    let mut rows: Vec<Vec<Option<Ground>>> = Vec::new();
    let mut offset = 0;
    let mut even = true;
    for line in text.split_inclusive('\n') {
        let start = offset;
        offset += line.len();
        let Some(cells) = row(line) else { continue };
        let whole = span(start, line.trim_end().len());
        if cells.len() > *WIDTHS.end() || rows.len() == *HEIGHTS.end() {
            return map.refuse(wrong_size().at(whole));
        }
        if let Some(first) = rows.first().filter(|first| first.len() != cells.len()) {
            let ragged = msg!("scenario-row-length", cells = cells.len(), first = first.len());
            map.refuse::<()>(Fault::unreadable(ragged).at(whole));
            even = false;
        }
        let read = |&(at, letter): &(usize, char)| {
            let unknown = || Fault::unreadable(msg!("scenario-ground-unknown", letter = letter.to_string()));
            let place = span(start + at, letter.len_utf8());
            ground(letter).or_else(|| map.refuse(unknown().hint(msg!("scenario-ground-hint")).at(place)))
        };
        rows.push(cells.iter().map(read).collect());
    }
    let width = rows.first().map_or(0, Vec::len);
    let height = rows.len();
    if !WIDTHS.contains(&width) || !HEIGHTS.contains(&height) {
        return map.refuse(wrong_size());
    }
    let ground = rows.concat().into_iter().map(|ground| ground.unwrap_or(Ground::Open)).collect();
    even.then_some(Drawing { width: width as i8, height: height as i8, ground, edges: Vec::new() })
}

fn wrong_size() -> Fault {
    let narrowest = *WIDTHS.start();
    let widest = *WIDTHS.end();
    let tallest = *HEIGHTS.end();
    Fault::illegal(Rule::F1, msg!("scenario-field-size", narrowest, widest, tallest))
}

/// A letter of the map in lower case, and in Latin if it only looks so.
fn latin(letter: char) -> Option<char> {
    text::fold(&letter.to_string()).chars().next().map(|letter| text::latin_twin(letter).unwrap_or(letter))
}

/// `E4 east`, or a straight run of cells: `E1-E8 east`. They may lie off the field.
pub fn parse_run(run: &str) -> Option<(Vec<Cell>, Facing)> {
    let words = notation::words(run);
    let (side, cells) = words.split_last()?;
    let (_, side) = FACINGS.into_iter().step_by(2).find(|(names, _)| names.split('|').any(|name| name == side))?;
    let (first, last) = match cells.iter().map(|word| Cell::parse(word)).collect::<Option<Vec<Cell>>>()?[..] {
        [cell] => (cell, cell),
        [first, last] if first.x == last.x || first.y == last.y => (first, last),
        _ => return None,
    };
    Some((successors(Some(first), |&cell| (cell != last).then(|| cell.step(first.toward(last)))).collect(), side))
}

fn read_run(field: &Field, feature: Feature, run: &str) -> Result<Vec<Edge>, Fault> {
    let unreadable = || Fault::unreadable(msg!("scenario-edge-form")).hint(msg!("scenario-edge-hint"));
    let (cells, side) = parse_run(run).ok_or_else(unreadable)?;
    if let Some(&cell) = cells.first().into_iter().chain(cells.last()).find(|&&cell| !field.contains(cell)) {
        return Err(field.beyond(cell));
    }
    Ok(cells.into_iter().map(|cell| Edge { cell, side, feature }).collect())
}

/// §F3: by default all rows but the top and the bottom.
pub fn zone_rows(table: Option<&Table<'_>>, field: Option<&Field>) -> RangeInclusive<i8> {
    let height = field.map_or(TALLEST, Field::height);
    let given = table.and_then(|table| table.get("zone_rows")).and_then(|rows| {
        match rows.list().into_iter().map(|row| row.number(1..=height)).collect::<Option<Vec<i8>>>()?[..] {
            [first, last] if first <= last => Some(first - 1..=last - 1),
            _ => rows.refuse(Fault::unreadable(msg!("scenario-rows-form"))),
        }
    });
    given.unwrap_or(if height > 2 { 1..=height - 2 } else { 0..=height - 1 })
}
