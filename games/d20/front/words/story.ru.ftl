## Armies

army-totals = ACR { $acr }. Цена { $price } зм. Содержание { $upkeep } зм за неделю активности.
for-mounts = { $price } за коня
overridden = { $sum }; вместо этого задано { $given } (§A4)
serves-as = Род войск: { $arms } (§B5)
part-comparison = Соотношение сил
side-bonus = { $side }: { $bonus } к броску Стратегии
why-size = размер армии: ACR { $own } против { $enemy }, то есть { $ratio } к 1
why-inland = { $arm }: учитывается только на побережье
why-token = { $arm }: ACR { $own } слишком мало, чтобы учитываться
why-not-superior = { $arm }: ACR { $own } против { $enemy } — превосходства нет
why-superior = { $superiority }: ACR { $own } против { $enemy }; всего им противостоит { $opposing }
why-unopposed = { $superiority }: ACR { $own }, а противостоять им почти некому (ACR { $opposing })
introduce = { $name }, { $role }: уровень { $level }, хиты { $hp }, бросок BAB { $bonus }
muster-goal = Для победы нужна Позиция { $goal }. Лояльность { $loyalty } при сложности { $dc }.
muster-task = Особая задача: { $task }. Нужно успехов: { $steps }, против CR { $cr }.

## A round

part-plans = Планы
part-heroes = В гуще боя
part-deeds = Особые возможности
part-clash = Бросок генералов
part-standing = Положение сторон
planned = { $who } { $how ->
        [kept] { AGREE($many, "остаётся", "остаются") } при своём плане
        [changed] втайне { AGREE($many, "меняет", "меняют") } план
       *[first] втайне { AGREE($many, "выбирает", "выбирают") } план
    }: { $strategy }
revealed = { $who } { AGREE($many, "готовится", "готовятся") } слишком долго, и враг разгадывает замысел: { $strategy }
asks-parley = { $who } { AGREE($many, "высылает", "высылают") } парламентёра
parley-answered = { $who } { $accepted ->
        [yes] { AGREE($many, "соглашается", "соглашаются") } на переговоры, и бой прерван
       *[no] { AGREE($many, "отказывается", "отказываются") } от переговоров
    }
thick-place = { $place ->
        [vanguard] в авангарде
        [front] на фронте
       *[rear] в арьергарде
    }
thick-hurt = { $name } { thick-place } { $first ->
        [yes] теряет { $damage } { $damage ->
            [one] хит
            [few] хита
           *[many] хитов
        } (остаётся { $hp })
       *[no] — { $damage } (остаётся { $hp })
    }
thick-unhurt = { $who } { PICK($variant, AGREE($many, "обходится без ран", "обходятся без ран"), "— без единой царапины") }
thick-valour = больше всех доблести { AGREE($many, "добывает", "добывают") } { $who }: { AGREE($many, "", "по ") }{ $valour }
fought = { $name }, { $place }: { $dice } → { $damage ->
        [0] без урона
       *[other] остаток хитов { $hp }
    }, { $valour ->
        [0] без доблести
       *[other] доблесть +{ $valour }
    }
passed = { $name } { PICK($variant, "не ищет подвигов", "держится в строю") }
favoured = { $who } { AGREE($many, "получает", "получают") } от судьи { $value } к ближайшему броску Стратегии
loyalty-tested = { $who } { $held ->
        [yes] { AGREE($many, "выдерживает", "выдерживают") } испытание Лояльности и { AGREE($many, "остаётся", "остаются") } в строю
       *[no] не { AGREE($many, "выдерживает", "выдерживают") } испытания Лояльности и { AGREE($many, "бежит", "бегут") }
    }
takes-command = командование принимает { $name } ({ $side })
leaderless = { $who } { AGREE($many, "остаётся", "остаются") } без командира: Стратегия бросается без навыка
promotion-roll = { $who } { AGREE($many, "может", "могут") } повысить уровень войск с суммарным ACR до { $allowance }
boon = { $who } { AGREE($many, "получает", "получают") } { $value } к Стратегии { $lasting ->
        [yes] до конца боя
       *[no] на этот раунд
    }
