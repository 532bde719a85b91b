## Faults

lab-no-such-setting = the scenario has no place for “{ $path }”
lab-path-hint = A setting is keys joined by dots, such as west.units.2.figures. “gunbai lab settings” lists them.
lab-needs-values = “{ $path }” is no setting that the lab knows; if the scenario can take it, name the values to try
lab-values-form = “{ $text }” is neither a value nor a range
lab-values-hint = Write a list such as 2,4,8 or a range such as 1..5, or 0..20:5 with a step.
lab-too-many-values = there are more than { $most } values
lab-change-refused = the value { $value } will not do: { $cause }
lab-no-handicap = no handicap was found, so there is no changed scenario to save

## Settings

lab-as-is = { $text }
lab-parameter-of = { $owner }: { $parameter }
lab-parameter-in-rule = §{ $rule } { $parameter }
lab-group-battle = The battle
lab-group-sides = The sides
lab-group-tables = Tables of the rules
lab-group-options = Other readings of the rules
lab-group-numbers = Numbers of the rules
lab-group-file = Other numbers in the file
lab-word-true = yes
lab-word-false = no
lab-parameter =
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
    .count = how many
    .figures = figures
    .skill = skill
    .equipment = equipment
    .morale = morale
    .discipline = discipline
    .fatigue = fatigue
    .home_columns = columns to deploy in
    .commander = is the commander
    .adviser = is an adviser
    .deputy = is a deputy
    .standard_bearer = is a standard-bearer
    .player = is a player
    .penalty = penalty as a deputy
    .war = Art of War
    .calm = Calm
    .passion = Passion
    .management = Management
    .charisma = Charisma
    .men = men
    .cr = CR
    .level = level
    .bab = BAB
    .hp = hit points
    .endurance = Endurance
    .weary_at = Weary at
    .might = Might
    .tn = TN
    .parry = Parry
    .armour = Armour
    .tasks = tasks
    .rating = rating
    .damage = Damage
    .injury = Injury
    .hints = teaching hints
    .secret_lists = secret army lists
    .coast = a battle on a coast
    .referee = a referee plays the heroes' fights
    .general = is the general
    .steps = successes needed
    .pick = units to pick
    .advantage = is an advantage
    .wounds = Wounds
    .acr = ACR
    .price = price
    .perception = Perception
    .stealth = Stealth
    .inspire = inspiring the troops
    .pursuit = finding a way round
    .ranks = ranks in Strategy
    .int_modifier = Intelligence modifier
    .born_strategist = Born Strategist
    .foot_soldier = Foot Soldier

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
lab-bot-name =
    .random = random
    .script = sensible
    .general-easy = easy general
    .general = general
    .general-hard = hard general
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

lab-sweep-of = The share of battles that each side wins at each value, with its 95% interval.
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
