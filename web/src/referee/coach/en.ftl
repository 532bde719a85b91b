coach-thinking = The general is going over the battle. It takes a few seconds.
coach-chart = Each side’s chances of winning, turn by turn
