# The story of a turn. It is in the present tense, so that a verb needs only the number of its subject: AGREE gives it.
# PICK chooses a wording. $whom is in the accusative. A sentence has no capital and no full stop here.

count-turns = { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }
counted-figures = { $count } { $count ->
        [one] фигурку
        [few] фигурки
       *[many] фигурок
    }
counted-units = { $count } { $count ->
        [one] отряд
        [few] отряда
       *[many] отрядов
    }
tale-at = { $ground ->
        [hill] на холме
        [forest] в лесу на
        [village] в деревне на
        [rice] на рисовом поле
        [manor] в усадьбе на
       *[other] на
    } { $cell }
tale-to = { $ground ->
        [hill] на холм
        [forest] в лес на
        [village] в деревню на
        [rice] на рисовое поле
        [manor] в усадьбу на
       *[other] на
    } { $cell }
tale-unit = отряд { $label }
tale-then = { PICK($variant, "затем", "следом", "после этого") }
tale-cut = Мелкие эпизоды опущены: они есть на карте и в полном отчёте.
tale-clause = { $who } { $deeds }
tale-while = { $first }, а { $second }
tale-last-of-list = { $first }, а { $last }

## Headings

tale-fight-heading = Бой { $place }
tale-others-heading = { $shooting ->
        [yes] Перестрелка
       *[no] На поле
    }
tale-manoeuvres-heading = Манёвры

## Shooting and fighting

tale-shoot = { $massed ->
        [yes] { PICK($variant, AGREE($many, "накрывает", "накрывают"), AGREE($many, "осыпает", "осыпают")) } { $whom } массированным залпом
       *[no] { $variant ->
            [0] { AGREE($many, "обстреливает", "обстреливают") } { $whom }
            [1] { AGREE($many, "осыпает", "осыпают") } стрелами { $whom }
           *[2] { AGREE($many, "берёт", "берут") } на прицел { $whom }
        }
    }
tale-fell = { $figures ->
        [0] никого не { AGREE($many, "задевает", "задевают") }
       *[other] { AGREE($many, "выбивает", "выбивают") } { count-figures-object }
    }
tale-lucky-volley = редкая меткость: шанс такого залпа был { $chance }
tale-attack = { $unbidden ->
        [yes] без приказа{" "}
       *[no] {""}
    }{ $how ->
        [stumble] { AGREE($many, "натыкается", "натыкаются") } на засаду — на { $whom }
        [gallop] { PICK($variant, "на всём скаку", "галопом", "во весь опор") } { tale-gallop-on } { $whom }
        [together] { PICK($variant, "разом", "сообща", "вместе") } { tale-fall-on } { $whom }
       *[walk] { tale-fall-on } { $whom }
    }
tale-fall-on = { PICK($variant, AGREE($many, "атакует", "атакуют"), AGREE($many, "нападает", "нападают"), AGREE($many, "бросается", "бросаются")) }{ tale-arc }{ PICK($variant, "", " на", " на") }
tale-gallop-on = { PICK($variant, AGREE($many, "атакует", "атакуют"), AGREE($many, "налетает", "налетают"), AGREE($many, "обрушивается", "обрушиваются")) }{ tale-arc }{ PICK($variant, "", " на", " на") }
tale-arc = { $arc ->
        [flank] {" "}с фланга
        [rear] {" "}с тыла
        [envelop] {" "}с охватом
       *[front] { PICK($variant, " в лоб", "", "") }
    }
tale-attacking-heroes = { $front ->
        [yes] { $variant ->
            [1] во главе атаки — { $who }
           *[other] атаку { AGREE($many, "ведёт", "ведут") } { $who }
        }
       *[no] с атакующими { AGREE($many, "идёт", "идут") } { $who }
    }
tale-defending-heroes = { $front ->
        [yes] в первом ряду защитников { PICK($variant, AGREE($many, "стоит", "стоят"), AGREE($many, "бьётся", "бьются")) } { $who }
       *[no] среди защитников — { $who }
    }
tale-meet-with-arrows = { $variant ->
        [1] { AGREE($many, "бьёт", "бьют") } по атакующим из луков
       *[other] { AGREE($many, "встречает", "встречают") } атаку стрелами
    }
