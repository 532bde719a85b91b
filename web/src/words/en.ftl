## Everywhere

site-sections = Sections
rules = Rules
lab = Lab
calculators = Calculators
theme-light = Light theme
theme-dark = Dark theme
close = Close
save = Save
cancel = Cancel
undo = Undo
bring-back = Bring back
copied = Copied
copy-failed = Could not copy
less = { $label }: less
more = { $label }: more
line = Line { $line }:
working = Working
details = Details
show-entry = Show event { $number }
picture = The picture of the turn
picture-enlarge = { $label }. Enlarge
rule-in-reference = Open in the rule reference
offline = The server cannot be reached. Nothing that you typed is lost.
part-not-loaded = A part of this page did not load.
reload = Reload
referee = Referee
onlookers = Onlookers
you = you
bot = bot

## A wrong address

leagues = Tournaments and campaigns
leagues-about = Many battles in one story: a table of players, or armies that carry their losses and experience on.
new-tournament = New tournament
new-campaign = New campaign
league-forget = Take off this list: { $title }
league-forgotten = Taken off the list. Its link still works.
missing-page = There is no such page
missing-page-about = Check the address, or start again from the front page.
missing-link = This link leads to no battle
missing-link-about = It may have been cut short when it was copied, replaced with a new one, or already used as an
    invitation; or the battle has been deleted. Ask whoever sent it for a new one.
to-front = To the front page

## The front page

front-title = A referee for mass battles
front-lead = Give your orders in secret. Gunbai throws the dice, plays the turn and shows why everything came out as it
    did. At the table, by post, or from a phone.
front-no-accounts = No sign-up. Each player gets a link.
play-bot = Play against a bot
play-bot-in = Play against a bot: { $title }
play-friends = Play with friends
blurb-sengoku = Samurai tactics on a square grid. Both sides write stacks of orders in secret, and they are played out
    together.
blurb-d20 = Mass combat for Pathfinder groups. Generals pick strategies while the heroes earn valour and tip the roll.
blurb-ring = Pick your host in secret, set each unit in a stance, and trust the Feat die.
your-battles = Your battles
shelf-left = { $length } left
personal-link = Personal link
person-page = Notifications and personal link
person-replaced = Your personal link was replaced on another device.
person-unkept = The server has not kept everything, and some of it is in this browser alone.
person-trouble = Some of your notifications are not getting through.
notify-me = Notify me
link-replaced = This link no longer works.
forget = Remove from the list
forgotten = The battle is off the list.
forget-about = The battle goes on, but its link leaves your list on every device. You can come back only if you have kept the link
    somewhere else.

## A new battle

new-battle = A new battle
scenario = Scenario
scenario-editor = Editor
scenario-make = Make a scenario
scenario-yours = Your own
scenario-missing = The scenario of this address is not here. Load its file, open it from the editor, or choose another.
scenario-file = Load a scenario file…
your-seat = Your seat
as-referee = You see everything and give each player a link. A turn is played as soon as everyone has decided.
forum-referee = Referee on a forum
as-forum-referee = The players never open Gunbai. You paste in their messages, play the turn and copy the posts, all on one screen.
player-on-forum = A person, on the forum
no-referee = Gunbai referees by itself. Nobody sees the other side's secrets until the battle ends.
player-person = A person, by link
player-script = A bot that plays sensibly
player-general-easy = A general: easy
player-general = A general: normal
player-general-hard = A general: hard
player-random = A bot that plays at random
host-key = Host key (ask whoever runs this server)
start-battle = Start the battle

## A battle from a file

import = Open a battle file…
import-what = One saved from a server, or begun on the command line.
import-too-large = The file is larger than the { $limit } MB allowed.
import-check = Check the file
import-checking = Checking every turn and every roll…
import-sound = The file is sound. The battle stands at: { $turn }.
import-sound-over = The file is sound. The battle is over, and can be read turn by turn.
import-about = You will be the referee, and each person gets a new link.
import-paused = The deadline is paused until you resume it.
import-start = Open the battle

## Links

