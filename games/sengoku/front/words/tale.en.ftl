# The story of a turn. AGREE gives a verb the number of its subject, and PICK chooses a wording. A sentence has no
# capital and no full stop here.

count-turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
counted-figures = { $count } { $count ->
        [one] figure
       *[other] figures
    }
counted-units = { $count } { $count ->
        [one] unit
       *[other] units
    }
tale-at = { $ground ->
        [hill] on the hill at
        [forest] in the forest at
        [village] in the village at
        [rice] in the rice field at
        [manor] in the manor at
       *[other] at
    } { $cell }
tale-to = { $ground ->
        [hill] onto the hill at
        [forest] into the forest at
        [village] into the village at
        [rice] into the rice field at
        [manor] into the manor at
       *[other] to
    } { $cell }
tale-unit = { $label }
tale-then = { PICK($variant, "then", "next,", "after that") }
tale-cut = Lesser episodes are left to the map and the full report.
tale-clause = { $who } { $deeds }
tale-while = { $first }, while { $second }
tale-last-of-list = { $first }, and { $last }

## Headings

tale-fight-heading = The fight { $place }
tale-others-heading = { $shooting ->
        [yes] The archery
       *[no] On the field
    }
tale-manoeuvres-heading = Manoeuvres

## Shooting and fighting

tale-shoot = { $massed ->
        [yes] { PICK($variant, "loosed a massed volley at", "poured a massed volley into") }
       *[no] { PICK($variant, "shot at", "rained arrows on", "took aim at") }
    } { $whom }
tale-fell = { $figures ->
        [0] hit nobody
       *[other] felled { count-figures-object }
    }
tale-lucky-volley = it was rare shooting: the chance of such a volley was { $chance }
tale-attack = { $how ->
        [stumble] blundered into an ambush laid by { $whom }
        [gallop] { tale-gallop-on } { $whom }{ tale-arc }
        [together] { PICK($variant, "together attacked", "closed together on", "joined forces against") } { $whom }{ tale-arc }
       *[walk] { tale-fall-on } { $whom }{ tale-arc }
    }
tale-fall-on = { $unbidden ->
        [yes] { PICK($variant, "pounced on", "seized the chance to attack", "turned at once on") }
       *[no] { PICK($variant, "attacked", "fell on", "went for") }
    }
tale-gallop-on = { PICK($variant, "charged", "galloped into", "rode full tilt at") }
tale-arc = { $arc ->
        [flank] {" "}from the flank
        [rear] {" "}from behind
        [envelop] {" "}at an angle
       *[front] { PICK($variant, " head-on", "", "") }
    }
tale-attacking-heroes = { $who } { $front ->
        [yes] { PICK($variant, "led the attack", "fought at the head of the attack") }
       *[no] went in with the attackers
    }
tale-defending-heroes = { $who } { $front ->
        [yes] { PICK($variant, "stood", "fought") } in the defenders' front rank
       *[no] { AGREE($many, "was", "were") } among the defenders
    }
tale-meet-with-arrows = { PICK($variant, "met the attack with arrows", "shot into the attackers") }
tale-under-arrows = lost { count-figures-object } to arrows
tale-call-off = gave up the attack
tale-counter-charge = spurred to meet them
tale-melee-short = { $won ->
        [yes] { PICK($variant, "won the melee", "prevailed", "got the better of it") }
       *[no] { PICK($variant, AGREE($many, "was beaten off", "were beaten off"), "made no headway", AGREE($many, "was repulsed", "were repulsed")) }
    }, { $dear ->
        [yes] { tale-exchange-dear }
       *[no] { tale-exchange }
    }
tale-exchange-dear = despite { tale-exchange }
tale-exchange = { $figures ->
        [0] { $lost ->
            [0] with no loss on either side
            [one] losing { $lost } figure and killing none
           *[other] losing { $lost } figures and killing none
        }
       *[other] killing { count-figures-object } { $lost ->
            [0] without loss
           *[other] and losing { $lost }
        }
    }
tale-melee = { $winner ->
        [nobody] both units fought to the last man
       *[other] { tale-melee-outcome }{ tale-melee-toll }
    }