tale-under-arrows = { AGREE($many, "теряет", "теряют") } под стрелами { count-figures-object }
tale-call-off = { AGREE($many, "отказывается", "отказываются") } от атаки
tale-counter-charge = { AGREE($many, "бросается", "бросаются") } навстречу
tale-melee-short = { $won ->
        [yes] { PICK($variant, AGREE($many, "берёт верх", "берут верх"), AGREE($many, "побеждает", "побеждают"), AGREE($many, "выигрывает схватку", "выигрывают схватку")) }
       *[no] { PICK($variant, AGREE($many, "получает отпор", "получают отпор"), AGREE($many, "терпит неудачу", "терпят неудачу"), AGREE($many, "не может сломить оборону", "не могут сломить оборону")) }
    }, { $dear ->
        [yes] { tale-exchange-dear }
       *[no] { tale-exchange }
    }
tale-exchange-dear = хотя { $figures ->
        [0] { AGREE($many, "теряет", "теряют") } { $lost } { $lost ->
            [one] фигурку
            [few] фигурки
           *[many] фигурок
        } и никого не { AGREE($many, "выбивает", "выбивают") }
       *[other] { AGREE($many, "выбивает", "выбивают") } { count-figures-object }{ $lost ->
            [0] {" "}без потерь
           *[other] , а { AGREE($many, "теряет", "теряют") } { $lost }
        }
    }
tale-exchange = { $figures ->
        [0] { $lost ->
            [0] причём обходится без потерь
            [one] потеряв { $lost } фигурку и никого не выбив
            [few] потеряв { $lost } фигурки и никого не выбив
           *[many] потеряв { $lost } фигурок и никого не выбив
        }
       *[other] выбив { count-figures-object } { $lost ->
            [0] и не потеряв ни одной
           *[other] и потеряв { $lost }
        }
    }
tale-melee = { $winner ->
        [nobody] оба отряда гибнут до последнего бойца
       *[other] { tale-melee-outcome }{ tale-melee-toll }
    }
tale-melee-outcome = { $winner ->
        [attacker] { $margin ->
            [crushing] { PICK($variant, "оборона смята", "удар сокрушителен", "натиск не сдержать") }
            [narrow] { PICK($variant, "оборона поддаётся после упорной схватки", "атака удаётся с трудом") }
           *[clear] { PICK($variant, "атака удаётся", "оборона не выдерживает", "натиск приносит успех") }
        }
        [tie] схватка идёт на равных, и оборона выдерживает
       *[defender] { $margin ->
            [crushing] { PICK($variant, "атака разбивается об оборону", "натиск отбит без труда") }
            [narrow] { PICK($variant, "оборона едва выдерживает", "натиск отбит с трудом") }
           *[clear] { PICK($variant, "атака отбита", "оборона выдерживает", "атака захлёбывается") }
        }
    }
tale-melee-toll = { $toll ->
        [even] { $figures ->
            [0] , потерь нет
            [one] : обе стороны теряют по { $figures } фигурке
           *[other] : обе стороны теряют по { count-figures-object }
        }
        [dear] , хотя { tale-melee-dear }
       *[due] : { tale-melee-losses }
    }
tale-melee-losses = { AGREE($defenders, "атакующие", "защитники") } теряют { count-figures-object }, { AGREE($defenders, "защитники", "атакующие") } — { $lost ->
        [0] ни одной
       *[other] { $lost }
    }
tale-melee-dear = { AGREE($defenders, "атакующие", "защитники") } теряют { count-figures-object }, а { AGREE($defenders, "защитники", "атакующие") } — { $lost ->
        [0] ни одной
       *[other] лишь { $lost }
    }
tale-upset = { $attacker ->
        [yes] атакующим повезло: шанс на победу был всего { $chance }
       *[no] защитникам повезло: шанс устоять был всего { $chance }
    }
tale-take = победители { PICK($variant, "занимают", "захватывают", "берут") } { $ground ->
        [hill] холм
        [village] деревню
       *[other] усадьбу
    }

## Deeds. Each follows its subject, alone or in a list.

