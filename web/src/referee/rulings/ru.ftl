ruling-reason = Причина (обязательно)
ruling-preview = Предпросмотр

override-side = Чьё
override-neither = Сама битва
override-subject = Что изменить
override-nothing = Исход битвы решён, поэтому править нечего.
override-do = Внести правку

rewind-nothing = Решений ещё не было, поэтому возвращаться некуда.
rewind-turn = Ход
rewind-before = Отменить всё, начиная с этого
rewind-start = Начало хода
rewind-count = Будет отменено решений и правок: { $count }. В записи они останутся.
rewind-do = Откатить

act-seat = Участник
act-awaited = { $seat } (ждём)
act-task = Что нужно решить участнику
act-take-sealed = Взять его прежнее решение
act-do = Отправить за участника
act-throw = Ввести за участника
