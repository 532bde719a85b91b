//! The picture of a battle: the Position track, losses by round, the bonuses and the heroes.

use gunbai_core::{BySide, Side};
use gunbai_d20::Event;
use gunbai_d20::character::{Role, Who};
use gunbai_d20::event::Clash;
use gunbai_d20::state::favoured;
use gunbai_report::figures::{capital, plain, signed};
use gunbai_report::svg::{FAINT, INK, PAPER, Pen, Svg};
use gunbai_report::{draw, say};

use crate::lead::clash_in;
use crate::teller::Teller;

const WIDTH: f32 = 720.0;
const MARGIN: f32 = 24.0;
const INNER: f32 = WIDTH - 2.0 * MARGIN;
const COLUMN: f32 = (INNER - MARGIN) / 2.0;
const LINE: f32 = 20.0;
pub const COLOURS: BySide<&str> = BySide(["#2f5d8c", "#a63d2a"]);
const GROOVE: &str = "#e4dbc6";
const BODY: Pen = Pen::new(13.0);
const SMALL: Pen = Pen::new(12.0).coloured(FAINT);

/// A sheet being filled from the top down.
struct Sheet<'a> {
    teller: &'a Teller<'a>,
    svg: Svg,
    y: f32,
}

impl Teller<'_> {
    pub fn picture(&self, turn: &str, events: &[Event]) -> String {
        let title = self.words.name(&self.setup.title);
        let mut sheet = Sheet { teller: self, svg: Svg::default(), y: 40.0 };
        sheet.title(title, turn);
        sheet.track();
        sheet.losses();
        sheet.bonuses(clash_in(events));
        sheet.people();
        sheet.svg.finish(WIDTH, sheet.y + 8.0, &format!("{title}. {turn}"))
    }
}

fn left_of(side: Side) -> f32 {
    MARGIN + f32::from(side as u8) * (COLUMN + MARGIN)
}

