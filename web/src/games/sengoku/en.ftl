## The field

sengoku-field = The field: arrow keys move, Enter chooses, Escape lets go
sengoku-label = #{ $id }
sengoku-hq = HQ
sengoku-score = Points, were the battle to end now
sengoku-turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
sengoku-say-walk = move here for { $cost }
sengoku-say-gallop = gallop here for { $cost }
sengoku-say-through = through friends for { $cost }
sengoku-say-melee = attack: { $odds }
sengoku-say-shot = shot: { $odds }

## Sealing

sengoku-left = Orders left: { $left }
sengoku-faults = { $faults } { $faults ->
        [one] fault
       *[other] faults
    }
sengoku-deploy = Deploy
sengoku-seal = Send orders
sengoku-reseal = Send again
sengoku-pass = No orders
sengoku-pass-title = Give no orders?
sengoku-pass-about = No unit has an order. If the enemy has decided, the turn is played at once.
sengoku-pass-confirm = Yes, give no orders
sengoku-roll = Make the roll
sengoku-dispatch = Roll and send
sengoku-spent-of = Orders: { $spent } of { $least }–{ $most }
sengoku-unconfirmed = One order is not given yet
sengoku-unconfirmed-about = The map shows “{ $order }”, but you have not confirmed it.
sengoku-unconfirmed-give = { $sandbox ->
        [true] Give it
       *[false] Give it and send
    }
sengoku-unconfirmed-drop = { $sandbox ->
        [true] Leave it out
       *[false] Send without it
    }

## A unit

sengoku-chosen = The chosen unit
sengoku-done = Done with this unit
sengoku-figures = Figures
sengoku-skill = Skill
sengoku-equipment = Equipment
sengoku-morale = Morale
sengoku-discipline = Discipline
sengoku-move = Move
sengoku-fatigue = Fatigue
sengoku-ammunition = Volleys
sengoku-stragglers = Stragglers
sengoku-state-unformed = unformed
sengoku-state-shields = shields
sengoku-state-all-round = all-round formation
sengoku-state-hidden = hidden
sengoku-state-broken = broken
sengoku-state-dismounted = dismounted
sengoku-in-rear = { $name }, rear rank
sengoku-armies = The armies
sengoku-place-field = on the field
sengoku-place-idle = without an order
sengoku-place-ordered = with an order
sengoku-place-reserve = in reserve
sengoku-place-scattered = scattered
sengoku-place-gone = out of the battle
sengoku-place-destroyed = destroyed
sengoku-place-unknown = hidden or in reserve
sengoku-place-off = not on the field

## Giving an order

sengoku-is-far = Its order will be a far one, and played later (§O1).
sengoku-move-hq = Move the HQ
sengoku-marching = On the march: { $order }. A new order ends it.
sengoku-spends = Movement: { $cost } of { $budget }
sengoku-cancel = Take back
sengoku-sequel = The next cell that you choose
sengoku-sequel-anew = New route
sengoku-sequel-onward = Go on from here
sengoku-sequel-later = Next turn
sengoku-facing = Facing
sengoku-face-north = Face north
sengoku-face-north-east = Face north-east
sengoku-face-east = Face east
sengoku-face-south-east = Face south-east
sengoku-face-south = Face south
sengoku-face-south-west = Face south-west
sengoku-face-west = Face west
sengoku-face-north-west = Face north-west
sengoku-do-shields = Shields
sengoku-do-hidden = Hide
sengoku-do-reserve = To the reserve
sengoku-do-gallop = Gallop
sengoku-do-through = Through friends
sengoku-do-wade = Wade
sengoku-do-burn = Burn the village
sengoku-do-break-through = Break through
sengoku-do-massed = Massed volley
sengoku-do-shoot = Shoot at the nearest
sengoku-do-engage = Attack if met
sengoku-do-restock = Take ammunition
sengoku-do-lead = { $unit } leads: { $note }
sengoku-do-rest = Rest
sengoku-do-halt = Halt
sengoku-do-dismount = Dismount
sengoku-do-mount = Mount
sengoku-do-close-up = All-round
sengoku-do-open-out = Form line
sengoku-do-swap = Swap with { $unit }
sengoku-do-drop-shields = Drop shields
sengoku-do-rear = In the rear rank
sengoku-do-joins = Joins the unit here if it is attacked
sengoku-about-shields = Shields guard its front against arrows and infantry (§U10).
sengoku-about-hidden = The enemy will not see it until it acts or is spotted (§U12).
sengoku-about-gallop = After a gallop it tests for formation (§M5).
sengoku-about-through = Passing through a friend unforms both (§M4).
sengoku-about-swap = A swap takes two orders and unforms both (§M4).
sengoku-about-wade = Wading unforms and tires it (§G8).
sengoku-about-burn = Nobody can enter a burnt village (§G4).
sengoku-about-break-through = If it wins, it rides one cell further (§M7).
sengoku-about-massed = A massed volley spends ammunition and tires the shooters (§H2).
sengoku-about-engage = It fights the first enemy that it finds in its way (§O6).
sengoku-about-rest = It sheds fatigue, but fights badly if it is caught (§T5).
sengoku-about-close-up = It has no flank or rear, but cannot move or attack (§U11).
sengoku-about-dismount = On foot it counts as infantry (§M6).
sengoku-about-join = A coordinated attack takes an order for each unit, and is played one position later (§O5).
sengoku-about-march = One order serves for the whole march (§O4).

