## Отказы

campaign-which = укажите либо встроенную кампанию, либо файл кампании
campaign-file-factions = в кампании должно быть от 2 до { $most } фракций, каждая под заголовком [[factions]]
campaign-file-id = id — это до { $most } букв, цифр и дефисов без пробелов
campaign-file-army = задайте армию либо как file = """…""", либо через scenario и side
campaign-name-taken = имя «{ $name }» уже занято
campaign-too-many-factions = фракций в кампании может быть не больше { $most }
campaign-too-many-armies = армий у фракции может быть не больше { $most }
campaign-too-many-orders = до следующего шага календаря игроку разрешено не больше { $most } действий; обратитесь к судье
campaign-sum-too-large = слишком большая сумма
campaign-too-poor = { $faction }: это стоит { $cost }, а в казне { $has }
campaign-in-battle = { $army }: армия занята в битве { $battle }, пока её итог не учтён или она не отменена
campaign-no-battle = битвы «{ $battle }» нет
campaign-battle-ended = битва { $battle } уже учтена или отменена
campaign-own-faction = фракция не может сражаться сама с собой
campaign-same-side = в этой игре две армии одной стороны не могут сойтись в бою
campaign-other-game = это сценарий для { $found }, а кампания — для { $wanted }
campaign-winner-did-not-fight = { $army }: победителем должна быть одна из двух армий
campaign-no-challenge = этот вызов уже не в силе
campaign-challenge-stands = ваш прошлый вызов ещё в силе; сначала отзовите его
campaign-challenger-away = армия, бросившая вызов, сейчас не может выйти на поле
campaign-not-comrades = укажите две разные армии одной фракции
campaign-nobody-named = укажите хотя бы один отряд или персонажа
campaign-no-prisoner = пленного «{ $prisoner }» нет
campaign-no-captor = { $army }: армия ещё не сражалась, и держать пленного некому
campaign-other-ransom = на такой выкуп пленившая сторона не соглашалась
campaign-not-owners-army = пленный может вернуться только в армию фракции «{ $faction }»
campaign-nothing-changes = это ничего не изменит
campaign-bad-note = в записи должно быть от 1 до { $most } знаков

## Положение дел

campaign-title = { $title }: { $date }
campaign-column =
    .faction = Фракция
    .id = Id
    .number = №
    .points = Очки
    .date = Когда
    .sides = Кто
    .result = Итог
    .prisoner = Пленные
    .captor = У кого
    .ransom = Выкуп
campaign-battles = Битвы
campaign-prisoners = Пленные
campaign-money = В казне { $treasury }. За шаг календаря: доход { $income }, содержание { $upkeep }.
campaign-army = { $faction }: { $name } ({ $id })
campaign-army-fights = Армия занята в битве { $battle }.
campaign-being-fought = итога ещё нет
campaign-called-off = отменена
campaign-won = победитель — { $faction }
campaign-drawn = ничья
campaign-prisoners-of = { $figures ->
        [0] { $name }
       *[other] { $name } ({ $figures })
    }
campaign-history = { $date }{ $fought ->
        [yes] , битва №{ $battle }
       *[no] {""}
    }: { $what }
campaign-no-history = Рассказать пока нечего.

## Летопись

news-of = { $faction } · { $news }
news-with-line = { $news } { $line }.
news-with-reason = { $news } Судья поясняет: { $reason }
news-founded = В кампанию вступает фракция «{ $faction }».
news-raised = Собрана армия «{ $army }».
news-rewritten = { $army }: судья переписал состав.
news-disbanded = { $army }: армия распущена.
news-changed = { $free ->
        [yes] { $army }.
       *[no] { $army }, потрачено { $cost }.
    }
news-moved = Из армии «{ $from }» в армию «{ $to }» переведено отрядов и персонажей: { $count }.
news-united = Армия «{ $other }» вливается в армию «{ $army }».
news-accounts = Доход { $income }, содержание { $upkeep }.{ $count ->
        [0] {""}
       *[other] {" "}Без жалованья: { $unpaid }.
    }
news-rested = { $army }: раны заживают.
news-engaged = Начинается битва №{ $battle }: { $first } — { $second }, поле «{ $field }».
news-decided = Битва №{ $battle } ({ $first } — { $second }): { $result }.{ $hand ->
        [yes] {" "}Итог внесён вручную.
       *[no] {""}
    }
news-called-off = Битва №{ $battle } отменена, армии остались как были.
news-returned = Армия «{ $army }» возвращается из битвы №{ $battle }.
news-ransomed = Фракция «{ $captor }» возвращает фракции «{ $owner }» пленных: { $prisoner }{ $free ->
        [yes] , без выкупа.
       *[no] , выкуп { $sum }.
    }
news-struck-off = { $prisoner }: возврата из плена не будет.
news-treasury = Казна: было { $was }, стало { $now }.
news-income = Доход: был { $was }, стал { $now }.
news-points = { $faction }: победных очков было { $was }, стало { $now }.
news-calendar = Календарь переведён: { $date }.
news-note = { $text }
