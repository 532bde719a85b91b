# Headlines, summaries and the story of the battle. AGREE gives a verb the number of its subject, and PICK chooses a
# wording. A sentence has no capital and no full stop here.

head-eve = { $first } against { $second }: the eve of battle
head-victory = { $who } { AGREE($many, "wins", "win") }: { $cause ->
        [losses] the enemy is destroyed
        [rout] the enemy flees
        [objective] the task is done
        [position] the decisive position is taken
        [escape] the enemy quits the field
       *[other] terms are agreed
    }
head-draw = a draw: { $cause ->
        [losses] the armies destroy each other
        [rout] both armies flee
        [escape] both armies withdraw
        [terms] the sides come to terms
       *[other] time runs out
    }
head-general-lost = { $who } { AGREE($many, "loses its", "lose their") } general
head-hero-down = { $name } falls
head-duel = { $name } { PICK($variant, "wins a duel", "wins in single combat", "bests an enemy hand to hand") }
head-unfinished = { $talks ->
        [yes] the fighting stops for talks
       *[no] the round is under way
    }
head-crushes = { $who } { PICK($variant, AGREE($many, "mauls", "maul"), AGREE($many, "overwhelms", "overwhelm"), AGREE($many, "batters", "batter")) } the enemy
head-presses = { $who } { PICK($variant, AGREE($many, "gains ground", "gain ground"), AGREE($many, "pushes forward", "push forward"), AGREE($many, "presses on", "press on")) }
head-repels = { $who } { PICK($variant, AGREE($many, "beats off the attack", "beat off the attack"), AGREE($many, "gives no ground", "give no ground"), AGREE($many, "halts the enemy", "halt the enemy")) }
head-edges = { $who } { PICK($variant, AGREE($many, "wins the round, but no ground", "win the round, but no ground"), AGREE($many, "has the edge", "have the edge")) }
head-even = { PICK($variant, "an even fight", "neither side gives way", "honours even") }

lead-balance = { $gap ->
        [0] the armies are evenly matched, with the same bonus to the Strategy roll
       *[other] { $who } { AGREE($many, "starts", "start") } ahead, by { $gap } on the Strategy roll
    }
lead-aim = the winner must take the decisive Position, destroy the enemy or drive him from the field
lead-round-won = { $who } { $plan } and { PICK($variant, AGREE($many, "wins", "win"), AGREE($many, "takes", "take")) } the round by { $lead }{ $lucky ->
        [yes] , with a chance of only { $chance }
       *[no] {""}
    }
lead-round-tied = the round goes to neither side
lead-tolls = the round costs { $first } and { $second }
lead-toll = { $who } { $losses }%{ $first ->
        [yes] {""}
       *[no] {" "}({ $total }% in all)
    }
lead-pending = { $waiting ->
        [talks] the talks will decide what follows
        [heroes] now it is up to the heroes, whose deeds will tell on the generals' roll
       *[generals] now it is up to the generals, who have yet to roll for Strategy
    }
lead-position-level = neither side has the better Position
lead-position = { $who } { AGREE($many, "holds", "hold") } Position { $held }, and { AGREE($many, "needs", "need") } { $goal } to win
lead-nightfall = { $rounds ->
        [1] one round is left, and then it is a draw
       *[other] { $rounds } rounds are left, and then it is a draw
    }
lead-brink = { $both ->
        [yes] both armies are near their end, with { $left }% still fighting
       *[no] { $who } { AGREE($many, "is", "are") } near the end, with only { $left }% still fighting
    }
lead-won = { $cause ->
        [losses] { $other } { AGREE($others, "has", "have") } no army left, and the battle is over
        [rout] { $other } { AGREE($others, "flees", "flee") } the field, and the battle is over
        [objective] { $who } { AGREE($many, "completes", "complete") } the special task, and the battle is over
        [position] { $who } { AGREE($many, "reaches", "reach") } Position { $held }, and the battle is over
        [escape] { $other } { AGREE($others, "leaves", "leave") } the field, and the battle is over
       *[other] the terms give the victory to { $who }
    }
lead-won-destroyed = neither army is left standing, but { $other } { AGREE($others, "has", "have") } suffered more, by { $excess }%, and so { AGREE($others, "loses", "lose") }
lead-drawn-losses = nobody is left in the ranks
lead-drawn-rout = both armies flee the field
lead-drawn-escape = both armies leave the field
lead-drawn-terms = the sides part by agreement
lead-drawn-nightfall = the last round is fought, and nobody has won

closing-rounds = { $rounds ->
        [0] it never came to the generals' roll
        [1] the generals rolled only once
       *[other] of { $rounds } rounds, { $gap ->
            [0] each side won as many as the other
           *[other] { $who } won { $count } and { $other } { $fewer ->
                [0] none
               *[other] { $fewer }
            }
        }
    }
closing-round = round { $round }
closing-best = { $name } ({ $side }), with { $feats ->
        [0] {""}
        [one] { $feats } deed done and{" "}
       *[other] { $feats } deeds done and{" "}
    }{ $valour } valour
closing-losses = { $who } lost { $losses }% in the fighting{ $counted ->
        [yes] , and afterwards counted { $dead } dead, { $wounded } wounded and { $missing } missing
       *[no] {""}
    }
closing-upset = the least likely result was round { $round }, which { $who } won with a chance of { $chance }
closing-strength = Still fighting, %