## Choosing an attack

sengoku-approaches = How
sengoku-too-far = It takes more than this turn
sengoku-no-way = This unit has no way there in the turns that are left.
sengoku-back = Back to the unit
sengoku-confirm-attack = Attack
sengoku-confirm-join = Attack together
sengoku-confirm-shoot = Shoot
sengoku-confirm-massed = Shoot
sengoku-confirm-march = March
sengoku-confirm-move = Go
sengoku-arc-front = in front
sengoku-arc-envelop = enveloping
sengoku-arc-flank = in the flank
sengoku-arc-rear = in the rear
sengoku-way-attack = attack
sengoku-way-join = together
sengoku-way-shoot = shot
sengoku-way-massed = massed volley
sengoku-way-march = march
sengoku-way-move = this turn
sengoku-from = from { $cell }
sengoku-galloping = gallop
sengoku-passing = through friends
sengoku-win = Wins
sengoku-rout = Breaks it
sengoku-shot-first = First come the arrows of { $units }, which these odds leave out (§H1).
sengoku-shot-losses = Losses of { $unit }: { $mean } on average
sengoku-modifiers = What goes into it
sengoku-if-it-stays = The odds are exact if the enemy stays as it is. It has orders too.
sengoku-attacker = { $unit } attacks
sengoku-defender = { $unit } defends
sengoku-loses = Loses { $mean } on average
sengoku-advantages = Advantages
sengoku-hindrances = Hindrances
sengoku-deals = Deals { $dice }{ $keep ->
        [best] , the best of them
        [worst] , the worst of them
       *[all] {""}
    }
sengoku-result = To the result
sengoku-efficiency = Efficiency
sengoku-shot-modifiers = To the losses

## Command

sengoku-command = The command roll
sengoku-command-about = The roll gives this turn's orders. The enemy does not see it (§C1).
sengoku-with-orders = Send the orders together with the roll
sengoku-with-orders-about = Choose a difficulty, and then give orders. The roll is made when you send them (§C10).
sengoku-roll-first = Roll first after all
sengoku-dispatch-difficulty = { $who }: the difficulty
sengoku-dispatch-low = Low
sengoku-dispatch-high = High
sengoku-dispatch-adviser = { $who } rolls as adviser
sengoku-dispatch-never = Never
sengoku-dispatch-failure = After a failure
sengoku-dispatch-always = Always
sengoku-low = Low difficulty
sengoku-high = High difficulty
sengoku-orders = { $orders } { $orders ->
        [one] order
       *[other] orders
    }
