## A character from a stat block or a Foundry file

hero-role-heroes = Герой
hero-role-commanders = Командир
hero-role-champions = Выдающийся боец
hero-key-cr = CR
hero-key-level = Уровень
hero-key-bab = BAB
hero-key-hp = Хиты
hero-key-strategy = Knowledge (Strategy)
hero-key-foot_soldier = Черта Foot Soldier
hero-key-inspire = Воодушевление
hero-key-stealth = Скрытность
hero-key-perception = Внимание
hero-key-pursuit = Поиск обхода
hero-basis-cr = на один больше CR или BAB
hero-basis-level = равен уровню
hero-basis-medium = три четверти уровня там, где класс не указывает иного
hero-basis-hit-dice = по костям хитов и Выносливости
hero-basis-ability = модификатор { $ability }: такого навыка в листе нет
hero-basis-none = в листе не на что опереться
hero-basis-ranks = пункты, характеристика и классовый бонус, без снаряжения и черт
hero-basis-inspire = лучшее из Дипломатии и Исполнения
hero-basis-pursuit = лучшее из Акробатики, Верховой езды и Выживания
hero-dexterity = Ловкости
hero-intelligence = Интеллекта
hero-wisdom = Мудрости
hero-charisma = Харизмы
