## Everywhere

site-sections = Разделы
rules = Правила
lab = Лаборатория
calculators = Калькуляторы
theme-light = Светлая тема
theme-dark = Тёмная тема
close = Закрыть
cancel = Отмена
undo = Вернуть
bring-back = Вернуть
save = Сохранить
copied = Скопировано
copy-failed = Не удалось скопировать
less = { $label }: меньше
more = { $label }: больше
line = Строка { $line }:
working = Расчёт
details = Подробнее
show-entry = Показать событие { $number }
picture = Картина хода
picture-enlarge = { $label }. Увеличить
rule-in-reference = Открыть в справочнике
offline = Нет связи с сервером. Всё, что вы ввели, сохранено.
part-not-loaded = Часть страницы не загрузилась.
reload = Обновить
referee = Судья
onlookers = Зрители
you = вы
bot = бот

## A wrong address

leagues = Турниры и кампании
leagues-about = Много битв — одна история: турнирная таблица или армии, которые переходят из боя в бой с потерями и опытом.
new-tournament = Новый турнир
new-campaign = Новая кампания
league-forget = Убрать из списка: { $title }
league-forgotten = Убрано из списка. Ссылка по-прежнему работает.
missing-page = Такой страницы нет
missing-page-about = Проверьте адрес или начните с главной.
missing-link = Эта ссылка не ведёт к битве
missing-link-about = Возможно, её скопировали не целиком, заменили новой, приглашение уже принято или битва удалена. Попросите
    новую у того, кто её прислал.
to-front = На главную

## The front page

front-title = Судья для массовых сражений
front-lead = Отдайте приказы втайне. Gunbai бросит кубики, разыграет ход и покажет, почему вышло именно так. За столом,
    на форуме или с телефона.
front-no-accounts = Без регистрации. У каждого игрока своя ссылка.
play-bot = Сыграть с ботом
play-bot-in = Сыграть с ботом: { $title }
play-friends = Сыграть с друзьями
blurb-sengoku = Самурайская тактика на клетчатом поле. Стороны втайне пишут приказы, а разыгрываются они одновременно.
blurb-d20 = Массовые бои для тех, кто играет в Pathfinder. Полководцы выбирают стратегии, а герои добывают доблесть и
    склоняют чашу весов.
blurb-ring = Втайне соберите войско, расставьте отряды по позициям и доверьтесь кости Подвига.
your-battles = Ваши битвы
shelf-left = в запасе { $length }
personal-link = Личная ссылка
person-page = Уведомления и личная ссылка
person-replaced = Вашу личную ссылку заменили на другом устройстве.
person-unkept = Сервер сохранил не всё: кое-что есть только в этом браузере.
person-trouble = Часть уведомлений до вас не доходит.
notify-me = Сообщить о моём ходе
link-replaced = Эта ссылка больше не действует.
forget = Убрать из списка
forgotten = Битва убрана из списка.
forget-about = Битва продолжится, но её ссылка пропадёт из списка на всех ваших устройствах. Вернуться получится, только если ссылка сохранена
    где-то ещё.

## A new battle

new-battle = Новая битва
scenario = Сценарий
scenario-editor = Редактор
scenario-make = Создать сценарий
scenario-yours = Ваш сценарий
scenario-missing = Сценария из этого адреса здесь нет. Загрузите его файл, откройте его из редактора или выберите другой.
scenario-file = Загрузить файл сценария…
your-seat = Ваше место
as-referee = Вы видите всё и раздаёте игрокам ссылки. Ход разыгрывается, как только все примут решение.
forum-referee = Судья на форуме
as-forum-referee = Игрокам не нужно открывать Gunbai. Вы вставляете их сообщения, разыгрываете ход и копируете посты, всё на одном экране.
player-on-forum = Человек, на форуме
no-referee = Gunbai судит сам. Чужих тайн никто не увидит до конца битвы.
player-person = Человек, по ссылке
player-script = Бот: играет разумно
player-general-easy = Бот-полководец: лёгкий
player-general = Бот-полководец: обычный
player-general-hard = Бот-полководец: трудный
player-random = Бот: играет наугад
host-key = Ключ хозяина (спросите у владельца сервера)
start-battle = Начать битву

## A battle from a file

import = Открыть файл битвы…
import-what = Подойдёт файл с сервера или из командной строки.
import-too-large = Файл больше допустимых { $limit } МБ.
import-check = Проверить файл
import-checking = Проверяем каждый ход и каждый бросок…
import-sound = Файл в порядке. Сейчас в битве: { $turn }.
import-sound-over = Файл в порядке. Битва окончена, её можно перечитать ход за ходом.
import-about = Вы будете судьёй, а каждый игрок получит новую ссылку.
import-paused = Отсчёт срока на паузе, пока вы его не возобновите.
import-start = Открыть битву

## Links

links = Ссылки
links-title = Ссылки: { $title }
links-local = Эти ссылки откроются только на этом компьютере. Чтобы позвать друзей, запустите Gunbai с --host 0.0.0.0
    и откройте его по сетевому адресу компьютера.
link-of = Ссылка: { $seat }
link-seat = Отправьте её только этому игроку. У кого ссылка, тот видит его тайны и решает за него.
link-invitation = Отправьте это приглашение другу. Оно одноразовое: кто его примет, тот и займёт место.
link-own = Никому её не показывайте. Сохраните, чтобы вернуться с другого устройства.
link-public = Для всех, можно и на форум. До конца битвы по ней не видно ничьих тайн.
copy-link = Скопировать ссылку
replace = Заменить
replace-about = Старая ссылка сразу перестанет работать. Это нужно, если она попала в чужие руки; на саму битву замена
    не влияет.
replace-confirm = Заменить ссылку
to-battle = К битве
invitation = Вас зовут на битву. Ваше место: { $seat }.
invitation-accept = Занять место
table-together = Все играют на этом устройстве, по очереди
table-seat = Играть на этом устройстве
player-here = Человек, на этом устройстве
curtain-for = Передайте устройство: { $seat }
curtain-lift = Это я: { $seat }
curtain-about = Остальным надо отвернуться: на следующем экране тайны этого игрока.
curtain-draw = Передать
invitation-once = Приглашение одноразовое. Взамен вы получите собственную ссылку, которой больше никто не знает.

## A battle

battle-sections = Битва
menu = Меню
panel-raise = Больше места для панели
tab-present = Сейчас
tab-ending = Итог
tab-chronicle = Хроника
tab-sandbox = Песочница
tab-forum = Форум
your-move = Ваш ход
waiting-for = Ждём: { $seats }
won = Победа: { $seat }
drawn = Ничья
ending-won = Победа!
ending-lost = Поражение
rematch = Реванш
rematch-swapped = Реванш за другую сторону
ending-coach = Разбор
ending-dice = Броски
ending-save = Сохранить
ending-chart = График счёта
you-are = Вы: { $seat }
you-watch = Вы наблюдаете
onlooker-about = Вы наблюдаете за битвой. Страница обновится сама, а сыгранные ходы можно перечитать в «Хронике».
you-are-invited = Вас пригласили
practice = тренировка
connection-lost = Связь потеряна.
trying-again = Пробуем снова; черновик сохранён.
to-your-move = К вашему ходу
to-present = К битве
to-ending = К итогу
at-the-table = За столом
thinking = думает
awaiting-dice = Решения приняты, ход разыгрывается. Ждём броска за столом: { $seats }.
so-far = Что уже случилось в этом ходу

## The referee's desk

referee-desk = Стол судьи

# Playing a turn
tool-forum = Судейство на форуме
tool-forum-about = Вставить сообщения игроков, разыграть ход и скопировать посты.
tool-note = Слово судьи
tool-note-about = Добавить в отчёт о ходе свой абзац, для всех или для одного участника.
note-turn = К какому ходу
note-reader = Кто прочтёт
note-everyone = Все
note-only = Только { $seat }
note-text = Текст; каждая строка — абзац
note-lapses = Как и все тайны, после битвы заметка откроется всем.
note-save = Добавить в отчёт
note-remove = Убрать
note-saved = Заметка в отчёте.
tool-dice = Свои кубики
tool-dice-about = Бросать за столом все свои броски или часть и вводить их вручную.

# Keeping the battle moving
tool-notify = Уведомления
tool-notify-about = Узнавать о своём ходе или играть в мессенджере.
tool-broadcast = Открытый канал
tool-broadcast-about = Публиковать каждый ход в группе и видеть, кому приходят уведомления.
tool-deadline = Сроки
tool-deadline-about = Назначить, приостановить или продлить срок и выбрать, что ждёт опоздавшего.

# Putting things right

tool-override = Правка
tool-override-about = Изменить отряд, персонажа или общий счёт.
tool-act = За участника
tool-act-about = Отправить решение или ввести бросок вместо игрока.
tool-rewind = Откат
tool-rewind-about = Вернуться к более раннему решению.
tool-coach = Разбор битвы
tool-coach-about = Шансы по ходам и решения, которые обошлись дороже всего.
tool-audit = Проверить броски
tool-audit-about = Убедиться, что кубики честные, а после битвы узнать, кому везло.
rulings-earlier = Прежние решения судьи: { $count }
rulings-restore = Вернуть моё решение в поле ввода

# Afterwards
tool-export = Сохранить битву
tool-export-about = Хроникой с картами или файлом.
tool-delete = Удалить битву
tool-delete-about = У всех и навсегда.

