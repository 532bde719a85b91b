## Faults

lab-no-such-setting = в сценарии некуда записать «{ $path }»
lab-path-hint = Параметр — это ключи через точку, например west.units.2.figures. Список выводит «gunbai lab settings».
lab-needs-values = параметр «{ $path }» лаборатории незнаком; если сценарий его допускает, укажите значения для проверки
lab-values-form = «{ $text }» — не значение и не диапазон
lab-values-hint = Укажите список, например 2,4,8, или диапазон: 1..5, а с шагом — 0..20:5.
lab-too-many-values = значений больше, чем { $most }
lab-change-refused = значение { $value } не подходит: { $cause }
lab-no-handicap = фора не найдена, поэтому изменённого сценария нет

## Settings

lab-as-is = { $text }
lab-parameter-of = { $owner }: { $parameter }
lab-parameter-in-rule = §{ $rule } { $parameter }
lab-group-battle = Битва
lab-group-sides = Стороны
lab-group-tables = Таблицы правил
lab-group-options = Другие прочтения правил
lab-group-numbers = Числа из правил
lab-group-file = Прочие числа в файле
lab-word-true = да
lab-word-false = нет
lab-parameter =
    .turns = Число ходов
    .season = Время года
    .weather = Погода
    .rounds = Число раундов
    .points = начальные очки
    .shields = отрядов со щитами
    .hidden = скрытых отрядов
    .strategy = бонус генерала к стратегии
    .fortification = укрепления
    .position_to_win = Позиция для победы
    .loyalty = Лояльность
    .battle = Сражение
    .heart = Сердце
    .hope = Надежда
    .hate = Ненависть
    .count = сколько отрядов
    .figures = фигурки
    .skill = мастерство
    .equipment = снаряжение
    .morale = боевой дух
    .discipline = дисциплина
    .fatigue = усталость
    .home_columns = столбцы для расстановки
    .commander = полководец
    .adviser = советник
    .deputy = заместитель
    .standard_bearer = знаменосец
    .player = персонаж игрока
    .penalty = штраф заместителя
    .war = Военное искусство
    .calm = Спокойствие
    .passion = Страсть
    .management = Управление
    .charisma = Харизма
    .men = численность
    .cr = CR
    .level = уровень
    .bab = BAB
    .hp = хиты
    .endurance = Выносливость
    .weary_at = устаёт при
    .might = Мощь
    .tn = ЦЧ
    .parry = Парирование
    .armour = Броня
    .tasks = задачи
    .rating = навык
    .damage = Урон
    .injury = Травма
    .hints = обучающие подсказки
    .secret_lists = тайные списки войск
    .coast = битва на побережье
    .referee = бои героев ведёт судья
    .general = генерал
    .steps = нужно успехов
    .pick = отрядов в бой
    .advantage = даёт преимущество
    .wounds = Раны
    .acr = ACR
    .price = цена
    .perception = Perception
    .stealth = Stealth
    .inspire = воодушевление войск
    .pursuit = поиск обхода
    .ranks = ранги стратегии
    .int_modifier = модификатор Интеллекта
    .born_strategist = Born Strategist
    .foot_soldier = Foot Soldier

## Any report

lab-played = Сыграно битв: { $battles }. Боты: { $first } и { $second }{ $swap ->
        [yes] , со сменой сторон через битву
       *[no] {""}
    }. Зерно: { $seed }.
lab-stopped = Расчёт остановлен: это итоги сыгранных битв.
lab-all-drawn = Все битвы окончились вничью.
lab-balanced = Заметного перевеса нет ни у кого. { $side }: { $share } побед, не считая ничьих (95%-й интервал { $interval }).
lab-favoured = Перевес у стороны «{ $side }»: { $share } побед, не считая ничьих (95%-й интервал { $interval }).
lab-draws = Ничьи
lab-battles = Битв

## A study

lab-wins = Кто побеждает
lab-winner = Победитель
lab-bot = Бот { $number } ({ $bot })
lab-bot-name =
    .random = случайный
    .script = разумный
    .general-easy = лёгкий полководец
    .general = полководец
    .general-hard = сильный полководец
lab-share = Доля
lab-interval = 95%-й интервал
lab-ending = Чем кончилось
lab-means = В среднем за битву: ходов — { $turns }, схваток — { $fights }.
lab-side = Сторона
lab-mean = Среднее
lab-median = Медиана
lab-usual = В 9 из 10
lab-extremes = Во всех
lab-no-fighting = До боя дело не дошло.
lab-rules = Какие правила срабатывали
lab-rules-about = Правил, которые поддаются подсчёту: { $traced }; из них сработало: { $fired }. Правило сработало, если это видно
    по событию битвы.
lab-rules-never = Ни разу не сработали при этих ботах и войсках: { $rules }.
lab-rules-untraced = Не оставляют следа в событиях, и потому не подсчитаны: { $rules }.
lab-rules-rarest = Ниже самые редкие; все покажет --rules.
lab-rule = Правило
lab-rule-battles = В битвах
lab-rule-events = Раз за битву

## Sweeps and handicaps

lab-sweep-of = Доля побед каждой стороны при разных значениях и её 95%-й интервал.
lab-sweep-from = { lab-sweep-of } Сейчас в сценарии: { $current }.
lab-value = Значение
lab-handicap = Ступени форы
lab-unchanged = без изменений
lab-already-even = Фора не нужна: на таком числе битв сценарий не отличить от равного.
lab-even-with = Шансы уравнивает фора «{ $change }».
lab-even-range = На таком числе битв от равных не отличить все варианты от «{ $from }» до «{ $to }». Чем больше битв, тем точнее ответ.
lab-nearest = Точно уравнять шансы нельзя: за один шаг перевес переходит к другой стороне. Ближе всего фора «{ $change }».
lab-unreachable = Фора не найдена: при всех проверенных значениях перевес у стороны «{ $side }». Попробуйте другой параметр.
lab-write = Что записать в файл
lab-write-line = Строка { $line } должна выглядеть так:
lab-write-under = Строка { $line } в разделе { $heading } должна выглядеть так:
