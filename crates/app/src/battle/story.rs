//! A turn's report and pictures, and the story of the whole battle.

use gunbai_core::ruling::Annotation;
use gunbai_core::{BySide, Chapter, Fault, Message, Seat, Side, Viewer, keywords, msg};
use gunbai_referee::deadline::Timekeeper;
use gunbai_report::animation::Animation;
use gunbai_report::house::HouseRules;
use gunbai_report::rulebook::{AnyRulebook, Rulebook};
use gunbai_report::story::{Epilogue, Lead, sentences};
use gunbai_report::{Block, Document, Format, Words, say};

use super::audit::fortune;
use super::deadline;
use crate::{AnyBattle, Front, NarratedBattle};

/// How a turn is told.
#[derive(Clone, Copy, Debug, Default)]
pub struct Telling {
    /// The secrets of that time are kept, even if the battle is over.
    pub as_seen: bool,
    pub illustrated: bool,
    /// What mattered, with no working.
    pub brief: bool,
    /// Only what the public report does not say.
    pub only_secrets: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnReport {
    pub turn: u32,
    pub lead: Lead,
    /// All of it, the lead included.
    pub document: Document,
}

impl TurnReport {
    /// The report with `sequel` after it. A format that cannot fold the working has it last, out of the story's way.
    pub fn arranged(self, words: &Words, format: Format, sequel: Document) -> Document {
        let mut document = self.document;
        // Before the fighting, what stands under a line is a unit's figures, which belong there.
        let working = (self.turn > 0 && !format.folds()).then(|| document.take_working(words));
        document.append(sequel);
        document.append(working.unwrap_or_default());
        document
    }
}

keywords! {
    pub enum Drawing {
        /// The position after a turn, with what happened in it.
        Turn = "turn",
        /// The position alone, to plan on.
        Plain = "plain",
        /// The chart of a finished battle.
        Score = "score",
    }
}

/// The story of a finished battle.
pub struct BattleStory {
    pub epilogue: Epilogue,
    pub highlights: Vec<Highlight>,
}

pub struct Highlight {
    /// `turning-point`, `best`, `losses` or `luck`.
    pub kind: &'static str,
    pub title: String,
    pub text: String,
}

/// Whatever takes a viewer is made from that viewer's events alone, and is the same each time.
pub trait Stories {
    fn tell(&self, words: &Words, viewer: Viewer, turn: u32, telling: Telling) -> Result<TurnReport, Fault>;
    /// A turn's headline and summary, as the viewer saw the turn at the time.
    fn lead(&self, words: &Words, viewer: Viewer, turn: u32) -> Result<Lead, Fault>;
    /// It is refused until the battle is over, and is then the same for everyone.
    fn story(&self, words: &Words) -> Result<BattleStory, Fault>;
    /// SVG. Of `telling` only [`Telling::as_seen`] matters, here and in an animation.
    fn draw(&self, words: &Words, viewer: Viewer, turn: u32, what: Drawing, telling: Telling) -> Result<String, Fault>;
    fn animate(
        &self,
        words: &Words,
        viewer: Viewer,
        turn: u32,
        what: Drawing,
        telling: Telling,
    ) -> Result<Animation, Fault>;
    /// The referee's own paragraphs that the viewer may read.
    fn annotations(&self, viewer: Viewer) -> Vec<&Annotation>;
    /// Sets the referee's paragraphs in a turn, for everyone or one `reader`. An empty text takes them away.
    fn annotate(&mut self, turn: u32, reader: Option<Seat>, text: &str) -> Result<(), Fault>;
}

impl<F: Front> Stories for NarratedBattle<F> {
    fn tell(&self, words: &Words, viewer: Viewer, turn: u32, telling: Telling) -> Result<TurnReport, Fault> {
        if !telling.only_secrets {
            return self.tell_turn(words, viewer, turn, telling);
        }
        let telling = Telling { as_seen: true, ..telling };
        let mut report = self.tell_turn(words, viewer, turn, telling)?;
        report.document.subtract(&self.tell_turn(words, Viewer::Public, turn, telling)?.document);
        let is_preamble =
            |block: &Block| matches!(block, Block::Title(_)) || Some(block) == self.warning(words, viewer).as_ref();
        if report.document.blocks.iter().all(is_preamble) {
            report.document.paragraph(say!(words, "report-no-secrets"));
        }
        Ok(report)
    }

