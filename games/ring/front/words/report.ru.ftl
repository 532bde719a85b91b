game-title = «Кольцо»: сражения армий для «Кольца Всевластья» (неофициально)
turn-before = Перед боем
turn-round = Раунд { $round } из { $of }
unit = №{ $number } «{ $name }»

## Terms

stance-forward = передовая
stance-open = средняя
stance-defensive = оборонительная
stance-rearward = стрелковая
task-intimidate = запугать
task-rally = сплотить
task-protect = прикрыть
task-prepare = прицелиться
icons-heavy = мощный удар
icons-pierce = пронзить
icons-fend = отбиваться
icons-go-on = знаки успеха — { $choice }
presence-reserve = в резерве
presence-fighting = на поле
presence-out = вне боя
presence-fled = ушёл с поля
fate-recovered = вернулся в строй
fate-lost = потерян
condition-weary = устал
condition-daunted = запуган
condition-protected = прикрыт −{ $dice }к
condition-prepared = целится +{ $dice }к
engaged-with = против { $foes }
face-eye = Око
face-rune = Руна
trial-battle = Сражение
trial-melee = ближний бой
trial-ranged = стрельба
trial-armour = Броня
trial-intimidate = запугивание
trial-rally = сплочение
trial-protect = прикрытие
trial-prepare = прицеливание
purse-hope = { source-hope } { $left }
purse-miserable = войско в унынии
purse-pool = запас { $dice }к
purse-rallied = войско сплочено

tag-dark = темнота
tag-daylight = дневной свет
tag-underground = подземелье
tag-forest = лес
tag-plain = равнина
tag-river = река
tag-hills = холмы
tag-marsh = болото
tag-snow = снег
tag-walls = стены
tag-dwarves = гномы
tag-elves = эльфы
tag-men = люди
tag-hobbits = хоббиты
tag-orcs = орки
tag-trolls = тролли
tag-wolves = волки
tag-spiders = пауки
tag-undead = нежить
tag-riders = всадники
tag-archers = стрелки

roll-battle-feat = кость Подвига для проверки Сражения (11 — Око, 12 — Руна)
roll-battle = кости успеха для проверки Сражения
roll-attack-feat = кость Подвига для атаки (11 — Око, 12 — Руна)
roll-attack = кости успеха для атаки
roll-armour-feat = кость Подвига для проверки Брони (11 — Око, 12 — Руна)
roll-armour = кости успеха для проверки Брони
roll-task-feat = кость Подвига для боевой задачи (11 — Око, 12 — Руна)
roll-task = кости успеха для боевой задачи
roll-precedence = кто первым вступает в схватку (4–6 — Светлая сторона)

## Rosters

scene-field = Поле боя: { $features }.
roster-heading = { $army }: в бой — { $pick } из { $of }
leader-values = Лидер. Сражение { $battle }к, Сердце { $heart }, Надежда или Ненависть { $hope }
roster-leader = Лидер: { $name }. Сражение { $battle }к, ЦЧ { $tn }, { $hope }
roster-unit = ЦЧ { $tn }, Парирование { $parry }, Выносливость { $endurance } (устаёт при { $weary }), Броня { $armour }к,
    Мощь { $might }, задачи { $tasks }к{ $wounds ->
        [0] {""}
       *[other] , Раны: { $wounds }
    }
roster-melee = Ближний бой: { $name } { $rating }к, Урон { $damage }, Травма { $injury }
roster-ranged = Дальний бой: { $name } { $rating }к, Урон { $damage }, Травма { $injury }
roster-weapon-place = { $line } (оружие { $place })
roster-abilities = { $count ->
        [1] Способность
       *[other] Способности
    }: { $names }
ability = «{ $name }»: { $effects }. { $when }
ability-advantage = преимущество перед боем
ability-favoured = благоприятные проверки — { $checks }
ability-ill-favoured = неблагоприятные проверки — { $checks }
ability-inspired = воодушевление — { $checks }
ability-on-field = Где: { $field }.
ability-against = Противник: { $against }.
ability-on-either = Где: { $field }; или противник: { $against }.
column-unit = Отряд
column-kind = Род
column-endurance = Вын.
column-wounds = Раны
column-state = Состояние
endurance-of = Выносливость { $left }/{ $of }{ $wounds ->
        [0] {""}
       *[other] , Раны: { $wounds }
    }

## The working of a check

check-head = { $dice }к против ЦЧ { $tn }
check-head-parry = { $dice }к против ЦЧ { $tn } ({ $own } + Парирование { $parry })
check-rating = уровень { $dice }к
check-favoured = благоприятная: «{ $ability }» (§D4)
check-ill-favoured = неблагоприятная: «{ $ability }» (§D4)
check-weary-worn = усталость (§D5)
check-weary-daunted = усталость от страха (§Z11)
check-miserable = уныние (§D5)
source-hope = { $side ->
        [light] Надежда
       *[dark] Ненависть
    }
