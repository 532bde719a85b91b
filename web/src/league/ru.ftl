## Общее

league-gone = Эта ссылка никуда не ведёт
league-gone-about = Возможно, она скопирована не целиком или заменена новой. Спросите организатора.
league-role-referee = { $kind ->
        [campaign] Судья
       *[tournament] Организатор
    }
league-role-member = { $name }
league-role-invited = Приглашение: { $name }
league-role-entrant = Для записи
league-role-public = Зритель
league-link-own = Никому её не показывайте. Сохраните, чтобы вернуться с другого устройства.
league-link-member = Отправьте её только этому игроку. Кто её получит, увидит его тайны и сможет действовать за него.
league-link-invited = Отправьте её этому игроку. Она сработает один раз: кто примет приглашение, тот и займёт место.
league-link-entrant = По ней можно записаться, пока турнир не начался, а потом — следить за ним.
league-link-public = Для всех, хоть на форум. Тайн она не показывает.
league-replace-about = Старая ссылка сразу перестанет работать. Замените её, если она попала в чужие руки.
league-post = Пост для форума
league-post-about = В посте будет положение дел, без чьих-либо тайн.
league-export = Сохранить в файл
league-import = Открыть сохранённый турнир или кампанию…
league-delete = { $kind ->
        [campaign] Удалить кампанию
       *[tournament] Удалить турнир
    }
league-delete-about = Удаление коснётся всех игроков и всех битв. Вернуть их можно будет только из сохранённого файла.
league-delete-yes = Удалить
league-winner = Кто победил
league-draw = Ничья

## Турниры

tournament-title = Название
tournament-new-fields = В каждом туре — новое случайное поле
tournament-system = Система
tournament-round-robin = Круговая
tournament-round-robin-about = Каждый играет с каждым. До 32 игроков.
tournament-swiss = Швейцарская
tournament-swiss-about = Несколько туров, в которых встречаются игроки с равными очками. До 256 игроков.
tournament-rounds = Число туров
tournament-enough-rounds = По числу игроков
tournament-both-sides = Каждая пара играет за обе стороны
tournament-absentees = Сроки и неявки
tournament-grace = Время, чтобы отметиться в каждом туре
tournament-no-grace = Не отмечаться: битвы начинаются сразу
tournament-grace-about = Битва начнётся, когда отметятся оба игрока. За неявку засчитывается поражение, а после двух
    неявок подряд игрок выбывает.
tournament-refereed = Судить битвы буду я
tournament-refereed-about = Вы видите все тайны, и битва ждёт вас всякий раз, когда по правилам нужен судья.
tournament-unrefereed-about = Судит бот, тайн не видит никто, так что вы тоже можете играть.
tournament-open = Открыть запись
tournament-gather = Соберите игроков
tournament-gather-about = Отправьте эту ссылку всем игрокам. Когда все запишутся, начинайте: дальше туры пойдут сами.
tournament-play-too = Я тоже играю
tournament-begin = Начать ({ $players } { $players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    })
tournament-join = Записаться
tournament-your-name = Ваше имя
tournament-to-own = К своему месту в турнире
tournament-invited = Место для игрока { $name }
tournament-invited-about = Примите приглашение, и место станет только вашим, а эта ссылка перестанет работать.
tournament-accept = Занять место
tournament-yours = Ваша партия
tournament-wait-start = Вы записаны. Организатор начнёт, когда все соберутся. Сохраните адрес этой страницы, чтобы
    вернуться.
tournament-wait-round = В этом туре вам больше играть не нужно. Следующий начнётся сам.
tournament-against = Ваша сторона — { $side }, соперник — { $enemy }.
tournament-check-in = Отметиться
tournament-check-in-until = Срок явки: { $time }.
tournament-extend = Продлить на { $length }
tournament-leave = Сняться с турнира
tournament-leave-about = В недоигранных партиях вам засчитают поражение. Вернуть вас сможет только организатор.
tournament-you-left = Вы выбыли из турнира.
tournament-round = Тур { $round }
tournament-bye = { $name } в этом туре без пары.
tournament-players = Игроки
tournament-nobody = Пока никто не записался.
tournament-is-bot = бот
tournament-is-out = вне игры
tournament-is-awaited = ждём явки
tournament-manage = Действия: { $name }
tournament-add = Добавить игрока или бота
tournament-name = Имя
tournament-who = Кто играет
tournament-link-follows = Ссылка для игрока появится в разделе «Ссылки».
tournament-check-in-for = Отметить явку
tournament-replace = Передать место
tournament-replace-about = Новичок получит очки и начатую битву игрока { $name }, а прежняя ссылка перестанет работать. Так
    же можно выручить игрока, потерявшего ссылку.
tournament-withdraw = Снять с турнира
tournament-withdraw-about = Снятому игроку засчитают поражение в недоигранных партиях.
tournament-return = Вернуть в турнир
tournament-result = Внести результат
tournament-result-of = Внести результат: { $pair }
tournament-reason = Причина (её увидят все)
