//! What can be varied in a scenario, and the values to try.

use gunbai_core::{Fault, Message, Name, msg};
use gunbai_report::Words;
use gunbai_report::figures::capital;
use gunbai_report::house::{Kind, Setting};

/// The most values that one question may name.
pub const MOST_VALUES: usize = 101;
const LONGEST_VALUE: usize = 80;
const LARGEST: f64 = 1e12;

#[derive(Clone, Debug)]
pub struct Parameter {
    pub path: String,
    pub title: Message,
    /// The side and the unit or person that a number of the file belongs to.
    pub owners: Vec<Name>,
    /// The heading that it is listed under.
    pub group: Message,
    /// Its value in the scenario, as one would type it, if that is known.
    pub current: Option<String>,
    pub domain: Domain,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Domain {
    Numbers {
        least: f64,
        most: f64,
        step: f64,
    },
    Words(Vec<String>),
    /// Only the scenario's reader knows.
    Unknown,
}

impl Domain {
    pub fn whole(least: i32, most: i32) -> Domain {
        Domain::Numbers { least: least.into(), most: most.into(), step: 1.0 }
    }

    pub fn words(words: impl IntoIterator<Item = impl ToString>) -> Domain {
        Domain::Words(words.into_iter().map(|word| word.to_string()).collect())
    }

    pub fn flag() -> Domain {
        Domain::words([false, true])
    }

    /// As [`read_values`] reads it.
    pub fn written(&self) -> Option<String> {
        match self {
            Domain::Numbers { least, most, step: 1.0 } => Some(format!("{least}..{most}")),
            Domain::Numbers { least, most, step } => Some(format!("{least}..{most}:{step}")),
            Domain::Words(words) => Some(words.join(",")),
            Domain::Unknown => None,
        }
    }
}

impl Parameter {
    /// A key at the top of the file.
    pub fn of_battle(key: &str, current: impl ToString, domain: Domain) -> Parameter {
        let title = Message::new(format!("lab-parameter.{key}"));
        Parameter {
            title,
            group: msg!("lab-group-battle"),
            domain,
            ..Parameter::unlisted(key, Some(&current.to_string()))
        }
    }

    /// A key in the table of somebody.
    pub fn of_side(table: &str, owner: &Name, key: &str, current: impl ToString, domain: Domain) -> Parameter {
        let parameter = Parameter::of_battle(key, current, domain);
        let title = msg!("lab-parameter-of", owner = owner, parameter = parameter.title);
        Parameter { path: format!("{table}.{key}"), title, group: msg!("lab-group-sides"), ..parameter }
    }

    /// A house rule, if it is a single number or flag.
    pub(crate) fn of_setting(setting: Setting) -> Option<Parameter> {
        let domain = match &setting.kind {
            Kind::Whole(range) => {
                Domain::Numbers { least: *range.start() as f64, most: *range.end() as f64, step: 1.0 }
            }
            Kind::Halves(range) => Domain::Numbers { least: *range.start(), most: *range.end(), step: 0.5 },
            Kind::Flag => Domain::flag(),
            _ => return None,
        };
        let path = setting.key();
        let current = Some(setting.value.to_string());
        let (title, group) = match setting.line {
            Some(line) => (msg!("lab-parameter-of", owner = line, parameter = setting.title), msg!("lab-group-tables")),
            None if setting.kind == Kind::Flag => (setting.title, msg!("lab-group-options")),
            None => (
                msg!("lab-parameter-in-rule", rule = setting.rule, parameter = setting.title),
                msg!("lab-group-numbers"),
            ),
        };
        Some(Parameter { path, title, owners: Vec::new(), group, current, domain })
    }

    /// Any other path.
    pub(crate) fn unlisted(path: &str, current: Option<&str>) -> Parameter {
        let domain = if matches!(current, Some("true" | "false")) { Domain::flag() } else { Domain::Unknown };
        let title = msg!("lab-as-is", text = path);
        let current = current.map(str::to_owned);
        Parameter { path: path.to_owned(), title, owners: Vec::new(), group: msg!("lab-group-file"), current, domain }
    }

