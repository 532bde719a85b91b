//! The commands and their flags. Their help is in `words/cli.*.ftl`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use gunbai_app::cli::{Under, keyword};
use gunbai_core::Lang;
use gunbai_report::Format;

use crate::advise::Advise;
use crate::armies::{Enlist, Survivors};
use crate::bots::{Demo, Simulate};
use crate::deadline::Deadline;
use crate::export::Outgoing;
use crate::forum::Forum;
use crate::hosting::Data;
use crate::house::House;
use crate::lab::Lab;
use crate::note::Note;
use crate::output::Overwrite;
use crate::play::{New, Submit};
use crate::rulings::{Override, Rewind};
use crate::sandbox::Sandbox;
use crate::serve::Serve;
use crate::show::{Map, Report};

#[derive(Parser)]
#[command(name = "gunbai", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true)]
    json: bool,
    #[arg(long, global = true, value_name = "ru|en", value_parser = keyword::<Lang>())]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
pub enum Command {
    Serve(Serve),
    Demo(Demo),
    Scenarios {
        id: Option<String>,
    },
    New(New),
    Status {
        file: PathBuf,
        #[arg(long = "as")]
        seat: Option<String>,
    },
    Submit(Submit),
    Advise(Advise),
    Resolve {
        file: PathBuf,
        #[arg(long, value_name = "SEAT=FILE")]
        draft: Vec<String>,
    },
    Deadline(Deadline),
    Forum(Forum),
    Sandbox(Sandbox),
    Report(Report),
    Map(Map),
    Note(Note),
    Chronicle(Outgoing),
    Export(Outgoing),
    Dice {
        file: PathBuf,
        #[arg(long = "as")]
        seat: String,
        #[arg(long, value_name = "ROLLS", value_delimiter = ',')]
        enter: Vec<String>,
    },
    Roll {
        file: PathBuf,
        #[arg(long = "as")]
        seat: String,
        #[arg(required = true, value_delimiter = ',', allow_negative_numbers = true)]
        faces: Vec<String>,
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    Override(Override),
    Rewind(Rewind),
    Autoplay {
        file: PathBuf,
        #[arg(long, value_name = "A,B", default_value = "script")]
        bots: String,
        #[arg(long, alias = "force")]
        yes: bool,
    },
    Audit {
        file: PathBuf,
        #[arg(long)]
        brief: bool,
    },
    Coach {
        file: PathBuf,
        #[arg(long = "as")]
        seat: Option<String>,
    },
    Verify {
        file: PathBuf,
    },
    Recover {
        file: PathBuf,
        #[arg(short, long, value_name = "NEW")]
        output: PathBuf,
        #[command(flatten)]
        overwrite: Overwrite,
    },
    Rules {
        ruleset: String,
        rule: Option<String>,
        #[arg(long, default_value = "text", value_parser = keyword::<Format>())]
        format: Format,
        #[command(flatten)]
        under: Under,
    },
    House(House),
    Schema {
        ruleset: String,
    },
    Simulate(Simulate),
    Backup {
        #[command(flatten)]
        data: Data,
        #[arg(value_name = "OUT")]
        output: PathBuf,
        #[command(flatten)]
        overwrite: Overwrite,
    },
    Battles(Data),
    Links {
        #[command(flatten)]
        data: Data,
        id: i64,
        #[arg(long, value_name = "URL")]
        public_url: Option<String>,
    },
    Delete {
        #[command(flatten)]
        data: Data,
        id: i64,
        #[arg(long)]
        yes: bool,
    },
    #[command(subcommand)]
    Lab(Lab),
    #[command(subcommand)]
    Tournament(crate::tournament::Command),
    #[command(subcommand)]
    Campaign(crate::campaign::Command),
    Completions {
        shell: clap_complete::Shell,
    },
    Survivors(Survivors),
    Enlist(Enlist),
    Hero(crate::hero::Hero),
}
