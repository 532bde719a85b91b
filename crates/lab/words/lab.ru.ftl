## Faults

lab-no-such-setting = в сценарии некуда записать «{ $path }»
lab-path-hint = Параметр — это ключи через точку, например west.units.2.figures. Список выводит «gunbai lab settings».
lab-needs-values = параметр «{ $path }» лаборатории незнаком; если сценарий его допускает, укажите значения для проверки
lab-values-form = «{ $text }» — не значение и не диапазон
lab-values-hint = Укажите список, например 2,4,8, или диапазон: 1..5, а с шагом — 0..20:5.
lab-too-many-values = значений больше, чем { $most }
lab-change-refused = при { $change }: { $cause }
lab-no-handicap = фора не найдена, поэтому изменённого сценария нет

## Settings

lab-as-is = { $text }
lab-knob-of = { $owner }: { $knob }
lab-knob-in-rule = §{ $rule } { $knob }
lab-group-battle = Битва
lab-group-sides = Стороны
lab-group-tables = Таблицы правил
lab-group-options = Другие прочтения правил
lab-group-numbers = Числа из правил
lab-group-file = Прочие числа в файле
lab-knob =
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

## Any report

lab-played = Сыграно битв: { $battles }. Боты: { $first } против { $second }{ $swap ->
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
lab-share = Доля
lab-interval = 95%-й интервал
lab-ending = Чем кончилось
lab-means = В среднем за битву ходов: { $turns }, схваток: { $fights }.
lab-side = Сторона
lab-mean = Среднее
lab-median = Медиана
lab-usual = 9 из 10
lab-extremes = Все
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

lab-sweep-of = Доля побед каждой стороны при разных значениях { $path } и её 95%-й интервал.
lab-sweep-from = { lab-sweep-of } Сейчас в сценарии: { $current }.
lab-value = Значение
lab-handicap = Ступени форы
lab-unchanged = без изменений
lab-already-even = Фора не нужна: на таком числе битв сценарий не отличить от равного.
lab-even-with = Шансы равны при { $change }.
lab-even-range = На таком числе битв от равных не отличить все варианты от «{ $from }» до «{ $to }». Чем больше битв, тем точнее ответ.
lab-nearest = Точно уравнять шансы нельзя: за один шаг перевес переходит к другой стороне. Ближе всего: { $change }.
lab-unreachable = Фора не найдена: при всех проверенных значениях перевес у стороны «{ $side }». Попробуйте другой параметр.
lab-write = Что записать в файл
lab-write-line = Строка { $line } должна выглядеть так:
lab-write-under = Строка { $line } в разделе { $heading } должна выглядеть так:

## Sengoku

lab-sengoku-scores = Очки в конце битвы
lab-sengoku-losses = Потеряно фигурок
lab-sengoku-heat = Где гибнут фигурки
    .about = Сколько фигурок в среднем за битву гибнет в каждой клетке в рукопашной и от стрел.
lab-sengoku-handicap = Ступень — одно начальное очко (§F4): сначала их отнимают у сильной стороны, затем дают слабой.
lab-sengoku-ending =
    .points = По очкам
    .no-units = Не осталось отрядов
    .concession = Сторона сдалась
    .retreat = Общее отступление
lab-sengoku-units = Чего добился каждый тип
    .about = На один отряд за одну битву. Полосы — убитые в рукопашной и стрелами на каждые десять своих фигурок. В потери входят
        и понесённые при бегстве.
    .dealt_per_10_figures = Убил на 10
    .fielded = Отрядов
    .dealt = Убил
    .suffered = Потерял
    .broken = Разбит
    .survived = Уцелел

## D20

lab-d20-scores = Позиция в конце битвы
lab-d20-losses = Потери, %
lab-d20-heat = Стратегия против стратегии
    .about = Сколько раундов в среднем за битву приходится на каждую пару. Строки: { $first }. Столбцы: { $second }.
lab-d20-handicap = Ступень — +1 к стратегии (§B3) генерала слабой стороны, а если генерала нет — к её укреплениям.
lab-d20-ending =
    .losses = По потерям
    .rout = Бегство
    .objective = Задача выполнена
    .position = По Позиции
    .escape = Уход с поля
    .terms = Соглашение
    .nightfall = Наступила ночь
lab-d20-strategies = Чего добилась каждая стратегия
    .about = На один раунд, в котором её выбрали. Полосы — доля выигранных бросков стратегии.
    .won = Выиграно
    .fielded = Раз за битву
    .dealt = Урон, %
    .suffered = Потери, %
lab-d20-units = Чего стоит каждый отряд
    .about = Отряды бьются единым войском и делят его потери, поэтому различаются лишь тем, сколько силы дают за свою цену.
        Полосы — ACR на 1000 золотых.
    .acr_per_1000_gold = ACR на 1000
    .acr = ACR
    .men = Людей
    .suffered = Потерял
lab-d20-characters = Чего добился каждый персонаж
    .about = За одну битву. Полосы — доблесть, добытая по таблице §B2.
    .valour = Доблесть
    .deeds = Удачных дел
    .suffered = Получил урона
    .survived = Устоял

## Ring

lab-ring-scores = Степень итоговой проверки
lab-ring-losses = Отрядов выбыло или ушло
lab-ring-heat = Позиция против позиции
    .about = Сколько Выносливости в среднем за битву отнимают удары. Строки — позиция атакующего, столбцы — позиция цели.
lab-ring-volley = залп
lab-ring-handicap = Ступень — одно очко Лидера (§N1): сначала слабому прибавляют Сердце, затем убавляют его сильному,
    затем слабому прибавляют Сражение.
lab-ring-ending =
    .held-field = Враг не устоял
    .narrow = Трудная победа
    .clear = Уверенная победа
    .crushing = Сокрушительная победа
    .stalemate = Ничья
lab-ring-units = Чего добился каждый отряд
    .about = За одну битву, в которую его взяли. Полосы — Выносливость, отнятая у врага.
    .dealt = Нанёс
    .fielded = Взят
    .suffered = Получил
    .broken = Выбыл
    .survived = Устоял
