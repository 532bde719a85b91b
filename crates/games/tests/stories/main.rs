//! Every number and name in the headlines and stories of many seeded battles, against their events.
//!
//! Each game's module writes down, in English, the phrases that the events make true. Whatever number, label, cell or
//! name in the English story is in none of those is false. The Russian story must then hold the same ones.

mod d20;
mod phrases;
mod ring;
mod sengoku;

use std::collections::BTreeSet;

use gunbai_app::{AnyBattle, Drawing, Front, NarratedBattle, Stories, Telling, forum};
use gunbai_core::{Bot, Chapter, Lang, Ruleset, Seat, Seed, Viewer};
use gunbai_native::gif;
use gunbai_referee::Battle;
use gunbai_report::story::Epilogue;
use gunbai_report::{Block, Document, Format, MISSING, Narrator, Words};
use gunbai_sengoku_front::SengokuFront;
use phrases::{Cast, Truths};

const VIEWERS: [Viewer; 3] = [Viewer::Public, Viewer::Seat(Seat(0)), Viewer::Seat(Seat(1))];

/// What a game's events make true.
trait Witness: Front {
    const SEEDS: u64;

    fn cast(chapter: &Chapter<'_, Self::Rules>) -> Cast;
    /// Of the story, or of the episode with that `number`.
    fn story(chapter: &Chapter<'_, Self::Rules>, number: Option<u32>) -> Truths;
    /// What the lead may say besides. `whole` is the same turn with no secrets.
    fn totals(chapter: &Chapter<'_, Self::Rules>, whole: &Chapter<'_, Self::Rules>) -> Truths;
    /// What the story of the battle may say besides all that its turns do.
    fn closing(chapters: &[Chapter<'_, Self::Rules>]) -> Truths;
}

fn battles<N: Front>(scenario: &str, seeds: u64) -> impl Iterator<Item = Battle<N::Rules>> {
    let setup = N::Rules::read_scenario(scenario).unwrap();
    (0..seeds).map(move |seed| {
        let mut battle = Battle::start(setup.clone(), Seed::Practice(seed)).unwrap();
        let bot = |seat: Seat| if (seed + u64::from(seat.0)) % 3 == 2 { Bot::Random } else { Bot::Script };
        battle.autoplay(bot, Lang::En).unwrap();
        battle
    })
}

fn both_languages<N: Front>() -> [Words; 2] {
    [Lang::En, Lang::Ru].map(|lang| Words::new(lang, N::CATALOGS))
}

/// The entries before the tables of how things stand.
fn entries(report: Document) -> Vec<(Option<u32>, String)> {
    let story = report.blocks.into_iter().take_while(|block| !matches!(block, Block::Table(_)));
    story
        .filter_map(|block| if let Block::Entry(entry) = block { Some((entry.number, entry.story)) } else { None })
        .collect()
}

fn texts(Epilogue { lead, turning_point, best, losses, upset, .. }: Epilogue) -> Vec<String> {
    [lead.headline, lead.summary, losses]
        .into_iter()
        .chain([turning_point, best, upset].into_iter().flatten())
        .collect()
}

fn stories_are_true<N: Witness>() {
    let languages = both_languages::<N>();
    let mut lies = BTreeSet::new();
    let mut facts = 0;
    let mut check = |cast: &Cast, truths: &Truths, english: &str, russian: Option<&str>| {
        facts += phrases::figures(english).len();
        lies.extend(truths.refute(cast, english).map(|word| format!("“{word}” in: {english}")));
        let differs = russian
            .filter(|russian| phrases::figures(russian) != phrases::figures(english) || !cast.is_named_truly(russian));
        lies.extend(differs.map(|russian| format!("the languages differ: {english} | {russian}")));
        lies.extend([english].into_iter().chain(russian).filter(|text| text.contains(MISSING)).map(str::to_owned));
    };
    for battle in N::SCENARIOS.iter().flat_map(|scenario| battles::<N>(scenario.text, N::SEEDS)) {
        let wholes: Vec<_> =
            (0..=battle.last_turn()).map(|turn| battle.chapter(Viewer::REFEREE, turn).unwrap()).collect();
        let mut of_battle = N::closing(&wholes);
        for whole in &wholes {
            of_battle.extend(N::story(whole, None)).extend(N::totals(whole, whole));
            let chapter = &battle.chapter_as_seen(VIEWERS[whole.turn as usize % VIEWERS.len()], whole.turn).unwrap();
            let cast = N::cast(whole);
            let mut truths = N::story(chapter, None);
            truths.extend(N::totals(chapter, whole));
            let [english, russian] = languages.each_ref().map(|words| N::lead(words, chapter));
            assert!(!english.headline.is_empty() && !english.summary.is_empty());
            check(&cast, &truths, &english.headline, Some(&russian.headline));
            check(&cast, &truths, &english.summary, Some(&russian.summary));
            if chapter.turn == 0 && cast.lists_armies_first {
                continue;
            }
            let [english, russian] = languages.each_ref().map(|words| entries(N::report(words, chapter)));
            assert_eq!(english.len(), russian.len());
            for ((number, english), (_, russian)) in english.iter().zip(&russian) {
                check(&cast, &N::story(chapter, *number), english, Some(russian));
            }
            // What a brief story leaves out depends on its length, and so on its language.
            for (number, english) in entries(N::brief(&languages[0], chapter)) {
                check(&cast, &N::story(chapter, number), &english, None);
            }
        }

        let last = wholes.last().unwrap();
        let [english, russian] = languages.each_ref().map(|words| texts(N::epilogue(words, &wholes, last)));
        english
            .iter()
            .zip(&russian)
            .for_each(|(english, russian)| check(&N::cast(last), &of_battle, english, Some(russian)));
        let winner = battle.progress().outcome.unwrap().winner;
        let opening = winner
            .map_or("a ".to_owned(), |side| battle.seats()[side as usize].title.en.to_lowercase().replace("the ", ""));
        assert!(english[0].to_lowercase().replace("the ", "").starts_with(&opening), "{}: {opening}", english[0]);
    }
    assert!(lies.is_empty(), "{} lies:\n{}", lies.len(), lies.into_iter().take(40).collect::<Vec<_>>().join("\n"));
    assert!(facts > 3_000, "only {facts} numbers were told");
}

/// The animation and the plain picture of a battle's busiest turn.
fn pictures_are_drawn<N: Front>() {
    let battle = battles::<N>(N::SCENARIOS[1].text, 1).next().unwrap();
    let turn = (1..=battle.last_turn())
        .max_by_key(|&turn| battle.chapter(Viewer::Public, turn).unwrap().events.len())
        .unwrap();
    let battle = NarratedBattle::<N>(battle);
    let words = Words::new(Lang::Ru, N::CATALOGS);
    let animation = battle.animate(&words, Viewer::Public, turn, Drawing::Turn, Telling::default()).unwrap();
    assert!(animation.frames.windows(2).filter(|pair| pair[0].picture != pair[1].picture).count() >= 2);
    assert!(animation.frames.iter().all(|frame| !frame.caption.is_empty() && !frame.caption.contains(MISSING)));
    let bytes = gif::render(&animation).unwrap();
    assert!(bytes.starts_with(b"GIF89a") && bytes.len() < 2_000_000, "{} bytes", bytes.len());

    let [with_events, plain, score] = [Drawing::Turn, Drawing::Plain, Drawing::Score]
        .map(|what| battle.draw(&words, Viewer::Public, turn, what, Telling::default()).unwrap());
    assert!(plain != with_events && !plain.contains("data-scene") && score.contains("polyline"));
}

#[test]
fn sengoku_stories_are_true() {
    stories_are_true::<SengokuFront>();
}

#[test]
fn d20_stories_are_true() {
    stories_are_true::<gunbai_d20_front::D20Front>();
}

#[test]
fn ring_stories_are_true() {
    stories_are_true::<gunbai_ring_front::RingFront>();
}

#[test]
fn every_game_draws_a_plain_picture_a_chart_and_a_small_gif() {
    pictures_are_drawn::<SengokuFront>();
    pictures_are_drawn::<gunbai_d20_front::D20Front>();
    pictures_are_drawn::<gunbai_ring_front::RingFront>();
}

#[test]
fn a_brief_turn_of_the_meeting_fits_two_discord_posts() {
    let scenario = SengokuFront::SCENARIOS.iter().find(|scenario| scenario.id == "sengoku-meeting").unwrap();
    let languages = both_languages::<SengokuFront>();
    for battle in battles::<SengokuFront>(scenario.text, 12).map(NarratedBattle::<SengokuFront>) {
        for (turn, words) in (0..=battle.last_turn()).flat_map(|turn| languages.iter().map(move |words| (turn, words)))
        {
            let telling = Telling { brief: true, as_seen: true, ..Telling::default() };
            let report = battle.tell(words, VIEWERS[turn as usize % VIEWERS.len()], turn, telling).unwrap();
            let posts = Format::Discord.render(words, &report.document);
            assert!(posts.len() <= 2, "{posts:#?}");
        }
        let style = forum::Style { format: Format::Discord, brief: true, ..forum::Style::default() };
        let post = forum::post(&battle, &languages[1], Viewer::Public, &style).unwrap();
        assert!(Format::Discord.render(&languages[1], &post).len() <= 2);
    }
}

/// §V11 may be tried against bowmen too, and nobody at Greywater has artillery.
#[test]
fn d20_tells_of_no_artillery_where_there_is_none() {
    use gunbai_d20_front::D20Front;
    let scenario = D20Front::SCENARIOS.iter().find(|scenario| scenario.id == "d20-field").unwrap();
    let [words, _] = both_languages::<D20Front>();
    let mut told = String::new();
    for battle in battles::<D20Front>(scenario.text, 20) {
        for turn in 1..=battle.last_turn() {
            let report = D20Front::report(&words, &battle.chapter(Viewer::Public, turn).unwrap());
            told.extend(entries(report).into_iter().map(|(_, story)| story));
        }
    }
    assert!(told.contains("the enemy's shooters") && !told.contains("the enemy's artillery"));
}
