## The field

sengoku-field = Поле: стрелки — перейти, Enter — выбрать, Escape — снять выбор
sengoku-label = №{ $id }
sengoku-hq = ставка
sengoku-score = Очки, если бы битва закончилась сейчас
sengoku-turns = { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
sengoku-say-walk = идти сюда за { $cost }
sengoku-say-gallop = галопом сюда за { $cost }
sengoku-say-through = сквозь своих за { $cost }
sengoku-say-melee = атака: { $odds }
sengoku-say-shot = обстрел: { $odds }

## Sealing

sengoku-left = Осталось приказов: { $left }
sengoku-faults = { $faults } { $faults ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }
sengoku-deploy = Готово
sengoku-seal = Отправить
sengoku-reseal = Заменить
sengoku-pass = Без приказов
sengoku-pass-title = Не отдавать приказов?
sengoku-pass-about = Ни у одного отряда нет приказа. Если противник уже решил, ход будет разыгран сразу.
sengoku-pass-confirm = Да, без приказов
sengoku-roll = Бросить
sengoku-dispatch = Отправить всё
sengoku-spent-of = Отдано { $spent } из { $least }–{ $most }
sengoku-unconfirmed = Один приказ ещё не отдан
sengoku-unconfirmed-about = На карте показано «{ $order }», но вы это не подтвердили.
sengoku-unconfirmed-give = { $sandbox ->
        [true] Отдать его
       *[false] Отдать его и отправить
    }
sengoku-unconfirmed-drop = { $sandbox ->
        [true] Обойтись без него
       *[false] Отправить без него
    }

## A unit

sengoku-chosen = Выбранный отряд
sengoku-done = Закончить с этим отрядом
sengoku-figures = Фигурки
sengoku-skill = Мастерство
sengoku-equipment = Снаряжение
sengoku-morale = Боевой дух
sengoku-discipline = Дисциплина
sengoku-move = Движение
sengoku-fatigue = Усталость
sengoku-ammunition = Залпы
sengoku-stragglers = Разбежались
sengoku-state-unformed = без строя
sengoku-state-shields = щиты
sengoku-state-all-round = круговой строй
sengoku-state-hidden = скрыт
sengoku-state-broken = разбит
sengoku-state-dismounted = спешен
sengoku-in-rear = { $name }, задний ряд
sengoku-armies = Войска
sengoku-place-field = на поле
sengoku-place-idle = без приказа
sengoku-place-ordered = с приказом
sengoku-place-reserve = в резерве
sengoku-place-scattered = рассеяны
sengoku-place-gone = вне битвы
sengoku-place-destroyed = уничтожены
sengoku-place-unknown = скрыты или в резерве
sengoku-place-off = не на поле

## Giving an order

sengoku-is-far = Приказ будет дальним и выполнится позже (§O1).
sengoku-move-hq = Перенести ставку
sengoku-marching = На марше: { $order }. Новый приказ его прервёт.
sengoku-spends = Движение: { $cost } из { $budget }
sengoku-cancel = Отменить
sengoku-sequel = Следующая выбранная клетка
sengoku-sequel-anew = Новый путь
sengoku-sequel-onward = Дальше отсюда
sengoku-sequel-later = На другой ход
sengoku-facing = Фронт
sengoku-face-north = Фронтом на север
sengoku-face-north-east = Фронтом на северо-восток
sengoku-face-east = Фронтом на восток
sengoku-face-south-east = Фронтом на юго-восток
sengoku-face-south = Фронтом на юг
sengoku-face-south-west = Фронтом на юго-запад
sengoku-face-west = Фронтом на запад
sengoku-face-north-west = Фронтом на северо-запад
sengoku-do-shields = Щиты
sengoku-do-hidden = Скрыть
sengoku-do-reserve = В резерв
sengoku-do-gallop = Галопом
sengoku-do-through = Сквозь своих
sengoku-do-wade = Вброд
sengoku-do-burn = Поджечь деревню
sengoku-do-break-through = С прорывом
sengoku-do-massed = Массированно
sengoku-do-shoot = Стрелять в ближайшего
sengoku-do-engage = Атаковать встречного
sengoku-do-restock = Взять боеприпасы
sengoku-do-lead = Ведёт { $unit }: { $note }
sengoku-do-rest = Отдыхать
sengoku-do-halt = Стоять
sengoku-do-dismount = Спешиться
sengoku-do-mount = По коням
sengoku-do-close-up = Круговой строй
sengoku-do-open-out = Обычный строй
sengoku-do-swap = Поменять с { $unit }
sengoku-do-drop-shields = Бросить щиты
sengoku-do-rear = В заднем ряду
sengoku-do-joins = Вступит в бой, если клетку атакуют
sengoku-about-shields = Щиты прикрывают фронт от стрел и пехоты (§U10).
sengoku-about-hidden = Противник не увидит отряд, пока тот не начнёт действовать или его не заметят (§U12).
sengoku-about-gallop = После галопа отряд проходит тест на строй (§M5).
sengoku-about-through = При проходе сквозь своих оба отряда теряют строй (§M4).
sengoku-about-swap = Обмен стоит два приказа, и оба отряда теряют строй (§M4).
sengoku-about-wade = Переход вброд ломает строй и утомляет (§G8).
sengoku-about-burn = В сожжённую деревню уже никто не войдёт (§G4).
sengoku-about-break-through = Победив, отряд проскачет ещё одну клетку (§M7).
sengoku-about-massed = Массированный обстрел тратит боеприпасы и утомляет стрелков (§H2).
sengoku-about-engage = Отряд атакует первого противника, который окажется на пути (§O6).
sengoku-about-rest = Отряд снимет усталость, но застигнутый врасплох бьётся хуже (§T5).
sengoku-about-close-up = У отряда нет флангов и тыла, но он не может ни идти, ни атаковать (§U11).
sengoku-about-dismount = Спешенный отряд считается пехотой (§M6).
sengoku-about-join = Совместная атака стоит по приказу на отряд и играется на одну позицию позже (§O5).
sengoku-about-march = На весь марш хватит одного приказа (§O4).

## Choosing an attack

sengoku-approaches = Как именно
sengoku-too-far = За этот ход не успеть
sengoku-no-way = Этому отряду туда не добраться за оставшиеся ходы.
sengoku-back = Назад к отряду
sengoku-confirm-attack = Атаковать
sengoku-confirm-join = Атаковать вместе
sengoku-confirm-shoot = Стрелять
sengoku-confirm-massed = Стрелять
sengoku-confirm-march = Маршем
sengoku-confirm-move = Идти
sengoku-arc-front = в лоб
sengoku-arc-envelop = с охватом
sengoku-arc-flank = во фланг
sengoku-arc-rear = в тыл
sengoku-way-attack = атака
sengoku-way-join = вместе
sengoku-way-shoot = обстрел
sengoku-way-massed = массированный
sengoku-way-march = марш
sengoku-way-move = в этот ход
sengoku-from = с { $cell }
sengoku-galloping = галопом
sengoku-passing = сквозь своих
sengoku-win = Победа
sengoku-rout = Разгром
sengoku-shot-first = Сначала отряд попадёт под обстрел { $units }; в шансах это не учтено (§H1).
sengoku-shot-losses = Потери { $unit }: в среднем { $mean }
sengoku-modifiers = Из чего складываются шансы
sengoku-if-it-stays = Шансы точны, если противник останется как есть. Но приказы есть и у него.
sengoku-attacker = { $unit } атакует
sengoku-defender = { $unit } обороняется
sengoku-loses = Потери ≈ { $mean }
sengoku-advantages = Преимущества
sengoku-hindrances = Помехи
sengoku-deals = Урон: { $dice }{ $keep ->
        [best] , лучший
        [worst] , худший
       *[all] {""}
    }
sengoku-result = К результату боя
sengoku-efficiency = Эффективность
sengoku-shot-modifiers = К урону

## Command

sengoku-command = Командный бросок
sengoku-command-about = От броска зависит число приказов на этот ход. Противник его не видит (§C1).
sengoku-with-orders = Отправить приказы вместе с броском
sengoku-with-orders-about = Выберите сложность и отдайте приказы. Бросок будет сделан, когда вы их отправите (§C10).
sengoku-roll-first = Всё же сначала бросить
sengoku-dispatch-difficulty = { $who }: сложность
sengoku-dispatch-low = Низкая
sengoku-dispatch-high = Высокая
sengoku-dispatch-adviser = Советник { $who } бросает
sengoku-dispatch-never = Никогда
sengoku-dispatch-failure = При провале
sengoku-dispatch-always = Всегда
sengoku-low = Низкая сложность
sengoku-high = Высокая сложность
sengoku-orders = { $orders } { $orders ->
        [one] приказ
        [few] приказа
       *[other] приказов
    }
sengoku-needs = 2д6{ $bonus }, нужно { $target }
sengoku-mean = В среднем { $mean }
sengoku-rolled = { $who }: { $total } против { $target },
sengoku-passed = успех
sengoku-failed = неудача
sengoku-order-sum = { $orders } { $orders ->
        [one] приказ
        [few] приказа
       *[other] приказов
    } на этот ход
sengoku-consult = Спросить советника
sengoku-consult-about = В зачёт идёт лучший бросок. Цена совета в этих числах уже учтена (§C2).

## The stack

sengoku-stack = Приказы
sengoku-to-mend = Что исправить
sengoku-queue-unread = Нужно уточнить
sengoku-queue-roll = Бросок: делается сразу и насовсем. За совет платят приказами (§C2)
sengoku-queue-compound = Начатые марши идут первыми (§O4)
sengoku-queue-ranked = Приказы тратятся сверху вниз, так что главное ставьте первым (§C10)
sengoku-cut = Если будет { sengoku-orders } ({ $chance }), список оборвётся здесь
sengoku-cut-made = На остальное приказов не хватило
sengoku-queue-near = Ближние: в командном радиусе (§C4)
sengoku-queue-far = Дальние: после всех ближних (§O1)
sengoku-queue-free = Не тратят приказов
sengoku-sooner = Раньше: { $order }
sengoku-later = Позже: { $order }
sengoku-remove = Убрать: { $order }

## Characters and instructions

sengoku-characters = Персонажи
sengoku-characters-start = В отряде персонаж поднимает боевой дух и дисциплину (§C8). Полководец отдаёт больше приказов из ставки (§C5).
sengoku-characters-about = Переход персонажа не стоит приказа и происходит в конце хода (§C6).
sengoku-post = Где будет { $name }
sengoku-post-hq = в ставке
sengoku-post-unit = в отряде
sengoku-post-reserve = в резерве
sengoku-post-lost = вне битвы
sengoku-post-unknown = неизвестно где
sengoku-role-commander = полководец
sengoku-role-deputy = заместитель
sengoku-role-adviser = советник
sengoku-role-standard-bearer = знаменосец
sengoku-war = Военное искусство
sengoku-calm = Спокойствие
sengoku-passion = Страсть
sengoku-management = Управление
sengoku-charisma = Харизма
sengoku-instructions = Инструкции
sengoku-all-instructions = Постоянные инструкции
sengoku-whole-army = Всё войско
sengoku-instructed = { $habit }: { $allowed ->
        [true] да
       *[false] нет
    }
sengoku-instructions-about = Что можно делать без приказа. Инструкции ничего не стоят и действуют до отмены (§I6).
sengoku-habit-flank-attack = Атаковать открытый фланг
sengoku-habit-shooting = Стрелять в конце хода
sengoku-habit-front-attack = Атаковать в лоб
sengoku-habit-turning = Разворачиваться к противнику
sengoku-habit-defensive-fire = Вести оборонительный обстрел
sengoku-leave-usual = Как обычно{ $otherwise ->
        [true] : да
        [false] : нет
       *[null] {""}
    }
sengoku-leave-yes = Можно
sengoku-leave-no = Нельзя
sengoku-target = Главная цель
sengoku-quarry-usual = как обычно
sengoku-quarry-cavalry = конница
sengoku-quarry-infantry = пехота
sengoku-quarry-shooters = стрелки
sengoku-quarry-spears = копейщики
sengoku-quarry-smallest = самый малый отряд
sengoku-quarry-largest = самый крупный отряд

## Giving up

sengoku-give-up = Сдаться…
sengoku-give-up-title = Признать поражение?
sengoku-concede-about = Битва сразу закончится победой противника (§F6).
sengoku-concede-consent = В кампании противник должен принять вашу сдачу (§F6).
sengoku-concede = Сдаться
sengoku-offer = Предложить сдачу
sengoku-retreat-about = Для общего отступления согласие не нужно, но отряды рядом с противником понесут потери.
sengoku-retreat = Общее отступление
sengoku-fight-on = Сражаться дальше
sengoku-conceding = Вы предложили сдачу. Если противник её не примет, ход продолжится.
sengoku-enemy-concedes = Противник хочет сдаться.
sengoku-accept = Принять сдачу

## What to do next

sengoku-next-deploy = Выберите отряд или ставку, чтобы переставить, или нажмите «Готово».
sengoku-next-home = Выберите подсвеченную клетку или перетащите отряд. С другим отрядом он поменяется местами.
sengoku-next-hq = Выберите подсвеченную клетку для ставки. Там может стоять и отряд.
sengoku-next-roll = Выберите сложность командного броска.
sengoku-next-unit = Выберите на карте свой отряд.
sengoku-next-cell = Выберите клетку или противника. К дальней клетке отряд пойдёт маршем.
sengoku-next-cell-last = Выберите подсвеченную клетку или противника. Это последний ход.
sengoku-next-entry = Выберите подсвеченную клетку, чтобы вывести отряд из резерва.
sengoku-next-confirm = Приказа не будет, пока вы его не подтвердите.
sengoku-next-another = Выберите другой отряд или { $sandbox ->
        [true] опробуйте
       *[false] отправьте
    } приказы.
sengoku-next-unpaid = Приказы кончились. Чтобы дать приказ этому отряду, отмените другой.
sengoku-next-send = { $sandbox ->
        [true] Опробуйте их.
       *[false] Отправьте их и смотрите, как пройдёт ход.
    }
sengoku-next-spent = Приказы кончились. { sengoku-next-send }
sengoku-next-all-ordered = Приказы есть у всех отрядов. { sengoku-next-send }
sengoku-next-sealed = Отправлено. Пока противник думает, решение можно изменить.

## The teaching battle

sengoku-hints-off = Скрыть подсказки
sengoku-hints-on = Показать подсказки
sengoku-hint-deploy = Переставьте отряды или сразу нажмите «Готово». Цель — к концу битвы занять цветную зону противника.
sengoku-hint-spears = Копейщики держат линию. В строю они остановят конницу, но только с фронта (§U7).
sengoku-hint-bows = Лучники бьют через своих и по тем, кто атакует соседей. Держите их сразу за копейщиками (§H1).
sengoku-hint-horse = Коннице место на крыле: оттуда проще зайти во фланг.
sengoku-hint-roll = Каждый ход начинается с броска на приказы. Низкая сложность надёжнее, высокая — риск ради большего.
sengoku-hint-roll-again = Если приказ нужен лишь немногим отрядам, берите низкую сложность.
sengoku-hint-choose = Выберите на карте свой отряд. Стороны отдают приказы втайне, а потом они играются вместе.
sengoku-hint-reach = Число в клетке — цена пути туда. Остриё фишки — её фронт.
sengoku-hint-gallop = До клеток со знаком » можно доскакать галопом. Атака с разгона сильнее, но не против копий в строю (§U8).
sengoku-hint-facing = Приказ записан. Держите остриё к врагу: удар во фланг куда опаснее. Теперь выберите другой отряд.
sengoku-hint-target = Противник рядом. Выберите его, чтобы увидеть шансы: без подтверждения приказа не будет.
sengoku-hint-melee = Сравните варианты. Фланг или второй атакующий значат больше, чем выучка.
sengoku-hint-shot = Стрелы убивают немногих, зато могут сломать строй перед вашей атакой (§H6).
sengoku-hint-join = Чтобы поднять шансы, выберите { $helper }, затем того же противника и нажмите «Атаковать вместе».
sengoku-hint-together = Оба отряда ударят разом. Нажмите «Атаковать вместе» или выберите ниже отдельную атаку.
sengoku-hint-lead = Ведущий отряд обменивается потерями и занимает клетку. Остальные усиливают его результат (§L8).
sengoku-hint-enemy = У вражеского отряда тайна только приказ. Ищите утомлённых, потерявших строй и стоящих боком.
sengoku-hint-zone = В конце битвы отряд в зоне противника приносит столько очков, сколько указано на линии (§F3).
sengoku-hint-stack = Ваш первый приказ играется вместе с первым приказом противника, и так далее. Срочные ставьте выше (§O2).
sengoku-hint-idle = Отряд без приказа всё равно стреляет, разворачивается к врагу и бьёт в открытый фланг (§I1).
sengoku-hint-fatigue = Бои, галоп и подъёмы утомляют, а у более свежего отряда преимущество (§T1).
sengoku-hint-last = Последний ход: важно лишь, где отряды встанут к его концу. Входите в зону противника и выбивайте его из своей.

## Buying an army

sengoku-budget = Бюджет
sengoku-levy-hint = Наберите войско. Противник набирает своё одновременно с вами, втайне.
sengoku-levy-waiting = Игроки набирают войска.
sengoku-levy-offer = фигурок { $figures }, { $about }
sengoku-levy-price = Цена { $price }
sengoku-levy-spent = { $spent } из { $budget }
sengoku-levy-shields = На щиты из бюджета уходит { $price }.
sengoku-levy-balanced = Взять всего понемногу
sengoku-levy-send = Готово
