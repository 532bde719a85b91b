ring-calculator-check = Шансы проверки
ring-calculator-check-about = Кость Подвига и кости успеха против целевого числа.
ring-dice = Кости успеха
ring-tn = Целевое число
ring-favoured = Благоприятная
ring-ill_favoured = Неблагоприятная
ring-weary = Усталость
ring-miserable = Уныние
ring-success = Успех
ring-success-icons = Успех с таким числом знаков

## Units

ring-number = №{ $id }
ring-d = { $dice }к
ring-hope = { $side ->
        [light] Надежда
       *[dark] Ненависть
    }
ring-pool = Запас
ring-rallied = Сплочены
ring-left = после приказов
ring-stat-endurance = Выносливость
ring-stat-weary_at = Устаёт при
ring-stat-might = Мощь
ring-stat-tn = ЦЧ
ring-stat-parry = Парирование
ring-stat-armour = Броня
ring-stat-tasks = Задачи
ring-weapon = { $rating }к, Урон { $damage }, Травма { $injury }
ring-weapon-ranged = (дальний бой) { ring-weapon }
ring-leader = Лидер: { $leader }. Сражение { $battle }к, ЦЧ { $tn }, { ring-hope } { $hope }.
ring-roster-of = { $army }: в бой — { $pick } из { $of }
ring-roster-enemy = Отряды противника. { ring-roster-of }
ring-health = Выносливость { $left } из { $of }, Раны { $wounds } из { $might }.
ring-engaged = В схватке: { $foes }.
ring-features = Поле боя: { $features }.
ring-card = Карточка отряда

## Deciding

ring-garbled = Исправьте или сотрите текст, чтобы пользоваться кнопками.
ring-seal-muster = В бой
ring-seal-volley = Дать залп
ring-seal-stances = Занять позиции
ring-seal-actions = Отдать приказы
ring-seal-closing = Пройти проверку
ring-picked = Выбрано { $picked } из { $of }
ring-mustered = Войско собрано. Можно идти в бой.
ring-opening = Проверка Сражения перед боем
ring-opening-about = Каждое преимущество даёт { $advantage_dice }к (§N2), если такого же нет у противника (§N3). Успех приносит отрядам дополнительные кости на бой (§N4).
ring-no-advantages = Преимуществ пока нет: ищите зелёные строки на карточках.
ring-advantage = { $name } ({ $bearers })
ring-advantage-maybe = { ring-advantage }: зависит от выбора противника
ring-spend = Потратить { $side ->
        [light] Надежду
       *[dark] Ненависть
    }
ring-save = Сберечь { $side ->
        [light] Надежду
       *[dark] Ненависть
    }
ring-mean-degree = средняя степень { $degree }
ring-last-hope = Это последний пункт: без него войско впадёт в уныние (§Z10).
ring-closing = Итоговая проверка Сражения
ring-closing-about = Бросают оба Лидера, и битву выигрывает тот, у кого степень успеха выше (§Q3).
ring-degrees-own = Ваша степень успеха
ring-degrees-enemy = У противника, если не потратит

## Stances

ring-stance-forward = Передовая
ring-stance-open = Средняя
ring-stance-defensive = Оборонительная
ring-stance-rearward = Стрелковая
ring-stance-short-forward = Передовая
ring-stance-short-open = Средняя
ring-stance-short-defensive = Оборона
ring-stance-short-rearward = Стрелковая
ring-stance-about-forward = Действует первым. Его атакам +{ $forward_attack }к, ближним атакам по нему +{ $forward_exposure }к. Может запугать.
ring-stance-about-open = Сражается без прибавок и штрафов. Может сплотить войско.
ring-stance-about-defensive = Ближним атакам по нему −{ $defensive_cover }к, его атакам −{ $defensive_hindrance }к за каждого врага. Может прикрыть или уйти.
ring-stance-about-rearward = Только стреляет и уязвим только для выстрелов. Может прицелиться или уйти.
ring-stances-how = Выберите отряд и позицию. Нажмите на врага, с которым ему сойтись.
ring-stances-stale = Противник показан так, как стоял в прошлом раунде.
ring-unarmed = нечем атаковать
ring-seeks = ищет { $foes }
ring-rank = { $rank }-й выбор
ring-queue = Кто первым выбирает врага (нажмите, чтобы поднять):
ring-same = Как в прошлом раунде
ring-all-open = Все на среднюю
ring-unit-before = Предыдущий отряд
ring-unit-after = Следующий отряд
ring-rearward = На стрелковой позиции: { $taken }, мест: { $room } (§Z5)
ring-limit-odds = Отрядов у противника: { $enemies }, допустимо не больше { $most_enemies }.
ring-limit-screen = Ваших в ближнем бою: { $in_melee }, нужно { $screen } (по { $rearward_screen } на каждый отряд стрелков).
ring-limit-met = Выполнено
ring-limit-broken = Не выполнено

## Orders

ring-opened = { $degree ->
        [0] Ваш Лидер провалил проверку перед боем: дополнительных костей нет.
       *[other] Ваш Лидер прошёл проверку перед боем и добыл { $degree }к на бой.
    }
ring-orders-how = Лучшие цели уже выбраны. Нажмите на свой отряд, чтобы изменить приказ.
ring-best-targets = Всем — лучшие цели
ring-verb-leave = уходит
ring-verb-wait = ждёт
ring-harm = средний урон { $damage } · Рана { $wound }
ring-harm-out = { ring-harm } · выбьет { $out }
ring-about-intimidate = В следующей атаке враги считаются усталыми.
ring-about-rally = В следующем раунде союзники атакуют с +{ $rally_dice }к. Один отряд за раунд.
ring-about-protect = Следующая атака на союзника теряет кости.
ring-about-prepare = Следующий выстрел получает больше костей.
ring-about-break = При успехе отряд насовсем уходит с поля, не нанося урона.
ring-about-leave = Отряд уцелеет, но его уход учтётся в итоговой проверке.
ring-about-wait = В этом раунде отряд ничего не делает.
ring-from-pool = +{ $dice }к из запаса
ring-pool-less = Вернуть кость в запас
ring-pool-more = Добавить кость из запаса
ring-icons = Каждый знак успеха ★ даёт
ring-icons-heavy = Мощный удар
ring-icons-pierce = Пронзить
ring-icons-fend = Отбиваться
ring-icons-about-heavy = +{ $heavy_blow } к Урону
ring-icons-about-pierce = +{ $pierce } к пронзающему удару
ring-icons-about-fend = +{ $fend_off } к Парированию
ring-done = Готово

## The turn player

ring-eye = Око
ring-rune = Руна
ring-face-11-of-12 = Око
ring-face-12-of-12 = Руна
ring-feat-die = Кость Подвига: { $face }
ring-success-die = Кость успеха: { $face }
ring-icon-die = { ring-success-die }, знак успеха
ring-die-void = { $name }, не в счёт
ring-step = Шаг
ring-step-back = Шаг назад
ring-step-on = Шаг вперёд
ring-play = Воспроизвести
ring-pause = Пауза