tale-go = { $how ->
        [enter] { AGREE($many, "выходит", "выходят") } из резерва
        [gallop] { AGREE($many, "скачет", "скачут") } галопом
        [advance] { PICK($variant, AGREE($many, "выдвигается", "выдвигаются"), AGREE($many, "выходит", "выходят"), AGREE($many, "продвигается", "продвигаются")) }
        [withdraw] { AGREE($many, "отходит", "отходят") }
       *[move] { PICK($variant, AGREE($many, "переходит", "переходят"), AGREE($many, "смещается", "смещаются")) }
    } { $to }
tale-also-to = { $who } — { $to }
tale-sighted = { $how ->
        [acted] { AGREE($many, "выходит", "выходят") } из укрытия
        [from-hill] { AGREE($many, "попадается", "попадаются") } { $place } на глаза врагу, стоящему на холме
       *[other] { AGREE($many, "попадается", "попадаются") } врагу на глаза { $place }
    }
tale-find = { AGREE($many, "обнаруживает", "обнаруживают") } { $whom } { $place }
tale-burn = { AGREE($many, "поджигает", "поджигают") } деревню на { $cell }
tale-overrun = { AGREE($many, "захватывает", "захватывают") } вражескую ставку
tale-caught-resting = не { AGREE($many, "успевает", "успевают") } подняться с привала
tale-shift = { $how ->
        [fall-back] { AGREE($many, "пятится", "пятятся") } под стрелами
        [break-through] { AGREE($many, "прорывается", "прорываются") } дальше,
        [retreat-through] { tale-retreat } сквозь ряды своих
       *[retreat] { tale-retreat }
    } на { $cell }
tale-retreat = { $flight ->
        [yes] { AGREE($many, "откатывается", "откатываются") }
       *[no] { PICK($variant, AGREE($many, "отступает", "отступают"), AGREE($many, "откатывается", "откатываются"), AGREE($many, "отходит", "отходят")) }
    }
tale-mishap = { $how ->
        [no-room] не { AGREE($many, "находит", "находят") } места для отхода
        [enemy-behind] при отходе { AGREE($many, "натыкается", "натыкаются") } на врага
        [marsh] { AGREE($many, "увязает", "увязают") } в болоте
        [impassable] не { AGREE($many, "находит", "находят") } пути назад
        [ridden-down] уже не { AGREE($many, "может", "могут") } сопротивляться
        [break-through] { AGREE($many, "попадает", "попадают") } под копыта
        [no-rally] не { AGREE($many, "может", "могут") } остановиться
        [crush] { AGREE($many, "попадает", "попадают") } в давку на переправе
        [great-river] { AGREE($many, "оказывается", "оказываются") } в глубокой реке
        [off-field] { AGREE($many, "откатывается", "откатываются") } за край поля
        [own-edge] { AGREE($many, "откатывается", "откатываются") } за свой край поля
       *[general-retreat] { AGREE($many, "отрывается", "отрываются") } от врага
    }
tale-suffer = { AGREE($many, "теряет", "теряют") } { count-figures-object }{ $all ->
        [yes] {" "}пленными
       *[no] { $prisoners ->
            [0] {""}
           *[other] {" "}(из них { $prisoners } — пленными)
        }
    }
tale-leave = { AGREE($many, "выбывает", "выбывают") } из битвы
tale-join-reserve = { AGREE($many, "уходит", "уходят") } в резерв
tale-scatter = { AGREE($many, "рассеивается", "рассеиваются") }
tale-perish = { $fleeing ->
        [yes] { AGREE($many, "перестаёт", "перестают") } существовать
       *[no] { PICK($variant, AGREE($many, "гибнет до последнего бойца", "гибнут до последнего бойца"), AGREE($many, "лишается последних бойцов", "лишаются последних бойцов")) }
    }
tale-straggle = { AGREE($many, "сохраняет", "сохраняют") } под знамёнами лишь { count-figures-object }
tale-re-form = вновь { AGREE($many, "собирается", "собираются") } на { $cell }
tale-re-form-in-reserve = вновь { AGREE($many, "собирается", "собираются") } в резерве
tale-cut-off = { AGREE($many, "застаёт", "застают") } врага у места сбора
tale-break = { AGREE($many, "обращается", "обращаются") } в бегство{ $unlucky ->
        [yes] {" "}(не повезло: риск был лишь { $chance })
       *[no] {""}
    }