lasting = { $side }: { $value } к Стратегии до конца боя ({ $deeds }).
deed-luck = { $passed ->
        [yes] это редкая удача: шанс был всего { $chance }
       *[no] это редкое невезение: риск был всего { $chance }
    }
does = { $who } { $deed }
both-sides = обе стороны
move-all-out-attack = { AGREE($many, "бросает", "бросают") } в атаку все силы
move-attack = { AGREE($many, "идёт", "идут") } в атаку
move-deliberate-attack = { AGREE($many, "ведёт", "ведут") } планомерную атаку
move-indirect-attack = { AGREE($many, "начинает", "начинают") } непрямую атаку
move-all-out-defence = { AGREE($many, "уходит", "уходят") } в глухую оборону
move-defence = { AGREE($many, "держит", "держат") } оборону
move-deliberate-defence = { AGREE($many, "ведёт", "ведут") } планомерную оборону
move-mobile-defence = { AGREE($many, "обороняется", "обороняются") } с отходом
move-parley = { AGREE($many, "добивается", "добиваются") } переговоров
move-raid = { AGREE($many, "идёт", "идут") } в набег
move-skirmish = { AGREE($many, "завязывает", "завязывают") } перестрелку
move-retreat = { AGREE($many, "пытается", "пытаются") } отступить
move-full-retreat = { AGREE($many, "начинает", "начинают") } полное отступление
round-plans = { $first }, а { $second }
both-defend = никто не наступает, и дело сводится к перестрелке (§S14)
general-rolls = { $side }, { $strategy }: { $terms } = { $total }
round-roll = { $lead ->
        [0] броски генералов равны: по { $own }
       *[other] { PICK($variant, "в споре генералов верх", "на бросках Стратегии верх") } { AGREE($many, "берёт", "берут") } { $who }: { $own } против { $other }
    }
round-luck = без удачи не обошлось: шанс выиграть этот бросок был всего { $chance }
round-losses = { $gap ->
        [0] { $count ->
            [0] потерь нет
           *[other] обе стороны теряют по { $count }% бойцов
        }
       *[other] { $who } { AGREE($many, "теряет", "теряют") } { $count }% бойцов, { $other } — { $fewer ->
            [0] никого
           *[other] { $fewer }%
        }
    }
round-shift = { $who } { AGREE($many, "сдвигает", "сдвигают") } Позицию на { $shift } в свою пользу
round-no-shift = Позиция не меняется
work-rules = { $count ->
        [1] Правило
       *[other] Правила
    } { $rules }
resumed = Переговоры ни к чему не привели. Раунд начинается заново.
damage-dice = урон { $dice }
guarded = { $ward } в безопасности: на страже { $guard }.
fell = { $name } падает и выбывает из боя.
hp-set = Запись судьи: { $name }, хиты теперь { $hp }.
offered = { $name } получает от судьи возможность: { $offer }.
asked-again = { $name } выбирает заново: обстановка успела измениться.
valour-spent = { $name } тратит доблесть: { $valour }.
fight-begun = { $name } вступает в схватку: { $fight }, против CR { $cr }.
fought-at-table = Сыграно за столом; исход внёс судья.
hardship-changed = { $side }: { $suffers ->
        [yes] с этой минуты штраф — { $hardship }.
       *[no] снят штраф — { $hardship }.
    }
against-dc = { $check }, сложность { $dc }
against-roll = { $check } против { $other }
trial = { $passed ->
        [yes] ✓
       *[no] ✗
    } { $roll }: { $contest }
