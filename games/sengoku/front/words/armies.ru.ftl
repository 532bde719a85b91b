## Armies between battles

army-file-form = в файле войска должна быть одна сторона, [west] или [east], а здесь обе
company-values = мастерство { $skill }, снаряжение { $equipment }, боевой дух { $morale }, дисциплина { $discipline }
company-experience = опыт { $experience }
company-unhorsed = без коней
company-commander = полководец
company-adviser = советник
company-deputy = заместитель
company-standard-bearer = знаменосец
company-shields = Отрядов со щитами: { $shields }, их цена { $price }.

## Budgets, and choosing an army

budget-over = войско стоит { $spent } — на { $over } больше бюджета в { $total }
budget-limit = { $name }: таких отрядов { $count }, а можно не больше { $most }
budget-not-drawn = для случайного сценария бюджет должен быть от { $least } до { $most }
budget-too-small = после покупки щитов этого бюджета не хватает ни на один отряд
choice-size = число отрядов должно быть от 1 до { $most }
choice-unknown = «{ $words }» — такого типа отряда нет
choice-unclear = «{ $words }» подходит к нескольким типам
choice-two-numbers = здесь больше одного числа
choice-form = Пишите в каждой строке один тип и число отрядов, например «Асигару с копьями × 3».
choice-wait = противник ещё выбирает войско; расстановка будет после этого
choice-task = Войско выбирают втайне, бюджет — { $budget }{ $shields ->
        [0] {""}
       *[other] , из них { $shields } уходит на щиты
    }. Расстановка будет после этого (§Y6).
choice-price = Цена
choice-most = Не больше
choice-line = { $name } × { $count }, за { $price }
choice-spent = Потрачено { $spent } из { $budget }.
