## Why a step or an order cannot be carried out. Each follows a colon.

hitch-no-points = не хватает очков движения
hitch-off-field = путь ведёт за край поля
hitch-marsh = болото непроходимо
hitch-ashes = пепелище непроходимо
hitch-cliff = путь преграждает утёс
hitch-great-river = путь преграждает крупная река
hitch-rampart-mounted = через вал не перебраться верхом
hitch-hill-stop = взойдя на холм, отряд должен остановиться
hitch-rice-stop = войдя в рисовое поле, отряд останавливается и не может перестроиться
hitch-enemy-beside = пройти наискосок мешает противник сбоку
hitch-enemy-corner = противник стоит фронтом к углу, мимо которого нужно пройти
hitch-gallop-sideways = галопом нельзя двигаться боком или назад
hitch-gallop-river = через реку и брод нельзя скакать галопом
hitch-gallop-on-foot = галопом движется только конница в седле
hitch-gallop-forest-turn = в лесу на галопе нельзя поворачивать
hitch-friend = на пути стоит свой отряд
hitch-enemy = на пути стоит противник
hitch-hidden-enemy = на пути оказался скрытый противник
hitch-all-round = в круговом строю нельзя ни двигаться, ни атаковать
hitch-cannot-change-formation = сейчас отряд не может так перестроиться
hitch-cannot-mount = отряд не может сесть на коней
hitch-cannot-dismount = отряд не в седле
hitch-not-entered = сначала нужно выйти на поле из резерва
hitch-cannot-enter = выйти на поле можно только из резерва и только на свою последнюю линию
hitch-no-bows = у отряда нет луков
hitch-no-ammunition = кончились боеприпасы
hitch-no-target = в пределах досягаемости нет целей
hitch-rest-in-rice = в рисовом поле отдыхать нельзя
hitch-no-armoury = рядом нет усадьбы с запасом стрел
hitch-too-wet = в такую погоду деревня не загорится
hitch-missed-target = до цели не даёт добраться другой противник
hitch-front-crowded = с фронта могут атаковать не больше трёх отрядов
hitch-partner-failed = второй отряд не может поменяться местами
hitch-displaced = отряд выбит из своей клетки раньше, чем дошёл приказ
hitch-broken = отряд разбит
hitch-destroyed = отряд уничтожен раньше, чем дошёл приказ
hitch-reacted = отряд ударил в открытый фланг раньше, чем дошёл приказ
hitch-harried = в этот ход отряд уже обстреляли или атаковали

## Any decision

referee-gives-no-orders = судья приказов не отдаёт: укажите участника west или east
decision-empty = в сообщении нет никакого решения
decision-empty-hint = Чтобы не отдавать приказов в этот ход, напишите «без приказов».
declaration-not-alone = бросок, сдача и общее отступление отправляются отдельным сообщением
deploy-first = сначала нужно расставить войска
roll-first = сначала нужен командный бросок
roll-first-hint = Отправьте «командный бросок: низкая» или «командный бросок: высокая», узнайте число приказов, а затем пришлите их.
rolled-already = командный бросок в этот ход уже сделан, перебросить его нельзя
cannot-command = { $name } сейчас не может командовать: заместитель командует только из ставки и только пока в ней нет полководца
nobody-commands = командовать некому, поэтому броска нет: просто пришлите приказы
no-advisers = в ставке не с кем больше советоваться
cannot-advise = { $name } сейчас не может дать совет: советник бросает раз в ход, находясь в ставке вместе с командующим
nothing-to-accept = противник не предлагал сдаться

## Cells, units and characters

cell-not-latin = столбцы обозначены латинскими буквами, а в «{ $word }» буква русская
cell-off-field = клетки { $cell } нет: поле простирается от A1 до { $last }
expected-cell = Здесь нужна клетка, например D4.
expected-unit = Здесь нужен ваш отряд: его номер (например, №3), название или клетка.
expected-target = Здесь нужна клетка, например E5, или отряд противника.
expected-post = Укажите, куда идёт персонаж: «в №7», «в ставку» или «в резерв».
no-such-unit = вам неизвестен отряд №{ $label }
unit-not-yours = { $unit } — отряд противника
unit-not-enemy = { $unit } — ваш собственный отряд
name-is-shared = так называются сразу несколько отрядов
no-unit-in-cell = в клетке { $cell } нет вашего отряда
target-not-in-sight = отряд { $unit } не виден на поле; укажите вместо него клетку
character-twice = персонажу { $name } место назначено дважды
character-not-in-unit = { $name } не находится в отряде, поэтому выбрать ряд нельзя
character-cannot-go = { $name } не может добраться туда в этот ход

## Deployment

units-not-placed = не указано место для: { $units }
units-not-placed-hint = Укажите для каждого клетку или добавьте строку «остальные в резерв».
hq-not-placed = не указано место ставки
hq-not-placed-hint = Добавьте строку вида «Ставка { $cell }».
hq-placed-twice = ставка размещена дважды
unit-placed-twice = отряд { $unit } размещён дважды
cell-taken = клетку { $cell } занимает отряд { $unit }
cell-not-home = клетка { $cell } лежит вне ваших столбцов расстановки, с { $first } по { $last }
cell-is-marsh = в клетке { $cell } болото
shields-on-cavalry = отряд { $unit } — конница, она не носит щитов
too-many-shields = слишком много отрядов со щитами: сценарий разрешает { $most }
hidden-in-reserve = отряд { $unit } в резерве, а резерв и так скрыт от противника
too-large-to-hide = в отряде { $unit } { $figures } { $figures ->
        [one] фигурка
        [few] фигурки
       *[many] фигурок
    }, а укрыться могут не больше { $most }