sengoku-needs = 2d6{ $bonus }, needing { $target }
sengoku-mean = { $mean } on average
sengoku-rolled = { $who }: { $total } against { $target },
sengoku-passed = a success
sengoku-failed = a failure
sengoku-order-sum = { $orders } { $orders ->
        [one] order
       *[other] orders
    } this turn
sengoku-consult = Consult an adviser
sengoku-consult-about = The best roll counts. These figures already allow for what the advice costs (§C2).

## The stack

sengoku-stack = Orders
sengoku-to-mend = To put right
sengoku-queue-unread = Not clear yet
sengoku-queue-roll = A roll, made at once and for good. An adviser's advice costs orders (§C2)
sengoku-queue-compound = Marches under way go first (§O4)
sengoku-queue-ranked = Paid for from the top, so put the most important first (§C10)
sengoku-cut = With { sengoku-orders } ({ $chance }) the list ends here
sengoku-cut-made = The roll did not pay for the rest
sengoku-queue-near = Near: within the command radius (§C4)
sengoku-queue-far = Far: after all the near ones (§O1)
sengoku-queue-free = Taking no order
sengoku-sooner = Sooner: { $order }
sengoku-later = Later: { $order }
sengoku-remove = Remove: { $order }

## Characters and instructions

sengoku-characters = Characters
sengoku-characters-start = In a unit a character raises its morale and discipline (§C8). The commander gives more orders from the HQ (§C5).
sengoku-characters-about = Moving a character takes no order, and happens at the end of the turn (§C6).
sengoku-post = Place of { $name }
sengoku-post-hq = in the HQ
sengoku-post-unit = with a unit
sengoku-post-reserve = in reserve
sengoku-post-lost = out of the battle
sengoku-post-unknown = whereabouts unknown
sengoku-role-commander = commander
sengoku-role-deputy = deputy
sengoku-role-adviser = adviser
sengoku-role-standard-bearer = standard-bearer
sengoku-war = Art of War
sengoku-calm = Calm
sengoku-passion = Passion
sengoku-management = Management
sengoku-charisma = Charisma
sengoku-instructions = Instructions
sengoku-all-instructions = Standing instructions
sengoku-whole-army = The whole army
sengoku-instructed = { $habit }: { $allowed ->
        [true] yes
       *[false] no
    }
sengoku-instructions-about = What may be done without an order. Instructions are free, and last until changed (§I6).
sengoku-habit-flank-attack = Attack an open flank
sengoku-habit-shooting = Shoot at the end of the turn
sengoku-habit-front-attack = Attack head-on
sengoku-habit-turning = Turn to face an enemy
sengoku-habit-defensive-fire = Shoot at attackers
sengoku-leave-usual = As usual{ $otherwise ->
        [true] : yes
        [false] : no
       *[null] {""}
    }
sengoku-leave-yes = Allow
sengoku-leave-no = Forbid
sengoku-target = First target
sengoku-quarry-usual = as usual
sengoku-quarry-cavalry = cavalry
sengoku-quarry-infantry = infantry
sengoku-quarry-shooters = shooters
sengoku-quarry-spears = spears
sengoku-quarry-smallest = the smallest unit
sengoku-quarry-largest = the largest unit

## Giving up

sengoku-give-up = Give up…
sengoku-give-up-title = Give up the battle?
sengoku-concede-about = The battle ends at once, and the enemy wins (§F6).
sengoku-concede-consent = In a campaign the enemy must accept your surrender (§F6).
sengoku-concede = Concede
sengoku-offer = Offer to concede
sengoku-retreat-about = A general retreat needs nobody's consent, but units next to the enemy lose figures.
sengoku-retreat = Order a general retreat
sengoku-fight-on = Fight on
sengoku-conceding = You have offered to concede. Unless the enemy accepts, the turn goes on.
sengoku-enemy-concedes = The enemy offers to concede.
sengoku-accept = Accept the surrender

## What to do next

