## Турниры и кампании

league-bad-name = в имени должно быть от 1 до { $most } знаков
league-bad-reason = укажите причину, не длиннее { $most } знаков
league-impossible = там записано то, чего не могло быть
league-damaged = запись повреждена или изменена в строке { $line }
league-too-new = эту запись сделала более новая версия Gunbai
league-other-kind = это не запись { $kind ->
        [campaign] кампании
       *[tournament] турнира
    }
league-no-archive = это не файл турнира или кампании
league-too-large = запись слишком разрослась, дополнить её нельзя
league-not-yours = по этой ссылке нельзя действовать за другого
league-only-referee = это может только организатор или судья
league-other-battle = битва { $battle } — не та, о которой говорит запись
league-in-battle = битва { $battle }: { $cause }

## Турниры

tournament-no-match = партии «{ $id }» нет
tournament-bad-length = время на явку или на ход должно быть от минуты до года
tournament-no-rounds = в турнире должен быть хотя бы один тур
tournament-is-over = турнир окончен
tournament-has-begun = турнир уже начался, и новичок может только занять чьё-то место
tournament-not-begun = турнир ещё не начался
tournament-full = в этой системе игроков может быть не больше { $most }
tournament-name-taken = игрок с именем { $name } уже есть
tournament-too-few = для турнира нужны хотя бы два игрока
tournament-too-many-rounds = игроков — { $players }, поэтому туров без повторных встреч может быть не больше { $most }
tournament-round-unfinished = у этих партий ещё нет результата: { $matches }
tournament-round-unfinished-hint = доиграйте их или внесите результаты вручную
tournament-no-check-in = явка сейчас не отмечается
tournament-not-awaited = игроку { $name } сейчас не нужно отмечаться
tournament-has-withdrawn = игрок { $name } уже выбыл
tournament-has-not-withdrawn = игрок { $name } не выбывал
tournament-not-in-match = { $name } не играет в партии { $id }
tournament-not-for-joining = эта ссылка — не для записи на турнир

tournament-untitled = Турнир: { $game }
tournament-terms = { $system ->
        [swiss] Швейцарская система
       *[round-robin] Круговая система
    }, { $field }.{ $both ->
        [yes] {" "}Каждая пара играет за обе стороны.
       *[no] {""}
    }
tournament-one-field = сценарий «{ $field }»
tournament-new-fields = в каждом туре новое поле
tournament-gathering = Идёт запись. Игроков: { $players }.
tournament-running = Тур { $round } из { $rounds }.
tournament-won = { $early ->
        [yes] Из оставшихся уже не составить новых пар, и турнир окончен.
       *[no] Турнир окончен.
    } { $count ->
        [1] Побеждает { $names }.
       *[other] Первое место делят { $names }.
    }
tournament-round = Тур { $round }: { $field }
tournament-bye = { $points ->
        [0] { $name } в этом туре отдыхает.
       *[other] { $name } остаётся без пары и получает { $points } очка.
    }
tournament-opponent = №{ $line }:
tournament-bye-cell = без пары
tournament-side = { $first ->
        [yes] Первая сторона
       *[no] Вторая сторона
    }
tournament-playing = идёт бой
tournament-awaiting = ждём явки: { $names }
tournament-match-won = побеждает { $name }{ $how ->
        [forfeit] {" "}(неявка соперника)
        [entered] {" "}(внесено вручную)
       *[played] {""}
    }
tournament-match-drawn = { $how ->
        [forfeit] неявка обоих
        [entered] ничья (внесено вручную)
       *[played] ничья
    }
tournament-player = { $name }{ $mark ->
        [withdrawn] {" "}(вне игры)
        [bot] {" "}(бот)
       *[none] {""}
    }
tournament-column =
    .match = Партия
    .result = Итог
    .place = Место
    .line = №
    .player = Игрок
    .points = Очки
    .games = В–Н–П
    .berger = КБ
    .margin = Счёт
tournament-table = Таблица
tournament-table-key = Победа даёт 2 очка, ничья — 1{ $bye ->
        [0] {""}
       *[other] , тур без пары — { $bye }
    }. При равенстве решают личные встречи, затем коэффициент
    Бергера (КБ), затем разница счёта в самих битвах.
tournament-cross-table = Шахматка
tournament-cross-key = { $system ->
        [swiss] Для каждого тура: номер соперника и набранные очки.
       *[round-robin] Очки, набранные против каждого соперника.
    } + и − означают неявку.
tournament-by-side = Победы по сторонам: { $first } — { $first_wins }, { $second } — { $second_wins }. Ничьих: { $draws }.
tournament-rulings = Замены и решения
tournament-ruling = { $round ->
        [0] До начала
       *[other] Тур { $round }
    }: { $text }
tournament-entered-win = победа в партии { $id } присуждена игроку { $name }. Причина: { $reason }
tournament-entered-draw = в партии { $id } присуждена ничья. Причина: { $reason }
tournament-withdrew = { $name } выбывает.
tournament-dropped = { $name } не отмечается два тура подряд и выбывает.
tournament-returned = { $name } возвращается.
tournament-replaced = { $same ->
        [yes] место игрока { $old } передано заново.
       *[no] { $new } занимает место игрока { $old }.
    }