no-escape = Отступить не удалось.
step-table = { $value } по таблице
step-at-least = не меньше { $value }
step-at-most = не больше { $value }
sum-losses = { $side }, потери: { $steps } → { $gives }%
sum-position = { $side }, прирост Позиции: { $steps } → { $gives }
position-held = { $side }: Позиция { $held }, для победы нужно { $goal }
position-level = Позиция равная

## Deeds

a-comrade = раненый солдат
deed-refused = { $name } отказывается: { $offer }.
deed-special-task = { $name } { $verdict ->
        [success] добивается успеха
       *[failure] терпит неудачу
    } в особой задаче «{ $task }».
deed-guard = { $name } встаёт на стражу до конца боя; под охраной — { $target }.
deed-hold-the-line = { $name } { $verdict ->
        [success] удерживает позиции.
       *[failure] не удерживает позиции, и враг прорывается в тыл.
    }
deed-inspire = { $name } { $verdict ->
        [success] воодушевляет уставших солдат.
       *[failure] не может поднять дух солдат.
    }
deed-fearsome-foe = { $name } { $verdict ->
        [success] сражает страшного противника, и строй смыкается.
       *[failure] уступает страшному противнику, и в строю зияет брешь.
    }
deed-scout = { $name } { $verdict ->
        [success] незаметно проводит разведку: это скажется в следующем раунде.
       *[failure] попадается на глаза часовым, и разведка сорвана.
    }
deed-counter-intelligence = { $name } { $verdict ->
        [success] выслеживает вражеских шпионов.
       *[failure] напрасно ищет шпионов.
    }
deed-rescue = { $name } { $other ->
        [yes] вовремя читает заклинание
       *[no] перевязывает раны товарищу
    }, и { $target } будет жить.
deed-take-prisoner = { $name } берёт в плен раненого врага.
deed-advice = { $name } { $verdict ->
        [success] даёт генералу дельный совет.
       *[failure] не находит, что посоветовать.
    }
deed-strike-artillery = { $name } { $verdict ->
        [success] { $guns ->
            [yes] на раунд выводит из строя вражеские орудия.
           *[no] врубается в ряды вражеских стрелков.
        }
       *[failure] не может пробиться к вражеским { $guns ->
            [yes] орудиям.
           *[no] стрелкам.
        }
    }
deed-pursuit = { $name } { $verdict ->
        [success] настигает заметного противника.
       *[failure] теряет преследуемого в гуще боя.
    }
deed-full-ahead = { $name } { $verdict ->
        [success] прорубается сквозь обороняющихся.
       *[failure] увязает в бою и попадает в окружение.
    }
deed-breakthrough = { $name } возглавляет прорыв, { $verdict ->
        [triumph] сметая всех на пути.
        [success] держась до прихода подкрепления.
       *[failure] но атака отбита.
    }
deed-duel = { $name } { $verdict ->
        [triumph] побеждает в дуэли: { $target } гибнет или попадает в плен.
        [success] побеждает в дуэли: { $target } получает рану и бежит.
        [evaded] бросает вызов, но { $target } уклоняется от боя.
       *[failure] проигрывает дуэль: верх берёт { $target }.
    }
deed-hunt-general = { $name } пробивается к вражескому генералу{ $verdict ->
        [triumph] , и { $target } гибнет или попадает в плен.
        [success] , и { $target } получает рану и бежит.
       *[failure] , но { $target } с охраной отбивает нападение.
    }
no-further-gain = За такое деяние сторона в этом раунде уже получила своё.
supersedes = Это заменяет меньший вклад союзника ({ $name }).
task-step = Успехов: { $done } из { $of }.
spies-exposed = Выявлено шпионов: { $spies }.
carrying = Путь в тыл займёт следующий раунд: он считается охраной.
falls-back = В следующем раунде придётся { $place ->
        [rear] отойти в арьергард.
       *[other] держаться не дальше фронта.
    }
duel-next-round = В следующем раунде — дуэль.

## The end