sengoku-next-deploy = Choose a unit or the HQ to move it, or deploy as you stand.
sengoku-next-home = Choose a lit cell, or drag the unit. Dropped on another, it changes places with it.
sengoku-next-hq = Choose a lit cell for the HQ. It may share one with a unit.
sengoku-next-roll = Roll for this turn's orders: choose a difficulty.
sengoku-next-unit = Choose one of your units on the map.
sengoku-next-cell = Choose a cell or an enemy. A distant cell makes a march.
sengoku-next-cell-last = Choose a lit cell or an enemy. This is the last turn.
sengoku-next-entry = Choose a lit cell to bring it out of the reserve.
sengoku-next-confirm = Nothing is ordered until you confirm it.
sengoku-next-another = Choose another unit, or { $sandbox ->
        [true] try
       *[false] send
    } the orders.
sengoku-next-unpaid = No orders are left. Take one back to give this unit its own.
sengoku-next-send = { $sandbox ->
        [true] Try them out.
       *[false] Send them, and watch the turn unfold.
    }
sengoku-next-spent = That is all your orders. { sengoku-next-send }
sengoku-next-all-ordered = Every unit has its order. { sengoku-next-send }
sengoku-next-sealed = Sent. You can still change your mind until the enemy has decided.

## The teaching battle

sengoku-hints-off = Hide the hints
sengoku-hints-on = Show the hints
sengoku-hint-deploy = Drag your units about, or just press Deploy. The aim is to end the battle with more of them in the enemy's tinted zone.
sengoku-hint-spears = Spears hold the line. In formation they stop cavalry, but only from the front (§U7).
sengoku-hint-bows = Bows shoot over friends, and at whoever attacks a neighbour. Keep them just behind the spears (§H1).
sengoku-hint-horse = Cavalry belongs on a wing, with room to ride round a flank.
sengoku-hint-roll = Every turn starts with a roll for orders. Low is safe; high is a gamble for more.
sengoku-hint-roll-again = Count the units that really need an order. If few do, roll low.
sengoku-hint-choose = Choose one of your units on the map. Both sides give orders in secret, and then they are played together.
sengoku-hint-reach = Each number is what it costs to get there. The point of a counter is its front.
sengoku-hint-gallop = Cells marked » take a gallop. A charge at the gallop hits harder, but not against formed spears (§U8).
sengoku-hint-facing = The order is written. Keep the point toward the enemy: a blow in the flank is far worse. Now choose another unit.
sengoku-hint-target = An enemy is in reach. Choose it to see the odds: nothing is ordered until you confirm.
sengoku-hint-melee = Compare the ways in. A flank or a second attacker counts for more than better troops.
sengoku-hint-shot = Arrows seldom kill many, but they can unform a unit before your attack (§H6).
sengoku-hint-join = For better odds, choose { $helper } and then the same enemy, and press “Attack together”.
sengoku-hint-together = Both units will strike as one. Press “Attack together”, or pick a separate attack below.
sengoku-hint-lead = The lead unit exchanges losses and takes the cell. The others add to its result (§L8).
sengoku-hint-enemy = Enemy units hide nothing but their orders. Look for one that is tired, unformed or facing away.
sengoku-hint-zone = A unit in the enemy's zone scores the number on that line when the battle ends (§F3).
sengoku-hint-stack = Your first order is played along with the enemy's first, and so on. Put the urgent ones on top (§O2).
sengoku-hint-idle = A unit with no order still shoots, turns to the enemy and strikes at an open flank (§I1).
sengoku-hint-fatigue = Fights, gallops and climbs tire a unit, and the fresher side has an advantage (§T1).
sengoku-hint-last = The last turn: only where units stand at its end counts. Get into the enemy's zone, and drive them out of yours.

## Buying an army

sengoku-budget = Budget
sengoku-levy-hint = Choose your army. The enemy chooses at the same time, in secret.
sengoku-levy-waiting = The players are choosing their armies.
sengoku-levy-offer = { $figures } figures, { $about }
sengoku-levy-price = Costs { $price }
sengoku-levy-spent = { $spent } of { $budget }
sengoku-levy-shields = Shields take { $price } of the budget.
sengoku-levy-balanced = A balanced army
sengoku-levy-send = Confirm