tale-stand-firm = чудом не { AGREE($many, "обращается", "обращаются") } в бегство (шанс был { $chance })
tale-panic = { AGREE($many, "поддаётся", "поддаются") } панике
tale-waver = не { AGREE($many, "выдерживает", "выдерживают") } обстрела без пути к отходу
tale-endure = { AGREE($many, "стоит", "стоят") } под стрелами, не имея пути к отходу
tale-rally = { AGREE($many, "прекращает", "прекращают") } бегство
tale-failed = { $who } { $how ->
        [friend] не { AGREE($many, "может", "могут") } пройти: дорогу загораживают свои
        [enemy] { AGREE($many, "останавливается", "останавливаются") } перед врагом
        [no-target] не { AGREE($many, "находит", "находят") } цели для обстрела
        [nobody-there] никого не { AGREE($many, "застаёт", "застают") }: удар приходится в пустоту
       *[other] не { AGREE($many, "может", "могут") } выполнить приказ: { $why }
    }
tale-restock = { AGREE($many, "пополняет", "пополняют") } запас стрел в усадьбе
tale-drop-shields = { AGREE($many, "бросает", "бросают") } щиты
tale-mount = { AGREE($many, "садится", "садятся") } на коней
tale-dismount = { AGREE($many, "спешивается", "спешиваются") }
tale-close-up = { AGREE($many, "встаёт", "встают") } в круговой строй
tale-open-out = { AGREE($many, "возвращается", "возвращаются") } в обычный строй
tale-conceding = { $who } { AGREE($many, "предлагает", "предлагают") } признать своё поражение
tale-general-retreat = { $who } { AGREE($many, "начинает", "начинают") } общее отступление

## One sentence for several units, by their labels

tale-unformed = { $who } { AGREE($many, "теряет", "теряют") } строй
tale-emerge = { $who } { AGREE($many, "выходит", "выходят") } из укрытия
tale-turn = { $who } { AGREE($many, "разворачивается", "разворачиваются") } на месте
tale-miss = { $who } { AGREE($many, "стреляет", "стреляют") } { PICK($variant, "впустую", "мимо", "без толку") }
tale-rest = { $who } { AGREE($many, "отдыхает", "отдыхают") }
tale-stand = { $who } { AGREE($many, "остаётся", "остаются") } на месте
tale-failures = { $who } не { AGREE($many, "может выполнить приказ", "могут выполнить приказы") } до конца
end-galloped = после галопа { $who } { AGREE($many, "теряет", "теряют") } строй
end-formed = { $who } { AGREE($many, "восстанавливает", "восстанавливают") } строй
end-unformed = { $who } всё ещё без строя
end-returned = в { AGREE($many, "отряд", "отряды") } { $who } возвращаются отставшие
end-tired = { $who } { AGREE($many, "устаёт", "устают") }
end-exhausted = { $who } { AGREE($many, "доходит", "доходят") } до истощения
end-recovering = { $who } { AGREE($many, "оправляется", "оправляются") } от истощения
end-fresh = { $who } снова { AGREE($many, "полон", "полны") } сил
end-unchanged = Строй и усталость — без заметных перемен.

## Headlines

head-eve = { $first } и { $second }: накануне битвы
head-deployed = войска выстроились к бою
head-victory = { $who } { AGREE($many, "побеждает", "побеждают") }{ $ending ->
        [points] {" "}со счётом { $won }:{ $lost }
        [no-units] : у врага не осталось отрядов
        [concession] : враг признаёт поражение
       *[retreat] : враг оставляет поле боя
    }
head-draw = ничья{ $ending ->
        [no-units] : оба войска погибли
        [retreat] : оба войска оставляют поле боя
       *[other] {" "}со счётом { $won }:{ $lost }
    }
head-units-lost = { $who } { AGREE($many, "теряет", "теряют") } { counted-units } за ход
head-takes-lead = { $who } { PICK($variant, AGREE($many, "выходит", "выходят"), AGREE($many, "вырывается", "вырываются")) } вперёд
head-overran = { $who } { AGREE($many, "теряет", "теряют") } ставку
head-destroyed = { $who } { $variant ->
        [0] { AGREE($many, "гибнет", "гибнут") }
        [1] { AGREE($many, "находит", "находят") } свой конец
       *[2] { AGREE($many, "терпит", "терпят") } полный разгром
    } { $place }