tale-melee-outcome = { $winner ->
        [attacker] { $margin ->
            [crushing] { PICK($variant, "the line was swept away", "the blow was crushing", "there was no stopping it") }
            [narrow] { PICK($variant, "the line gave way after a stubborn fight", "the attack only just succeeded") }
           *[clear] { PICK($variant, "the attack went home", "the line gave way", "the assault succeeded") }
        }
        [tie] it was an even fight, and the line held
       *[defender] { $margin ->
            [crushing] { PICK($variant, "the attack broke on the line", "it was thrown back with ease") }
            [narrow] { PICK($variant, "the line barely held", "it was only just beaten off") }
           *[clear] { PICK($variant, "the attack was beaten off", "the line held", "the attack stalled") }
        }
    }
tale-melee-toll = { $toll ->
        [even] { $figures ->
            [0] , with no loss on either side
           *[other] : each side lost { count-figures-object }
        }
        [dear] , { tale-melee-dear }
       *[due] : { tale-melee-losses }
    }
tale-melee-losses = the { AGREE($defenders, "attackers", "defenders") } lost { count-figures-object } and the { AGREE($defenders, "defenders", "attackers") } { $lost ->
        [0] none
       *[other] { $lost }
    }
tale-melee-dear = though { tale-melee-losses }
tale-upset = { $attacker ->
        [yes] the attackers were lucky: their chance of winning was only { $chance }
       *[no] the defenders were lucky: their chance of holding was only { $chance }
    }
tale-take = the victors { PICK($variant, "took", "seized", "occupied") } the { $ground ->
        [hill] hill
        [village] village
       *[other] manor
    }

## Deeds. Each follows its subject, alone or in a list.

tale-go = { $how ->
        [enter] came out of the reserve
        [gallop] galloped
        [advance] { PICK($variant, "advanced", "pushed forward", "moved up") }
        [withdraw] withdrew
       *[move] { PICK($variant, "moved", "shifted") }
    } { $to }
tale-also-to = { $who } { $to }
tale-sighted = { $how ->
        [acted] came out of hiding
        [from-hill] { AGREE($many, "was", "were") } spotted { $place } from a hill
       *[other] { AGREE($many, "was", "were") } discovered { $place }
    }
tale-find = discovered { $whom } { $place }
tale-burn = set fire to the village at { $cell }
tale-overrun = overran the enemy's HQ
tale-caught-resting = { AGREE($many, "was", "were") } caught resting
tale-shift = { $how ->
        [fall-back] fell back from the arrows
        [break-through] broke through
        [retreat-through] { tale-retreat } through friends
       *[retreat] { tale-retreat }
    } to { $cell }
tale-retreat = { $flight ->
        [yes] fled
       *[no] { PICK($variant, "retreated", "reeled back", "fell back") }
    }
tale-mishap = { $how ->
        [no-room] had no room to retreat
        [enemy-behind] backed into the enemy
        [marsh] floundered into a marsh
        [impassable] found no way back
        [ridden-down] could no longer resist
        [break-through] went down under the hooves
        [no-rally] failed to rally
        [crush] { AGREE($many, "was", "were") } caught in a crush at the crossing
        [great-river] { AGREE($many, "was", "were") } driven into the great river
        [off-field] { AGREE($many, "was", "were") } driven off the field
        [own-edge] { AGREE($many, "was", "were") } driven back off the field
       *[general-retreat] broke away from the enemy
    }
tale-suffer = { $all ->
        [yes] had { count-figures-object } taken prisoner
       *[no] lost { count-figures-object }{ $prisoners ->
            [0] {""}
           *[other] {" "}({ $prisoners } taken prisoner)
        }
    }
tale-leave = quit the battle
tale-join-reserve = joined the reserve
tale-scatter = scattered
tale-perish = { AGREE($many, "was", "were") } { PICK($variant, "wiped out", "destroyed") }
tale-straggle = kept only { count-figures-object } with the banner
tale-re-form = re-formed at { $cell }
tale-re-form-in-reserve = re-formed in the reserve
tale-cut-off = found the enemy at the rallying point
tale-break = broke{ $unlucky ->
        [yes] {" "}(bad luck, at a risk of only { $chance })
       *[no] {""}
    }
