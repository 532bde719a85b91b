campaign-about = Вы будете судьёй. У каждой фракции есть армии, которые переходят из боя в бой с потерями и опытом. Карту, если она
    нужна, вы ведёте сами.
campaign-start = Начать
campaign-template = Скачать как образец
campaign-file = Начать из файла кампании…
campaign-send-links = Отправьте каждому игроку ссылку его фракции — из раздела «Ссылки».
campaign-points = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
campaign-advance = Дальше: { $date }
campaign-advance-about = Каждая фракция получит доход и заплатит своим армиям, а раненые подлечатся.
campaign-rest-about = Армии отдохнут, и раны подживут.
campaign-advance-yes = Продолжить
campaign-new-note = Записать в летопись
campaign-new-faction = Добавить фракцию
campaign-new-calendar = Перевести календарь
campaign-calendar-about = Никому не платят, и никто не лечится.
campaign-field-time = Шагов календаря с начала кампании
campaign-note-text = Что произошло
campaign-note-for = Кто может прочесть
campaign-everyone = Все
campaign-name = Название
campaign-reason = Причина
campaign-chronicle = Летопись
campaign-whole-chronicle = С самого начала
campaign-details = Подробности

campaign-money = В казне { $treasury }. За шаг календаря: доход { $income }, содержание { $upkeep }.
campaign-accounts = Исправить деньги или очки
campaign-set-points = Исправить очки
campaign-field-treasury = Казна
campaign-field-income = Доход
campaign-field-points = Победные очки
campaign-raise = Добавить армию
campaign-army-file = Выбрать файл армии…

campaign-army-money = Цена { $price }, содержание { $upkeep }.
campaign-is-fighting = в битве
campaign-is-unpaid = без жалованья
campaign-is-stood-down = распущена по домам
campaign-is-called-up = созывается
campaign-has-fallen = есть павшие
campaign-fallen = среди павших: судьбу решит судья
campaign-strength = { $figures }{ $vacancies ->
        [0] {""}
       *[other] {" "}из { $full }
    }{ $wounded ->
        [0] {""}
       *[other] , раненых { $wounded }
    }
campaign-open-member = Открыть: { $name }
campaign-hire = Нанять
campaign-offer = Войска
campaign-offer-price = Отряд численностью { $figures } стоит { $price }. В казне { $treasury }.
campaign-figures = Сколько
campaign-unit-name = Название (необязательно)
campaign-move = Перевести войска
campaign-move-to = Куда
campaign-new-army = В новую армию
campaign-more = Ещё…
campaign-stand-down = Распустить по домам: не платить и не воевать
campaign-call-up = Созвать
campaign-unite = Присоединить армию «{ $name }»
campaign-reinforce = Добавить войска из файла
campaign-rewrite = Переписать по файлу
campaign-disband = Расформировать

campaign-history = История
campaign-order-replace = Пополнить
campaign-order-split = Разделить
campaign-order-merge = Объединить
campaign-order-rename = Переименовать
campaign-order-dismiss = Отпустить со службы
campaign-order-correct = Исправить численность
campaign-order-fate = Решить судьбу
campaign-refit = Купить потерянное снаряжение за { $price }
campaign-replace-price = Полное пополнение ({ $figures }) стоит { $price }.
campaign-merge-with = Какой отряд вливается
campaign-dismiss-about = Это навсегда, и деньги не вернутся.

campaign-prisoners = Пленные
campaign-held = { $owner }, в плену у фракции «{ $captor }».
campaign-demanded = { $count ->
        [0] Отпускают даром.
       *[other] Выкуп: { $sum }.
    }
campaign-demand = Назначить выкуп
campaign-let-go = Отпустить
campaign-undemand = Отозвать предложение
campaign-ransom = Вернуть домой
campaign-strike-off = Вычеркнуть
campaign-sum = Выкуп
campaign-joins = В какую армию

campaign-battles = Битвы
campaign-battle-number = Битва №{ $number }
campaign-no-battles = Битв пока не было.
campaign-past = Прошлые битвы ({ $count })
campaign-new-challenge = Вызвать на бой
campaign-new-battle = Начать битву
campaign-new-tabletop = Итог игры за столом
campaign-challenge = Вызов: { $from } → { $to }
campaign-challenge-about = Битва начнётся, когда вызов примут. До этого противник не узнает, с какой армией вы идёте.
campaign-accept = Принять
campaign-decline = Отклонить
campaign-withdraw = Отозвать
campaign-your-army = Ваша армия
campaign-no-free-army = Свободных армий нет.
campaign-enemy = Против кого
campaign-field = Поле
campaign-usual-field = Обычное для кампании
campaign-first-army = Первая армия
campaign-second-army = Вторая армия
campaign-led-by = Кто ведёт
campaign-its-player = Игрок этой фракции
campaign-refereed = Сужу я (иначе судит бот)
campaign-by-hand = Внести итог
campaign-call-off = Отменить
campaign-call-off-about = Армии останутся такими, какими были до неё.
campaign-settle = Она окончена: учесть итог
campaign-losses = { $army } — потери
campaign-enter = Внести итог
