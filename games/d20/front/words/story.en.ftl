## Armies

army-totals = ACR { $acr }. Price { $price } gp. Upkeep { $upkeep } gp for each week of activity.
for-mounts = { $price } for mounts
overridden = { $sum }; given instead as { $given } (§A4)
serves-as = Class of troops: { $arms } (§B5)
part-comparison = The balance of forces
side-bonus = { $side }: { $bonus } to the Strategy roll
why-size = size: ACR { $own } against { $enemy }, or { $ratio } to 1
why-inland = { $arm }: it counts only on a coast
why-token = { $arm }: ACR { $own } is too little to count
why-not-superior = { $arm }: ACR { $own } against { $enemy } is no superiority
why-superior = { $superiority }: ACR { $own } against { $enemy }; { $opposing } in all can oppose them
why-unopposed = { $superiority }: ACR { $own }, with little or nothing to oppose them (ACR { $opposing })
introduce = { $name }, { $role }: level { $level }, { $hp } hp, battle roll { $bonus }
muster-goal = Wins at Position { $goal }. Loyalty { $loyalty }, against DC { $dc }.
muster-task = Special task: { $task }. Successes needed: { $steps }, against CR { $cr }.

## A round

part-plans = Plans
part-heroes = In the thick of it
part-deeds = Opportunities
part-clash = The generals' roll
part-standing = How things stand
planned = { $who } { $how ->
        [kept] { AGREE($many, "keeps", "keep") } to the plan
        [changed] secretly { AGREE($many, "changes", "change") } the plan
       *[first] secretly { AGREE($many, "settles", "settle") } on a plan
    }: { $strategy }
revealed = { $who } { AGREE($many, "is", "are") } slow to prepare, and the enemy sees what is coming: { $strategy }
asks-parley = { $who } { AGREE($many, "sends", "send") } out a herald to ask for talks
parley-answered = { $who } { $accepted ->
        [yes] { AGREE($many, "agrees", "agree") } to talk, and the fighting stops
       *[no] will not talk
    }
thick-hurt = { $name } { $first ->
        [yes] takes { $damage } damage { thick-place } ({ $hp } hp left)
       *[no] { $damage } { thick-place } ({ $hp } left)
    }
thick-place = { $place ->
        [vanguard] in the vanguard
        [front] at the front
       *[rear] in the rear
    }
thick-unhurt = { $who } { AGREE($many, "comes", "come") } through { PICK($variant, "unhurt", "without a scratch") }
thick-valour = { $who } { AGREE($many, "wins", "win") } the most valour: { $valour }{ AGREE($many, "", " each") }
fought = { $name }, { $place }: { $dice } → { $damage ->
        [0] unhurt
       *[other] { $hp } hp left
    }, { $valour ->
        [0] no valour
       *[other] valour +{ $valour }
    }
passed = { $name } { PICK($variant, "takes no opportunity", "keeps to the ranks") }
favoured = the referee gives { $who } { $value } to the next Strategy roll
loyalty-tested = { $who } { $held ->
        [yes] { AGREE($many, "passes", "pass") } a test of Loyalty, and the ranks hold
       *[no] { AGREE($many, "fails", "fail") } a test of Loyalty, and the ranks break
    }
takes-command = { $name } takes command ({ $side })
leaderless = { $who } { AGREE($many, "has", "have") } nobody left to command, and Strategy is rolled with no skill
promotion-roll = { $who } may raise troops of up to { $allowance } ACR by a level
boon = { $who } { AGREE($many, "gets", "get") } { $value } to Strategy { $lasting ->
        [yes] to the battle's end
       *[no] this round
    }
lasting = { $side }: { $value } to Strategy to the battle's end ({ $deeds }).
deed-luck = { $passed ->
        [yes] that is rare luck: the chance was only { $chance }
       *[no] that is rotten luck: the risk was only { $chance }
    }
does = { $who } { $deed }
both-sides = both sides
move-all-out-attack = { AGREE($many, "throws", "throw") } everything into the attack
move-attack = { AGREE($many, "attacks", "attack") }
move-deliberate-attack = { AGREE($many, "mounts", "mount") } a deliberate attack
move-indirect-attack = { AGREE($many, "tries", "try") } an indirect attack
move-all-out-defence = { AGREE($many, "digs", "dig") } in for an all-out defence
move-defence = { AGREE($many, "stands", "stand") } on the defensive
move-deliberate-defence = { AGREE($many, "mounts", "mount") } a deliberate defence
move-mobile-defence = { AGREE($many, "fights", "fight") } a mobile defence
move-parley = { AGREE($many, "asks", "ask") } for talks
move-raid = { AGREE($many, "launches", "launch") } a raid
move-skirmish = { AGREE($many, "skirmishes", "skirmish") }
move-retreat = { AGREE($many, "tries", "try") } to retreat
move-full-retreat = { AGREE($many, "sounds", "sound") } a full retreat
round-plans = { $first }, while { $second }
both-defend = neither side comes on, so it turns into a skirmish (§S14)
general-rolls = { $side }, { $strategy }: { $terms } = { $total }
round-roll = { $lead ->
        [0] the generals' rolls are level, at { $own }
       *[other] { PICK($variant, "the generals' roll goes to", "the better generalship is shown by") } { $who }, { $own } to { $other }
    }
