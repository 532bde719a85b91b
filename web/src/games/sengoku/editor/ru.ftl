sengoku-editor-random = Или доверьте поле и оба войска жребию:
sengoku-editor-seed = Номер варианта
sengoku-editor-any-season = Любое
sengoku-editor-generate = Составить
sengoku-editor-generating = Боты разыгрывают наброски, чтобы найти честный. Это займёт от нескольких секунд до минуты.

## The field

sengoku-editor-field = Поле
sengoku-editor-canvas = Поле. По клеткам ведут стрелки
sengoku-editor-cells = Клетки
sengoku-editor-edges = Границы клеток
sengoku-editor-hand = Прокрутка
sengoku-editor-rubber = Очистить границу
sengoku-editor-how-ground = Нажмите на клетку или проведите по нескольким.
sengoku-editor-how-edge = Ведите по линиям между клетками. Одно нажатие рисует на ближайшей границе, повторное стирает.
sengoku-editor-how-one-sided = Нажмите или проведите у края клетки, с её внутренней стороны. Повторное нажатие стирает.
sengoku-editor-how-rubber = Нажмите на границу или проведите по нескольким, чтобы очистить их.
sengoku-editor-how-hand = Теперь палец прокручивает карту и ничего не рисует.
sengoku-editor-keys-ground = Клавиши: стрелки — перейти, Enter — закрасить, Shift со стрелкой — красить на ходу.
sengoku-editor-keys-edge = Клавиши: стрелки — перейти, Shift со стрелкой — изменить эту сторону клетки.
sengoku-editor-edge-at = { $feature } { $side ->
        [west] на западе
        [east] на востоке
        [north] на севере
       *[south] на юге
    }
sengoku-editor-map = Карта в файле
sengoku-editor-redraw = Оставить, как показано
sengoku-editor-size = Размер
sengoku-editor-size-now = В клетках: { $columns } на { $rows }
sengoku-editor-grow = { $side ->
        [west] Столбцы слева
        [east] Столбцы справа
        [north] Ряды сверху
       *[south] Ряды снизу
    }
sengoku-editor-zones = Расстановка и зоны
sengoku-editor-home = Столбцов для расстановки
sengoku-editor-first-line = Первая линия
sengoku-editor-second-line = Вторая линия
sengoku-editor-zone-rows = Ряды обеих зон
sengoku-editor-first-row = С ряда
sengoku-editor-last-row = По ряд

## The armies

sengoku-editor-armies = Войска
sengoku-editor-side-name = Название стороны
sengoku-editor-points = Начальные очки
sengoku-editor-shields = Предел отрядов со щитами
sengoku-editor-hidden = Предел скрытых отрядов
sengoku-editor-units = Отряды: { $count }
sengoku-editor-add-unit = Добавить отряд
sengoku-editor-type = Тип
sengoku-editor-unit-name = Собственное название
sengoku-editor-count = Таких отрядов
sengoku-editor-figures = { $figures ->
        [one] { $figures } фигурка
        [few] { $figures } фигурки
       *[other] { $figures } фигурок
    }
sengoku-editor-characters = Персонажи
sengoku-editor-add-character = Добавить персонажа
sengoku-editor-new-character = Самурай
sengoku-editor-new-commander = Даймё
sengoku-editor-character-name = Имя
sengoku-editor-commander = Полководец
sengoku-editor-player = Персонаж игрока: поднимает боевой дух отряда
sengoku-editor-adviser = Советник: с ним можно совещаться
sengoku-editor-standard_bearer = Великий знаменосец
sengoku-editor-deputy = Заместитель: может командовать вместо полководца
sengoku-editor-penalty = Штраф заместителя к броску

## The battle

sengoku-editor-battle = Битва
sengoku-editor-house = Домашние правила
sengoku-editor-title = Название
sengoku-editor-about = Вводная для игроков
sengoku-editor-season = Время года
sengoku-editor-weather = Погода
sengoku-editor-rolled = По броску каждый ход
sengoku-editor-defender = Кто обороняется
sengoku-editor-meeting = Никто: встречный бой
sengoku-editor-turns = Число ходов
sengoku-editor-secret_lists = Состав войск — тайна
sengoku-editor-campaign = Битва в кампании: сдаться можно лишь с согласия противника
sengoku-editor-hints = Показывать подсказки новичкам

## Budgets, and the generator’s wishes

sengoku-editor-chosen = Отряды набирает сам игрок, втайне
sengoku-editor-limits = Наибольшее число отрядов каждого типа:
sengoku-editor-experience = Опыт
sengoku-editor-country = Ландшафт
sengoku-editor-country-any = Любой
sengoku-editor-country-plain = Равнина
sengoku-editor-country-hills = Холмы
sengoku-editor-country-marsh = Болота
sengoku-editor-country-river = Пограничная река
sengoku-editor-troops = Отряды
sengoku-editor-troops-drawn = По жребию
sengoku-editor-troops-bought = В пределах бюджета
sengoku-editor-troops-chosen = Наберут игроки