won-losses = Победа: { $winner }. Армия противника истреблена.
won-rout = Победа: { $winner }. Противник бежит с поля боя.
won-objective = Победа: { $winner }. Задача выполнена.
won-position = Победа: { $winner }. Решающая позиция захвачена.
won-escape = Победа: { $winner }. Противник отступил и оставил поле боя.
won-terms = Победа по условиям переговоров: { $winner }.
drawn-losses = Ничья: армии истребили друг друга.
drawn-rout = Ничья: обе армии бегут с поля боя.
drawn-escape = Ничья: обе армии отходят без боя.
drawn-terms = Ничья: стороны договорились разойтись.
drawn-nightfall = Ничья: последний раунд не выявил победителя.
promoted = { $unit }: { $men } { $men ->
        [one] боец получает
        [few] бойца получают
       *[many] бойцов получают
    } CR { $cr }.
part-toll = { $side }: фактические потери (§E3)
part-feats = Деяния героев
feats = { $name }, доблесть { $valour }: { $feats }.

## What to decide

task-strategy = Тайно выберите стратегию.
task-place = { $heroes }: выберите авангард, фронт или арьергард.
task-replan = Стратегия врага медленная и потому раскрыта: { $strategy }. Назовите новую стратегию или напишите «без
    изменений».
task-parley = Враг предлагает переговоры. Ответьте «принять» или «отказ»{ $replan ->
        [yes] ; можно отказать, назвав новую стратегию.
       *[no] .
    }
task-talks = Идут переговоры. Напишите «продолжить», «условия: ничья» или назовите победителя: «условия: победитель { $side }»{ $refereed ->
        [yes] .
       *[no] . Условия вступят в силу, только если оба генерала назовут одни и те же.
    }
task-deeds = { $heroes }: выберите особую возможность или напишите «пас».
task-fights = Сыграйте схватки героев за столом и внесите исходы и урон. «Быстрый бросок» решит остальные на кубиках.
task-promotion = Повысьте войска с суммарным ACR до { $allowance }, по отряду на строку, или напишите «никого».
hero-heading = { $name }: хиты { $hp }, доблесть { $valour }
own-bonus = Без учёта стратегий ваш бонус { $own }, у врага { $enemy }.
own-plan = Ваш прежний выбор: { $strategy }.
offer-waits = Перед вами возможность: { $offer }. Напишите «принять» или «отказ»{ $refusal ->
        [0] ; отказ ничего не стоит.
       *[other] ; за отказ сторона получит { $cost } к броску.
    }
may-name = Можно назвать: { $names }
fight-waits = { $name }, хиты { $hp }: { $fight }, против CR { $cr }
preview-read = Решение понято так:
preview-place = { $name }, { $place }: в среднем урон { $damage } и доблесть { $valour }.
preview-strategy = Шансы стратегии «{ $strategy }» ({ $gist }) с учётом уже совершённых деяний:

## Odds

odds-title = { $first } — { $second }
odds-round = Первая сторона выигрывает раунд: { $wins }. Ничья: { $ties }. Проигрывает: { $loses }.
odds-escape = Отступление удаётся: { $chance }.
odds-losses = { $side }: потери, в среднем { $mean }%
odds-position = { $side }: Позиция, в среднем { $mean }
matrix-title = { $side }: шансы в раунде { $round }
matrix-preface = Строка — стратегия этой стороны, столбец — стратегия врага. Будущие деяния героев и смена планов не
    учтены; переговоры считаются отклонёнными.
matrix-bonus = Свой бонус за вычетом вражеского
matrix-wins = Шанс выиграть раунд, %
matrix-losses = Средние потери, %: свои / врага
matrix-position = Среднее изменение Позиции
matrix-ends = Шанс закончить битву в этом раунде, %: победой / поражением

## The picture

picture-losses = Потери по раундам, %
picture-bonuses = { $rolled ->
        [yes] Бросок Стратегии
       *[no] Бонусы к броску Стратегии
    }
picture-people = Герои и генералы
picture-valour = доблесть { $valour }