round-luck = it took luck: the chance of winning that roll was only { $chance }
round-losses = { $gap ->
        [0] { $count ->
            [0] there are no losses
           *[other] each side loses { $count }% of its men
        }
       *[other] { $who } { AGREE($many, "loses", "lose") } { $count }% of { AGREE($many, "its", "their") } men, and { $other } { $fewer ->
            [0] none
           *[other] { $fewer }%
        }
    }
round-shift = Position moves by { $shift } toward { $who }
round-no-shift = Position does not move
work-rules = { $count ->
        [1] Rule
       *[other] Rules
    } { $rules }
resumed = The talks come to nothing. The round starts afresh.
damage-dice = damage { $dice }
guarded = { $ward } is safe behind a guard: { $guard }.
fell = { $name } falls, and is out of the battle.
hp-set = The referee's entry: { $name } now has { $hp } hp.
offered = The referee puts an opportunity before { $name }: { $offer }.
asked-again = { $name } must choose again: things have changed since the choice was made.
valour-spent = { $name } spends { $valour } valour.
fight-begun = { $name } goes into a fight: { $fight }, against CR { $cr }.
fought-at-table = Played at the table; the referee entered the outcome.
hardship-changed = { $side }: { $suffers ->
        [yes] a penalty from now on for { $hardship }.
       *[no] no more penalty for { $hardship }.
    }
against-dc = { $check }, against DC { $dc }
against-roll = { $check }, against { $other }
trial = { $passed ->
        [yes] ✓
       *[no] ✗
    } { $roll }: { $contest }
no-escape = The retreat is cut off.
step-table = { $value } by the table
step-at-least = at least { $value }
step-at-most = at most { $value }
sum-losses = { $side }, losses: { $steps } → { $gives }%
sum-position = { $side }, Position gained: { $steps } → { $gives }
position-held = { $side }: Position { $held }, with { $goal } needed to win
position-level = Neither side has the better Position

## Deeds

a-comrade = a wounded soldier
deed-refused = { $name } refuses: { $offer }.
deed-special-task = { $name } { $verdict ->
        [success] makes headway with
       *[failure] fails at
    } the special task: { $task }.
deed-guard = { $name } stands guard over { $target } to the battle's end.
deed-hold-the-line = { $name } { $verdict ->
        [success] holds the line.
       *[failure] cannot hold the line, and the enemy gets at the rear.
    }
deed-inspire = { $name } { $verdict ->
        [success] puts heart into the weary troops.
       *[failure] fails to rouse the weary troops.
    }
deed-fearsome-foe = { $name } { $verdict ->
        [success] brings down a fearsome foe, and the ranks rally.
       *[failure] is beaten by a fearsome foe, and a gap opens.
    }
deed-scout = { $name } { $verdict ->
        [success] scouts the enemy's camp unseen, which will tell next round.
       *[failure] is spotted while scouting, and learns nothing.
    }
deed-counter-intelligence = { $name } { $verdict ->
        [success] hunts down the enemy's spies.
       *[failure] searches for spies in vain.
    }
deed-rescue = { $name } { $other ->
        [yes] saves { $target } with a spell.
       *[no] stabilises { $target }.
    }
deed-take-prisoner = { $name } takes a wounded enemy prisoner.
deed-advice = { $name } { $verdict ->
        [success] gives the general sound advice.
       *[failure] has no useful advice to give.
    }
deed-strike-artillery = { $name } { $verdict ->
        [success] { $guns ->
            [yes] silences the enemy's artillery for the round.
           *[no] cuts into the enemy's shooters.
        }
       *[failure] is driven off from the enemy's { $guns ->
            [yes] artillery.
           *[no] shooters.
        }
    }
deed-pursuit = { $name } { $verdict ->
        [success] runs a notable foe to ground.
       *[failure] loses the quarry in the press.
    }
deed-full-ahead = { $name } { $verdict ->
        [success] cuts a way through the defenders.
       *[failure] is halted and surrounded.
    }