cavalry-hides-in-forest = отряд { $unit } — конница, она может укрыться только в лесу
too-many-hidden = слишком много скрытых отрядов: сценарий разрешает { $most }

## Orders

order-cannot = отряд { $unit } не может этого сделать: { $why }
order-missing = отряд { $unit } назван, но приказа ему нет
order-missing-hint = Например: «на D4», «атаковать E5», «обстрел E5» или «отдыхать».
order-goes-on = атака, обстрел, отдых или остановка завершают приказ, после них ничего делать нельзя
order-too-far = на это нужно очков движения: { $cost }, а у отряда { $unit } их { $budget }
order-stops-on-the-way = отряд { $unit } не успеет за один ход: по пути его остановит холм или рисовое поле
march-hint = Чтобы растянуть приказ на несколько ходов, напишите «маршем на …» или разделите этапы словом «затем».
through-hint = Туда можно пройти сквозь свой отряд, но оба потеряют строй: добавьте «сквозь своих».
attack-hint = Чтобы напасть на него, напишите «атаковать { $cell }».
cell-taken-hint = Уведите отряд { $unit } более ранним приказом той же очереди или поменяйте отряды местами.
no-route = у отряда { $unit } нет пути к клетке { $cell }
step-not-adjacent = от { $from } до { $cell } не один шаг
route-too-long = в приказе слишком много шагов; разделите его словом «затем» или отдайте остаток позже
leg-without-step = на каждом этапе составного приказа нужен хотя бы один шаг
rest-after-steps = отряд либо движется, либо отдыхает
nothing-to-burn = на этом пути отряд { $unit } не выходит из деревни
break-through-needs-gallop = на прорыв идёт только конница, атакующая галопом
swap-form = меняются местами ровно два соседних отряда, и больше они ничего не делают
attack-by-several = атаковать приказано нескольким отрядам: разом или по очереди?
attack-by-several-hint = Для скоординированной атаки напишите «№3, №4 вместе атаковать E3», иначе дайте каждому отряду свою строку.
together-form = скоординированный приказ — это одна атака, и притом в этот ход
together-count = в скоординированной атаке участвует от 2 до { $most } отрядов
lead-not-attacking = отряд { $unit } назначен ведущим, но в атаке не участвует
unit-not-at-hand = отряда { $unit } нет ни на поле, ни в резерве
unit-ordered-twice = отряд { $unit } уже получил приказ в этот ход
no-shields = у отряда { $unit } нет щитов
too-many-orders = на это { $given ->
        [one] нужен
        [few] нужно
       *[many] нужно
    } { $given } { $given ->
        [one] приказ
        [few] приказа
       *[many] приказов
    }, а у вас их { $allowed }

## Scenarios

scenario-too-many = таких записей может быть не больше { $most }
scenario-army-size = в армии должно быть от 1 до { $most } отрядов
scenario-secret-too-large = при тайных списках в обеих армиях вместе может быть не больше { $most } отрядов
scenario-one-commander = у стороны один полководец, и заместителем он быть не может
scenario-character-name = имя «{ $name }» не получится указать в приказе: оно должно быть неповторяющимся, состоять из слов и начинаться с буквы
scenario-zone-form = нужны два разных столбца, первая линия и затем вторая: ["D", "C"]
scenario-rows-form = нужны первый и последний ряд: [2, 7]
scenario-zones-overlap = у зон контроля есть общий столбец
scenario-home-overlaps = столбцы расстановки заходят в столбцы или зону противника
scenario-home-is-marsh = в столбцах расстановки одно болото
scenario-field-size = ширина поля — от { $narrowest } до { $widest } клеток, высота — от 1 до { $tallest }
scenario-row-length = в этом ряду { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а в первом — { $first }
scenario-ground-unknown = «{ $letter }» не обозначает никакой местности
scenario-ground-hint = Точка — открытая местность, H — холм, F — лес, V — деревня, R — рисовое поле, M — болото, C — укреплённая усадьба.
scenario-edge-form = нужна клетка или прямой ряд клеток, а затем сторона
scenario-edge-hint = Например: "E4 east" или "E1-E8 восток".
scenario-bridge-dry = под мостом у клетки { $cell } нет реки
scenario-ford-dry = брод у клетки { $cell } лежит не на крупной реке
scenario-cliff-flat = утёс — это склон холма, а в клетке { $cell } холма нет
scenario-climate-form = нужно шесть видов погоды, по одному на каждую грань д6
scenario-points-form = нужны очки движения от { $least } до { $most } с шагом в половину

## Calculators

calculator-change-form = нужно изменение вида figures=9 или formed=no
calculator-shields = конница не носит щитов
calculator-impossible = так не бывает: { $why }
calculator-massed-defensive = оборонительный обстрел не бывает массированным
