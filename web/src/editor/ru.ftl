editor-title = Редактор сценариев
editor-lead = Придумайте свою битву: поле, войска и правила.
editor-import = Открыть файл сценария…
editor-blank = С чистого листа
editor-built-in = Или переделайте копию готового сценария:
editor-shelf = Ваши сценарии
editor-shelf-about = Каждая правка сохраняется в этом браузере и под вашей личной ссылкой.
editor-untitled = Без названия
editor-new-title = Новая битва
editor-copy-of = Сделать копию: { $title }
editor-delete = Удалить
editor-delete-of = Удалить: { $title }
editor-delete-about = Начатые по этому сценарию битвы продолжатся.
editor-deleted = Удалено: { $title }
editor-missing = В этом браузере нет такого сценария
editor-missing-about = Сценарий хранится под личной ссылкой автора. Откройте здесь эту ссылку или файл сценария.

editor-export = Скачать
editor-study = В лабораторию
editor-start = Начать эту битву
editor-sections = Разделы сценария
editor-ruleset = Для какой игры этот сценарий?
editor-undo = Отменить
editor-redo = Повторить
editor-unsaved = Браузер не смог сохранить сценарий: хранилище заполнено или отключено. Скачайте файл, прежде чем закрыть
    страницу.
editor-sound = Можно играть
editor-faults = { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
editor-needed = Это нужно заполнить
editor-to-mend = Что исправить
editor-name = Имя или название
editor-units = Отряды
editor-remove-key = Убрать этот ключ

editor-text = Текст
editor-text-about = Сценарий как файл TOML — тот же, что читает командная строка
editor-apply = Применить текст
editor-dropped = Набранный текст сброшен.
editor-drop = Сбросить набранное
editor-copy-text = Копировать

editor-two-languages = { $label }: задать на двух языках
editor-one-language = { $label }: оставить один язык
editor-own-word = + своё
editor-own-word-for = { $label }: своё слово
editor-up = Выше
editor-down = Ниже
editor-duplicate = Сделать копию
editor-remove = Убрать

## A character from their sheet

hero-import = Из статблока или Foundry
hero-paste = Вставьте статблок
hero-file = Открыть файл актёра Foundry
hero-role = Кем добавить
hero-take = Добавить: { $name }
