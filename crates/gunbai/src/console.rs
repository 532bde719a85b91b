//! Where output goes: results to standard output, for people or as JSON, and faults to standard error.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use gunbai_app::cli::{Done, Failure};
use gunbai_app::{App, Game};
use gunbai_core::{Fault, Message, msg, text};
use gunbai_native::store;
use gunbai_report::{Block, Document, Format, Words, faults, say};
use serde_json::{Value, json};

/// After this many faults the rest are only counted.
const MOST_FAULTS: usize = 50;

pub struct Console {
    pub app: &'static App,
    pub words: &'static Words,
    pub json: bool,
}

impl Console {
    /// Takes up a game's words. Games use the same keys for different things, so only one is loaded at a time.
    pub fn speak_of(&mut self, game: &dyn Game) {
        self.words = self.app.words(self.words.lang(), Some(game.id()));
    }

    /// Prints the document for people, or the value with `--json`.
    pub fn answer(&self, document: &Document, json: &Value) -> Done {
        self.answer_text(&self.plain(document), json)
    }

    /// Tells that `file` is written. It joins both the message and the JSON, as `file`.
    pub fn answer_saved(&self, file: &Path, message: Message, mut json: Value) -> Done {
        let file = file.display().to_string();
        json["file"] = file.as_str().into();
        self.answer(&Block::Paragraph(self.words.say(&message.with("file", file))).into(), &json)
    }

    pub fn answer_text(&self, text: &str, json: &Value) -> Done {
        let text = if self.json { &printable(json) } else { text.trim_end() };
        match writeln!(io::stdout().lock(), "{text}") {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(store::io_fault(&error).into()),
            _ => Ok(()),
        }
    }

    /// Asks a person at a terminal whether to go on. A script is not asked, and goes on.
    pub fn confirm(&self, question: &Message) -> Done {
        if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
            return Ok(());
        }
        let asking = Block::Paragraph(self.words.say(question)).into();
        eprint!("{} {} ", self.plain(&asking).trim_end(), say!(self.words, "confirm-choices"));
        match read_line()?.trim().to_lowercase().as_str() {
            "y" | "yes" | "д" | "да" => Ok(()),
            _ => Err(Fault::refused(msg!("confirm-declined")).into()),
        }
    }

    /// Puts the first question of `failure` to a person at a terminal, and gives the index of their choice. A script
    /// is refused, and so is a person who leaves the line empty.
    pub fn choose(&self, failure: Failure) -> Done<usize> {
        let is_person = io::stdin().is_terminal() && io::stderr().is_terminal() && !self.json;
        let question = failure.faults.first().zip(failure.choices.first()).filter(|_| is_person);
        let Some((doubt, choices)) = question else { return Err(failure) };
        eprintln!("{}", faults::describe(self.words, doubt, failure.file.as_deref(), &failure.source));
        for (index, (_, meaning)) in choices.iter().enumerate() {
            eprintln!("{:>5}. {}", index + 1, self.line(meaning));
        }
        loop {
            eprint!("{} ", say!(self.words, "choose-number", most = choices.len()));
            let typed = read_line()?;
            match typed.trim().parse::<usize>() {
                Ok(number) if (1..=choices.len()).contains(&number) => return Ok(number - 1),
                _ if typed.trim().is_empty() => return Err(failure),
                _ => {}
            }
        }
    }

    fn line(&self, message: &Message) -> String {
        text::one_line(&self.words.say(message))
    }

    pub fn plain(&self, document: &Document) -> String {
        Format::Text.render(self.words, document).concat()
    }

    /// Posts one after another, with a line to cut along between them.
    pub fn posts(&self, posts: &[String]) -> String {
        let cut = |number: usize| say!(self.words, "post-number", number = number, of = posts.len());
        let with_cut = |(index, post): (usize, &String)| match index {
            0 => post.clone(),
            _ => format!("\n\n✂ ── {} ──\n\n{post}", cut(index + 1)),
        };
        posts.iter().enumerate().map(with_cut).collect()
    }

    pub fn complain(&self, failure: &Failure) {
        let Failure { faults, file, source, choices, others } = failure;
        if self.json {
            let mut errors: Vec<Value> = faults.iter().map(|fault| self.fault_json(fault, failure)).collect();
            for (error, choices) in errors.iter_mut().zip(choices) {
                let choice =
                    |(arguments, meaning): &_| json!({ "arguments": arguments, "meaning": self.line(meaning) });
                error["choices"] = choices.iter().map(choice).collect();
            }
            errors
                .extend(others.iter().flat_map(|other| other.faults.iter().map(|fault| self.fault_json(fault, other))));
            return eprintln!("{}", printable(&json!({ "errors": errors })));
        }
        for (index, fault) in faults.iter().enumerate().take(MOST_FAULTS) {
            eprintln!("{}", faults::describe(self.words, fault, file.as_deref(), source));
            let Some(choices) = choices.get(index) else { continue };
            eprintln!("      = {}", say!(self.words, "choose-arguments"));
            let width = choices.iter().map(|(arguments, _)| arguments.len()).max().unwrap_or(0);
            for (arguments, meaning) in choices {
                eprintln!("        {arguments:width$}  {}", self.line(meaning));
            }
        }
        if faults.len() > MOST_FAULTS {
            eprintln!("{}", say!(self.words, "more-faults", count = faults.len() - MOST_FAULTS));
        }
        others.iter().for_each(|other| self.complain(other));
    }

    fn fault_json(&self, fault: &Fault, failure: &Failure) -> Value {
        let (line, column) = fault.span.map(|span| faults::position(&failure.source, span)).unzip();
        let (message, hint) = (faults::cause(self.words, fault), faults::hint(self.words, fault));
        json!({ "message": message, "hint": hint, "file": failure.file, "line": line, "column": column, "answers": faults::answers(self.words, fault, &failure.source) })
    }
}

fn read_line() -> Result<String, Fault> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).map(|_| line).map_err(|error| store::io_fault(&error))
}

/// JSON with escapes for whatever could steer a terminal. A program reads the same value from it.
fn printable(json: &Value) -> String {
    let escape = |sign: char| match sign != '\n' && text::is_control(sign) {
        true => format!("\\u{:04x}", u32::from(sign)),
        false => sign.to_string(),
    };
    format!("{json:#}").chars().map(escape).collect()
}
