## Faults of a table or a workbook

army-file-too-large = файл армии может быть не больше { $limit } КБ
workbook-too-large = книга слишком велика: допустимо { $sheets } листа и { $limit } МБ после распаковки
workbook-copy-hint = Скопируйте армию в новую книгу или сохраните её лист как CSV.
workbook-unreadable = это не книга .xlsx или .ods, либо файл повреждён
workbook-old = это книга в старом формате .xls или книга с паролем
workbook-save-hint = Откройте файл в редакторе таблиц и сохраните как .xlsx, .ods или CSV, без пароля.
csv-no-header = не найдена строка с заголовками столбцов
csv-too-large = в таблице может быть не больше { $rows } строк и { $columns } столбцов
csv-too-many-tables = заголовки могут встречаться не больше { $most } раз
csv-header-hint = В таблице нужны столбцы «название», «численность» и «CR»; можно добавить «особенности», «ACR»,
    «цена» и «заметки».
csv-above-header = похоже на отряд, но строка стоит выше заголовков столбцов
csv-missing-column = не хватает столбца «{ $column }»
csv-stray-cell = «{ $text }» стоит в столбце без заголовка
csv-stray-cell-hint = Если в ячейке есть запятые, возьмите её в двойные кавычки.
csv-bad-number = { $column }: «{ $text }» — не целое число от { $least } до { $most }
csv-empty-cell = в этой строке не заполнен столбец «{ $column }»
label-heading = «{ $heading }»
label-letter = { $letter } без заголовка

## Questions. A hint says how to settle one in the file itself.

ask-sheet = армия есть на нескольких листах. Какой прочитать?
choice-sheet = «{ $sheet }»
ask-table = здесь заголовки повторяются: возможно, армий несколько. Что прочитать?
choice-table = Таблицу { $number }, которая начинается с «{ $first }»
choice-all-tables = Все таблицы как одну армию

ask-column = непонятно, какой столбец читать как «{ $meant }»
ask-row-numbers = похоже, столбец { $column } просто нумерует строки. Или в нём численность?
ask-column-hint = Чтобы вопрос не повторялся, назовите «{ $heading }» нужный столбец, и только его.
choice-column = Столбец { $column }: { $samples }
choice-no-column = Такого столбца в таблице нет

csv-unknown-column = непонятно, читать ли столбец { $column } как «{ $meant }»
csv-unknown-column-hint = Чтобы вопрос не повторялся, назовите его «{ $meant }» или «{ $notes }».
choice-read = Читать как «{ $meant }»
choice-skip = Пропустить столбец

ask-flag = в столбце { $column } стоит «{ $word }»: это не «да» и не «нет»
ask-flag-hint = Чтобы вопрос не повторялся, пишите «да» или «нет». Если это относится лишь к части бойцов, разделите отряд.
choice-flag = Любая запись, кроме «нет», значит «{ $meant }»

ask-armour = «{ $word }» в столбце брони можно понять по-разному: тяжёлая пехота носит средние доспехи, а сверхтяжёлая — тяжёлые (§A2)
ask-armour-hint = Чтобы вопрос не повторялся, назовите доспех: кожаный, кольчуга или латы.
choice-armour-light = Лёгкая броня, какая есть у всех
choice-armour-medium = Тяжёлая пехота в средних доспехах вроде кольчуги
choice-armour-heavy = Сверхтяжёлая пехота в тяжёлых доспехах вроде лат

ask-total = строка «{ $row }» может быть и итогом, и отрядом
ask-total-hint = Чтобы вопрос не повторялся, удалите строку или переименуйте отряд.
choice-total = Это итог: пропустить строку
choice-unit = Это отряд

ask-acr = у отряда «{ $unit }» указан ACR { $given }, а по формуле выходит { $formula } (§A1). Возможно, в столбце другая шкала, например из Ultimate Campaign
ask-acr-hint = Чтобы вопрос не повторялся, удалите столбец или назовите его «{ $own }».
choice-acr-given = Оставить числа из столбца: у отряда «{ $unit }» ACR { $given }
choice-formula = Пропустить столбец и считать по формуле
ask-price = у отряда «{ $unit }» указана цена { $given }, а по формуле выходит { $formula } зм при численности { $men }. В столбце цена одного бойца или всего отряда?
ask-price-hint = Чтобы вопрос не повторялся, назовите столбец «{ $each }» или «{ $total }».
choice-price-each = Одного бойца
choice-price-total = Всего отряда

## What was passed over

part-remarks = Замечания к файлу
passed-sheet = Пропущен лист «{ $sheet }».
passed-column = Пропущен столбец { $column }.
passed-figures = Пропущен столбец «{ $column }»: всё посчитано по формуле.
passed-items = В столбце { $column } пропущено то, чего нет среди особенностей: { $items }.
passed-row = Пропущена строка «{ $row }»: это не отряд.
passed-total = Пропущена строка «{ $row }»: это итог.
passed-empty-unit = Пропущен отряд «{ $row }»: в нём нет бойцов.
read-size = Размер «{ $word }» прочитан как в Ultimate Campaign: { $men }.
notable-heading = Командиры и герои
notable-values = { $role }, уровень { $level }, хиты { $hp }, BAB { $bab }, Knowledge (Strategy) { $strategy }
notable-loyalty = Лояльность { $loyalty }.
notable-cannot-rise = { $name }: этот отряд не может получить уровень
