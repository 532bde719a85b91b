//! The command line: arguments in, output out.

mod advise;
mod arguments;
mod armies;
mod audit;
mod bots;
mod campaign;
mod coach;
mod console;
mod deadline;
mod export;
mod forum;
mod game_commands;
mod help;
mod hero;
mod hosting;
mod house;
mod lab;
mod league;
mod library;
mod note;
mod open;
mod output;
mod play;
mod progress;
mod recover;
mod rulings;
mod sandbox;
mod seed;
mod serve;
mod show;
mod status;
mod time;
mod tournament;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::FromArgMatches;
use console::Console;
use gunbai_app::cli::{Commands, Done};
use gunbai_app::{App, Games};
use gunbai_report::catalog;

/// `commands` are those of the games, in their order.
pub fn main(games: Games, commands: &[Commands]) -> ExitCode {
    let app = app(games, commands);
    let words = app.words(help::language(), None);
    let mut usage = help::usage(words, commands);
    let matches = match usage.try_get_matches_from_mut(std::env::args_os()) {
        Ok(matches) => matches,
        Err(error) => return help::explain(words, &error),
    };
    let mut console = Console { app, words, json: matches.get_flag("json") };
    let done = game_commands::run(&mut console, commands, &matches).unwrap_or_else(|| {
        let arguments = Arguments::from_arg_matches(&matches).expect("every other command is one of these");
        run(arguments.command, &mut console, &mut usage)
    });
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            console.complain(&failure);
            ExitCode::FAILURE
        }
    }
}

/// It lasts as long as the program.
fn app(games: Games, commands: &[Commands]) -> &'static App {
    let own = catalog!("campaigns", "cli", "forum", "keeping", "lab", "leagues", "rulings", "sandbox");
    let of_games = commands.iter().map(|commands| commands.catalog);
    let catalogs: Vec<_> = [own, gunbai_server::CATALOG].into_iter().chain(of_games).collect();
    Box::leak(Box::new(App::new(games, &catalogs)))
}

fn run(command: Command, console: &mut Console, usage: &mut clap::Command) -> Done {
    match command {
        Command::Serve(serve) => serve::run(console, serve),
        Command::Demo(demo) => bots::demo(console, &demo),
        Command::Scenarios { id } => library::scenarios(console, id.as_deref()),
        Command::New(new) => play::new(console, &new),
        Command::Status { file, seat } => status::run(console, &file, seat.as_deref()),
        Command::Submit(submit) => play::submit(console, &submit),
        Command::Advise(asked) => advise::run(console, &asked),
        Command::Resolve { file, draft } => play::resolve(console, &file, &draft),
        Command::Deadline(deadline) => deadline::run(console, &deadline),
        Command::Forum(asked) => forum::run(console, &asked),
        Command::Sandbox(asked) => sandbox::run(console, &asked),
        Command::Report(report) => show::report(console, &report),
        Command::Map(map) => show::map(console, &map),
        Command::Note(note) => note::run(console, &note),
        Command::Chronicle(copy) => export::chronicle(console, &copy),
        Command::Export(copy) => export::export(console, &copy),
        Command::Dice { file, seat, enter } => play::dice(console, &file, &seat, &enter),
        Command::Roll { file, seat, faces, reason } => play::roll(console, &file, &seat, &faces, reason.as_deref()),
        Command::Override(ruling) => rulings::overrule(console, &ruling),
        Command::Rewind(rewind) => rulings::rewind(console, &rewind),
        Command::Autoplay { file, bots, yes } => bots::autoplay(console, &file, &bots, yes),
        Command::Audit { file, brief } => audit::audit(console, &file, brief),
        Command::Coach { file, seat } => coach::run(console, &file, seat.as_deref()),
        Command::Verify { file } => audit::verify(console, &file),
        Command::Recover { file, output, overwrite } => recover::run(console, &file, &output, overwrite),
        Command::Rules { ruleset, rule, format, under } => {
            library::rules(console, &ruleset, rule.as_deref(), format, &under)
        }
        Command::House(asked) => house::house(console, &asked),
        Command::Schema { ruleset } => house::schema(console, &ruleset),
        Command::Simulate(simulate) => bots::simulate(console, &simulate),
        Command::Backup { data, output, overwrite } => hosting::backup(console, &data, &output, overwrite),
        Command::Battles(data) => hosting::battles(console, &data),
        Command::Links { data, id, public_url } => hosting::links(console, &data, id, public_url.as_deref()),
        Command::Delete { data, id, yes } => hosting::delete(console, &data, id, yes),
        Command::Lab(command) => lab::run(console, &command),
        Command::Tournament(command) => tournament::run(console, command),
        Command::Campaign(command) => campaign::run(console, command),
        Command::Completions { shell } => help::completions(console, usage, shell),
        Command::Survivors(asked) => armies::survivors(console, &asked),
        Command::Hero(asked) => hero::run(console, &asked),
        Command::Enlist(asked) => armies::enlist(console, &asked),
    }
}
