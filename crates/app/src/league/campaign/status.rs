//! How a campaign stands, as far as one viewer may know. Every page, post and JSON of it is made from this.

use gunbai_core::{Fault, Keyword, Side};
use gunbai_report::{Words, say};
use schemars::JsonSchema;
use serde::Serialize;

use super::chronicle::prisoners;
use super::state::{Campaign, Captive, Ending, Engagement, Force};
use crate::armies::{Armies, Duty, Offer, Sheet};
use crate::league::{Actor, Member};

#[derive(Serialize, JsonSchema)]
pub struct CampaignStatus {
    pub title: String,
    pub about: String,
    pub ruleset: String,
    /// The steps of the calendar so far.
    pub time: u32,
    pub date: String,
    pub next_date: String,
    pub has_money: bool,
    /// The viewer's faction.
    pub you: Option<String>,
    pub factions: Vec<FactionStatus>,
    pub battles: Vec<CampaignBattle>,
    pub challenges: Vec<CampaignChallenge>,
    pub prisoners: Vec<CampaignPrisoner>,
}

#[derive(Serialize, JsonSchema)]
pub struct FactionStatus {
    pub id: String,
    pub name: String,
    pub points: i64,
    /// These are left out for whoever may not know them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub treasury: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub income: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub armies: Option<Vec<CampaignArmy>>,
}

#[derive(Serialize, JsonSchema)]
pub struct CampaignArmy {
    pub id: String,
    /// These two are 0 in a game with no money.
    pub price: u64,
    pub upkeep: u64,
    /// The key of the battle that it is in.
    pub battle: Option<String>,
    pub active: bool,
    pub sheet: Sheet,
    pub offers: Vec<Offer>,
}

#[derive(Serialize, JsonSchema)]
pub struct CampaignBattle {
    pub id: String,
    pub date: String,
    /// The factions' names, in the order of the seats.
    pub factions: [String; 2],
    /// The ids of those armies that the viewer may know.
    pub armies: [Option<String>; 2],
    /// None on a tabletop.
    pub field: Option<String>,
    /// The bot that leads each side.
    pub bots: [Option<&'static str>; 2],
    pub settled: bool,
    /// A faction's id.
    pub winner: Option<String>,
    /// Its result, in a few words.
    pub standing: String,
}

#[derive(Serialize, JsonSchema)]
pub struct CampaignChallenge {
    id: String,
    from: String,
    to: String,
    field: String,
    allowance: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
pub struct CampaignPrisoner {
    pub id: String,
    pub name: String,
    /// 0 for a character.
    pub figures: u32,
    pub captor: String,
    pub owner: String,
    /// What hiring as many would cost.
    pub price: u64,
    /// What the captor will let them go for.
    pub ransom: Option<u64>,
}

impl CampaignStatus {
    pub fn new(words: &Words, campaign: &Campaign, armies: &dyn Armies, viewer: Actor) -> Result<Self, Fault> {
        let builder = StatusBuilder { words, campaign, armies, viewer };
        let challenges = campaign.challenges(viewer).map(|(_, id, made)| CampaignChallenge {
            id,
            from: builder.id(made.from),
            to: builder.id(made.to),
            field: words.name(&made.field).to_owned(),
            allowance: made.allowance,
        });
        let is_known = |it: &&Captive| campaign.shows(viewer, it.captor) || campaign.shows(viewer, it.owner);
        Ok(CampaignStatus {
            title: words.name(&campaign.charter.title).to_owned(),
            about: words.name(&campaign.charter.about).to_owned(),
            ruleset: campaign.charter.ruleset.clone(),
            time: campaign.time,
            date: builder.date(campaign.time),
            next_date: builder.date(campaign.time.saturating_add(1)),
            has_money: armies.terms().has_money,
            you: viewer.member().map(|member| builder.id(member)),
            factions: (0..campaign.factions.len()).map(|member| builder.faction(member)).collect::<Result<_, _>>()?,
            battles: campaign.battles.iter().map(|battle| builder.battle(battle)).collect(),
            challenges: challenges.collect(),
            prisoners: campaign.captives.iter().filter(is_known).map(|captive| builder.prisoner(captive)).collect(),
        })
    }
}

struct StatusBuilder<'a> {
    words: &'a Words,
    campaign: &'a Campaign,
    armies: &'a dyn Armies,
    viewer: Actor,
}

impl StatusBuilder<'_> {
    fn id(&self, faction: Member) -> String {
        self.campaign.factions[faction].id.clone()
    }

    fn date(&self, time: u32) -> String {
        self.words.name(&self.campaign.date(time)).to_owned()
    }

    fn faction(&self, member: Member) -> Result<FactionStatus, Fault> {
        let faction = &self.campaign.factions[member];
        let is_shown = self.campaign.shows(self.viewer, member);
        let armies = || self.campaign.forces_of(member).map(|force| self.army(force)).collect();
        Ok(FactionStatus {
            id: faction.id.clone(),
            name: self.words.name(&faction.name).to_owned(),
            points: faction.points,
            treasury: is_shown.then_some(faction.treasury),
            income: is_shown.then_some(faction.income),
            armies: is_shown.then(armies).transpose()?,
        })
    }

    fn army(&self, force: &Force) -> Result<CampaignArmy, Fault> {
        let army = force.army()?;
        let sheet = self.armies.sheet(self.words, &army)?;
        Ok(CampaignArmy {
            id: force.id.clone(),
            price: sheet.price.unwrap_or(0),
            upkeep: sheet.upkeep.unwrap_or(0),
            battle: self.campaign.battle_of(&force.id).map(|battle| battle.key.clone()),
            active: army.duty != Duty::StoodDown,
            offers: self.armies.offers(self.words, &army)?,
            sheet,
        })
    }

    fn battle(&self, battle: &Engagement) -> CampaignBattle {
        let words = self.words;
        let name = |side: Side| &self.campaign.factions[battle.forces[side].faction].name;
        let winner = battle.ending.as_ref().and_then(Ending::winner);
        let known = |force: &Force| self.campaign.shows(self.viewer, force.faction).then(|| force.id.clone());
        CampaignBattle {
            id: battle.key.clone(),
            date: self.date(battle.time),
            factions: Side::BOTH.map(|side| words.name(name(side)).to_owned()),
            armies: battle.forces.0.each_ref().map(known),
            field: battle.staging.as_ref().map(|staging| words.name(&staging.field).to_owned()),
            bots: Side::BOTH.map(|side| battle.staging.as_ref()?.bots[side].map(Keyword::id)),
            settled: battle.ending.is_some(),
            winner: winner.map(|side| self.id(battle.forces[side].faction)),
            standing: match (&battle.ending, winner) {
                (None, _) => say!(words, "campaign-being-fought"),
                (Some(Ending::CalledOff), _) => say!(words, "campaign-called-off"),
                (_, Some(side)) => say!(words, "campaign-won", faction = name(side)),
                (_, None) => say!(words, "campaign-drawn"),
            },
        }
    }

    fn prisoner(&self, Captive { key, captor, owner, prisoner, ransom }: &Captive) -> CampaignPrisoner {
        CampaignPrisoner {
            id: key.clone(),
            name: self.words.say(&prisoners(&prisoner.name, prisoner.figures)),
            figures: prisoner.figures,
            captor: self.id(*captor),
            owner: self.id(*owner),
            price: prisoner.price,
            ransom: *ransom,
        }
    }
}