source-inspired = { source-hope } с воодушевлением
source-advantages = преимущества
source-opening = за проверку перед боем
source-forward = передовая позиция
source-target-forward = цель на передовой
source-defensive = оборона в схватке
source-target-defensive = цель в обороне
source-rallied = войско сплочено
source-protected = цель прикрыта
source-prepared = прицельный выстрел
source-good-opening = успех перед боем
source-more-checks = больше успешных проверок
source-fewer-losses = меньше выбывших и ушедших
fall = { $dice } → { $sum } — { $result }
fall-feat = Кость Подвига: { $face }
fall-feats = Кости Подвига: { $faces } (в счёт идёт { $kept })
fall-dice = { $feat }; кости успеха: { $faces }
fall-total = { $total } против { $tn }
fall-best = лучшая грань
fall-worst = худшая грань в унынии
degree = { $degree ->
        [0] провал
        [1] успех
       *[other] успех и { $icons } { $icons ->
            [one] знак
            [few] знака
           *[many] знаков
        } успеха
    }
bought-heavy = Мощный удар: +{ $amount } к Урону
bought-pierce = Пронзить: +{ $amount } к кости Подвига для пронзающего удара
bought-fend = Отбиваться: +{ $amount } к Парированию до конца раунда

## The story

part-muster = Выбор отрядов
part-opening = Проверка Сражения перед боем
part-volley = Первый залп
part-stances = Позиции и схватки
part-forward = Передовая позиция
part-open = Средняя позиция
part-defensive = Оборонительная позиция
part-rearward = Стрелковая позиция
part-outcome = Итог
mustered = { $army }: { $units }.
advantage = { $army }: преимущество «{ $ability }» ({ $bearers }) { $cancelled ->
        [yes] не действует — оно есть и у противника.
       *[no] { $count ->
            [1] действует.
           *[other] действует и считается один раз.
        }
    }
battle-check = { $leader } проходит проверку Сражения: { $result }.
opening-gain = { $dice ->
        [0] Войско не получает костей.
       *[other] { $everywhere ->
            [yes] Отряды получают { $dice }к при каждой проверке.
           *[no] Войско получает { $dice }к в запас на бой.
        }
    }
engages-first = Первый выбор противника: { $army } — { $why }.
precedence-fewer-units = у этой стороны меньше отрядов
precedence-opening = проверка перед боем удалась лучше
precedence-die = по броску кости
engaged = { $unit } вступает в схватку с { $enemy }.
retargeted = { $unit } меняет цель: { $from } уже нет на поле, теперь это { $to }.
thwarted = { $unit } остаётся без цели и ничего не тратит.
waited = { $unit } выжидает.
hit = { $unit } попадает по { $target } ({ $weapon }): −{ $damage } Выносливости, осталось { $left }.{ $piercing ->
        [yes] {" "}Пронзающий удар!
       *[no] {""}
    }
missed = { $unit } промахивается по { $target } ({ $weapon }).
pierced = { $held ->
        [yes] Броня отряда { $unit } выдерживает.
       *[no] { $unit } получает Рану: { $wounds } из { $might }.
    }
tasked-intimidate = { $degree ->
        [0] Отряду { $unit } не удаётся запугать врага.
       *[other] { $unit } запугивает { $on }: в следующей атаке { $count ->
            [1] этот отряд считается усталым.
           *[other] эти отряды считаются усталыми.
        }
    }
tasked-rally = { $degree ->
        [0] Отряду { $unit } не удаётся сплотить войско.
        [1] { $unit } сплачивает войско: в следующем раунде сильнее атакует передовая позиция.
        [2] { $unit } сплачивает войско: в следующем раунде сильнее атакуют передовая и средняя позиции.
       *[other] { $unit } сплачивает войско: в следующем раунде сильнее атакуют все позиции ближнего боя.
    }
tasked-protect = { $degree ->
        [0] Отряду { $unit } не удаётся прикрыть { $on }.
       *[other] { $unit } прикрывает { $on }: при следующей атаке на него враг убирает { $degree }к.
    }
tasked-prepare = { $degree ->
        [0] Отряду { $unit } не удаётся прицелиться.
       *[other] { $unit } прицеливается: следующий выстрел получает { $degree }к.
    }
broke-away = { $clear ->
        [yes] { $unit } отрывается от { $from }.
       *[no] Отряду { $unit } не удаётся оторваться от { $from }.
    }
left = { $unit } уходит с поля боя.
wearied = { $unit } устаёт.
fell = { $wounds ->
        [yes] { $unit } выбывает из боя от Ран.
       *[no] { $unit } выбывает из боя: Выносливость исчерпана.
    }
despaired = { $leader } тратит последний пункт { $side ->
        [light] Надежды
       *[dark] Ненависти
    }: войско впадает в уныние.
