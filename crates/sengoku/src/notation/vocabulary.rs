//! The words of the notation, written for [`Cursor::any`](gunbai_core::notation::Cursor::any).
//!
//! Each list begins with the English and the Russian form that Gunbai itself writes and suggests.

use crate::geometry::Facing;
use crate::standing::{Habit, Quarry};

pub const TITLE: &str = "orders|приказы|order|my|our|for|turn|deployment|of|the|west|east|приказ|мои|наши|на|ход|хода|\
                         расстановка|запад|запада|восток|востока|й|ход #|turn #";
pub const STANDING: &str = "standing|инструкции|standing orders|standing instructions|instruction*|инструкция|\
                            постоянн*|постоянн* приказ*|постоянн* инструкци*|инициатива";
pub const NO_ORDERS: &str = "no orders|без приказов|pass|пас|пропускаю|пропускаю ход|приказов нет";

pub const COMMAND: &str = "command|командный бросок|command roll|roll|команда|командование|командует|бросок|бросаю";
pub const CONSULT: &str = "consult|совет|adviser|advisor|advice|ask|советник*|посоветоваться|спросить";
pub const LOW: &str = "low|низкая|низк*";
pub const HIGH: &str = "high|высокая|высок*";
pub const ROLL_FILLER: &str = "by|at|on|with|for|difficulty|по|на|за|с|сложност*";
pub const CONCEDE: &str = "concede|сдаюсь|i concede|surrender|сдаться|сдаемся|признаю поражение";
pub const ACCEPT: &str = "accept|принимаю|i accept|принять|согласен|согласна|принимаю сдачу";
pub const RETREAT: &str = "general retreat|общее отступление";

pub const TO: &str = "to|на|move|move to|go|go to|walk to|advance to|via|в|через|идет на|идут на|идти на|иди на|идти в|\
                      шагом на|переместиться на|двигаться на|перейти на|ход на";
pub const MARCH: &str = "march to|маршем на|march|марш|марш на|маршем в";
pub const STEP: &str = "step|шаг|step to|sidestep|sidestep to|back to|шаг на|шаг в|боком на|назад на|пятиться на";
pub const FORWARD: &str = "forward|вперед|advance";
pub const BACK: &str = "back|назад|пятиться";
pub const ENTER: &str =
    "enter|выйти на|enter at|enter on|enters|выйти в|выход|выход на|выходит на|войти на|из резерва на";
pub const FACE: &str = "face|фронтом на|facing|turn|turn to|face to|фронтом|фронт|фронт на|фронтом к|лицом на|лицом к|\
                        поворот|поворот на|повернуть на|повернуться на|развернуться на|развернуться к|разворот на";
pub const THEN: &str = "then|затем|next turn|потом|далее|на следующий ход";
pub const GALLOP: &str = "gallop|галопом|gallops|at the gallop|at a gallop|галоп";
pub const THROUGH: &str = "through friends|сквозь своих|through|pass through|passing through|сквозь|через своих";
pub const WADE: &str = "wade|вброд|wading|в брод";
pub const BURN: &str = "burn|поджечь|burn village|burn the village|сжечь|поджечь деревню|сжечь деревню";
pub const MOUNT: &str = "mount|по коням|mount up|оседлать|оседлать лошадей|сесть на коней|сесть в седло";
pub const DISMOUNT: &str = "dismount|спешиться|спеш*";
pub const CLOSE_UP: &str = "all round|круговой строй|all round formation|form all round|кругов* порядок|\
                            кругов* боев* порядок|кругов* оборон*|кругов* строй|в кругов* строй";
pub const OPEN_OUT: &str = "form line|обычный строй|leave all round|line|в линию|линия";
pub const DROP_SHIELDS: &str = "drop shields|бросить щиты|drops shields|брос* щиты|оставить щиты";
pub const ATTACK: &str = "attack|атаковать|attacks|attack on|charge|атак*|атак* на";
pub const BREAK_THROUGH: &str = "break through|прорыв|breakthrough|с прорывом|прорваться";
pub const SHOOT: &str = "shoot|обстрел|shoot at|shoots|shoots at|fire|fire at|volley|volley at|обстрел*|обстрел* по|\
                         стреля*|стреля* по|стреля* в|залп|залп по";
pub const MASSED: &str = "massed volley|массированный обстрел|massed|massed volley at|massed volley on|massed fire|\
                          massed fire at|массированн*|массированн* обстрел*|массированн* обстрел* по|\
                          массированн* залп|массированн* залп по";