links = Links
links-title = Links: { $title }
links-local = These links work only on this computer. For friends to join, start Gunbai with --host 0.0.0.0 and open
    it by this computer's address on the network.
link-of = Link: { $seat }
link-seat = Send it to this player alone. Whoever has it sees their secrets and decides for them.
link-invitation = Send this invitation to your friend. It works once: whoever accepts it takes the seat.
link-own = Keep it to yourself. Save it to come back from another device.
link-public = For anyone, even on a forum. It shows nobody's secrets until the battle ends.
copy-link = Copy the link
replace = Replace
replace-about = The old link stops working at once. Do this if it has reached the wrong hands; the battle itself is not
    touched.
replace-confirm = Replace the link
to-battle = To the battle
invitation = You are invited to a battle. Your seat: { $seat }.
invitation-accept = Take the seat
table-together = Everyone plays on this device, in turn
table-seat = Play on this device
player-here = A person, on this device
curtain-for = Pass the device to: { $seat }
curtain-lift = I am: { $seat }
curtain-about = The others must look away: the next screen shows this seat's secrets.
curtain-draw = Pass
invitation-once = The invitation works once. Afterwards you get a link of your own, which nobody else knows.

## A battle

battle-sections = The battle
menu = Menu
panel-raise = More room for the panel
tab-present = Now
tab-ending = Result
tab-chronicle = Chronicle
tab-sandbox = Sandbox
tab-forum = Forum
your-move = Your move
waiting-for = Waiting for { $seats }
won = Victory: { $seat }
drawn = A draw
ending-won = Victory!
ending-lost = Defeat
rematch = Rematch
rematch-swapped = Rematch, sides swapped
ending-coach = Review
ending-dice = Dice
ending-save = Save
ending-chart = The chart of the score
you-are = You: { $seat }
you-watch = You are watching
onlooker-about = You are watching. This page keeps itself up to date, and the Chronicle has the turns played so far.
you-are-invited = You are invited
practice = practice
connection-lost = The connection is lost.
trying-again = Trying again; your draft is safe.
to-your-move = To your move
to-present = To the battle
to-ending = To the result
at-the-table = At the table
thinking = deciding
awaiting-dice = The decisions stand, and the turn is being played. It waits for dice from the table: { $seats }.
so-far = This turn so far

## The referee's desk

referee-desk = Referee's desk

# Playing a turn
tool-forum = Refereeing for a forum
tool-forum-about = Paste the players' messages, play the turn, and copy the posts.
tool-note = Referee's note
tool-note-about = Add a paragraph of your own to a turn's report, for everyone or one seat.
note-turn = For which turn
note-reader = Who reads it
note-everyone = Everyone
note-only = Only { $seat }
note-text = Text; each line is a paragraph
note-lapses = Like every secret, it is open to all once the battle is over.
note-save = Put it in the report
note-remove = Remove
note-saved = The note is in the report.
tool-dice = Your own dice
tool-dice-about = Throw some or all of your rolls at the table, and type them in.

# Keeping the battle moving
tool-notify = Notifications
tool-notify-about = Be told when it is your move, or play in a messenger.
tool-broadcast = Public channel
tool-broadcast-about = Post each turn to a group, and see who gets notifications.
tool-deadline = Deadlines
tool-deadline-about = Set, pause or extend the time for a decision, and choose what a late side gets.

# Putting things right

tool-override = Override
tool-override-about = Change a unit, a character or a total.
tool-act = Act for a seat
tool-act-about = Submit a decision or enter dice in a player's place.
tool-rewind = Rewind
tool-rewind-about = Go back to an earlier decision.
tool-coach = Review the battle
tool-coach-about = The chances turn by turn, and the decisions that cost most.
tool-audit = Check the dice
tool-audit-about = See that the dice are fair, and after the battle who had the luck.
rulings-earlier = Earlier rulings: { $count }
rulings-restore = Put my decision back in the box

# Afterwards
tool-export = Save the battle
tool-export-about = As an illustrated chronicle, or as a file.
tool-delete = Delete the battle
tool-delete-about = For everyone, and for good.

## A decision

