## The referee's rulings

ruling-heading = The referee's rulings
ruling-heading-since = The referee's rulings since
ruling-reason = Reason: “{ $reason }”.
ruling-undone = A rewind later took this back.
ruling-told-everyone = Everyone is told of this, with its reason.
ruling-told-only = Told of this: only { $seats }.
ruling-told-nobody = No player is told of this until the battle ends.
ruling-returned = You had sealed this. Send it again, or change it first:
ruling-no-reason = give a reason: it is kept in the record and shown to the players concerned
ruling-long-reason = a reason may have at most { $most } characters
ruling-too-many = a battle may have at most { $most } overrides and rewinds
ruling-final = Its seed and every secret are out, so it can be neither changed nor rewound.
proxy-made = The referee acted for { $seat }.

override-made = The referee made a change.
override-name = { $name }
override-yes = yes
override-no = no
override-appeared = Now in sight: { $name }.
override-vanished = Now out of sight: { $name }.
override-withdrew = The sealed decision of { $seats } no longer fits, and is withdrawn.
override-shows = The others are not told why, but they see that the battle waits again for { $seats }.
override-no-subject = there is nothing called “{ $subject }” to change
override-no-field = { $subject } has no field “{ $field }” now
override-twice = the field “{ $field }” is given twice
override-bad-value = “{ $value }” will not do for “{ $field }”
override-want-number = Expected a whole number from { $least } to { $most }.
override-no-change = this would change nothing
override-not-kept = “{ $field }” cannot have that value as things stand: the rules would at once change it back
override-dice-awaited = nothing can be changed while dice are awaited from the table
override-dice-awaited-hint = Enter them for that seat first, or rewind.

rewind-made = The referee took the battle back to an earlier decision ({ $turn }).
rewind-played = What was played after it is void; its dice stay in the record and are shown when the battle ends.
rewind-rolled = Private rolls were taken back from { $seats }; the same decision gets the same dice again, unless they
    are thrown at the table.
rewind-point-override = Override: { $reason }
rewind-no-point = there is no point { $point } to go back to
rewind-already = The battle already stands there, so nothing has changed.

verify-override = an override of turn { $turn } does not give the state that was stored, or was not told to all who could see it (line { $line })
verify-rewind = a rewind in turn { $turn } is impossible, or was not told to all who had to know (line { $line })

## Checking the dice

audit-sound = The dice are as promised.
audit-derived = Rolls derived again from the seed, every one the same as in the battle: { $rolls }.
audit-entered = Rolls thrown at a table and entered, which are taken on trust: { $rolls }.
audit-undone = Rolls that a rewind took back: { $rolls }.
audit-promise = The promise
audit-promise-about = Every die comes from a secret number, the seed, that was drawn before the battle. This is its
    fingerprint (hash), which has been public from the start. No other seed has the same one.
audit-not-yet = Keep a copy. When the battle ends, the seed is shown here with every roll and each side's luck.
audit-seed = The seed, which was secret until the end:
audit-luck = Luck: { $side }
audit-no-dice = This side threw no dice.
audit-fortune = { $fortune ->
        [very-bad] Very unlucky.
        [bad] Somewhat unlucky.
        [good] Somewhat lucky.
        [very-good] Very lucky.
       *[even] Ordinary luck.
    } Dice thrown: { $dice }. They fell better than fair dice do in about { $share } of 100 battles.
audit-luck-about = A plus under “Luck” is always in that side's favour, also where a low roll is the good one. Every die
    counts alike, however much hung on it. Rolls that were taken back, and the referee's own, are left out.
audit-column-roll = Roll
audit-column-dice = Dice
audit-column-sum = Sum
audit-column-expected = Expected
audit-column-luck = Luck
audit-how = How to check it yourself
audit-how-seed = Compare the hash above with the one you were shown at the start. It is the BLAKE3 hash of the seed's 32
    bytes, so this command must print it too:
audit-how-rolls = Then ask for the battle file and run “gunbai verify” on your own computer. It derives every roll again
    and replays every turn. To write a check of your own, follow the recipe in Gunbai's docs/dice.md, with the keys and
    the numbers of the rolls given below.
audit-rolls = Every roll
audit-step = { $step }: { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    }{ $undone ->
        [yes] , taken back by a rewind
       *[no] {""}
    }.
audit-step-key = Step “{ $name }”, key { $key }
