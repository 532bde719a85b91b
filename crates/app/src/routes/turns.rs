//! Played turns, as somebody saw them, and the story of the whole battle.

use gunbai_core::{Keyword, Viewer, msg};
use gunbai_report::story::Lead;
use gunbai_report::{Document, Format};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::api::{LinkHolder, Nothing, Picture};
use crate::shapes::Block;
use crate::{BattleStory, Drawing, Kind, Refusal, Telling};

pub const AS_SEEN: Telling = Telling { as_seen: true, illustrated: false, brief: false, only_secrets: false };

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sight {
    /// By default the latest that has a report.
    turn: Option<u32>,
    /// Whose eyes to look with: a seat's id or `public`; by default the caller's. Another seat's are open only to
    /// the referee until the battle ends.
    #[serde(rename = "as")]
    eyes: Option<String>,
    /// For a report `text` (the default), `markdown`, `html`, `bbcode`, `dm` or `discord`; for a picture `png` (the
    /// default), `svg`, or `gif`, which animates the turn.
    format: Option<String>,
    /// For a report: what mattered, with no working.
    brief: Option<bool>,
    /// For a report: only what the public one does not say.
    only_secrets: Option<bool>,
    /// For a picture: `turn` (the default), `plain` for the position with no arrows, or `score` for the chart of a
    /// finished battle.
    kind: Option<String>,
}

impl Sight {
    fn granted(&self, holder: &LinkHolder) -> Result<(Viewer, u32), Refusal> {
        let viewer = match self.eyes.as_deref() {
            None => holder.viewer(),
            Some("public") => Viewer::Public,
            Some(name) => Viewer::Seat(holder.battle().seat(name)?),
        };
        let is_granted = holder.battle().is_over() || viewer.seat().is_none_or(|seat| holder.viewer().knows(seat));
        Kind::Forbidden.unless(is_granted, msg!("app-not-your-eyes"))?;
        Ok((viewer, self.turn.unwrap_or(holder.battle().last_turn())))
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Report {
    turn: u32,
    /// As plain text, whatever the format.
    headline: String,
    summary: String,
    /// More than one if the format limits the length of a post.
    posts: Vec<String>,
}

pub fn report(holder: &LinkHolder, sight: Sight) -> Result<Report, Refusal> {
    let (viewer, turn) = sight.granted(holder)?;
    let words = holder.words();
    let format = sight.format.as_deref().map_or(Ok(Format::Text), Format::read)?;
    let telling = Telling {
        illustrated: format == Format::Html,
        brief: sight.brief.unwrap_or(false),
        only_secrets: sight.only_secrets.unwrap_or(false),
        ..AS_SEEN
    };
    let report = holder.battle().tell(words, viewer, turn, telling)?;
    let Lead { headline, summary } = report.lead.clone();
    let posts = format.render(words, &report.arranged(words, format, Document::default()));
    Ok(Report { turn, headline, summary, posts })
}

pub fn picture(holder: &LinkHolder, sight: Sight) -> Result<Picture, Refusal> {
    let (viewer, turn) = sight.granted(holder)?;
    let (battle, host) = (holder.battle(), &holder.request.host);
    let what = sight.kind.as_deref().map_or(Ok(Drawing::Turn), Drawing::read)?;
    let svg = || battle.draw(holder.words(), viewer, turn, what, AS_SEEN);
    match sight.format.as_deref() {
        None | Some("png") => Ok(Picture::Png(host.png(&svg()?)?)),
        Some("svg") => Ok(Picture::Svg(svg()?)),
        Some("gif") => Ok(Picture::Gif(host.gif(&battle.animate(holder.words(), viewer, turn, what, AS_SEEN)?)?)),
        Some(other) => Err(gunbai_core::keyword::unknown_word(other, &["png", "svg", "gif"]).into()),
    }
}

#[derive(Serialize, JsonSchema)]
pub struct PlayedTurn {
    turn: u32,
    /// The report opens with these two as well.
    headline: String,
    summary: String,
    report: Vec<Block>,
    /// SVG.
    picture: String,
    /// The game's own `Scenes`.
    scenes: Value,
}

impl PlayedTurn {
    pub fn new(turn: u32, Lead { headline, summary }: Lead, report: Document, picture: String, scenes: Value) -> Self {
        PlayedTurn { turn, headline, summary, report: Block::list(report), picture, scenes }
    }
}

pub fn turn(holder: &LinkHolder, sight: Sight) -> Result<PlayedTurn, Refusal> {
    let (battle, words, (viewer, turn)) = (holder.battle(), holder.words(), sight.granted(holder)?);
    let report = battle.tell(words, viewer, turn, AS_SEEN)?;
    let picture = battle.draw(words, viewer, turn, Drawing::Turn, AS_SEEN)?;
    Ok(PlayedTurn::new(turn, report.lead, report.document, picture, battle.scenes(words, viewer, turn)?))
}

/// All its strings but `chart` are plain text.
#[derive(Serialize, JsonSchema)]
pub struct ClosingStory {
    headline: String,
    summary: String,
    highlights: Vec<StoryHighlight>,
    /// SVG of `series`.
    chart: String,
    /// The names of the two sides, in the order of their seats.
    sides: [String; 2],
    series: Vec<ScoreSeries>,
}

#[derive(Serialize, JsonSchema)]
struct StoryHighlight {
    /// `turning-point`, `best`, `losses` or `luck`.
    kind: &'static str,
    title: String,
    text: String,
}

#[derive(Serialize, JsonSchema)]
struct ScoreSeries {
    title: String,
    /// The two sides' values after each turn, from turn 0.
    values: Vec<[i32; 2]>,
}

pub fn story(holder: &LinkHolder, _: Nothing) -> Result<ClosingStory, Refusal> {
    let BattleStory { epilogue, highlights } = holder.battle().story(holder.words())?;
    let chart = epilogue.scoreboard.svg(holder.words());
    let highlights =
        highlights.into_iter().map(|one| StoryHighlight { kind: one.kind, title: one.title, text: one.text });
    let series = epilogue.scoreboard.series.into_iter().map(|series| ScoreSeries {
        title: series.title,
        values: series.values.into_iter().map(|values| values.0).collect(),
    });
    Ok(ClosingStory {
        headline: epilogue.lead.headline,
        summary: epilogue.lead.summary,
        highlights: highlights.collect(),
        chart,
        sides: epilogue.scoreboard.sides.0,
        series: series.collect(),
    })
}
