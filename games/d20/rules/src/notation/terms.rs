//! The words of the notation. The Russian ones are the original's.

use gunbai_core::{Keyword, keywords};

use super::Term;
use crate::advantage::Hardship;
use crate::character::Place;
use crate::opportunity::{Opportunity, Verdict, Way};
use crate::strategy::Strategy;

keywords! {
    /// What an order begins with, when it is not the name of a strategy, place, opportunity or the like. No verb is
    /// stored, so its phrases serve as its id.
    pub enum Verb {
        Keep = "keep|без изменений|no change|keep plan*|остав*|не меня*",
        Accept = "accept|принять|accept parley|accept talks|приним*|принять переговоры|соглас*",
        Pass = "pass|пас|skip|nothing|пропус*|ничего",
        Refuse = "refuse|отказ|decline|unable|refuse parley|отказ*|отказ* от переговоров|не могу",
        Resume = "resume|продолжить|fight on|продолж*|продолж* бой|возобнов*",
        Terms = "terms|условия|peace|мир",
        Quick = "quick|быстрый бросок|quick roll|быстро",
        Promote = "promote|повысить|повыш*",
        Nobody = "nobody|никого|none|promote nobody|promote none|никого не повыш*|повысить никого",
        Describe = "describe|описание|note|заметка",
        Hp = "hp|хиты|hit points|хп|пз",
        Damage = "damage|урон|поврежден*",
        Heal = "heal|лечение|healed|исцел*",
        Offer = "offer|предложить|предлаг*|предложение",
        Lift = "lift|снять|no longer",
        Bonus = "bonus|бонус|modifier|модификатор",
        Loyalty = "loyalty|лояльность|loyalty check|проверка лояльности|бросок лояльности",
        Objective = "objective|цель достигнута|задача выполнена",
    }
}

pub const DRAW: &str = "draw|ничья";
pub const WINS: &str = "winner|победитель|wins|win|победа|побежда*";

impl Term for Verb {
    fn phrases(self) -> &'static str {
        self.id()
    }
}

impl Term for Strategy {
    fn phrases(self) -> &'static str {
        match self {
            Strategy::AllOutAttack => "all out attack|полная атака|allout attack|полн* атак*",
            Strategy::Attack => "attack|атака|атак*",
            Strategy::DeliberateAttack => "deliberate attack|планомерная атака|планомерн* атак*",
            Strategy::IndirectAttack => "indirect attack|непрямая атака|непрям* атак*",
            Strategy::AllOutDefence => "all out defence|глухая оборона|all out defense|глух* оборон*",
            Strategy::Defence => "defence|оборона|defense|defend|оборон*",
            Strategy::DeliberateDefence => {
                "deliberate defence|планомерная оборона|deliberate defense|планомерн* оборон*"
            }
            Strategy::MobileDefence => "mobile defence|оборона с отходом|mobile defense|оборон* с отход*",
            Strategy::Parley => "parley|переговоры|переговор*",
            Strategy::Raid => "raid|набег",
            Strategy::Skirmish => "skirmish|перестрелка|перестрелк*",
            Strategy::Retreat => "retreat|отступление|отступа*",
            Strategy::FullRetreat => "full retreat|полное отступление",
        }
    }
}

impl Term for Place {
    fn phrases(self) -> &'static str {
        match self {
            Place::Vanguard => "vanguard|авангард|van|авангард*",
            Place::Front => "front|фронт|front line|фронт*",
            Place::Rear => "rear|арьергард|rearguard|арьергард*|тыл*",
        }
    }
}

impl Term for Opportunity {
    fn phrases(self) -> &'static str {
        match self {
            Opportunity::SpecialTask => "special task|особая задача|task|задача|особ* задач*",
            Opportunity::Guard => "guard|охрана|охран*",
            Opportunity::HoldTheLine => "hold the line|удерживать позиции|hold|удерж*|удерж* позици*",
            Opportunity::Inspire => "inspire|воодушевление|воодушев*",
            Opportunity::FearsomeFoe => "fearsome foe|страшный противник|страшн* противник*",
            Opportunity::Scout => "scout|разведка|развед*",
            Opportunity::CounterIntelligence => "counter intelligence|контрразведка|counterintelligence|контрразвед*",
            Opportunity::Rescue => {
                "rescue|спасение товарища|rescue a comrade|спас*|спас* товарищ*|спас* ранен*|спас* ранен* товарищ*"
            }
            Opportunity::TakePrisoner => {
                "take prisoner|захват врага|take a prisoner|prisoner|захват*|захват* ранен* врага|взять в плен|пленный"
            }
            Opportunity::Advice => "advice|тактический совет|tactical advice|advise|совет",
            Opportunity::StrikeArtillery => "strike artillery|удар по артиллерии|strike the artillery",
            Opportunity::Pursuit => "pursuit|преследование|pursue|преслед*",
            Opportunity::FullAhead => "full ahead|полный вперед",
            Opportunity::Breakthrough => "breakthrough|прорыв|break through",
            Opportunity::Duel => "duel|дуэль|поединок",
            Opportunity::ChosenDuel => "chosen duel|целевая дуэль|целев* дуэл*",
            Opportunity::HuntGeneral => "hunt general|охота на генерала|hunt the general|hunt|охота",
        }
    }
}

impl Term for Way {
    fn phrases(self) -> &'static str {
        match self {
            Way::Spell => "by spell|заклинанием|by a spell|spell|заклинание|магией",
            Way::Skill => "by skill|в обход|skill|навыком|навыками",
        }
    }
}

impl Term for Verdict {
    fn phrases(self) -> &'static str {
        match self {
            Verdict::Triumph => "won|победа|triumph|win|foe killed|foe captured|триумф|победил*|враг убит|враг пленен",
            Verdict::Success => {
                "success|успех|held|lasted|foe wounded|foe fled|продержал*|выстоял*|враг ранен|враг бежал"
            }
            Verdict::Failure => "lost|поражение|failure|failed|retreated|halted|провал|неудача|проиграл*|отступил*",
            Verdict::Evaded => "foe declined|враг уклонился|evaded|уклонение",
            // A refusal is the hero's own order, which `Verb::Refuse` reads.
            Verdict::Refused => "refuse|отказ",
        }
    }
}

impl Term for Hardship {
    fn phrases(self) -> &'static str {
        match self {
            Hardship::Unsupplied => "unsupplied|без снабжения|no supply|unpaid|нет снабжения|без оплаты|без жалованья",
            Hardship::Unrested => "unrested|без отдыха|tired|усталость",
            Hardship::PoorSight => "poor sight|плохая видимость|poor visibility|плох* видимост*",
        }
    }
}