pub const REST: &str = "rest|отдыхать|rests|отдых*|привал";
pub const RESTOCK: &str = "take ammunition|взять боеприпасы|restock|take arrows|взять стрелы|пополнить боеприпасы";
pub const HALT: &str = "halt|стоять|hold|stay|stand|стой|стоп|стоять на месте|на месте";
pub const TOGETHER: &str = "together|вместе|coordinated|совместн*|скоординированн*";
pub const LEAD: &str = "lead|ведущий|led by|leader|ведет|главный|во главе|основной";
pub const SWAP: &str = "swap|поменяться местами|swap with|swap places|swap places with|change places|change places with|\
                        помен*|помен* с|помен* местами|помен* местами с|меня* местами|меня* местами с";
pub const AND: &str = "and|и|+|&";
pub const UNIT: &str = "unit|отряд|units|the|отряд*";

pub const HQ: &str = "hq|ставка|headquarters|ставк*|штаб*";
pub const RESERVE: &str = "reserve|резерв|резерв*";
pub const AT: &str = "to|в|at|in|on|the|with|goes|joins|на|к|с|при|идет|едет|переходит";
pub const OTHERS: &str = "the rest|остальные|rest|others|all others|все остальные|прочие";
pub const HIDDEN: &str = "hidden|скрытно|hide|in ambush|скрыт*|в засаде|засада";
pub const SHIELDS: &str = "shields|щиты|with shields|tate|со щитами|татэ|щиты татэ";
pub const REAR_RANK: &str =
    "rear rank|задний ряд|rear|in the rear|in the rear rank|задн* ряд*|в задн* ряд*|из задн* ряд*|сзади";
pub const FRONT_RANK: &str = "front rank|первый ряд|front|in front|in the front rank|перв* ряд*|в перв* ряд*|впереди";

pub const ARMY: &str = "army|всем|all|everyone|all units|все|армия|армии|все отряды|всем отрядам";
pub const FORBID: &str = "no|не|never|do not|don t|forbid|без|запретить|нельзя|никаких";
pub const ALLOW: &str = "allow|можно|may|can|разрешить|разрешено|может|могут";
pub const HOLD_FIRE: &str = "hold fire|не открывать огонь";
pub const ANY_ATTACK: &str = "attacks|атаковать|attack|атак*";
pub const TARGET: &str = "target|цель|targets|prefer|приоритет|сначала|цели|бить по";
pub const FIRST: &str = "first|в первую очередь|первой|первыми|первым";
pub const RESET: &str = "defaults|по умолчанию|default|reset|сброс|сбросить";
pub const JOINS: &str = "joins if attacked|вступает в бой|join if attacked|вступить в бой";
pub const STAYS: &str = "stays in hq|остается в ставке|stays|stay|остаться в ставке";

pub const HABITS: [(&str, Habit); 5] = [
    ("flank attacks|атаковать во фланг|flank attack|attack flanks|атак* во фланг|флангов* атак*", Habit::FlankAttack),
    ("shooting|стрелять|shoot|fire|стрельб*|обстрел*", Habit::Shooting),
    (
        "front attacks|атаковать во фронт|front* attack*|attack frontally|атак* во фронт|атак* в лоб|лобов* атак*",
        Habit::FrontAttack,
    ),
    ("turning|разворачиваться|turn|turns|поворач*|поворот*|разворот*", Habit::Turning),
    ("defensive fire|вести оборонительный обстрел|defensive shots|оборонительн* обстрел*", Habit::DefensiveFire),
];

pub const QUARRIES: [(&str, Quarry); 6] = [
    ("cavalry|конница|horse|конниц*|кавалери*", Quarry::Cavalry),
    ("infantry|пехота|foot|пехот*", Quarry::Infantry),
    ("shooters|стрелки|archers|bows|стрелк*|лучник*", Quarry::Shooters),
    ("spears|копейщики|spearmen|копейщик*|копья", Quarry::Spears),
    ("smallest|малые|weakest|мал*|слаб*", Quarry::Smallest),
    ("largest|крупные|biggest|strongest|крупн*|больш*", Quarry::Largest),
];

pub const FACINGS: [(&str, Facing); 8] = [
    ("north|север|n|север*", Facing::North),
    ("north east|северо восток|ne|northeast|северо восток*|св", Facing::NorthEast),
    ("east|восток|e|восток*", Facing::East),
    ("south east|юго восток|se|southeast|юго восток*|юв", Facing::SouthEast),
    ("south|юг|s|югу", Facing::South),
    ("south west|юго запад|sw|southwest|юго запад*|юз", Facing::SouthWest),
    ("west|запад|w|запад*", Facing::West),
    ("north west|северо запад|nw|northwest|северо запад*|сз", Facing::NorthWest),
];

/// Words to suggest in place of one that was not understood.
pub fn suggestions(lists: &[&str]) -> Vec<String> {
    lists.iter().flat_map(|phrases| phrases.split('|').take(2)).map(str::to_owned).collect()
}