head-drove-off = { $who } { AGREE($many, "покидает", "покидают") } поле боя
head-scattered = { $who } { PICK($variant, AGREE($many, "разбегается", "разбегаются"), AGREE($many, "бросается врассыпную", "бросаются врассыпную")) }
head-broke = { $who } { PICK($variant, AGREE($many, "бежит", "бегут"), AGREE($many, "обращается в бегство", "обращаются в бегство")) }
head-both-fell = схватка { $place } не оставляет живых
head-won = { $who } { $ground ->
        [hill] { AGREE($many, "берёт", "берут") } холм { $cell }
        [village] { AGREE($many, "берёт", "берут") } деревню на { $cell }
        [manor] { AGREE($many, "берёт", "берут") } усадьбу
       *[other] { PICK($variant, AGREE($many, "теснит", "теснят"), AGREE($many, "отбрасывает", "отбрасывают")) } врага { $place }
    }
head-held = { $who } { PICK($variant, AGREE($many, "держит удар", "держат удар"), AGREE($many, "не уступает ни шагу", "не уступают ни шагу"), AGREE($many, "выдерживает натиск", "выдерживают натиск")) }
head-turned-back = стрелы останавливают атаку
head-shot = { $variant ->
        [0] { $who } под обстрелом
        [1] слово берут лучники
       *[2] { $who } под стрелами
    }
head-burnt = горит деревня на { $cell }
head-found = засада раскрыта
head-manoeuvres = { $first ->
        [yes] войска приходят в движение
       *[no] { PICK($variant, "войска маневрируют", "манёвры без крови", "стороны меняют позиции") }
    }
head-lull = { PICK($variant, "затишье", "войска выжидают", "никто не трогается с места") }

## Summaries

feat-overran = { $who } { tale-overrun } на { $cell }
feat-destroyed = { $who } { PICK($variant, AGREE($many, "уничтожает", "уничтожают"), AGREE($many, "истребляет", "истребляют")) } { $whom } { $place }
feat-drove-off = { $who } { AGREE($many, "сгоняет", "сгоняют") } с поля { $whom }
feat-scattered = { $who } { PICK($variant, AGREE($many, "рассеивает", "рассеивают"), AGREE($many, "разгоняет", "разгоняют")) } { $whom } { $place }
feat-broke = { $who } { AGREE($many, "разбивает", "разбивают") } { $whom } { $place }
feat-both-fell = { $who } и { $other } истребляют друг друга { $place }
feat-won = { $who } { PICK($variant, AGREE($many, "опрокидывает", "опрокидывают"), AGREE($many, "одолевает", "одолевают"), AGREE($many, "сбивает с позиции", "сбивают с позиции")) } { $whom } { $place }
feat-held = { $who } { PICK($variant, AGREE($many, "останавливает", "останавливают"), AGREE($many, "сдерживает", "сдерживают")) } { $whom } { $place }
feat-turned-back = { $who } стрелами { AGREE($many, "останавливает", "останавливают") } { $whom }
feat-shot = { $who } { AGREE($many, "обстреливает", "обстреливают") } { $whom } { $place }
feat-burnt = { $who } { tale-burn }
feat-found = { $who } { AGREE($many, "обнаруживает", "обнаруживают") } { $whom } { $place }
lead-deploying = стороны втайне расставляют войска
lead-deployed = { $even ->
        [yes] на поле видно по { $count } { $count ->
            [one] отряду
            [few] отряда
           *[many] отрядов
        } с каждой стороны
       *[no] { $who } { AGREE($many, "выставляет", "выставляют") } на виду { counted-units }, { $other } — { lead-fewer-units }
    }
lead-fewer-units = { $fewer ->
        [0] ни одного
       *[other] { $fewer }
    }
lead-length = впереди { count-turns }: победит тот, кто к концу наберёт больше очков
lead-losses = за ход { lead-figures }
lead-figures = { $even ->
        [yes] стороны теряют по { $count ->
            [one] { $count } фигурке
           *[other] { counted-figures }
        }
       *[no] { $who } { AGREE($many, "теряет", "теряют") } { counted-figures }, { $other } — { $fewer ->
            [0] ни одной
           *[other] { $fewer }
        }
    }
