# Headlines, summaries and the story of the battle. AGREE gives a verb the number of its subject, and PICK chooses a
# wording. A sentence has no capital and no full stop here.

head-eve = { $first } и { $second }: накануне битвы
head-victory = { $who } { AGREE($many, "побеждает", "побеждают") }: { $cause ->
        [losses] враг истреблён
        [rout] враг бежит
        [objective] задача выполнена
        [position] решающая позиция взята
        [escape] враг оставляет поле боя
       *[other] условия приняты
    }
head-draw = ничья: { $cause ->
        [losses] армии истребили друг друга
        [rout] бегут обе армии
        [escape] обе армии отходят
        [terms] стороны договорились
       *[other] время вышло
    }
head-general-lost = { $who } { AGREE($many, "теряет", "теряют") } генерала
head-hero-down = { $name } выбывает из боя
head-duel = { $name } { PICK($variant, "побеждает в поединке", "одолевает врага один на один", "выходит из поединка с победой") }
head-unfinished = { $talks ->
        [yes] бой прерван для переговоров
       *[no] раунд в разгаре
    }
head-crushes = { $who } { PICK($variant, AGREE($many, "громит", "громят"), AGREE($many, "опрокидывает", "опрокидывают"), AGREE($many, "сминает", "сминают")) } врага
head-presses = { $who } { PICK($variant, AGREE($many, "теснит врага", "теснят врага"), AGREE($many, "продвигается вперёд", "продвигаются вперёд"), AGREE($many, "улучшает позицию", "улучшают позицию")) }
head-repels = { $who } { PICK($variant, AGREE($many, "отбивает натиск", "отбивают натиск"), AGREE($many, "не уступает ни шагу", "не уступают ни шагу"), AGREE($many, "останавливает врага", "останавливают врага")) }
head-edges = { $who } { PICK($variant, AGREE($many, "берёт верх, но не продвигается", "берут верх, но не продвигаются"), AGREE($many, "выигрывает раунд, но не Позицию", "выигрывают раунд, но не Позицию")) }
head-even = { PICK($variant, "бой на равных", "никто не уступает", "силы оказались равны") }

lead-balance = { $gap ->
        [0] силы равны: бонус к броску Стратегии у сторон одинаков
       *[other] { $who } { AGREE($many, "начинает", "начинают") } с перевесом: бонус к броску Стратегии выше на { $gap }
    }
lead-aim = победит тот, кто займёт решающую Позицию, истребит врага или заставит его уйти
lead-round-won = { $who } { $plan } и { PICK($variant, AGREE($many, "выигрывает раунд", "выигрывают раунд"), AGREE($many, "берёт верх", "берут верх")) } с разницей { $lead }{ $lucky ->
        [yes] , хотя шанс на это был всего { $chance }
       *[no] {""}
    }
lead-round-tied = раунд не достаётся никому
lead-tolls = потери за раунд: { $first }, { $second }
lead-toll = { $who } — { $losses }%{ $first ->
        [yes] {""}
       *[no] {" "}(всего { $total }%)
    }
lead-pending = { $waiting ->
        [talks] исход решат переговоры
        [heroes] слово за героями: их деяния скажутся на броске генералов
       *[generals] слово за генералами: до броска Стратегии дело ещё не дошло
    }
lead-position-level = Позиция равная
lead-position = { $who } { AGREE($many, "держит", "держат") } Позицию { $held }, а для победы нужна { $goal }
lead-nightfall = { $rounds ->
        [1] остаётся последний раунд, после него — ничья
       *[other] остаётся { $rounds } раунда, после них — ничья
    }
lead-brink = { $both ->
        [yes] обе армии на краю гибели: в строю по { $left }%
       *[no] { $who } на краю гибели: в строю только { $left }%
    }
lead-won = { $cause ->
        [losses] { $other } { AGREE($others, "теряет", "теряют") } всё войско, и битва окончена
        [rout] { $other } { AGREE($others, "бежит", "бегут") } с поля, и битва окончена
        [objective] { $who } { AGREE($many, "выполняет", "выполняют") } особую задачу, и битва окончена
        [position] { $who } { AGREE($many, "доводит", "доводят") } Позицию до { $held }, и битва окончена
        [escape] { $other } { AGREE($others, "уходит", "уходят") } с поля, и битва окончена
       *[other] по условиям переговоров { AGREE($many, "побеждает", "побеждают") } { $who }
    }
lead-won-destroyed = оба войска разбиты, но { $other } { AGREE($others, "несёт", "несут") } потери тяжелее на { $excess }% и потому { AGREE($others, "проигрывает", "проигрывают") }
lead-drawn-losses = в строю не остаётся никого
lead-drawn-rout = оба войска бегут с поля
lead-drawn-escape = оба войска уходят с поля
lead-drawn-terms = стороны расходятся по уговору
lead-drawn-nightfall = последний раунд сыгран, а победителя нет

closing-rounds = { $rounds ->
        [0] до броска генералов дело так и не дошло
        [1] генералы успевают помериться силами лишь однажды
       *[other] позади { $rounds } { $rounds ->
            [one] раунд
            [few] раунда
           *[many] раундов
        }: { $gap ->
            [0] стороны выигрывают их поровну
           *[other] { $who } { AGREE($many, "выигрывает", "выигрывают") } { $count }, { $other } — { $fewer ->
                [0] ни одного
               *[other] { $fewer }
            }
        }
    }
closing-round = раунд { $round }
closing-best = { $name } ({ $side }): { $feats ->
        [0] {""}
        [one] { $feats } удавшееся деяние,{" "}
        [few] { $feats } удавшихся деяния,{" "}
       *[many] { $feats } удавшихся деяний,{" "}
    }доблесть { $valour }
closing-losses = { $who } { AGREE($many, "теряет", "теряют") } в бою { $losses }% бойцов{ $counted ->
        [yes] ; после битвы убитых — { $dead }, раненых — { $wounded }, пропавших — { $missing }
       *[no] {""}
    }
closing-upset = самый невероятный исход — раунд { $round }: { $who } { AGREE($many, "выигрывает", "выигрывают") } его при шансе { $chance }
closing-strength = В строю, %
