//! A decision that is still being written: read as far as it can be, and changed a row at a time.

use gunbai_core::{Faults, Lang, Side, Span, matched, notation, prose};

use super::names::Names;
use super::{Item, Roll, Statement, Subject, declaration, deployment, orders, rolls, statements, writing};
use crate::Sengoku;
use crate::command::Queue;
use crate::dispatch::Dispatch;
use crate::order::{Entry, Orders};
use crate::unit::UnitId;
use crate::view::View;

/// An order or the like, or a line that holds none, such as a title.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// As it was typed, less its number in the list.
    pub text: String,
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
        let unit = |subject| matched!(subject, Subject::Unit(id) => id);
        self.subjects().into_iter().filter_map(unit).collect()
    }

    pub fn is_roll(&self) -> bool {
        self.items.iter().any(|item| matches!(item, Item::Roll(_)))
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.items.iter().find_map(|item| matched!(item, Item::Entry(entry) => entry))
    }
}

/// A change leaves every other row as it was typed. Read [`Sketch::text`] again to see what the rows then mean.
#[derive(Clone)]
pub struct Sketch<'v, 'a> {
    pub view: &'v View<'a>,
    /// The same once the command roll that the text asks for is made, which settles whose radius counts.
    pub rolled: View<'a>,
    pub side: Side,
    lang: Lang,
    pub rows: Vec<Row>,
    /// What is missing, and so belongs to no row.
    pub faults: Faults,
}

impl<'v, 'a> Sketch<'v, 'a> {
    /// Whatever is added is written in `lang`.
    pub fn read(view: &'v View<'a>, text: &str, lang: Lang) -> Result<Sketch<'v, 'a>, Faults> {
        let side = view.commander()?;
        let translation = prose::translate::<Sengoku>(view, text)?;
        let plain = translation.plain(lang);
        let Gathered { rolled, items, faults } = gather(&Names { view, side }, &plain.text)?;

        let line = |line: &prose::Line| (line.span, Row { text: line.written(lang), ..Row::default() });
        let mut rows: Vec<(Span, Row)> = translation.lines.iter().map(line).collect();
        let mut sketch = Sketch { view, rolled, side, lang, rows: Vec::new(), faults: Vec::new() };
        for (span, item) in items {
            plain.line_at(span).into_iter().for_each(|line| rows[line].1.items.push(item.clone()));
        }
        for fault in faults {
            match fault.span.and_then(|span| plain.line_at(span)) {
                Some(line) => rows[line].1.faults.push(plain.trace(fault)),
                None => sketch.faults.push(fault),
            }
        }
        for fault in &translation.faults {
            let span = fault
                .answers
                .last()
                .map(|answer| answer.span)
                .filter(|span| span.start < span.end)
                .or(fault.span)
                .unwrap_or_default();
            let items = first_unit(view, span.of(text)).map(Item::Unclear).into_iter().collect();
            let at = rows.partition_point(|(other, _)| other.start <= span.start);
            rows.insert(at, (span, Row { text: span.of(text).to_owned(), items, faults: vec![fault.clone()] }));
        }
        sketch.rows = as_typed(view, text, rows, lang);
        Ok(sketch)
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.rows.iter().flat_map(|row| &row.items)
    }

    /// The entries that can be carried out.
    pub fn orders(&self) -> Orders {
        let entry = |item: &Item| matched!(item, Item::Entry(entry) => entry.clone());
        Orders { entries: self.items().filter_map(entry).collect(), ..Orders::default() }
    }

    /// §C10: with a roll in the text the list may be of any length, and is cut to what the roll pays for.
    pub fn is_open(&self) -> bool {
        self.rows.iter().any(Row::is_roll)
    }

    /// The rolls that can be made, without the orders.
    pub fn rolls(&self) -> Dispatch {
        let mut rolls = Dispatch { command: None, counsel: Vec::new(), orders: None };
        for item in self.items() {
            match *item {
                Item::Roll(Some(Roll::Command(who, difficulty))) => rolls.command = Some((who, difficulty)),
                Item::Roll(Some(Roll::Counsel(counsel))) => rolls.counsel.push(counsel),
                _ => {}
            }
        }
        rolls
    }