    pub fn label(&self, words: &Words) -> String {
        let title = words.say(&self.title);
        if title != self.path {
            return capital(&title);
        }
        // A number that is known only by its path is called by the last of its keys that has a name.
        let name = self.path.rsplit('.').find_map(|key| words.try_say(&Message::new(format!("lab-parameter.{key}"))));
        let owners = self.owners.iter().map(|owner| words.name(owner)).collect::<Vec<_>>().join(", ");
        match owners.is_empty() {
            true => name.map_or(title, |name| capital(&name)),
            false => words.say(&msg!("lab-parameter-of", owner = owners, parameter = name.unwrap_or(title))),
        }
    }

    /// A value in the reader's language. The game names the words of a key as `KEY-WORD`.
    pub fn spell(&self, words: &Words, value: &str) -> String {
        let named = |family: &str| words.try_say(&Message::new(format!("{family}-{value}")));
        let number = number(value).map(|number| words.decimal(number, 3));
        number.or_else(|| named("lab-word")).or_else(|| named(&self.path)).unwrap_or_else(|| value.to_owned())
    }

    /// At most `most` values to try when none are named: all that there are, or else those around the current one.
    /// Some may be more than the scenario's reader allows.
    pub fn usual_values(&self, most: usize) -> Vec<String> {
        let current = self.current.as_deref().and_then(number);
        let (least, greatest, step) = match self.domain {
            Domain::Words(ref words) => return words.iter().take(MOST_VALUES).cloned().collect(),
            Domain::Numbers { least, most, step } => (least, most, step),
            Domain::Unknown if current.is_some() => (-LARGEST, LARGEST, 1.0),
            Domain::Unknown => return Vec::new(),
        };
        if (greatest - least) / step < most as f64 {
            return steps(least, greatest, step).collect();
        }
        // A unit of 500 men is not tried at 499.
        let (middle, reach) = (current.unwrap_or(least), (most / 2) as f64);
        let stride = (middle.abs() / (2.0 * reach) / step).round().max(1.0) * step;
        let below = ((middle - least) / stride).floor().min(reach);
        steps(middle - below * stride, greatest, stride).take(most).collect()
    }
}

pub fn number(text: &str) -> Option<f64> {
    text.trim().replace('−', "-").parse().ok().filter(|number: &f64| number.abs() <= LARGEST)
}

/// The shortest spelling, without the dust that adding tenths leaves.
fn spell(number: f64) -> String {
    (((number * 1e3).round() / 1e3) + 0.0).to_string()
}

fn steps(from: f64, to: f64, step: f64) -> impl Iterator<Item = String> {
    let all = (0..).map(move |count: u32| from + f64::from(count) * step);
    all.take_while(move |value| *value <= to + step / 1e3).map(spell)
}

/// Reads `1..5`, `0..20:5`, `2,4,8`, `true,false`, words, or several of these with commas between.
pub fn read_values(text: &str) -> Result<Vec<String>, Fault> {
    let mut values: Vec<String> = Vec::new();
    for part in text.split(',').map(str::trim) {
        let shown: String = part.chars().take(LONGEST_VALUE).collect();
        let unreadable = || Fault::refused(msg!("lab-values-form", text = &shown)).hint(msg!("lab-values-hint"));
        match part.split_once("..") {
            Some((from, rest)) => {
                let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
                match [from, to, step].map(number) {
                    [Some(from), Some(to), Some(step)] if from <= to && step >= 0.001 => {
                        values.extend(steps(from, to, step).take(MOST_VALUES + 1));
                    }
                    _ => return Err(unreadable()),
                }
            }
            None if part.is_empty() || shown != part => return Err(unreadable()),
            None => values.push(number(part).map_or(shown.clone(), spell)),
        }
        if values.len() > MOST_VALUES {
            return Err(Fault::refused(msg!("lab-too-many-values", most = MOST_VALUES)));
        }
    }
    Ok(values)
}

/// A value as TOML.
pub fn literal(value: &str) -> String {
    match number(value) {
        Some(number) => spell(number),
        None if matches!(value, "true" | "false") => value.to_owned(),
        None => gunbai_core::toml_file::write::quoted(value),
    }
}