lead-bloodless = { $count ->
        [0] ход проходит без потерь
       *[other] потерь нет: { $who } { AGREE($many, "передвигает", "передвигают") } { counted-units }, { $other } — { $even ->
            [yes] столько же
           *[no] { lead-fewer-units }
        }
    }
lead-score = { $trend ->
        [none] счёт не открыт
        [level] счёт равный, { $won }:{ $lost }
        [levelled] счёт сравнялся: { $won }:{ $lost }
        [takes] теперь { $who } впереди, { $won }:{ $lost }
        [widens] { $who } { AGREE($many, "увеличивает", "увеличивают") } отрыв: { $won }:{ $lost }
        [narrows] { $who } ещё впереди, но отрыв тает: { $won }:{ $lost }
       *[keeps] { $who } по-прежнему впереди, { $won }:{ $lost }
    }
lead-stake = { $open ->
        [yes] { $turns ->
            [1] всё решит последний ход
           *[other] до конца битвы { count-turns }
        }
       *[no] чтобы победить, сопернику нужно отыграть { count-points } за { $turns ->
            [1] последний ход
           *[other] { count-turns }
        }
    }
lead-over = { $drawn ->
        [yes] битва окончена, и победителя в ней нет
       *[no] { $ending ->
            [points] время вышло, и { $who } { AGREE($many, "уступает", "уступают") } по очкам, { $lost }:{ $won }
            [no-units] { $who } { AGREE($many, "остаётся", "остаются") } без войска, и битва окончена
            [concession] { $who } { AGREE($many, "признаёт", "признают") } поражение, и битва окончена
           *[retreat] { $who } { AGREE($many, "уводит", "уводят") } войско, и битва окончена
        }
    }

## The story of the battle

closing-length = { $turns ->
        [0] битва окончилась, не начавшись
       *[other] позади { count-turns }{ $fights ->
            [0] , а до рукопашной так и не дошло
            [one] {" "}и { $fights } схватка
            [few] {" "}и { $fights } схватки
           *[many] {" "}и { $fights } схваток
        }
    }
closing-course = { $who } { $how ->
        [not-on-points] { AGREE($many, "побеждает", "побеждают") }, не имея перевеса в очках
        [throughout] { AGREE($many, "ведёт", "ведут") } в счёте от начала до конца
        [at-the-last] { closing-behind }{ AGREE($many, "вырывает", "вырывают") } победу на последнем ходу
       *[since] { closing-behind }{ AGREE($many, "выходит", "выходят") } вперёд на { $turn }-м ходу и больше не { AGREE($many, "уступает", "уступают") }
    }
closing-behind = { $behind ->
        [yes] сначала { AGREE($many, "отстаёт", "отстают") } по очкам, но{" "}
       *[no] {""}
    }
closing-turn = ход { $turn }
closing-swing = { $who } { AGREE($many, "меняет", "меняют") } счёт с { $before } на { $after }
closing-best = { $who } { AGREE($many, "выводит", "выводят") } из строя { count-figures-object } врага, { $lost ->
        [0] не потеряв ни одной своей
       *[other] потеряв { $lost }
    }{ $wins ->
        [0] {""}
        [one] , и { AGREE($many, "выигрывает", "выигрывают") } { $wins } схватку
        [few] , и { AGREE($many, "выигрывает", "выигрывают") } { $wins } схватки
       *[many] , и { AGREE($many, "выигрывает", "выигрывают") } { $wins } схваток
    }
closing-losses = { $count ->
        [0] никто не погиб и не попал в плен
       *[other] убитыми и пленными { lead-figures }
    }
closing-units = { $count ->
        [0] ни один отряд не выбыл из битвы
       *[other] { $who } { AGREE($many, "недосчитывается", "недосчитываются") } { $count } { $count ->
            [one] отряда
           *[other] отрядов
        }, { $other } — { $even ->
            [yes] стольких же
           *[no] { lead-fewer-units }
        }
    }
closing-upset = самый невероятный исход — на { $turn }-м ходу: { $who } { $attacker ->
        [yes] { AGREE($many, "побеждает", "побеждают") } в атаке
       *[no] { AGREE($many, "отбивает", "отбивают") } атаку
    } при шансе { $chance }
closing-points = Очки
closing-figures = Фигурок в строю