    fn lead(&self, words: &Words, viewer: Viewer, turn: u32) -> Result<Lead, Fault> {
        Ok(F::lead(words, &self.0.chapter_as_seen(viewer, turn)?))
    }

    fn story(&self, words: &Words) -> Result<BattleStory, Fault> {
        if self.progress().outcome.is_none() {
            return Err(Fault::refused(msg!("story-not-over")));
        }
        let chapters: Vec<_> =
            (0..=self.last_turn()).map(|turn| self.0.chapter(Viewer::Public, turn)).collect::<Result<_, _>>()?;
        let last = chapters.last().ok_or_else(|| Fault::refused(msg!("story-not-over")))?;
        let epilogue = F::epilogue(words, &chapters, last);
        let luck = self.tell_fortunes(words, &epilogue.scoreboard.sides)?.into_iter().chain(epilogue.upset.clone());
        let highlights = [
            ("turning-point", epilogue.turning_point.clone()),
            ("best", epilogue.best.clone()),
            ("losses", Some(epilogue.losses.clone())),
            ("luck", Some(sentences(luck))),
        ];
        let highlight = |(kind, text): (&'static str, Option<String>)| {
            Some(Highlight { kind, title: words.say(&Message::new(format!("highlight-{kind}"))), text: text? })
        };
        Ok(BattleStory { highlights: highlights.into_iter().filter_map(highlight).collect(), epilogue })
    }

    fn draw(&self, words: &Words, viewer: Viewer, turn: u32, what: Drawing, telling: Telling) -> Result<String, Fault> {
        let chapter = || self.chapter(viewer, turn, telling);
        Ok(match what {
            Drawing::Turn => F::picture(words, &chapter()?),
            Drawing::Plain => F::picture(words, &Chapter { events: Vec::new(), ..chapter()? }),
            Drawing::Score => self.story(words)?.epilogue.scoreboard.svg(words),
        })
    }

    fn animate(
        &self,
        words: &Words,
        viewer: Viewer,
        turn: u32,
        what: Drawing,
        telling: Telling,
    ) -> Result<Animation, Fault> {
        match what {
            Drawing::Turn => Ok(F::animation(words, &self.chapter(viewer, turn, telling)?)),
            Drawing::Plain | Drawing::Score => self.draw(words, viewer, turn, what, telling).map(Animation::still),
        }
    }

    fn annotations(&self, viewer: Viewer) -> Vec<&Annotation> {
        self.0.annotations(viewer)
    }

    fn annotate(&mut self, turn: u32, reader: Option<Seat>, text: &str) -> Result<(), Fault> {
        self.0.annotate(turn, reader, text)
    }
}

impl<F: Front> NarratedBattle<F> {
    fn eyes(&self, viewer: Viewer, telling: Telling) -> Viewer {
        if telling.as_seen { viewer } else { self.0.eyes(viewer) }
    }

    fn chapter(&self, viewer: Viewer, turn: u32, telling: Telling) -> Result<Chapter<'_, F::Rules>, Fault> {
        self.0.chapter_as_seen(self.eyes(viewer, telling), turn)
    }

    /// Tells a seat not to post its report, for as long as there are secrets.
    fn warning(&self, words: &Words, viewer: Viewer) -> Option<Block> {
        let seat = viewer.seat().filter(|_| self.0.revealed_seed().is_none())?;
        Some(Block::Paragraph(say!(words, "report-for", seat = self.seat_title(words, seat))))
    }