## A decision

your-decision = Ваше решение
as-text = Текст
out-of-turn = Заявка вне очереди
how-to-write = Как это записать
example = Пример
decision-text = Решение текстом
decision-placeholder = Впишите или вставьте решение
preview = Как это понято
submit = Отправить
submit-again = Заменить решение
suggest = Подсказать
advice = Совет
advice-thinking = Советчик думает…
advice-by-none = Советы запрещены.
advice-by-script = Простой совет, без расчёта наперёд. Учтено только то, что видно вам.
advice-by-general = Совет бота-полководца. Учтено только то, что видно вам.
advice-take = Взять в черновик
advice-roll = Сделать этот бросок
advice-otherwise = Или отдайте приказы без него
adviser = Советы игрокам
adviser-none = Нет
adviser-script = Простые
adviser-general = Сильные
adviser-none-about = Просить совета нельзя никому.
adviser-script-about = Любой игрок может попросить простой совет, без расчёта наперёд.
adviser-general-about = Любой игрок может попросить совета у сильного бота-полководца.
tool-advice = Советы
tool-advice-about = Могут ли игроки спрашивать бота, что делать.
draft-undo = Отменить последнюю правку
draft-redo = Повторить правку
restore-draft = Вернуть неотправленный черновик
sealed = Запечатано
sealed-may-change = Решение можно изменить, пока не ответили все.
sealed-differs = Правки ещё не отправлены, так что в силе прежнее решение.
back-to-sealed = Отменить правки

## Deadlines

length-days = { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
length-hours = { $count } ч
length-minutes = { $count } мин
length-seconds = { $count } с
deadline-left = До срока { $left }
deadline-passed = Срок истёк
deadline-paused = Пауза
deadline-in-hand = в запасе { $left }
deadline-until = срок: { $time }
deadline-gives-wait = Опоздавшего ждут.
deadline-gives-draft = За опоздавшего будет разыгран его черновик.
deadline-gives-no-orders = Опоздавший останется без приказов.
deadline-gives-bot = За опоздавшего решит бот.
deadline-allowance = Время на каждое решение
deadline-no-allowance = Без ограничения
deadline-late = Если игрок опоздал
deadline-late-wait = Ждать
deadline-late-draft = Разыграть его черновик
deadline-late-no-orders = Оставить без приказов
deadline-late-bot = Решает бот
draft-saved = Ваш сохранён.
draft-unsaved = Ваш сохраняется…

## Dice

dice = Кубики
dice-settings-about = Отметьте броски, которые хотите делать за столом и вводить вручную. Остальные сделает Gunbai. В
    отчётах каждый введённый бросок помечен.
dice-all = Все броски
dice-throw = Ваш бросок
dice-last = Что дал прошлый бросок
dice-faces = Что выпало: «3 5», «3+5=8» или словами
dice-take-back = Убрать последний кубик
dice-enter = Ввести бросок
dice-give-up = Пусть дальше бросает Gunbai

## Played turns

turn = Ход
turn-earlier = Предыдущий ход
turn-later = Следующий ход
eyes = Чьими глазами
eyes-all = Судья (видит всё)
report = Отчёт
share = Для форума
share-short = Пост
format = Формат
format-dm = dm.am
format-bbcode = BBCode (phpBB)
format-discord = Discord
format-markdown = Markdown
format-text = Простой текст
copy-post = Скопировать пост
copy-post-of = Скопировать пост { $number } из { $of }
save-picture = Сохранить картинку
save-picture-short = Картинка
save-plain = Сохранить положение без стрелок
save-plain-short = Без стрелок
save-animation = Сохранить анимацию хода, GIF
save-animation-short = GIF
save-score = Сохранить график битвы
save-score-short = График
share-brief = Кратко, без расчётов
share-only-secrets = Только то, чего нет в общем посте
share-secrets = Вместе с тайнами, которые видны здесь
share-is-public = В посте и на картинке только то, что известно всем.
share-is-private = В посте и на картинке есть тайны. Не выкладывайте их там, где прочтёт противник.

## Rules and calculators

house-rules = Домашние правила
house-rules-count = Домашних правил: { $count }
house-reference = Справочник этой битвы
house-odds = Шансы по этим правилам
following = Эта страница учитывает правила битвы «{ $battle }».
following-back = Вернуться к битве
following-stop = Обычные правила
following-unknown = Этот адрес сделан для битвы, которой этот браузер не знает, поэтому здесь действуют обычные правила.
rules-search = Поиск по правилам
rules-chapters = Главы
rules-none = Правил с такими словами нет.
calculators-about = Точные шансы — по тем же правилам, по которым идут битвы. Ссылкой на расчёт можно поделиться.
copy-calculation = Ссылка на этот расчёт