    /// The view as the decision would leave it before any order is played.
    pub fn staged(&self) -> View<'a> {
        let mut view = self.rolled.clone();
        self.items().for_each(|item| item.stage(&mut view, self.side));
        view
    }

    /// The queue of a row that gives an order, be it sound or not.
    pub fn queue(&self, row: &Row) -> Option<Queue> {
        let board = self.rolled.board();
        let units = row.units();
        (board.state.turn > 0 && !units.is_empty()).then(|| board.queue(board.radius(self.side), units.into_iter()))
    }

    /// The line to [`put`](Sketch::put) for an item.
    pub fn line(&self, item: &Item) -> String {
        writing::line(&self.rolled, self.side, &self.orders(), item, self.lang)
    }

    fn row(&self, orders: &Orders, item: Item) -> Row {
        let text = writing::line(&self.rolled, self.side, orders, &item, self.lang);
        Row { text, items: vec![item], faults: Vec::new() }
    }

    /// Adds an item, whatever has been said of its subject.
    pub fn add(&mut self, item: Item) {
        self.strike(&[Subject::Whole]);
        self.rows.push(self.row(&self.orders(), item));
    }

    /// Puts a line in place of all that was said of its subjects, in the position that [`Orders::with`] gives it.
    pub fn put(&mut self, line: &str) -> Result<(), Faults> {
        let Some(new) = Sketch::read(&self.rolled, line, self.lang)?.rows.into_iter().next() else { return Ok(()) };
        let subjects = new.subjects();
        self.strike(&[Subject::Whole]);
        let gives_way = |row: &Row| {
            let is_first = subjects.first().is_some_and(|first| row.subjects().contains(first));
            let stays = row.entry().and_then(|entry| entry.without(|id| subjects.contains(&Subject::Unit(id))));
            is_first && stays.is_none() && (row.entry().is_some() || self.queue(row).is_none())
        };
        let after_orders = self.rows.iter().rposition(|row| !row.units().is_empty()).map(|last| last + 1);
        let after_rolls = self.rows.iter().rposition(Row::is_roll).map_or(0, |last| last + 1);
        let usual = if new.is_roll() { Some(after_rolls) } else { after_orders.filter(|_| !new.units().is_empty()) };
        let index = self.rows.iter().position(gives_way).or(usual);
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

    /// Exchanges an order with the next of its queue, or the one before. In a list that may be cut, the queues are one.
    pub fn shift(&mut self, text: &str, later: bool) {
        let Some(index) = self.find(text) else { return };
        let queue = self.queue(&self.rows[index]);
        let is_fellow = |other: &usize| match self.queue(&self.rows[*other]) {
            Some(_) if self.is_open() => true,
            theirs => theirs == queue,
        };
        let other = if later { (index + 1..self.rows.len()).find(is_fellow) } else { (0..index).rfind(is_fellow) };
        self.rows.swap(index, other.unwrap_or(index));
    }

    /// A line for each row, with no numbers.
    fn plain(&self) -> String {
        self.rows.iter().map(|row| row.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    /// A line for each row, with the orders numbered.
    pub fn text(&self) -> Result<String, Faults> {
        let fresh = Sketch::read(self.view, &self.plain(), self.lang)?;
        let mut numbers = 1..;
        let line = |row: &Row| match fresh.queue(row).and_then(|_| numbers.next()) {
            Some(number) => format!("{number}. {}", row.text),
            None => row.text.clone(),
        };
        Ok(fresh.rows.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

struct Gathered<'a> {
    rolled: View<'a>,
    /// What each line says.
    items: Vec<(Span, Item)>,
    faults: Faults,
}

fn gather<'a>(names: &Names<'_, 'a>, plain: &str) -> Result<Gathered<'a>, Faults> {
    let lines = notation::lines(plain)?;
    let is_whole = |statement: &Statement<'_>| declaration(names, statement.clone()).is_some();
    let (rolls, mut parts): (Vec<_>, Vec<_>) =
        statements(plain, &lines).into_iter().partition(|statement| rolls::is_roll(names, statement));
    let whole: Vec<_> =
        parts.extract_if(.., |statement| is_whole(statement)).map(|one| (one.span, Item::Whole)).collect();
    let board = names.view.board();
    if board.state.turn == 0 {
        let (_, items, faults) = deployment::gather(names, parts);
        return Ok(Gathered { rolled: names.view.clone(), items: [items, whole].concat(), faults });
    }
    let is_open = board.must_roll(names.side) || !rolls.is_empty();
    let allowed = if is_open { usize::MAX } else { board.order_count(names.side) };
    let (rolled, rolls, faulty_rolls) = rolls::gather(names, rolls);
    let (_, items, faults) = orders::gather(&Names { view: &rolled, side: names.side }, parts, allowed);
    Ok(Gathered { rolled, items: [rolls, items, whole].concat(), faults: [faulty_rolls, faults].concat() })
}

/// The unit whose label a faulty order begins with.
fn first_unit(view: &View<'_>, text: &str) -> Option<UnitId> {
    let lines = notation::lines(text).ok()?;
    Names { view, side: view.side()? }.try_unit(&mut statements(text, &lines).first()?.cursor.clone())?.ok()
}

/// The rows, with a line of the text left as it was typed if it holds one row and needs no other line to be
/// understood. Lines that hold none, such as a greeting, are kept too.
fn as_typed(view: &View<'_>, text: &str, mut rows: Vec<(Span, Row)>, lang: Lang) -> Vec<Row> {
    let mut start = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        let span = Span { start, end: start + line.len() };
        start = span.end;
        let typed = unnumbered(line);
        let reads_alone = |row: &Row| {
            let alone = prose::translate::<Sengoku>(view, typed).map(|alone| alone.plain(lang).text);
            typed == row.text
                || alone.is_ok_and(|alone| alone == row.text || (alone.is_empty() && !row.faults.is_empty()))
        };
        let mut own = rows.iter_mut().filter(|(other, _)| other.start < span.end && span.start < other.end);
        match (own.next(), own.next()) {
            (Some((other, row)), None) if span.to(*other) == span && reads_alone(row) => row.text = typed.to_owned(),
            (None, _) if !typed.is_empty() && reads_alone(&Row::default()) => {
                let at = rows.iter().position(|(other, _)| other.start > span.start).unwrap_or(rows.len());
                rows.insert(at, (span, Row { text: typed.to_owned(), ..Row::default() }));
            }
            _ => {}
        }
    }
    rows.into_iter().map(|(_, row)| row).collect()
}

fn unnumbered(line: &str) -> &str {
    let line = line.trim();
    let rest = line.trim_start_matches(|sign: char| sign.is_ascii_digit());
    rest.strip_prefix(['.', ')']).filter(|_| rest.len() < line.len()).map_or(line, str::trim_start)
}