tale-stand-firm = somehow did not break (the chance was { $chance })
tale-panic = panicked
tale-waver = wavered with nowhere to fall back to
tale-endure = stood under the arrows with nowhere to fall back to
tale-rally = rallied
tale-failed = { $who } { $how ->
        [friend] halted behind friends
        [enemy] found the enemy in the way
        [no-target] found nobody to shoot at
        [nobody-there] found nobody there to attack
       *[other] could not carry out the order: { $why }
    }
tale-restock = took arrows from the manor
tale-drop-shields = threw down { AGREE($many, "its", "their") } shields
tale-mount = mounted
tale-dismount = dismounted
tale-close-up = closed up to face all round
tale-open-out = opened out into line
tale-conceding = { $who } offered to concede
tale-general-retreat = { $who } sounded a general retreat

## One sentence for several units, by their labels

tale-unformed = { $who } lost formation
tale-emerge = { $who } came out of hiding
tale-turn = { $who } turned on the spot
tale-miss = { $who } { PICK($variant, "shot to no effect", "shot and missed", "shot in vain") }
tale-rest = { $who } rested
tale-stand = { $who } stood fast
tale-failures = { $who } could not complete { AGREE($many, "its order", "their orders") }
end-galloped = { $who } lost formation after the gallop
end-formed = { $who } regained formation
end-unformed = { $who } failed to regain formation
end-returned = stragglers came back to { $who }
end-tired = { $who } grew tired
end-exhausted = { $who } became exhausted
end-recovering = { $who } recovered from exhaustion
end-fresh = { $who } { AGREE($many, "is", "are") } fresh again
end-unchanged = Formation and fatigue changed little.

## Headlines

head-eve = { $first } against { $second }: the eve of battle
head-deployed = the armies are drawn up
head-victory = { $who } { AGREE($many, "wins", "win") }{ $ending ->
        [points] , { $won } to { $lost }
        [no-units] : the enemy has no units left
        [concession] : the enemy concedes
       *[retreat] : the enemy quits the field
    }
head-draw = a draw{ $ending ->
        [no-units] : both armies are destroyed
        [retreat] : both armies quit the field
       *[other] , { $won } to { $lost }
    }
head-units-lost = { $who } { AGREE($many, "loses", "lose") } { counted-units } in one turn
head-takes-lead = { $who } { PICK($variant, AGREE($many, "takes the lead", "take the lead"), AGREE($many, "pulls ahead", "pull ahead")) }
head-overran = { $who } { AGREE($many, "loses its", "lose their") } HQ
head-destroyed = { $who } { PICK($variant, "wiped out", "cut down", "destroyed") } { $place }
head-drove-off = { $who } driven from the field
head-scattered = { $who } { PICK($variant, "scattered", "sent flying") }
head-broke = { $who } { PICK($variant, "put to flight", AGREE($many, "breaks and runs", "break and run")) }
head-both-fell = none left alive { $place }
head-won = { $who } { $ground ->
        [hill] { AGREE($many, "takes", "take") } the hill at { $cell }
        [village] { AGREE($many, "takes", "take") } the village at { $cell }
        [manor] { AGREE($many, "takes", "take") } the manor
       *[other] { PICK($variant, AGREE($many, "drives", "drive"), AGREE($many, "throws", "throw")) } the enemy back { $place }
    }
head-held = { $who } { PICK($variant, AGREE($many, "holds the line", "hold the line"), AGREE($many, "gives no ground", "give no ground"), AGREE($many, "stands firm", "stand firm")) }
head-turned-back = arrows stop an attack
head-shot = { $variant ->
        [0] { $who } under the arrows
        [1] the archers have their say
       *[2] arrows fall on { $who }
    }
head-burnt = the village at { $cell } burns
head-found = an ambush is uncovered
head-manoeuvres = { $first ->
        [yes] the armies begin to move
       *[no] { PICK($variant, "the armies manoeuvre", "manoeuvres, but no blood", "the lines shift") }
    }
head-lull = { PICK($variant, "a lull", "the armies wait", "nobody stirs") }

## Summaries

