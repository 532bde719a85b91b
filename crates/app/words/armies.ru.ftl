## Army files

armies-not-over = битва не окончена, и уцелевшие ещё не известны
armies-name-a-side = у судьи нет войска; укажите { $first } или { $second }
armies-same-side = оба файла войск относятся к одной стороне
armies-hero-has-none = { $seat } — герой, своей армии у него нет
armies-heros-side = Чтобы сохранить армию, за которую он сражался, укажите --as { $side }.
armies-ending = имя файла армии должно оканчиваться на .toml или .csv
armies-saved = Сохранено в { $file }.
armies-none = по этим правилам войско не переходит из битвы в битву
armies-unknown-file = это не файл войска ни для одних правил
armies-one-or-two = укажите одно войско или два, а если называете стороны — по одной на каждое
armies-other-game = эта битва идёт по другим правилам
armies-unsound = сохранённое войско повреждено или относится к другим правилам
armies-not-this-battle = { $army }: в этой битве сражалось другое войско
armies-nobody-left = { $army }: в строю никого не осталось
armies-inactive = { $army }: распущенное по домам войско не может сражаться, пока его не соберут снова

## Changes that are refused

armies-no-such-member = в войске нет отряда или персонажа под номером { $id }
armies-named-twice = номер { $id } назван дважды
armies-no-such-count = по этим правилам в итогах битвы нет графы «{ $count }»
armies-losses-too-many = { $name }: потерь и повышений больше, чем бойцов в строю ({ $figures })
armies-out-of-bounds = у войска получилось бы значение, которого эти правила не допускают
armies-no-figures = по этим правилам отряд не делится на бойцов
armies-wrong-size = { $name }: у такого отряда не может быть численности { $figures }
armies-no-room = { $most ->
        [0] { $name }: отряд в полном составе
       *[other] { $name }: можно добавить от 1 до { $most }
    }
armies-nothing-to-refit = { $name }: снаряжение не потеряно
armies-cannot-split = { $name }: в строю { $figures }, а в каждой части нужен хотя бы один боец
armies-cannot-merge = { $name } и { $other }: слить можно только два отряда одного рода, и вместе они не должны быть слишком велики
armies-never-stand-down = по этим правилам войско нельзя распустить по домам; чтобы сберечь содержание, расформируйте отряды
armies-same-duty = { $army }: это уже сделано
armies-other-duty = { $army } и { $other } могут обмениваться отрядами, только если оба войска действуют или оба распущены по домам
armies-too-large = в войске может быть отрядов не больше { $units }, а персонажей не больше { $characters }
armies-detach-units = в каждом из двух войск нужен хотя бы один отряд

## An army's sheet

army-column-unit = Отряд
army-column-figures = В строю
army-column-price = Цена
army-column-about = Показатели
army-price-and-upkeep = Цена { $price }. Содержание { $upkeep }.
army-has-fallen = Среди павших: не сражается, пока судья не решит, чем это кончилось.
army-unpaid = Войску не заплачено.
army-duty-active = Действует.
army-duty-stood-down = Распущено по домам: ничего не стоит и не может сражаться.
army-duty-called-up = Собирается: сможет сражаться после следующего шага календаря.
army-after-battle = Чего стоила битва
army-count-dead = Убито
army-count-wounded = Ранено
army-count-missing = Пропало
army-count-captured = В плену
army-count-promoted = Повышено
army-count-wounds = Получено Ран
army-count-fought = Сражался или стрелял
army-count-distinguished = Победил в схватке и не был сломлен
army-count-unhorsed = Потерял коней
army-fate-unharmed = В строю
army-fate-fallen = Среди павших
army-fate-captured = В плену
army-fate-dead = Гибель

## Histories

history-line = { $name }: { $what }
history-hired = { $figures ->
        [1] отряд принят в войско
       *[other] отряд нанят, численность { $figures }
    }
history-replaced = пополнение: { $figures }
history-refitted = потерянное снаряжение куплено заново
history-split = выделено в новый отряд: { $figures }
history-formed = отряд выделен из другого, численность { $figures }
history-merged = отряд влился в другой, численность { $figures }
history-absorbed = принято из другого отряда: { $figures }
history-dismissed = { $figures ->
        [0] больше не в войске
        [1] отряд расформирован
       *[other] отряд расформирован, численность { $figures }
    }
history-renamed = прежнее название — «{ $was }»
history-corrected = судья изменил численность с { $was } на { $figures }
history-released = { $figures ->
        [0] возвращение из плена
       *[other] вернулось из плена: { $figures }
    }
history-joined = начало службы
history-no-losses = битва без потерь
history-losses = { $figures ->
        [1] отряд пал в битве
       *[other] из { $figures } в битве { $losses }
    }
history-dead = убито { $count }
history-wounded = ранено { $count }
history-missing = пропало { $count }
history-captured = попало в плен { $count }
history-destroyed = отряда больше нет
history-promoted = получили уровень: { $figures }
history-experience = опыт +{ $gained }, всего { $total }
history-unhorsed = кони потеряны
history-wounds = { $total } { $total ->
        [one] Рана
        [few] Раны
       *[many] Ран
    }
history-healed = вернулось в строй раненых: { $figures }
history-wound-healed = Рана зажила, осталось { $left }
history-fate-unharmed = остаётся в строю
history-fate-fallen = среди павших
history-fate-captured = в плену
history-fate-dead = гибель

## A character from elsewhere

hero-not-json = файл повреждён: в строке { $line } нарушен формат JSON
hero-unknown = персонажа отсюда прочитать не удалось
hero-unknown-hint = Нужен блок статистики Pathfinder с хитами, противник из «Кольца Всевластья» с уровнем атрибутов или
    персонаж, выгруженный из Foundry (pf1 или tor2e).
hero-other-game = этот персонаж относится к другим правилам — { $game }
hero-out-of-range = в листе { $found }, а это вне допустимых пределов
hero-value = Значение
hero-source = Откуда
hero-read = прочитано
hero-estimated = оценка: { $basis }
