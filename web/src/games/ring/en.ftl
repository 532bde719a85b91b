ring-calculator-check = The odds of a check
ring-calculator-check-about = A Feat die and Success dice against a target number.
ring-dice = Success dice
ring-tn = Target number
ring-favoured = Favoured
ring-ill_favoured = Ill-favoured
ring-weary = Weary
ring-miserable = Miserable
ring-success = Success
ring-success-icons = A success with so many icons

## Units

ring-number = #{ $id }
ring-d = { $dice }d
ring-hope = { $side ->
        [light] Hope
       *[dark] Hate
    }
ring-pool = Pool
ring-rallied = Rallied
ring-left = after these orders
ring-stat-endurance = Endurance
ring-stat-weary_at = Weary at
ring-stat-might = Might
ring-stat-tn = TN
ring-stat-parry = Parry
ring-stat-armour = Armour
ring-stat-tasks = Tasks
ring-weapon = { $rating }d, Damage { $damage }, Injury { $injury }
ring-weapon-ranged = (ranged) { ring-weapon }
ring-leader = Leader: { $leader }. Battle { $battle }d, TN { $tn }, { ring-hope } { $hope }.
ring-roster-of = { $army }: { $pick } of { $of } will fight
ring-roster-enemy = The enemy's roster. { ring-roster-of }
ring-health = Endurance { $left } of { $of }, Wounds { $wounds } of { $might }.
ring-engaged = Engaged with { $foes }.
ring-features = The field: { $features }.
ring-card = The unit's card

## Deciding

ring-garbled = Mend or clear the text to use these controls.
ring-seal-muster = To battle
ring-seal-volley = Loose the volley
ring-seal-stances = Take these stances
ring-seal-actions = Give the orders
ring-seal-closing = Make the check
ring-picked = Picked { $picked } of { $of }
ring-mustered = The host is picked, and ready for battle.
ring-opening = The opening Battle check
ring-opening-about = Each advantage adds { $advantage_dice }d (§N2), unless the enemy brings it too (§N3). A success gives your units extra dice for the fight (§N4).
ring-no-advantages = No advantages yet: look for green lines on the cards.
ring-advantage = { $name } ({ $bearers })
ring-advantage-maybe = { ring-advantage }: depends on the enemy's pick
ring-spend = Spend { ring-hope }
ring-save = Keep { ring-hope }
ring-mean-degree = mean degree { $degree }
ring-last-hope = This spends your last point, and the army will be Miserable (§Z10).
ring-closing = The closing Battle check
ring-closing-about = Both Leaders roll, and the higher degree wins the battle (§Q3).
ring-degrees-own = Your degree
ring-degrees-enemy = The enemy's, with no point spent

## Stances

ring-stance-forward = Forward
ring-stance-open = Open
ring-stance-defensive = Defensive
ring-stance-rearward = Rearward
ring-stance-short-forward = Forward
ring-stance-short-open = Open
ring-stance-short-defensive = Defensive
ring-stance-short-rearward = Rearward
ring-stance-about-forward = Acts first. Its attacks gain { $forward_attack }d, and melee attacks on it gain { $forward_exposure }d. May intimidate.
ring-stance-about-open = Fights with no dice gained or lost. May rally the army.
ring-stance-about-defensive = Melee attacks on it lose { $defensive_cover }d; its own lose { $defensive_hindrance }d for each foe. May protect or leave.
ring-stance-about-rearward = Only shoots, and only shots reach it. May take aim or leave.
ring-stances-how = Choose a unit, then its stance. Tap an enemy for it to seek.
ring-stances-stale = The enemy is shown as it stood last round.
ring-unarmed = cannot attack here
ring-seeks = seeks { $foes }
ring-rank = choice { $rank }
ring-queue = Who picks a foe first (tap to move up):
ring-same = Same as last round
ring-all-open = Everyone Open
ring-unit-before = Previous unit
ring-unit-after = Next unit
ring-rearward = Rearward: { $taken } of { $room } allowed (§Z5)
ring-limit-odds = Enemy units: { $enemies }; there may be at most { $most_enemies }.
ring-limit-screen = Yours in melee: { $in_melee }; needed: { $screen } ({ $rearward_screen } for each Rearward unit).
ring-limit-met = Met
ring-limit-broken = Not met

## Orders

ring-opened = { $degree ->
        [0] Your Leader failed the opening check: no extra dice.
       *[other] Your Leader passed the opening check, and won { $degree }d for the fight.
    }
ring-orders-how = The best targets are set. Tap a unit to change its order or add dice.
ring-best-targets = Best targets for all
ring-verb-leave = leaves
ring-verb-wait = waits
ring-harm = mean damage { $damage } · Wound { $wound }
ring-harm-out = { ring-harm } · out { $out }
ring-about-intimidate = Enemies are Weary on their next attack.
ring-about-rally = Next round friends attack with +{ $rally_dice }d. One unit a round.
ring-about-protect = The next attack on that friend loses dice.
ring-about-prepare = Its next shot gains dice.
ring-about-break = On a success it leaves the field for good, dealing no damage.
ring-about-leave = It survives, but counts against you in the closing check.
ring-about-wait = It does nothing this round.
ring-from-pool = +{ $dice }d from the pool
ring-pool-less = Put a die back in the pool
ring-pool-more = Add a die from the pool
ring-icons = Each success icon ★ buys
ring-icons-heavy = Heavy blow
ring-icons-pierce = Pierce
ring-icons-fend = Fend off
ring-icons-about-heavy = +{ $heavy_blow } Damage
ring-icons-about-pierce = +{ $pierce } toward a piercing blow
ring-icons-about-fend = +{ $fend_off } Parry
ring-done = Done

## The turn player

ring-eye = the Eye
ring-rune = the Rune
ring-face-11-of-12 = Eye
ring-face-12-of-12 = Rune
ring-feat-die = Feat die: { $face }
ring-success-die = Success die: { $face }
ring-icon-die = { ring-success-die }, an icon
ring-die-void = { $name }, not counted
ring-step = Step
ring-step-back = Step back
ring-step-on = Step on
ring-play = Play
ring-pause = Pause