fight-ended = { $emptied ->
        [yes] Бой окончен: у одной из сторон не осталось отрядов на поле.
       *[no] Последний раунд сыгран, бой окончен.
    }
victory = { $victory }. { $alone ->
        [yes] У противника никого не осталось на поле; степени успеха —
       *[no] Степени успеха —
    } { $own } против { $other } (§Q3).
victory-by-losses = { $victory }. У обоих Лидеров степень успеха { $degree }, и дело решают выбывшие и бежавшие отряды: { $fewer } против { $more } (§Q3).
victory-narrow = Трудная победа: { $army }
victory-clear = Уверенная победа: { $army }
victory-crushing = Сокрушительная победа: { $army }
stalemate = Ничья: у обоих Лидеров степень успеха { $degree } (§Q3).
recovered = { $army }: в строй { $count ->
        [1] возвращается
       *[other] возвращаются
    } { $units }.
lost = { $count ->
        [0] { $army }: безвозвратных потерь нет.
        [1] { $army }: потерян отряд { $units }.
       *[other] { $army }: потеряны отряды { $units }.
    }

## Decisions

decide-muster = Втайне выберите из списка { $count } { $count ->
        [one] отряд
        [few] отряда
       *[many] отрядов
    }.
decide-volley = Выберите цели для первого залпа.
decide-stances = Втайне выберите позицию для каждого отряда.
decide-actions = Втайне выберите действие для каждого отряда.
decide-closing = Решите, тратит ли Лидер пункт { $side ->
        [light] Надежды
       *[dark] Ненависти
    } на итоговую проверку Сражения.
decide-over = Битва окончена.
how-muster = Напишите их номера или названия. Добавьте слово «{ example-closing }», чтобы потратить пункт на проверку
    Сражения перед боем.
how-volley = Одно слово «атака» выбирает лучшие цели. Слово «{ example-closing }» в приказе тратит пункт, а «+1» —
    кость из запаса.
how-stances = Пишите «передовая», «средняя», «оборонительная» или «стрелковая», а после слова «против» — желаемых
    противников. Отряд без приказа остаётся на своей позиции (поначалу на средней); «повтор» оставляет на местах всех.
how-actions = Одно слово «атака» выбирает лучшие цели; так же действует отряд без приказа. Слово «{ example-closing }»
    в приказе тратит пункт, «+1» — кость из запаса, а «мощный», «пронзить» или «отбиваться» задаёт, на что идут знаки успеха.
how-closing = Ответьте «{ example-closing }» или «нет».
how-over = Решать больше нечего.
example-muster = { $units }
example-volley = атака
example-stances = все средняя
example-actions = атака
example-closing = { $side ->
        [light] надежда
       *[dark] ненависть
    }
example-over = нет
rearward-room = Отрядов у вас: { $own }, у противника: { $enemy }. { $room ->
        [0] Стрелковую позицию занимать нельзя
       *[other] Мест на стрелковой позиции: { $room }
    } (§Z5).
deed-attack = атака { $target } ({ $weapon })
deed-protect = прикрыть { $friend }
deed-protect-any = прикрыть союзника ({ $friends })
deed-break-away = уйти, оторвавшись от { $target } ({ $weapon })
deed-leave = уйти с поля
deed-wait = ждать
odds-task = успех { $chance }
odds-attack = попадание { $hit }, средний урон { $damage }, Рана { $wound }
odds-out = { $odds }, выбьет { $out }
battle-odds = { $leader }, проверка Сражения { $hope ->
        [yes] { $side ->
            [light] с Надеждой
           *[dark] с Ненавистью
        }
       *[no] { $side ->
            [light] без Надежды
           *[dark] без Ненависти
        }
    }: успех { $chance }, средняя степень { $degree }
preview-advantage = Преимущество: «{ $ability }» ({ $bearers })
preview-muster-note = Выбор противника может добавить преимущество или отменить его (§N3).
preview-engaged = { $line }, в схватке с { $foes }
preview-prefers = { $line }, ищет схватки с { $foes }
preview-orders-note = Шансы точны для нынешнего положения; отряды, которые действуют раньше, могут их изменить.
preview-last-hope = Так будет потрачена вся { source-hope }, и войско впадёт в уныние (§Z10).
calculator-favoured = благоприятная
calculator-ill-favoured = неблагоприятная
calculator-weary = усталость
calculator-miserable = уныние
calculator-success = Успех: { $chance }
calculator-icons = Успех со знаками

## The picture

picture-roster = Список отрядов
picture-gone = Вне боя
picture-stalemate = Ничья
picture-battle = { $leader }: Сражение
picture-armour = { $unit }: Броня
picture-held = { $held ->
        [yes] выдержала
       *[no] Рана
    }
picture-hit = −{ $damage }{ $piercing ->
        [yes] , пронзающий
       *[no] {""}
    }
picture-miss = промах
picture-degree = { $degree ->
        [0] провал
       *[other] успех, степень { $degree }
    }