impl Sheet<'_> {
    fn text(&mut self, x: f32, y: f32, pen: Pen, room: f32, text: &str) {
        self.svg.text(x, y, pen, &pen.fit(text, room));
    }

    /// Sets text on as many lines as it needs, and gives the baseline of the next.
    fn wrapped(&mut self, x: f32, mut y: f32, pen: Pen, room: f32, text: &str) -> f32 {
        for line in pen.wrap(text, room) {
            self.text(x, y, pen, room, &line);
            y += pen.size + 4.0;
        }
        y
    }

    fn bar(&mut self, x: f32, y: f32, width: f32, height: f32, colour: &str, opacity: f32) {
        let size = format!(r#"width="{:.1}" height="{height:.1}""#, width.max(0.0));
        draw!(self.svg, r#"<rect x="{x:.1}" y="{y:.1}" {size} rx="3" fill="{colour}" fill-opacity="{opacity}"/>"#);
    }

    fn heading(&mut self, text: &str) {
        self.bar(MARGIN, self.y, INNER, 1.0, FAINT, 0.35);
        self.text(MARGIN, self.y + 22.0, Pen::new(12.0).bold().coloured(FAINT), INNER, &text.to_uppercase());
        self.y += 46.0;
    }

    fn title(&mut self, title: &str, turn: &str) {
        let pen = Pen::new(15.0).right().coloured(FAINT);
        self.text(MARGIN, self.y, Pen::new(21.0).bold(), INNER - pen.width(turn) - 12.0, title);
        self.text(WIDTH - MARGIN, self.y, pen, INNER, turn);
        self.y += 16.0;
        if let Some(ending) = self.teller.field.ending {
            let pen = Pen::new(14.0).bold().coloured(ending.winner.map_or(INK, |side| COLOURS[side]));
            self.y = self.wrapped(MARGIN, self.y + 12.0, pen, INNER, &self.teller.ending(ending)) - 4.0;
        }
    }

    /// Each side's goal is at its own end, and the marker is pulled toward whoever holds the Position.
    fn track(&mut self) {
        let (teller, words) = (self.teller, self.teller.words);
        let goals = BySide::from_fn(|side| teller.setup.hosts[side].goal);
        self.heading(&say!(words, "head-position"));
        let name = |side: Side| Pen::new(15.0).bold().coloured(COLOURS[side]);
        self.text(MARGIN, self.y, name(Side::First), COLUMN, &teller.side(Side::First));
        self.text(WIDTH - MARGIN, self.y, name(Side::Second).right(), COLUMN, &teller.side(Side::Second));
        let cell = INNER / (goals[Side::First] + goals[Side::Second] + 1) as f32;
        let held = teller.field.position.clamp(-goals[Side::Second], goals[Side::First]);
        let (top, left) = (self.y + 12.0, |position: i32| MARGIN + (goals[Side::First] - position) as f32 * cell);
        for position in -goals[Side::Second]..=goals[Side::First] {
            let holder = favoured(position);
            let is_goal = holder.is_some_and(|side| position.abs() == goals[side]);
            let is_passed = position.signum() == held.signum() && position.abs() < held.abs();
            let opacity = if position == held {
                1.0
            } else if is_passed {
                0.4
            } else {
                0.13
            };
            self.bar(left(position) + 1.0, top, cell - 2.0, 36.0, holder.map_or(FAINT, |side| COLOURS[side]), opacity);
            let pen = if position == held { Pen::new(16.0).bold().coloured(PAPER) } else { BODY.coloured(INK) };
            let number = if position == held { teller.field.position.abs() } else { position.abs() };
            let label = if is_goal && cell > 36.0 { format!("★ {number}") } else { number.to_string() };
            if cell > 18.0 || position == held || position % 5 == 0 {
                self.svg.text(left(position) + cell / 2.0, top + 23.0, pen.centred(), &label);
            }
        }
        self.text(WIDTH / 2.0, top + 56.0, SMALL.centred(), INNER, &teller.position(teller.field.position));
        self.y = top + 70.0;
    }

    fn losses(&mut self) {
        let (teller, words) = (self.teller, self.teller.words);
        self.heading(&say!(words, "picture-losses"));
        self.y -= 12.0;
        let room = INNER - 64.0;
        for side in Side::BOTH {
            self.bar(MARGIN, self.y, room, 24.0, GROOVE, 1.0);
            // An override may have made the total more or less than the rounds add up to.
            let (total, mut so_far) = (teller.field.camps[side].men_lost(), 0);
            let along = |losses: i32| MARGIN + room * losses.min(total) as f32 / 100.0;
            for (index, round) in teller.field.rounds.iter().enumerate() {
                let (from, to) = (along(so_far), along(so_far + round.losses[side]));
                self.bar(from, self.y, to - from - 1.5, 24.0, COLOURS[side], [1.0, 0.8][index % 2]);
                if to - from > 24.0 {
                    self.svg.text(
                        (from + to) / 2.0,
                        self.y + 17.0,
                        BODY.centred().coloured(PAPER),
                        &round.losses[side].to_string(),
                    );
                }
                so_far += round.losses[side];
            }
            if so_far < total {
                self.bar(along(so_far), self.y, along(total) - along(so_far), 24.0, COLOURS[side], 0.5);
            }
            self.svg.text(
                WIDTH - MARGIN,
                self.y + 18.0,
                Pen::new(16.0).bold().right().coloured(COLOURS[side]),
                &format!("{total}%"),
            );
            self.y += 30.0;
        }
        for (index, round) in teller.field.rounds.iter().enumerate() {
            self.y += LINE;
            for side in Side::BOTH {
                let (x, strategy) = (left_of(side), words.term("strategy", round.played[side]));
                self.text(
                    x,
                    self.y - 6.0,
                    BODY.coloured(COLOURS[side]),
                    COLUMN - 56.0,
                    &format!("{}. {}", index + 1, capital(&strategy)),
                );
                self.svg.text(x + COLUMN, self.y - 6.0, BODY.right(), &format!("{}%", round.losses[side]));
            }
        }
        self.y += 10.0;
    }

    /// The roll that was made this round, or else the bonuses that the next will have.
    fn bonuses(&mut self, clash: Option<&Clash>) {
        let (teller, words) = (self.teller, self.teller.words);
        if clash.is_none() && teller.field.ending.is_some() {
            return;
        }
        self.heading(&say!(words, "picture-bonuses", rolled = clash.is_some()));
        let footings = teller.field.footings(teller.setup);
        let ends = Side::BOTH.map(|side| {
            let check = clash.map(|clash| &clash.checks[side]);
            let modifiers = check.map_or(&footings[side].modifiers, |check| &check.modifiers);
            let total = check.map_or_else(|| signed(modifiers.total()), |check| plain(check.total()));
            let (x, mut y, pen) = (left_of(side), self.y, Pen::new(15.0).bold().coloured(COLOURS[side]));
            self.svg.text(x + 32.0, y, pen.right(), &total);
            self.text(x + 42.0, y, pen, COLUMN - 42.0, &teller.side(side));
            y += LINE + 2.0;
            let die = check
                .map(|check| (check.die.value().to_string(), words.mark_entered(words.dice(1, 20), check.die.entered)));
            for (value, source) in
                die.into_iter().chain(modifiers.0.iter().map(|&(source, value)| (signed(value), teller.source(source))))
            {
                self.svg.text(x + 32.0, y, BODY.bold().right(), &value);
                y = self.wrapped(x + 42.0, y, BODY, COLUMN - 42.0, &source) + 2.0;
            }
            y
        });
        self.y = ends[0].max(ends[1]) - 4.0;
    }

    fn people(&mut self) {
        let teller = self.teller;
        if teller.cast().next().is_some() {
            self.heading(&say!(teller.words, "picture-people"));
            teller.cast().for_each(|who| self.person(who));
        }
    }

    fn person(&mut self, who: Who) {
        let (teller, words) = (self.teller, self.teller.words);
        let (character, person, y) = (&teller.setup[who], &teller.field[who], self.y);
        let colour = if teller.field.stands(who) { COLOURS[character.side] } else { FAINT };
        self.text(MARGIN, y, Pen::new(14.0).bold().coloured(colour), 180.0, &teller.name(who));
        if teller.has_health(who) {
            let health = (person.hp as f32 / character.hp as f32).clamp(0.0, 1.0);
            self.bar(210.0, y - 10.0, 80.0, 10.0, GROOVE, 1.0);
            self.bar(210.0, y - 10.0, 80.0 * health, 10.0, colour, 1.0);
            self.text(298.0, y, BODY, 76.0, &teller.hit_points(who));
        }
        if character.role == Role::Hero {
            self.text(374.0, y, BODY, 110.0, &say!(words, "picture-valour", valour = person.valour));
        }
        self.text(WIDTH - MARGIN, y, SMALL.right(), 210.0, &teller.condition(who));
        self.y = self.wrapped(MARGIN + 12.0, y + 18.0, SMALL, INNER - 12.0, &teller.feats(who).join(" · ")) + 8.0;
    }
}