feat-overran = { $who } { tale-overrun } at { $cell }
feat-destroyed = { $who } { PICK($variant, "destroyed", "finished off") } { $whom } { $place }
feat-drove-off = { $who } drove { $whom } off the field
feat-scattered = { $who } { PICK($variant, "scattered", "dispersed") } { $whom } { $place }
feat-broke = { $who } routed { $whom } { $place }
feat-both-fell = { $who } and { $other } destroyed each other { $place }
feat-won = { $who } { PICK($variant, "drove back", "beat", "dislodged") } { $whom } { $place }
feat-held = { $who } { PICK($variant, "beat off", "held off") } { $whom } { $place }
feat-turned-back = { $who } stopped { $whom } with arrows
feat-shot = { $who } shot at { $whom } { $place }
feat-burnt = { $who } { tale-burn }
feat-found = { $who } discovered { $whom } { $place }
lead-deploying = each side is deploying in secret
lead-deployed = { $even ->
        [yes] each side has { counted-units } in sight
       *[no] { $who } { AGREE($many, "has", "have") } { counted-units } in sight, and { $other } { lead-fewer-units }
    }
lead-fewer-units = { $fewer ->
        [0] none
       *[other] { $fewer }
    }
lead-length = whoever has more points after { count-turns } wins
lead-losses = { lead-figures }
lead-figures = { $even ->
        [yes] each side lost { counted-figures }
       *[no] { $who } lost { counted-figures } and { $other } { lead-fewer-units }
    }
lead-bloodless = { $count ->
        [0] the turn passed without loss
       *[other] there were no losses: { $who } moved { counted-units } and { $other } { $even ->
            [yes] as many
           *[no] { lead-fewer-units }
        }
    }
lead-score = { $trend ->
        [none] neither side has a point yet
        [level] the score is level, { $won } to { $lost }
        [levelled] the score is level again, { $won } to { $lost }
        [takes] { $who } now { AGREE($many, "leads", "lead") }, { $won } to { $lost }
        [widens] { $who } { AGREE($many, "is", "are") } further ahead, { $won } to { $lost }
        [narrows] { $who } still { AGREE($many, "leads", "lead") }, but only { $won } to { $lost }
       *[keeps] { $who } still { AGREE($many, "leads", "lead") }, { $won } to { $lost }
    }
lead-stake = { $open ->
        [yes] { $turns ->
            [1] the last turn will decide it
           *[other] there are { count-turns } to go
        }
       *[no] to win, { $who } must make up { count-points } in { $turns ->
            [1] the last turn
           *[other] { count-turns }
        }
    }
lead-over = { $drawn ->
        [yes] the battle is over, and nobody has won it
       *[no] { $ending ->
            [points] time ran out with { $who } behind, { $lost } to { $won }
            [no-units] { $who } had no army left, and the battle was over
            [concession] { $who } conceded, and the battle was over
           *[retreat] { $who } withdrew, and the battle was over
        }
    }

## The story of the battle

closing-length = { $turns ->
        [0] the battle was over before it began
       *[other] the battle lasted { count-turns }{ $fights ->
            [0] , and never came to blows
            [one] {" "}and saw { $fights } melee
           *[other] {" "}and saw { $fights } melees
        }
    }
closing-course = { $who } { $how ->
        [not-on-points] won without a lead in points
        [throughout] led from first to last
        [at-the-last] { closing-behind }snatched the win in the last turn
       *[since] { closing-behind }took the lead in turn { $turn } and kept it
    }
closing-behind = { $behind ->
        [yes] fell behind, but{" "}
       *[no] {""}
    }
closing-turn = turn { $turn }
closing-swing = { $who } turned a score of { $before } into { $after }
closing-best = { $who } cost the enemy { count-figures-object } { $lost ->
        [0] without loss
       *[other] for the loss of { $lost }
    }{ $wins ->
        [0] {""}
        [one] , and won { $wins } melee
       *[other] , and won { $wins } melees
    }
closing-losses = { $count ->
        [0] nobody was killed or taken
       *[other] in killed and taken, { lead-figures }
    }
closing-units = { $count ->
        [0] no unit was lost
       *[other] { $who } ended the day { counted-units } short, and { $other } { $even ->
            [yes] as many
           *[no] { lead-fewer-units }
        }
    }
closing-upset = the least likely result came in turn { $turn }, when { $who } { $attacker ->
        [yes] carried an attack
       *[no] beat off an attack
    } with a chance of { $chance }
closing-points = Points
closing-figures = Figures in the ranks
