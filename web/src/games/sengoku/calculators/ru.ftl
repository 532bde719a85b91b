sengoku-calculator-melee = Шансы в рукопашной
sengoku-calculator-melee-about = Кто победит, кто побежит и какой ценой — точный расчёт. Оборонительный обстрел и отступление не учтены.
sengoku-calculator-shot = Шансы обстрела
sengoku-calculator-shot-about = Сколько фигурок выбьет обстрел во фронт цели.
sengoku-calculator-army = Конструктор войска
sengoku-calculator-army-about = Наберите войско в пределах бюджета, сохраните его или ведите в бой.
sengoku-builder-spent = Потрачено:
sengoku-builder-name = Название войска
sengoku-builder-shields = Отрядов со щитами
sengoku-builder-empty = Добавьте отряд или возьмите для начала всего понемногу.
sengoku-calculator-command = Шансы командного броска
sengoku-calculator-command-about = Сколько приказов получит полководец в ставке на низкой и на высокой сложности.

## A unit

sengoku-calc-type = Род войск
sengoku-calc-figures = Фигурки
sengoku-calc-fatigue = Усталость
sengoku-calc-skill = Мастерство
sengoku-calc-equipment = Снаряжение
sengoku-calc-morale = Боевой дух
sengoku-calc-discipline = Дисциплина
sengoku-calc-formed = В строю
sengoku-calc-shields = Со щитами
sengoku-calc-values = Мастерство { $skill }, снаряжение { $equipment }, боевой дух { $morale }, дисциплина { $discipline }
sengoku-calc-losses = Теряет фигурок: в среднем { $mean }
sengoku-calc-blow = { $lead ->
        [0] Урон
       *[other] Урон с перевесом { $lead }
    }

## Melee

sengoku-calc-attacker = Атакующий
sengoku-calc-defender = Обороняющийся
sengoku-calc-attack = Атака
sengoku-calc-arc = Направление
sengoku-calc-arc-front = Во фронт
sengoku-calc-arc-envelop = Охват
sengoku-calc-arc-flank = Во фланг
sengoku-calc-arc-rear = В тыл
sengoku-calc-gallop = Галопом
sengoku-calc-defender-ground = Где стоит обороняющийся
sengoku-calc-across = Преграда перед ним
sengoku-calc-across-nothing = Нет
sengoku-calc-support = Поддержка { $number }
sengoku-calc-support-add = Добавить поддержку
sengoku-calc-support-remove = Убрать отряд
sengoku-calc-wins = Атакующий побеждает
sengoku-calc-exactly = (точно: { $exact })
sengoku-calc-attacker-odds = У атакующего
sengoku-calc-defender-odds = У обороняющегося
sengoku-calc-endings = Исход боя
sengoku-calc-advantages = Преимущества
sengoku-calc-hindrances = Затруднения
sengoku-calc-standing = Результат без кубика, убитых и численности

## A shot

sengoku-calc-shooter = Стрелки
sengoku-calc-target = Цель
sengoku-calc-shot = Обстрел
sengoku-calc-distance = Дальность
sengoku-calc-cells = { $cells ->
        [one] { $cells } клетка
       *[other] { $cells } клетки
    }
sengoku-calc-massed = Массированный обстрел
sengoku-calc-defensive = Оборонительный обстрел
sengoku-calc-from_hill = С холма
sengoku-calc-target-ground = Где стоит цель
sengoku-calc-weather = Погода
sengoku-calc-hits = Цель несёт потери
sengoku-calc-mean = (в среднем { $mean })
sengoku-calc-modifiers = Поправки
sengoku-calc-efficiency = Эффективность
sengoku-calc-target-odds = Потери цели

## Command

sengoku-calc-commander = Полководец
sengoku-calc-war = Военное искусство
sengoku-calc-calm = Спокойствие
sengoku-calc-passion = Страсть
sengoku-calc-low = Низкая сложность
sengoku-calc-high = Высокая сложность
sengoku-calc-better = { $better ->
        [low] Низкая сложность выгоднее.
        [high] Высокая сложность выгоднее.
       *[neither] Сложности равноценны.
    }
sengoku-calc-means = Приказов в среднем: { $low } на низкой, { $high } на высокой.
sengoku-calc-roll = Бросок
sengoku-calc-need = { $dice }, нужно { $target }
sengoku-calc-extra = Приказы при любом броске
sengoku-calc-orders = Приказы: в среднем { $mean }