deed-breakthrough = { $name } leads the breakthrough { $verdict ->
        [triumph] and routs all in the way.
        [success] and holds until help comes.
       *[failure] and is thrown back.
    }
deed-duel = { $name } { $verdict ->
        [triumph] wins a duel: { $target } is killed or taken.
        [success] wins a duel: { $target } flees, wounded.
        [evaded] gives a challenge, but { $target } will not fight.
       *[failure] loses a duel to { $target }.
    }
deed-hunt-general = { $name } goes for the enemy's general{ $verdict ->
        [triumph] , and { $target } is killed or taken.
        [success] , and { $target } flees, wounded.
       *[failure] , but { $target } and the bodyguard prevail.
    }
no-further-gain = The side has already gained from such a deed this round.
supersedes = It takes the place of the smaller gain made by { $name }.
task-step = Successes: { $done } of { $of }.
spies-exposed = Spies exposed: { $spies }.
carrying = The way back takes next round, which counts as Guard.
falls-back = Next round must be spent { $place ->
        [rear] in the rear.
       *[other] no further forward than the front.
    }
duel-next-round = A Duel follows next round.

## The end

won-losses = Victory: { $winner }. The enemy's army is no more.
won-rout = Victory: { $winner }. The enemy flees the field.
won-objective = Victory: { $winner }. The objective is achieved.
won-position = Victory: { $winner }. The decisive Position is taken.
won-escape = Victory: { $winner }. The enemy withdraws and leaves the field.
won-terms = Victory on agreed terms: { $winner }.
drawn-losses = A draw: the two armies have destroyed each other.
drawn-rout = A draw: both armies flee the field.
drawn-escape = A draw: both armies withdraw without a fight.
drawn-terms = A draw: the sides part on agreed terms.
drawn-nightfall = A draw: the last round has ended with neither side beaten.
promoted = { $unit }: { $men } { $men ->
        [one] man rises
       *[other] men rise
    } to CR { $cr }.
part-toll = { $side }: the toll (§E3)
part-feats = The heroes' deeds
feats = { $name }, valour { $valour }: { $feats }.

## What to decide

task-strategy = Pick a strategy, in secret.
task-place = Pick vanguard, front or rear for { $heroes }.
task-replan = The enemy's strategy is slow, and you see it coming: { $strategy }. Name a new strategy, or “keep”
    yours.
task-parley = The enemy asks for talks. Answer “accept” or “refuse”{ $replan ->
        [yes] , or refuse by naming a new strategy.
       *[no] .
    }
task-talks = The sides are talking. Enter “resume”, “terms: draw” or the winner, as in “terms: { $side } wins”{ $refereed ->
        [yes] .
       *[no] . Terms stand only if both generals name the same.
    }
task-deeds = Pick an opportunity for { $heroes }, or “pass”.
task-fights = Play the heroes' fights at the table and enter each outcome, with any damage. “quick” leaves the rest to
    the dice.
task-promotion = Promote troops of up to { $allowance } ACR in all, a unit to a line, or “nobody”.
hero-heading = { $name }: { $hp } hp, valour { $valour }
own-bonus = Before strategies, your roll is at { $own } and the enemy's at { $enemy }.
own-plan = Your plan so far: { $strategy }.
offer-waits = An opportunity is put before you: { $offer }. “accept” it or “refuse”{ $refusal ->
        [0] , at no cost.
       *[other] , at { $cost } to your side's roll.
    }
may-name = You may name: { $names }
fight-waits = { $name }, { $hp } hp: { $fight }, against CR { $cr }
preview-read = The decision is read as:
preview-place = { $name }, { $place }: on average { $damage } damage and { $valour } valour.
preview-strategy = The odds of { $strategy } ({ $gist }), with the deeds done so far:

## Odds

odds-title = { $first } against { $second }
odds-round = The first side wins the round: { $wins }. A tie: { $ties }. It loses: { $loses }.
odds-escape = The retreat succeeds: { $chance }.
odds-losses = { $side }: losses, { $mean }% on average
odds-position = { $side }: Position, { $mean } on average
matrix-title = { $side }: the odds of round { $round }
matrix-preface = A row is this side's strategy, and a column the enemy's. Deeds still to come and changes of plan are
    not counted, and a parley counts as refused.
matrix-bonus = Own bonus less the enemy's
matrix-wins = Chance to win the round, %
matrix-losses = Mean losses, %: own / enemy
matrix-position = Mean change of Position
matrix-ends = Chance that the battle ends this round, %: won / lost

## The picture

picture-losses = Losses by round, %
picture-bonuses = { $rolled ->
        [yes] The Strategy roll
       *[no] Bonuses to the Strategy roll
    }
picture-people = Heroes and generals
picture-valour = valour { $valour }
