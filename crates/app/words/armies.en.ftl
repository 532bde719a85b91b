## Army files

armies-not-over = the battle is not over, so its survivors are not known yet
armies-name-a-side = the referee has no army; name { $first } or { $second }
armies-same-side = both army files are of the same side
armies-hero-has-none = { $seat } is a hero's seat, and has no army
armies-heros-side = For the army that this hero fought in, write --as { $side }.
armies-ending = an army file's name must end in .toml or .csv
armies-saved = Saved as { $file }.
armies-none = this rule set does not carry armies from one battle to the next
armies-unknown-file = this is no army file of any rule set
armies-one-or-two = give one army or two and, if you name seats, one for each
armies-other-game = this battle is of another rule set
armies-unsound = the stored army is damaged, or is of another rule set
armies-not-this-battle = { $army }: this army is not the one that fought the battle
armies-nobody-left = { $army }: nobody is left in the ranks
armies-inactive = { $army }: an army that is stood down cannot fight until it has been called up

## Changes that are refused

armies-no-such-member = the army has no unit or character number { $id }
armies-named-twice = number { $id } is named twice
armies-no-such-count = this rule set has no “{ $count }” in a battle's result
armies-losses-too-many = { $name }: the losses and promotions come to more than the { $figures } in its ranks
armies-out-of-bounds = the army would have a value beyond what this rule set allows
armies-no-figures = in this rule set a unit is not made of figures
armies-wrong-size = { $name }: such a unit cannot have { $figures } in its ranks
armies-no-room = { $most ->
        [0] { $name }: it is at full strength
       *[other] { $name }: it has room for 1 to { $most } more
    }
armies-nothing-to-refit = { $name }: it has lost no gear
armies-cannot-split = { $name }: it has { $figures } in its ranks, and each part needs at least one
armies-cannot-merge = { $name } and { $other } cannot be merged: they must be two units of the same kind, and not too large together
armies-never-stand-down = in this rule set an army cannot be stood down; dismiss units to save their upkeep
armies-same-duty = { $army }: that has been done already
armies-other-duty = { $army } and { $other } cannot exchange troops unless both are active or both stood down
armies-too-large = an army may have at most { $units } units and { $characters } characters
armies-detach-units = each of the two armies needs a unit

## An army's sheet

army-column-unit = Unit
army-column-figures = In the ranks
army-column-price = Price
army-column-about = Values
army-price-and-upkeep = Price { $price }. Upkeep { $upkeep }.
army-has-fallen = Fell in battle, and fights no more until the referee says what became of them.
army-unpaid = The army has not been paid.
army-duty-active = Active.
army-duty-stood-down = Stood down: it costs nothing, and cannot fight.
army-duty-called-up = Being called up: it can fight after the calendar's next step.
army-after-battle = What the battle did
army-count-dead = Dead
army-count-wounded = Wounded
army-count-missing = Missing
army-count-captured = Captured
army-count-promoted = Promoted
army-count-wounds = Wounds taken
army-count-fought = Fought or shot
army-count-distinguished = Won a melee, never broken
army-count-unhorsed = Lost its horses
army-fate-unharmed = Came through
army-fate-fallen = Fell
army-fate-captured = Captured
army-fate-dead = Dead

## Histories

history-line = { $name }: { $what }
history-hired = { $figures ->
        [1] taken on
       *[other] hired, { $figures } strong
    }
history-replaced = { $figures } fresh in the ranks
history-refitted = lost gear bought again
history-split = { $figures } left to form a new unit
history-formed = formed of { $figures } from another unit
history-merged = merged, { $figures } strong, into another unit
history-absorbed = joined by { $figures } from another unit
history-dismissed = { $figures ->
        [0] left the army
        [1] disbanded
       *[other] disbanded, { $figures } strong
    }
history-renamed = renamed from “{ $was }”
history-corrected = the referee changed the ranks from { $was } to { $figures }
history-released = { $figures ->
        [0] back from captivity
       *[other] { $figures } back from captivity
    }
history-joined = joined the army
history-no-losses = no losses in the battle
history-losses = { $figures ->
        [1] fell in the battle
       *[other] of { $figures } in the battle, { $losses }
    }
history-dead = { $count } dead
history-wounded = { $count } wounded
history-missing = { $count } missing
history-captured = { $count } captured
history-destroyed = the unit is no more
history-promoted = { $figures } rose a level
history-experience = experience +{ $gained }, now { $total }
history-unhorsed = lost its horses
history-wounds = { $total } { $total ->
        [one] Wound
       *[other] Wounds
    }
history-healed = { $figures } wounded back in the ranks
history-wound-healed = a Wound healed, { $left } left
history-fate-unharmed = came through the battle
history-fate-fallen = fell in the battle
history-fate-captured = taken prisoner
history-fate-dead = dead

## A character from elsewhere

hero-not-json = this file is damaged: it stops being JSON at line { $line }
hero-unknown = no character could be read from this
hero-unknown-hint = Give a Pathfinder stat block with its hit points, a One Ring adversary with its Attribute Level, or an
    actor that Foundry exported from pf1 or tor2e.
hero-other-game = this character is of another rule set, { $game }
hero-out-of-range = the sheet gives { $found }, which is out of range
hero-value = Value
hero-source = Where from
hero-read = read
hero-estimated = estimated: { $basis }
