## Names within a sentence

noun-unit = отряд «{ $name }»
noun-side = сторона «{ $name }»

## The referee's notes, and private posts

note-heading = Слово судьи
note-heading-for = Слово судьи, лично: { $seat }
note-too-long = заметка слишком длинная: в ней может быть не больше { $most } знаков
report-no-secrets = В этом ходе для вас нет ничего сверх общего отчёта.

## The story of a battle

story-not-over = битва ещё идёт, поэтому итогового рассказа и графика пока нет
story-heading = Как шла битва
highlight-turning-point = Перелом
highlight-best = Лучшие на поле
highlight-losses = Цена битвы
highlight-luck = Удача
story-fortune = { $who } { AGREE($many, "бросает", "бросают") } кости { $fortune ->
        [very-bad] из рук вон плохо
        [bad] неудачно
        [very-good] на редкость удачно
       *[good] удачно
    }: { AGREE($good, "хуже", "лучше") }, чем в { $share }% таких битв
story-fair-dice = кости не благоволят ни одной из сторон
chart-title = Ход битвы
chart-turn = { $rounds ->
        [yes] Раунд
       *[no] Ход
    }
chart-sides = { $rounds ->
        [yes] По раундам
       *[no] По ходам
    }, { $first } : { $second }
