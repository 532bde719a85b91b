help-odds-check = Ring: the odds of a check
    .dice = The number of Success dice, from 0 to 20
    .tn = The target number, with the target's Parry if it is an attack
    .favoured = Keep the better of two Feat dice
    .ill_favoured = Keep the worse of two Feat dice
    .weary = Success dice that show 1 to 3 count as 0
    .miserable = The worst face of the Feat die fails the check
help-enlist = Ring: put army files into a scenario, in place of its own armies
    .armies = One or two army files, such as “gunbai survivors” writes
    .output = The scenario file to write; by default it is printed

ring-only = this command works only with the ring rule set
ring-no-army = the referee has no army; name light or dark
ring-unfinished = the battle is not over, so its survivors are not known yet
ring-no-survivors = { $army }: no unit has survived
ring-same-side = both army files are of the same side
ring-saved = Saved as { $file }.
