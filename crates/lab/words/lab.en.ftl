## Faults

lab-no-such-setting = the scenario has no place for “{ $path }”
lab-path-hint = A setting is keys joined by dots, such as west.units.2.figures. “gunbai lab settings” lists them.
lab-needs-values = “{ $path }” is no setting that the lab knows; if the scenario can take it, name the values to try
lab-values-form = “{ $text }” is neither a value nor a range
lab-values-hint = Write a list such as 2,4,8 or a range such as 1..5, or 0..20:5 with a step.
lab-too-many-values = there are more than { $most } values
lab-change-refused = with { $change }: { $cause }
lab-no-handicap = no handicap was found, so there is no changed scenario to save

## Settings

lab-as-is = { $text }
lab-knob-of = { $owner }: { $knob }
lab-knob-in-rule = §{ $rule } { $knob }
lab-group-battle = The battle
lab-group-sides = The sides
lab-group-tables = Tables of the rules
lab-group-options = Other readings of the rules
lab-group-numbers = Numbers of the rules
lab-group-file = Other numbers in the file
lab-knob =
    .turns = Turns
    .season = Season
    .weather = Weather
    .rounds = Rounds
    .points = starting points
    .shields = units with shields
    .hidden = hidden units
    .strategy = the general's Strategy bonus
    .fortification = fortification
    .position_to_win = Position needed to win
    .loyalty = loyalty
    .battle = Battle
    .heart = Heart
    .hope = Hope
    .hate = Hate

## Any report

lab-played = Battles played: { $battles }. Bots: { $first } against { $second }{ $swap ->
        [yes] , changing sides every other battle
       *[no] {""}
    }. Seed: { $seed }.
lab-stopped = Stopped early: these are the results so far.
lab-all-drawn = Every battle was drawn.
lab-balanced = Neither side is measurably ahead. { $side }: { $share } of the battles that had a winner (95% interval { $interval }).
lab-favoured = Ahead: { $side }, with { $share } of the battles that had a winner (95% interval { $interval }).
lab-draws = Draws
lab-battles = Battles

## A study

lab-wins = Who wins
lab-winner = Winner
lab-bot = Bot { $number } ({ $bot })
lab-share = Share
lab-interval = 95% interval
lab-ending = How it ended
lab-means = Turns in an average battle: { $turns }. Fights: { $fights }.
lab-side = Side
lab-mean = Mean
lab-median = Median
lab-usual = 9 in 10
lab-extremes = All
lab-no-fighting = Nobody fought.
lab-rules = Which rules fired
lab-rules-about = Of the { $traced } rules that can be counted, { $fired } fired. A rule fires when an event of the battle shows it at work.
lab-rules-never = Never fired, with these bots and armies: { $rules }.
lab-rules-untraced = These leave no trace in events, so they cannot be counted: { $rules }.
lab-rules-rarest = The rarest are below, and --rules lists all.
lab-rule = Rule
lab-rule-battles = In battles
lab-rule-events = Times a battle

## Sweeps and handicaps

lab-sweep-of = The share of battles that each side wins for each value of { $path }, with its 95% interval.
lab-sweep-from = { lab-sweep-of } The scenario has { $current }.
lab-value = Value
lab-handicap = Steps of handicap
lab-unchanged = no change
lab-already-even = The scenario needs no handicap: this many battles cannot tell it from even.
lab-even-with = The scenario is even with { $change }.
lab-even-range = This many battles cannot tell from even anything between { $from } and { $to }. More battles narrow that down.
lab-nearest = No value makes it even: the lead changes hands in one step. The nearest is { $change }.
lab-unreachable = No handicap was found. The same side is ahead at every value tried: { $side }. Try another setting.
lab-write = What to write in the file
lab-write-line = Line { $line } should read:
lab-write-under = Line { $line }, under { $heading }, should read:

## Sengoku

lab-sengoku-scores = Points at the end
lab-sengoku-losses = Figures lost
lab-sengoku-heat = Where figures fall
    .about = Figures killed in each cell by melee and shooting, in an average battle.
lab-sengoku-handicap = Each step is one starting point (§F4): first taken from the side that is ahead, then given to the other.
lab-sengoku-ending =
    .points = On points
    .no-units = No units left
    .concession = Concession
    .retreat = General retreat
lab-sengoku-units = What each type achieved
    .about = For one unit in one battle. The bars are kills in melee and by shooting for every ten figures brought. Losses
        include those in flight.
    .dealt_per_10_figures = Kills per 10
    .fielded = Units
    .dealt = Killed
    .suffered = Lost
    .broken = Broken
    .survived = Survived

## D20

lab-d20-scores = Position at the end
lab-d20-losses = Losses, %
lab-d20-heat = Strategy against strategy
    .about = Rounds of each pairing in an average battle. Rows: { $first }. Columns: { $second }.
lab-d20-handicap = Each step adds 1 to the Strategy bonus (§B3) of the general who is behind, or to the fortification of a
    side with no general.
lab-d20-ending =
    .losses = By losses
    .rout = Rout
    .objective = The task was done
    .position = By Position
    .escape = Escape
    .terms = Terms
    .nightfall = Nightfall
lab-d20-strategies = What each strategy achieved
    .about = For one round in which it was chosen. The bars are the share of Strategy rolls won.
    .won = Won
    .fielded = Times a battle
    .dealt = Dealt, %
    .suffered = Lost, %
lab-d20-units = What each unit is worth
    .about = Units fight as one army and share its losses, so they differ in what they add for their price. The bars are ACR
        for 1,000 gold.
    .acr_per_1000_gold = ACR per 1,000
    .acr = ACR
    .men = Men
    .suffered = Lost
lab-d20-characters = What each character achieved
    .about = In one battle. The bars are valour earned on the table of §B2.
    .valour = Valour
    .deeds = Deeds done
    .suffered = Damage taken
    .survived = Still standing

## Ring

lab-ring-scores = Degree of the closing check
lab-ring-losses = Units out or fled
lab-ring-heat = Stance against stance
    .about = Endurance taken in an average battle. Rows: the attacker's stance. Columns: the target's.
lab-ring-volley = volley
lab-ring-handicap = Each step is one point of a Leader (§N1): first more Heart for the one who is behind, then less for the
    other, then more Battle.
lab-ring-ending =
    .held-field = Alone on the field
    .narrow = A narrow victory
    .clear = A clear victory
    .crushing = A crushing victory
    .stalemate = Stalemate
lab-ring-units = What each unit achieved
    .about = In one battle for which it was picked. The bars are the Endurance that it took from the enemy.
    .dealt = Dealt
    .fielded = Picked
    .suffered = Suffered
    .broken = Put out
    .survived = Held on
