campaign-about = You will be the referee. Each faction has armies that keep their losses and experience from battle to
    battle. The map, if you have one, stays your own.
campaign-start = Start
campaign-template = Save as a template
campaign-file = Start from a campaign file…
campaign-send-links = Send each player their faction's link, from “Links”.
campaign-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
campaign-advance = Move on to { $date }
campaign-advance-about = Every faction gets its income and pays its armies, and the wounded heal.
campaign-rest-about = The armies rest, and wounds heal.
campaign-advance-yes = Move on
campaign-new-note = Write in the chronicle
campaign-new-faction = Add a faction
campaign-new-calendar = Correct the calendar
campaign-calendar-about = Nobody is paid, and nobody heals.
campaign-field-time = Steps since the start
campaign-note-text = What happened
campaign-note-for = Who may read it
campaign-everyone = Everyone
campaign-name = Name
campaign-reason = Why
campaign-chronicle = Chronicle
campaign-whole-chronicle = From the beginning
campaign-details = Details

campaign-money = Treasury { $treasury }. Each step: income { $income }, upkeep { $upkeep }.
campaign-accounts = Correct money or points
campaign-set-points = Correct the points
campaign-field-treasury = Treasury
campaign-field-income = Income
campaign-field-points = Victory points
campaign-raise = Add an army
campaign-army-file = Choose an army file…

campaign-army-money = Price { $price }, upkeep { $upkeep }.
campaign-is-fighting = in a battle
campaign-is-unpaid = unpaid
campaign-is-stood-down = stood down
campaign-is-called-up = being called up
campaign-has-fallen = somebody has fallen
campaign-fallen = fell: the referee will say what became of them
campaign-strength = { $figures }{ $vacancies ->
        [0] {""}
       *[other] {" "}of { $full }
    }{ $wounded ->
        [0] {""}
       *[other] , and { $wounded } wounded
    }
campaign-open-member = Open { $name }
campaign-hire = Hire
campaign-offer = Troops
campaign-offer-price = A unit of { $figures } costs { $price }. The treasury has { $treasury }.
campaign-figures = How many
campaign-unit-name = Name, if you like
campaign-move = Move troops
campaign-move-to = Where to
campaign-new-army = A new army
campaign-more = More…
campaign-stand-down = Stand down: no upkeep, and no fighting
campaign-call-up = Call up
campaign-unite = Take in all of { $name }
campaign-reinforce = Add troops from a file
campaign-rewrite = Rewrite from a file
campaign-disband = Disband

campaign-history = History
campaign-order-replace = Replace losses
campaign-order-split = Split
campaign-order-merge = Merge
campaign-order-rename = Rename
campaign-order-dismiss = Dismiss
campaign-order-correct = Correct the ranks
campaign-order-fate = Say their fate
campaign-refit = Buy the lost gear, for { $price }
campaign-replace-price = All { $figures } cost { $price }.
campaign-merge-with = The unit that joins it
campaign-dismiss-about = They leave for good, and nothing is paid back.

campaign-prisoners = Prisoners
campaign-held = Of { $owner }, held by { $captor }.
campaign-demanded = { $count ->
        [0] Free to go.
       *[other] The ransom is { $sum }.
    }
campaign-demand = Name a ransom
campaign-let-go = Let go
campaign-undemand = Take the offer back
campaign-ransom = Bring home
campaign-strike-off = Strike off
campaign-sum = Ransom
campaign-joins = The army that they join

campaign-battles = Battles
campaign-battle-number = Battle { $number }
campaign-no-battles = None yet.
campaign-past = Earlier battles ({ $count })
campaign-new-challenge = Offer battle
campaign-new-battle = Start a battle
campaign-new-tabletop = Result from a tabletop
campaign-challenge = { $from } offers battle to { $to }
campaign-challenge-about = The battle starts when they accept. Until then they are not told with what army you come.
campaign-accept = Accept
campaign-decline = Refuse
campaign-withdraw = Withdraw
campaign-your-army = Your army
campaign-no-free-army = No army is free.
campaign-enemy = Against
campaign-field = Field
campaign-usual-field = The campaign's own
campaign-first-army = First army
campaign-second-army = Second army
campaign-led-by = Led by
campaign-its-player = Its faction's player
campaign-refereed = I referee it (otherwise a bot does)
campaign-by-hand = Enter the result
campaign-call-off = Call off
campaign-call-off-about = Its armies stay as they were before it.
campaign-settle = It is over: take its result
campaign-losses = Losses of { $army }
campaign-enter = Enter the result
