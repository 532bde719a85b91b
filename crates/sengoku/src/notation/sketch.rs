//! A decision that is still being written: read as far as it can be, and changed a row at a time.

use gunbai_core::{Fault, Faults, Lang, Side, Span, msg, notation};

use super::names::Names;
use super::{Item, Statement, Subject, declaration, deployment, orders, statements, writing};
use crate::command::Queue;
use crate::order::{Entry, Orders};
use crate::unit::UnitId;
use crate::view::View;

/// A statement, or a line that holds none, such as a title.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// As it was typed, less its number in the list.
    pub text: String,
    /// More than one only beside a fault, since a sound statement is split into a row for each.
    pub items: Vec<Item>,
    /// They point into the text that was read.
    pub faults: Faults,
}

impl Row {
    pub fn subjects(&self) -> Vec<Subject> {
        self.items.iter().flat_map(Item::subjects).collect()
    }

    /// Those that it places or orders.
    pub fn units(&self) -> Vec<UnitId> {
        let unit = |subject| if let Subject::Unit(id) = subject { Some(id) } else { None };
        self.subjects().into_iter().filter_map(unit).collect()
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.items.iter().find_map(|item| if let Item::Entry(entry) = item { Some(entry) } else { None })
    }
}

/// A change leaves every other row as it was typed. Read [`Sketch::text`] again to see what the rows then mean.
#[derive(Clone)]
pub struct Sketch<'v, 'a> {
    pub view: &'v View<'a>,
    pub side: Side,
    lang: Lang,
    pub rows: Vec<Row>,
    /// What is missing, and so belongs to no row.
    pub faults: Faults,
}

impl<'v, 'a> Sketch<'v, 'a> {
    /// Whatever is added is written in `lang`.
    pub fn read(view: &'v View<'a>, text: &str, lang: Lang) -> Result<Sketch<'v, 'a>, Faults> {
        let side = view.side().ok_or_else(|| Fault::refused(msg!("referee-gives-no-orders")))?;
        let (lines, names) = (notation::lines(text)?, Names { view, side });
        let all = statements(&names, text, &lines);
        let (whole, parts): (Vec<_>, Vec<_>) =
            all.iter().cloned().partition(|statement| declaration(&names, statement.clone()).is_some());
        let (items, faults) = if view.state().turn == 0 {
            let (_, items, faults) = deployment::gather(&names, parts);
            (items, faults)
        } else {
            let (_, items, faults) = orders::gather(&names, parts);
            (items, faults)
        };

        let mut sketch = Sketch { view, side, lang, rows: Vec::new(), faults: Vec::new() };
        let mut rows = split(text, &all);
        for (span, item) in items.into_iter().chain(whole.iter().map(|statement| (statement.span, Item::Whole))) {
            row_at(&mut rows, span).into_iter().for_each(|row| row.items.push(item.clone()));
        }
        for fault in faults {
            match fault.span.and_then(|span| row_at(&mut rows, span)) {
                Some(row) => row.faults.push(fault),
                None => sketch.faults.push(fault),
            }
        }
        for Statement { mut cursor, span, standing } in all {
            let row = row_at(&mut rows, span).filter(|row| row.items.is_empty() && !standing);
            row.into_iter().for_each(|row| row.items.extend(names.unit(&mut cursor).ok().map(Item::Unclear)));
        }

        sketch.rows = rows.into_iter().map(|(_, row)| row).collect();
        let orders = sketch.orders();
        let apart = |row: &Row| match row.items.len() > 1 && row.faults.is_empty() {
            true => row.items.iter().map(|item| sketch.row(&orders, item.clone())).collect(),
            false => vec![row.clone()],
        };
        sketch.rows = sketch.rows.iter().flat_map(apart).collect();
        Ok(sketch)
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.rows.iter().flat_map(|row| &row.items)
    }

    /// The entries that can be carried out.
    pub fn orders(&self) -> Orders {
        let entry = |item: &Item| if let Item::Entry(entry) = item { Some(entry.clone()) } else { None };
        Orders { entries: self.items().filter_map(entry).collect(), ..Orders::default() }
    }

