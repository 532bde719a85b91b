## The columns of the sandbox's summary

measure-losses = Потери
measure-score = Счёт
measure-runs = Бежит
measure-lost = Гибнет
measure-place = Клетка
