## In place of the served app's sentences

offline = Gunbai took too long to answer. Nothing that you typed is lost.
front-no-accounts = No sign-up and no internet: everything happens on this device.
play-friends = Play at a table, or referee
player-person = A person, on this device
as-referee = You see everything, and the players take the device in turn. A turn is played as soon as everyone has
    decided.
forget-about = The battle is not deleted. You will find it under “Kept in this browser”.
import-about = You will be the referee.
delete-about = “{ $title }” will be erased from this browser, with its turns and drafts.
delete-confirm = Delete the battle
links-local = These links open only in this browser, so players take the device in turn. To play on several devices,
    save the file and open it on a Gunbai server.
league-link-member = This player's own page, with their secrets. Open it when they have the device.
league-link-invited = Open it when this player has the device. It works once.
league-link-entrant = Each player opens it in turn to join.
league-link-public = It shows no secrets.
league-link-own = The page that you are on.
tournament-gather-about = Add the players and bots below, and begin: the rounds then follow by themselves.
editor-shelf-about = They are saved at every change, in this browser.
editor-missing-about = Open the scenario's file instead.
lab-halt-unwatched = The battles were stopped because this page was closed or asleep.

## Storage

keeping = Kept in this browser
keeping-about = Your battles, scenarios and armies are only here, and clearing the browser's data erases them. Save
    them to a file now and then.
keeping-about-unpromised = Your battles, scenarios and armies are only here. The browser may erase them when it is short
    of room, and Safari does after a week with no visit. Save them to a file after each game.
keeping-unsaved =
    { $count ->
        [0] Everything is saved to a file
       *[other] Not saved to a file: { $count }
    }
keeping-army = Army
keeping-league = Tournament or campaign
keeping-in-file = saved to a file
keeping-in-no-file = not saved to a file
keeping-save = Save everything
keeping-save-one = Save “{ $title }” to a file
keeping-restore = Bring back what was saved…
keeping-restored =
    { $count ->
        [0] Done. All the battles in this file were here already.
       *[other] Done. Battles brought back: { $count }.
    }
storage-full = The browser has no room left, so this was not stored. All that was stored before is whole. Press “Save
    everything” on the front page, delete a battle or free some space on the device, and try again.
storage-refused = The browser does not let this page store battles, so nothing was changed. Leave private mode, or allow
    site data, and try again.
storage-newer = A newer Gunbai has used this browser's storage. Open that one.

## The engine

engine-missing = Gunbai could not start. Reload the page; if that does not help, update the browser.
engine-failed = Something went wrong in Gunbai, and nothing was changed.
bot-thinking = A bot is thinking: { $seconds } s
bots-stop = Stop
bots-stopped = The bots are stopped.
bots-resume = Let them go on

## What needs a server

table = At one table
table-about = The players take this device in turn. A curtain hides each one's secrets from the next.
needs-server = Links and notices need a server
needs-server-about = This Gunbai works on your device alone. Links for players, a personal link and notices of a new turn
    need a Gunbai server.
needs-server-move = To move the battle there, save its file, press “Open a battle file…” on the server's front page, and
    hand out the links that it gives. The file holds every side's secrets.
needs-server-save = Save the battle's file
