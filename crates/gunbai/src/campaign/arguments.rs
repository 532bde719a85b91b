//! The commands under `campaign`, and the action that each stands for.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use gunbai_app::armies::{Change, Fate, Id};
use gunbai_app::cli::{Done, Input, keyword};
use gunbai_app::league::campaign::CampaignAction as Action;
use gunbai_report::Format;

use crate::league::Maintenance;
use crate::open;
use crate::output::Overwrite;

#[derive(Subcommand)]
pub enum Campaign {
    List {
        id: Option<String>,
    },
    New {
        campaign: String,
        folder: PathBuf,
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    Status(Sight),
    Chronicle(Sight),
    History {
        folder: PathBuf,
        faction: String,
        member: u32,
    },
    Army {
        #[command(flatten)]
        of: Named,
        #[arg(short, long, value_name = "ARMY.toml")]
        output: Option<PathBuf>,
        #[command(flatten)]
        overwrite: Overwrite,
    },
    Advance {
        folder: PathBuf,
    },
    Battle {
        #[command(flatten)]
        pair: Pair,
        #[arg(long)]
        scenario: Option<String>,
        #[arg(long, value_name = "LENGTH")]
        every: Option<String>,
    },
    Settle {
        folder: PathBuf,
    },
    Result(Tabletop),
    #[command(flatten)]
    Order(Order),
    #[command(flatten)]
    Maintenance(Maintenance),
}

#[derive(Args)]
pub struct Sight {
    pub folder: PathBuf,
    #[arg(long = "as", value_name = "FACTION")]
    pub viewer: Option<String>,
    #[arg(long, default_value = "text", value_parser = keyword::<Format>())]
    pub format: Format,
}

#[derive(Args)]
pub struct Named {
    pub folder: PathBuf,
    pub army: String,
}

#[derive(Args)]
pub struct Pair {
    pub folder: PathBuf,
    pub army: String,
    #[arg(value_name = "ARMY")]
    pub other: String,
}

#[derive(Args)]
pub struct Tabletop {
    #[command(flatten)]
    pub pair: Pair,
    #[arg(long, value_name = "ARMY", required_unless_present = "draw", conflicts_with = "draw")]
    pub winner: Option<String>,
    #[arg(long)]
    draw: bool,
    #[arg(long, value_name = "ARMY:NUMBER:dead=2,…")]
    pub loss: Vec<String>,
    #[arg(long, value_name = "TEXT")]
    pub reason: Option<String>,
}

// An army, and on what terms it is changed.
#[derive(Args)]
pub struct Changed {
    #[command(flatten)]
    of: Named,
    #[arg(long, requires = "why")]
    free: bool,
    #[arg(id = "why", long = "reason", value_name = "TEXT")]
    reason: Option<String>,
}

#[derive(Args)]
pub struct Why {
    #[arg(id = "why", long = "reason", value_name = "TEXT")]
    reason: String,
}

#[derive(Subcommand)]
pub enum Order {
    Hire {
        #[command(flatten)]
        army: Changed,
        offer: String,
        #[arg(long, value_name = "N")]
        figures: Option<u32>,
        #[arg(long)]
        name: Option<String>,
    },
    Replace {
        #[command(flatten)]
        army: Changed,
        unit: u32,
        #[arg(long, value_name = "N")]
        figures: Option<u32>,
    },
    Refit {
        #[command(flatten)]
        army: Changed,
        unit: u32,
    },
    Split {
        #[command(flatten)]
        army: Changed,
        unit: u32,
        figures: u32,
    },
    Merge {
        #[command(flatten)]
        army: Changed,
        unit: u32,
        other: u32,
    },
    Rename {
        #[command(flatten)]
        army: Changed,
        unit: u32,
        name: String,
    },
    Dismiss {
        #[command(flatten)]
        army: Changed,
        member: u32,
    },
    StandDown(Changed),
    CallUp(Changed),
    Detach {
        #[command(flatten)]
        of: Named,
        #[arg(required = true, value_delimiter = ',')]
        members: Vec<u32>,
        #[arg(long)]
        name: String,
    },
    Transfer {
        #[command(flatten)]
        pair: Pair,
        #[arg(required = true, value_delimiter = ',')]
        members: Vec<u32>,
    },
    Unite(Pair),
    Ransom {
        #[command(flatten)]
        to: Named,
        prisoner: String,
        sum: u64,
    },
    Set {
        folder: PathBuf,
        faction: String,
        #[arg(long, value_name = "N")]
        treasury: Option<u64>,
        #[arg(long, value_name = "N")]
        income: Option<u64>,
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        points: Option<i64>,
        #[command(flatten)]
        why: Why,
    },
    SetTime {
        folder: PathBuf,
        time: u32,
        #[command(flatten)]
        why: Why,
    },
    Resize {
        #[command(flatten)]
        army: Changed,
        unit: u32,
        figures: u32,
    },
    Fate {
        #[command(flatten)]
        army: Changed,
        member: u32,
        #[arg(value_parser = keyword::<Fate>())]
        fate: Fate,
    },
    Reinforce {
        #[command(flatten)]
        army: Changed,
        #[arg(value_name = "ARMY.toml")]
        roster: PathBuf,
    },
    Rewrite {
        #[command(flatten)]
        of: Named,
        #[arg(value_name = "ARMY.toml")]
        roster: PathBuf,
        #[command(flatten)]
        why: Why,
    },
    Raise {
        folder: PathBuf,
        faction: String,
        #[arg(value_name = "ARMY.toml")]
        roster: PathBuf,
        #[command(flatten)]
        why: Why,
    },
    Disband {
        #[command(flatten)]
        of: Named,
        #[command(flatten)]
        why: Why,
    },
    CallOff {
        folder: PathBuf,
        battle: String,
        #[command(flatten)]
        why: Why,
    },
    StrikeOff {
        folder: PathBuf,
        prisoner: String,
        #[command(flatten)]
        why: Why,
    },
    Found {
        folder: PathBuf,
        name: String,
    },
    Note {
        folder: PathBuf,
        text: String,
        #[arg(long = "for", value_name = "FACTION")]
        faction: Option<String>,
    },
}

impl Changed {
    fn by(self, change: Change) -> (PathBuf, Action) {
        let Changed { of: Named { folder, army }, free, reason } = self;
        (folder, Action::Change { army, change, free: Some(free), reason })
    }
}

impl Order {
    /// With its folder, and the file that it has read, if any.
    pub fn action(self) -> Done<(PathBuf, Action, Option<Input>)> {
        let ids = |members: Vec<u32>| members.into_iter().map(Id).collect();
        let mut input = None;
        let mut read = |roster: &Path| -> Done<String> { Ok(input.insert(open::document(roster)?).text.clone()) };
        let (folder, action) = match self {
            Order::Hire { army, offer, figures, name } => army.by(Change::Hire { offer, figures, name }),
            Order::Replace { army, unit, figures } => army.by(Change::Replace { unit: Id(unit), figures }),
            Order::Refit { army, unit } => army.by(Change::Refit { unit: Id(unit) }),
            Order::Split { army, unit, figures } => army.by(Change::Split { unit: Id(unit), figures }),
            Order::Merge { army, unit, other } => army.by(Change::Merge { unit: Id(unit), other: Id(other) }),
            Order::Rename { army, unit, name } => army.by(Change::Rename { unit: Id(unit), name }),
            Order::Dismiss { army, member } => army.by(Change::Dismiss { member: Id(member) }),
            Order::StandDown(army) => army.by(Change::StandDown),
            Order::CallUp(army) => army.by(Change::CallUp),
            Order::Resize { army, unit, figures } => army.by(Change::Correct { unit: Id(unit), figures }),
            Order::Fate { army, member, fate } => army.by(Change::Fate { character: Id(member), fate }),
            Order::Reinforce { army, roster } => army.by(Change::Add { file: read(&roster)? }),
            Order::Detach { of: Named { folder, army }, members, name } => {
                (folder, Action::Detach { army, members: ids(members), name })
            }
            Order::Transfer { pair: Pair { folder, army, other }, members } => {
                (folder, Action::Transfer { army, members: ids(members), to: other })
            }
            Order::Unite(Pair { folder, army, other }) => (folder, Action::Unite { army, other }),
            Order::Ransom { to: Named { folder, army }, prisoner, sum } => {
                (folder, Action::Ransom { prisoner, sum, army })
            }
            Order::Set { folder, faction, treasury, income, points, why: Why { reason } } => {
                (folder, Action::Set { faction, treasury, income, points, reason })
            }
            Order::SetTime { folder, time, why: Why { reason } } => (folder, Action::SetTime { time, reason }),
            Order::Rewrite { of: Named { folder, army }, roster, why: Why { reason } } => {
                (folder, Action::Rewrite { army, file: read(&roster)?, reason })
            }
            Order::Raise { folder, faction, roster, why: Why { reason } } => {
                (folder, Action::Raise { faction, file: read(&roster)?, reason })
            }
            Order::Disband { of: Named { folder, army }, why: Why { reason } } => {
                (folder, Action::Disband { army, reason })
            }
            Order::CallOff { folder, battle, why: Why { reason } } => (folder, Action::CallOff { battle, reason }),
            Order::StrikeOff { folder, prisoner, why: Why { reason } } => {
                (folder, Action::StrikeOff { prisoner, reason })
            }
            Order::Found { folder, name } => (folder, Action::Found { name }),
            Order::Note { folder, text, faction } => (folder, Action::Note { text, faction }),
        };
        Ok((folder, action, input))
    }
}