your-decision = Your decision
as-text = Text
out-of-turn = Declare something out of turn
how-to-write = How to write it
example = An example
decision-text = The decision as text
decision-placeholder = Type or paste your decision
preview = How it is read
submit = Submit
submit-again = Replace the decision
suggest = Suggest
advice = Advice
advice-thinking = The adviser is thinking…
advice-by-none = Advice has been forbidden.
advice-by-script = Simple advice, by rules of thumb. It uses only what you can see.
advice-by-general = The general's advice. It uses only what you can see.
advice-take = Take into the draft
advice-roll = Make this roll
advice-otherwise = Or give orders without it
adviser = Advice for players
adviser-none = None
adviser-script = Simple
adviser-general = The general's
adviser-none-about = Nobody may ask for advice.
adviser-script-about = Any player may ask for simple advice, by rules of thumb.
adviser-general-about = Any player may ask the general, a strong bot, for advice.
tool-advice = Advice
tool-advice-about = Whether players may ask a bot what to do.
draft-undo = Undo the last change
draft-redo = Redo the change
restore-draft = Bring back the draft that was not sent
sealed = Sealed
sealed-may-change = You may change it until everyone has decided.
sealed-differs = Your changes are not sent yet, so the earlier decision stands.
back-to-sealed = Undo the changes

## Deadlines

length-days = { $count } { $count ->
        [one] day
       *[other] days
    }
length-hours = { $count } h
length-minutes = { $count } min
length-seconds = { $count } s
deadline-left = { $left } left
deadline-passed = The deadline has passed
deadline-paused = Paused
deadline-in-hand = { $left } in hand
deadline-until = until { $time }
deadline-gives-wait = A late side is waited for.
deadline-gives-draft = A late side plays its draft.
deadline-gives-no-orders = A late side gives no orders.
deadline-gives-bot = A bot decides for a late side.
deadline-allowance = Time for each decision
deadline-no-allowance = No limit
deadline-late = If a side is late
deadline-late-wait = Wait for it
deadline-late-draft = Play its draft
deadline-late-no-orders = It gives no orders
deadline-late-bot = A bot decides
draft-saved = Yours is saved.
draft-unsaved = Saving yours…

## Dice

dice = Dice
dice-settings-about = Tick the rolls that you want to throw at the table and type in. Gunbai throws the rest. Reports
    mark every roll that was typed in.
dice-all = All rolls
dice-throw = Your throw
dice-last = What the last throw gave
dice-faces = What came up: “3 5”, “3+5=8” or in words
dice-take-back = Take back the last die
dice-enter = Enter the throw
dice-give-up = Let Gunbai throw from now on

## Played turns

turn = Turn
turn-earlier = The turn before
turn-later = The turn after
eyes = As seen by
eyes-all = The referee (sees all)
report = Report
share = For the forum
share-short = Post
format = Format
format-dm = dm.am
format-bbcode = BBCode (phpBB)
format-discord = Discord
format-markdown = Markdown
format-text = Plain text
copy-post = Copy the post
copy-post-of = Copy post { $number } of { $of }
save-picture = Save the picture
save-picture-short = Picture
save-plain = Save the plain position, with no arrows
save-plain-short = Plain position
save-animation = Save the turn as an animated GIF
save-animation-short = GIF
save-score = Save the chart of the battle
save-score-short = Chart
share-brief = Brief, without the working
share-only-secrets = Only what the public post does not say
share-secrets = Include the secrets seen here
share-is-public = The post and the picture hold only what everyone knows.
share-is-private = The post and the picture hold secrets. Do not put them where an opponent can read them.

## Rules and calculators

house-rules = House rules
house-rules-count = House rules: { $count }
house-reference = This battle's reference
house-odds = Odds by these rules
following = This page goes by the rules of the battle “{ $battle }”.
following-back = Back to the battle
following-stop = Use the usual rules
following-unknown = This address was made for a battle that this browser does not know, so the page goes by the usual
    rules.
rules-search = Search the rules
rules-chapters = Chapters
rules-none = No rule has these words.
calculators-about = Exact odds, worked out by the same rules that play the battles. The address of a calculation can be
    shared.
copy-calculation = Copy a link to this calculation