    /// The view as the decision would leave it before any order is played.
    pub fn staged(&self) -> View<'a> {
        let mut view = self.view.clone();
        self.items().for_each(|item| item.stage(&mut view, self.side));
        view
    }

    /// The queue of a row that gives an order, be it sound or not.
    pub fn queue(&self, row: &Row) -> Option<Queue> {
        let (board, units) = (self.view.board(), row.units());
        (board.state.turn > 0 && !units.is_empty()).then(|| board.queue(board.radius(self.side), units.into_iter()))
    }

    /// The line to [`put`](Sketch::put) for an item.
    pub fn line(&self, item: &Item) -> String {
        writing::line(self.view, self.side, &self.orders(), item, self.lang)
    }

    fn row(&self, orders: &Orders, item: Item) -> Row {
        let text = writing::line(self.view, self.side, orders, &item, self.lang);
        Row { text, items: vec![item], faults: Vec::new() }
    }

    /// Adds an item, whatever has been said of its subject.
    pub fn add(&mut self, item: Item) {
        self.strike(&[Subject::Whole]);
        self.rows.push(self.row(&self.orders(), item));
    }

    /// Puts a line in place of all that was said of its subjects, in the position that [`Orders::with`] gives it.
    pub fn put(&mut self, line: &str) -> Result<(), Faults> {
        let Some(new) = Sketch::read(self.view, line, self.lang)?.rows.into_iter().next() else { return Ok(()) };
        let subjects = new.subjects();
        self.strike(&[Subject::Whole]);
        let gives_way = |row: &Row| {
            let is_first = subjects.first().is_some_and(|first| row.subjects().contains(first));
            let stays = row.entry().and_then(|entry| entry.without(|id| subjects.contains(&Subject::Unit(id))));
            is_first && stays.is_none() && (row.entry().is_some() || self.queue(row).is_none())
        };
        let after_orders = self.rows.iter().rposition(|row| !row.units().is_empty()).map(|last| last + 1);
        let index = self.rows.iter().position(gives_way).or(after_orders.filter(|_| !new.units().is_empty()));
        // With no items, the new row is not struck along with the old.
        self.rows.insert(index.unwrap_or(self.rows.len()), Row { text: new.text, ..Row::default() });
        self.strike(&subjects);
        Ok(())
    }

    /// Takes out what is said of these subjects, and writes anew whatever else shared a row with it.
    pub fn strike(&mut self, subjects: &[Subject]) {
        let leaves = |id| subjects.contains(&Subject::Unit(id));
        let entries = self.orders().entries.iter().filter_map(|entry| entry.without(leaves)).collect();
        let orders = Orders { entries, ..Orders::default() };
        let left = |item: &Item| match item {
            Item::Entry(entry) => entry.without(leaves).map(Item::Entry),
            other => other.subjects().iter().all(|subject| !subjects.contains(subject)).then(|| other.clone()),
        };
        let struck = |row: &Row| match row.subjects().iter().any(|subject| subjects.contains(subject)) {
            true => row.items.iter().filter_map(left).map(|item| self.row(&orders, item)).collect(),
            false => vec![row.clone()],
        };
        self.rows = self.rows.iter().flat_map(struck).filter(|row| !row.text.is_empty()).collect();
    }

    /// Rows are named by their text, so that a request made twice cannot hit another.
    fn find(&self, text: &str) -> Option<usize> {
        self.rows.iter().position(|row| row.text == text)
    }

    pub fn remove(&mut self, text: &str) {
        if let Some(index) = self.find(text) {
            self.rows.remove(index);
        }
    }

    /// Exchanges an order with the next of its queue, or the one before.
    pub fn shift(&mut self, text: &str, later: bool) {
        let Some(index) = self.find(text) else { return };
        let queue = self.queue(&self.rows[index]);
        let is_fellow = |other: &usize| self.queue(&self.rows[*other]) == queue;
        let other = if later { (index + 1..self.rows.len()).find(is_fellow) } else { (0..index).rfind(is_fellow) };
        self.rows.swap(index, other.unwrap_or(index));
    }

    /// A line for each row, with no numbers.
    fn plain(&self) -> String {
        self.rows.iter().map(|row| row.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    /// A line for each row, with the orders numbered.
    pub fn text(&self) -> Result<String, Faults> {
        let (fresh, mut numbers) = (Sketch::read(self.view, &self.plain(), self.lang)?, 1..);
        let line = |row: &Row| match fresh.queue(row).and_then(|_| numbers.next()) {
            Some(number) => format!("{number}. {}", row.text),
            None => row.text.clone(),
        };
        Ok(fresh.rows.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

/// An empty row for each statement and each other line that is not blank, with where it starts.
fn split(text: &str, statements: &[Statement<'_>]) -> Vec<(usize, Row)> {
    let row = |start, text: &str| (start, Row { text: text.to_owned(), ..Row::default() });
    let (mut rows, mut start, mut rest) = (Vec::new(), 0, statements);
    for line in text.split_inclusive(['\n', '\r']) {
        let (own, later) = rest.split_at(rest.partition_point(|statement| statement.span.start < start + line.len()));
        if own.len() > 1 {
            let typed = |span: Span| text.get(span.start..span.end).unwrap_or_default();
            rows.extend(own.iter().map(|statement| row(statement.span.start, typed(statement.span))));
        } else if !unnumbered(line).is_empty() {
            rows.push(row(start, unnumbered(line)));
        }
        (start, rest) = (start + line.len(), later);
    }
    rows
}

fn unnumbered(line: &str) -> &str {
    let line = line.trim();
    let rest = line.trim_start_matches(|sign: char| sign.is_ascii_digit());
    rest.strip_prefix(['.', ')']).filter(|_| rest.len() < line.len()).map_or(line, str::trim_start)
}

fn row_at(rows: &mut [(usize, Row)], span: Span) -> Option<&mut Row> {
    let index = rows.partition_point(|(start, _)| *start <= span.start).saturating_sub(1);
    rows.get_mut(index).map(|(_, row)| row)
}
