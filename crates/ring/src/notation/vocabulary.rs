//! The words of the notation, as [`Cursor::any`](gunbai_core::notation::Cursor::any) takes them.
//!
//! Each list begins with the English and the Russian word that are written and suggested.

use crate::{IconUse, Stance, Task};

pub const AUTO: &str = "auto|авто|default|defaults|по умолчанию";
pub const SAME: &str = "same|так же|также|повтор|повторить|те же|то же|прежние|как раньше|as before|repeat|keep";
pub const REST: &str = "rest|остальные|the rest|others|all|everyone|все|всем|все остальные|прочие";
pub const PICK: &str = "pick|беру|take|units|отряды|выбираю";
pub const AGAINST: &str = "against|против|vs|engage|engages";
/// Words that only make an order read as a sentence.
pub const FILLER: &str =
    "and|и|the|to|in|at|on|a|with|stance|unit|units|на|в|во|с|со|по|позици*|отряд|отряды|отряда|отряду";

pub const HOPE: &str = "hope|надежда|надежд*|hate|ненавист*|spend hope|spend hate";
pub const HATE: &str = "hate|ненависть";
pub const NO_HOPE: &str = "no hope|no hate|without hope|without hate|без надежды|без ненависти";
pub const HOPE_OR_NOT: [(&str, bool); 2] = [(HOPE, true), (NO_HOPE, false)];
pub const NO: &str = "no|нет|none|pass|пас|не тратить";
pub const YES_OR_NO: [(&str, bool); 2] = [("yes|да|spend|тратить", true), (NO, false)];

pub const STANCES: [(&str, Stance); 4] = [
    ("forward|передовая|передов*|вперед", Stance::Forward),
    ("open|средняя|средн*", Stance::Open),
    ("defensive|оборонительная|оборон*|defence|defense|defend", Stance::Defensive),
    ("rearward|стрелковая|стрелковую|стрелковой|стрелковые|rear|тыл|назад", Stance::Rearward),
];

pub const ATTACK: &str =
    "attack|атака|атак*|attacks|shoot|shoots|hit|fight|бой|бить|бьет|бьют|залп|выстрел|стреля*|стрельба";
pub const TASK: &str = "task|задача|задачу|боевая задача";
pub const LEAVE: &str = "leave|уйти|leaves|leave the field|flee|retreat|уход*|отступ*|бежать|покинуть поле";
pub const WAIT: &str = "wait|ждать|waits|hold|ждет|ждут";
pub const WITH: &str = "with|с|со";
pub const WEAPON: &str = "weapon|оружие|оружием";
pub const TASKS: [(&str, Task); 4] = [
    ("intimidate|запугать|intimidates|запуг*|устраш*", Task::Intimidate),
    ("rally|сплотить|rallies|сплоч*|сплачива*|ободр*", Task::Rally),
    ("protect|прикрыть|protects|прикры*|защитить|защита|защища*", Task::Protect),
    ("prepare|прицелиться|prepares|prepare a shot|prepare shot|aim|прицел*|целит*|подготов* выстрел*", Task::Prepare),
];

pub const ICON_USES: [(&str, IconUse); 3] = [
    ("heavy|мощный|heavy blow|heavy blows|мощн* удар*", IconUse::HeavyBlow),
    ("pierce|пронзить|пронз*|пронз* удар*", IconUse::Pierce),
    ("fend|отбиваться|fend off|отби*", IconUse::FendOff),
];

/// The lists of what a unit may be told to do.
pub fn order_words() -> impl Iterator<Item = &'static str> {
    let tasks = TASKS.map(|(list, _)| list);
    [ATTACK].into_iter().chain(tasks).chain([TASK, LEAVE, WAIT, HOPE]).chain(ICON_USES.map(|(list, _)| list))
}

/// Every list whose words mean something by themselves.
pub fn keywords() -> impl Iterator<Item = &'static str> {
    order_words().chain(STANCES.map(|(list, _)| list)).chain([AUTO, SAME, REST, AGAINST, NO_HOPE, WEAPON])
}
