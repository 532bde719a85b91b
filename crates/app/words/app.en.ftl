## Requests

app-no-route = there is nothing at this address
app-malformed = the request is malformed ({ $cause })
app-malformed-page = the address or the form is malformed: a value in it is missing, too large or of the wrong kind
app-broken = something went wrong in Gunbai, and nothing was changed
app-wrong-link = this link leads to no battle: it is incomplete, it has been replaced, or the battle was deleted
app-advice-is-referees = only the referee rules on advice
app-note-is-referees = only the referee writes notes in the reports
app-only-watching = this link is only for watching
app-forum-referee = only the referee may speak for the players
app-forum-bot = the seat “{ $seat }” is played by a bot
app-not-your-eyes = another seat's view stays secret until the battle ends
app-rulings-are-the-referees = only the referee may override, rewind or act for a seat
app-not-your-link = that link has already been replaced, or is not yours to replace
app-not-a-token = a new token must be 32 random hexadecimal digits in lower case
app-stale = the battle has moved on since this was written, so it was not accepted; look again before you resend it
app-wrong-host-key = starting a battle on this server takes the right host key
app-only-host = only the referee may do this or, with no referee, whoever started the battle
app-deadline-changed = the deadline has changed meanwhile; look at it again
app-not-confirmed = the battle is deleted only if you confirm it
app-import-knows-all = the file shows you every secret and every coming roll, so you can play on only against bots;
    with people, be the referee
app-lab-host-key = the lab on this server takes the right host key
app-lab-too-many = this could take { $battles } battles, and the server plays at most { $most } at a time; ask for fewer, or run “gunbai lab” on your own computer
app-lab-too-large = the server's lab takes scenarios of up to { $limit } KB; run “gunbai lab” on your own computer
app-lab-no-job = these results are no longer kept; run the battles again
app-lab-running = the battles are still being played
app-which-scenario = give either a scenario's id or its text
app-not-for-a-bot = the seat “{ $seat }” cannot be given to a bot: it is yours or the referee's
app-too-deep = the request has lists and objects nested more than { $most } deep
app-too-many-changes = this seat has used up the { $most } changes that it may make in one battle; it can now only do what the battle is waiting for
app-battle-too-large = the battle would take more than the { $limit } MB that a server keeps of one
app-battle-too-large-hint = Its file can be played on with the command line.

## A rematch

app-rematch-too-soon = a rematch can begin once this battle is over

## The coach

coach-not-yet = The coach goes over a battle only when it has ended.
coach-start = At the start
coach-percent = { $share }%
coach-chances = The chances, turn by turn
coach-column-luck = The dice helped
coach-verdict =
    { $cause ->
        [earned] The win was earned.
        [lucky] The win owes much to the dice.
        [dice] It was the dice that stood in the way of a win, not the orders.
        [orders] It was the orders that stood in the way of a win, not the dice.
        [both] Both the dice and the orders stood in the way of a win.
       *[neither] Neither the dice nor the orders were much to blame: the enemy played well, or stood better from the start.
    }
coach-luck =
    { $way ->
        [more] Summed over all turns, the dice raised the chances by { $points } percentage points.
        [less] Summed over all turns, the dice lowered the chances by { $points } percentage points.
       *[same] In all, the dice favoured nobody.
    }
coach-cost =
    { $way ->
        [more] The general bot’s orders would have given { $points } points more, adding up each turn’s gain.
        [less] The general bot’s orders would have done worse, by { $points } points.
       *[same] The general bot’s orders would have done no better.
    }
coach-no-mistakes = No one decision was clearly worse than the bot’s.
coach-made = { $when }. These orders left a chance of { $share }%:
coach-advised = The bot’s would have left { $share }%:
coach-about = The chances are a bot’s estimates, with a draw as half a win. The general knows only what the side knew at the time. Its orders and the real ones are each played many times against what the enemy really ordered.
