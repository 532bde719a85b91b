//! The commands that the games bring.

use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, FromArgMatches};
use gunbai_app::cli::{ArmyArguments, Commands, Done, Failure, GameCommand, Input, Terminal, Under};
use gunbai_app::{AnyBattle, Game, require};
use gunbai_core::{Message, msg, text};
use gunbai_lab::Threads;
use gunbai_report::Words;
use gunbai_report::rulebook::AnyRulebook;
use indicatif::{ProgressBar, ProgressFinish};

use crate::console::Console;
use crate::open;
use crate::output::Overwrite;

/// Adds them to `top`. Several games may have commands under one word, such as `odds`.
pub fn add(top: clap::Command, commands: &[Commands]) -> clap::Command {
    let top = commands.iter().flat_map(|commands| commands.list).fold(top, |top, command| {
        let leaf = |name| (command.add_arguments)(clap::Command::new(name));
        let Some((group, name)) = command.name.split_once(' ') else { return top.subcommand(leaf(command.name)) };
        let new_group = clap::Command::new(group).subcommand_required(true).arg_required_else_help(true);
        let top = if top.find_subcommand(group).is_some() { top } else { top.subcommand(new_group) };
        top.mut_subcommand(group, |group| group.subcommand(leaf(name)))
    });
    match top.find_subcommand(ArmyArguments::COMMAND) {
        Some(_) => top,
        None => top.subcommand(ArmyArguments::augment_args(clap::Command::new(ArmyArguments::COMMAND))),
    }
}

/// Runs the game's command that the arguments name, if they name one.
pub fn run(console: &mut Console, commands: &[Commands], matches: &ArgMatches) -> Option<Done> {
    if let Some((ArmyArguments::COMMAND, matches)) = matches.subcommand() {
        return Some(army(console, commands, matches));
    }
    let named = |command: &'static GameCommand| {
        let matches = command.name.split(' ').try_fold(matches, |outer, word| match outer.subcommand() {
            Some((name, inner)) if name == word => Some(inner),
            _ => None,
        });
        Some((command, matches?))
    };
    let mut of_games = console.app.games.iter().zip(commands);
    let (game, (command, matches)) =
        of_games.find_map(|(&game, own)| Some((game, own.list.iter().find_map(named)?)))?;
    Some(GameConsole { console, game, opened: None }.run(command, matches))
}

/// `army`, by the command of the file's own game if it has one.
fn army(console: &mut Console, commands: &[Commands], matches: &ArgMatches) -> Done {
    let asked = ArmyArguments::from_arg_matches(matches).expect("every form of the command has these");
    let (name, bytes) = open::bytes(&asked.file)?;
    let input = Input { name: name.clone(), text: text::decode(&bytes) };
    let game = console.app.games.of_army(&input.text).map_err(|faults| input.blame(faults))?;
    let own = console.app.games.iter().zip(commands).filter(|(known, _)| known.id() == game.id());
    if let Some(command) = own.flat_map(|(_, own)| own.list).find(|command| command.name == ArmyArguments::COMMAND) {
        return GameConsole { console, game, opened: Some((asked.file, name, bytes)) }.run(command, matches);
    }
    console.speak_of(game);
    let common = ArmyArguments::augment_args(clap::Command::new(ArmyArguments::COMMAND));
    let is_common = |id: &str| ["json", "lang"].contains(&id) || common.get_arguments().any(|it| it.get_id() == id);
    let is_given = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
    // The groups that clap makes of each struct are named after it.
    let mut ids = matches.ids().map(clap::Id::as_str).filter(|id| id.starts_with(char::is_lowercase));
    require(ids.all(|id| !is_given(id) || is_common(id)), || msg!("army-one-file", game = Message::new("game-title")))?;
    crate::armies::army(console, game, &input, &asked)
}

struct GameConsole<'a> {
    console: &'a mut Console,
    game: &'static dyn Game,
    /// A file that has been read already, with its name and bytes. A pipe can be read only once.
    opened: Option<(PathBuf, String, Vec<u8>)>,
}

impl GameConsole<'_> {
    fn run(mut self, command: &GameCommand, matches: &ArgMatches) -> Done {
        self.console.speak_of(self.game);
        let (document, json) = (command.run)(matches, &mut self)?;
        self.console.answer(&document, &json)
    }
}

impl Terminal for GameConsole<'_> {
    fn game(&self) -> &'static dyn Game {
        self.game
    }

    fn words(&self) -> &'static Words {
        self.console.words
    }

    fn read(&self, file: &Path) -> Done<(String, Vec<u8>)> {
        match &self.opened {
            Some((opened, name, bytes)) if opened == file => Ok((name.clone(), bytes.clone())),
            _ => open::bytes(file),
        }
    }

    fn battle(&mut self, file: &Path) -> Done<Box<dyn AnyBattle>> {
        open::battle(self.console, file)
    }

    fn rulebook(&mut self, under: &Under) -> Done<Box<dyn AnyRulebook>> {
        open::rulebook(self.console, self.game, under)
    }

    fn choose(&self, failure: Failure) -> Done<usize> {
        self.console.choose(failure)
    }

    fn check_new(&self, file: &Path, force: bool) -> Done {
        Overwrite { force }.check_new(file)
    }

    fn write_new(&self, file: &Path, text: &str, force: bool) -> Done {
        Overwrite { force }.write_new(file, text.as_bytes())
    }

    fn threads(&self) -> Threads {
        gunbai_native::threads(None)
    }

    fn spinner(&self, message: String) -> Box<dyn Fn() + Sync> {
        let spinner = ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
        Box::new(move || spinner.tick())
    }
}