    fn tell_turn(&self, words: &Words, viewer: Viewer, turn: u32, telling: Telling) -> Result<TurnReport, Fault> {
        let chapter = self.chapter(viewer, turn, telling)?;
        let eyes = self.eyes(viewer, telling);
        let is_latest = turn == self.last_turn();
        let lead = F::lead(words, &chapter);

        let mut report = self.titled(words, turn);
        report.blocks.extend(self.warning(words, viewer));
        report.verdict(lead.headline.clone());
        report.paragraph(lead.summary.clone());
        report.blocks.extend(telling.illustrated.then(|| Block::Picture(F::picture(words, &chapter))));
        report.append(deadline::tell_lateness(words, self, eyes, &self.0.latenesses(turn)));
        report.append(self.tell_annotations(words, viewer, turn));
        report.append(if telling.brief { F::brief(words, &chapter) } else { F::report(words, &chapter) });
        if turn == 0 {
            report.append(Rulebook::new(F::House::seen(&chapter.after), None).house_rules(words));
        }
        report.append(self.tell_rulings(words, eyes, say!(words, "ruling-heading"), |ruled| ruled == turn)?);
        // Until the next turn has a report of its own, its rulings are told here.
        if is_latest {
            report.append(self.tell_rulings(words, eyes, say!(words, "ruling-heading-since"), |ruled| ruled > turn)?);
        }
        if is_latest && self.progress().outcome.is_some() {
            report.append(tell_story(words, self.story(words)?, telling));
        }
        report.append(self.tell_seed(words, turn));
        Ok(TurnReport { turn, lead, document: if telling.brief { report.brief() } else { report } })
    }

    fn tell_annotations(&self, words: &Words, viewer: Viewer, turn: u32) -> Document {
        let mut told = Document::default();
        for note in self.0.annotations(viewer).into_iter().filter(|note| note.turn == turn) {
            told.heading(match note.reader {
                Some(seat) => say!(words, "note-heading-for", seat = self.seat_title(words, seat)),
                None => say!(words, "note-heading"),
            });
            note.text.lines().for_each(|paragraph| told.paragraph(paragraph.to_owned()));
        }
        told
    }

    fn tell_seed(&self, words: &Words, turn: u32) -> Document {
        let seed = self.0.revealed_seed().filter(|_| turn == self.last_turn());
        let mut told = Document::default();
        if self.0.is_practice() {
            told.blocks.extend((turn == 0).then(|| Block::Paragraph(say!(words, "report-practice"))));
        } else if turn == 0 || seed.is_some() {
            told.paragraph(say!(words, "report-promise", promise = self.promise().to_string()));
            told.blocks.extend(seed.map(|seed| Block::Paragraph(say!(words, "report-seed", seed = seed.to_string()))));
        }
        told
    }

    /// How each side's dice fell, as the audit has it.
    fn tell_fortunes(&self, words: &Words, sides: &BySide<String>) -> Result<Vec<String>, Fault> {
        let luck = self.0.standing_luck()?;
        let of_side = |side: Side| {
            let (share, fortune) = fortune(&luck[side]);
            let told = msg!("story-fortune", fortune = fortune, good = share > 50, share = share.max(100 - share));
            (fortune != "even").then(|| words.say(&words.army(&sides[side]).does(told)))
        };
        let told: Vec<String> = Side::BOTH.into_iter().filter_map(of_side).collect();
        Ok(if told.is_empty() { vec![say!(words, "story-fair-dice")] } else { told })
    }
}

fn tell_story(words: &Words, BattleStory { epilogue, highlights }: BattleStory, telling: Telling) -> Document {
    let Epilogue { lead, scoreboard, .. } = epilogue;
    let mut told = Document::default();
    told.heading(say!(words, "story-heading"));
    told.paragraph(lead.summary);
    for Highlight { title, text, .. } in highlights {
        told.entry(format!("{title}. {text}"), Vec::new());
    }
    if telling.illustrated {
        told.blocks.push(Block::Picture(scoreboard.svg(words)));
    } else if !telling.brief {
        let [first, second] = &scoreboard.sides.0;
        told.paragraph(say!(words, "chart-sides", first = first, second = second, rounds = scoreboard.has_rounds));
        told.table(scoreboard.table(words));
    }
    told
}
