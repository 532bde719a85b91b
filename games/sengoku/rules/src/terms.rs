//! Sums that remember what went into them, so that a report can show its working.

use std::fmt;

use arrayvec::ArrayVec;
use gunbai_core::with_rules;
use serde::{Deserialize, Serialize};

with_rules! {
    /// Where a modifier comes from.
    Source {
        // Tests.
        U2 Discipline "discipline",
        U2 Morale "morale",
        C8 Leader "leader",
        C8 CharacterBehind "character-behind",
        C9 CharactersInFront "characters-in-front",
        T2 Tired "tired",
        T5 RestingMorale "resting-morale",
        // Command.
        C1 Calm "calm",
        C1 Passion "passion",
        C1 Roll "roll",
        C1 ArtOfWar "art-of-war",
        C2 Advice "advice",
        C2 Advisers "advisers",
        C3 Deputy "deputy",
        C5 Leaderless "leaderless",
        // A shot's efficiency.
        H3 SkillAgainstEquipment "skill-against-equipment",
        H3 ManyShooters "many-shooters",
        H3 FewShooters "few-shooters",
        H3 LargeTarget "large-target",
        H3 SmallTarget "small-target",
        H3 Cover "cover",
        H3 FromHill "from-hill",
        H3 LongRange "long-range",
        H3 AtCavalry "at-cavalry",
        H3 AllRound "all-round",
        W1 Weather "weather",
        // A shot's losses.
        H4 ShotBase "shot-base",
        H5 Massed "massed",
        H5 Shields "shields",
        H5 Crossing "crossing",
        H5 ThinVolley "thin-volley",
        // Advantages.
        L1 Quality "quality",
        L1 Fresher "fresher",
        L1 Outflanking "outflanking",
        L1 Formation "formation",
        L1 HoldingRiver "holding-river",
        U7 ForestOfSpears "forest-of-spears",
        U8 MountedCharge "mounted-charge",
        U8 HeavyCharge "heavy-charge",
        U10 ShieldsAndSpears "shields-and-spears",
        G7 Manor "manor",
        // Hindrances.
        L1 Uphill "uphill",
        L1 IntoVillage "into-village",
        L1 OverFence "over-fence",
        L1 OverRampart "over-rampart",
        L1 OverRiver "over-river",
        L1 OverFord "over-ford",
        L1 OverBridge "over-bridge",
        // Losses dealt in melee.
        L3 Lead "lead",
        L4 Outclassed "outclassed",
        L4 Outflanked "outflanked",
        L4 Ambushed "ambushed",
        G11 SpearsAtBridge "spears-at-bridge",
        // A melee's result.
        L5 Killed "killed",
        L5 Numbers "numbers",
        L5 Fence "fence",
        L5 Rampart "rampart",
        L5 Envelop "envelop",
        L5 Flank "flank",
        L5 Rear "rear",
        U6 Ranks "ranks",
        L8 Supports "supports",
        L8 SupportRanks "support-ranks",
        T5 CaughtResting "caught-resting",
        // Fatigue.
        T1 Melee "melee",
        T1 Volley "volley",
        T1 Gallop "gallop",
        T1 Climb "climb",
        T1 HillAttack "hill-attack",
        T1 Slog "slog",
        T1 Scattered "scattered",
        T4 Idle "idle",
        T5 Rest "rest",
        T5 VillageRest "village-rest",
        // The score.
        F3 FirstLine "first-line",
        F3 SecondLine "second-line",
        F4 Landmarks "landmarks",
        F4 StartingPoints "starting-points",
        F5 Awarded "awarded",
    }
}

/// Modifiers with their sources. Those worth nothing are left out.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Listed", into = "Listed")]
pub struct Terms {
    total: i32,
    count: u8,
    sources: [Source; SLOTS],
    values: [i16; SLOTS],
}

/// More than any sum has terms.
const SLOTS: usize = 16;

type Listed = ArrayVec<(Source, i16), { SLOTS - 1 }>;

impl Terms {
    #[inline(always)]
    pub fn of(terms: impl IntoIterator<Item = (Source, i32)>) -> Terms {
        let mut all = Terms::default();
        terms.into_iter().for_each(|(source, value)| all.add(source, value));
        all
    }

    /// It neither branches nor panics, so that where only the total is read the compiler drops the list.
    #[inline(always)]
    pub fn add(&mut self, source: Source, value: i32) {
        let slot = usize::from(self.count) % SLOTS;
        self.sources[slot] = source;
        self.values[slot] = value as i16;
        self.count += u8::from(value != 0);
        self.total += value;
    }

    #[inline(always)]
    pub fn add_if(&mut self, applies: bool, source: Source, value: i32) {
        self.add(source, i32::from(applies) * value);
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = (Source, i32)> {
        self.sources.into_iter().zip(self.values.map(i32::from)).take(self.count.into())
    }
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { total: 0, count: 0, sources: [Source::Discipline; SLOTS], values: [0; SLOTS] }
    }
}

impl PartialEq for Terms {
    fn eq(&self, other: &Terms) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Terms {}

impl fmt::Debug for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl From<Listed> for Terms {
    fn from(listed: Listed) -> Terms {
        Terms::of(listed.into_iter().map(|(source, value)| (source, value.into())))
    }
}

impl From<Terms> for Listed {
    fn from(terms: Terms) -> Listed {
        terms.iter().map(|(source, value)| (source, value as i16)).collect()
    }
}
