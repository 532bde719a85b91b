## The personal link and its channels

person-wrong-link = this personal link does not work: it is incomplete, or has been replaced
notify-no-bot = this server has no bot for “{ $service }”

## Notices

notice-title = { $name }. { $turn } (battle { $number })
notice-your-move = Your move.
notice-deadline = The deadline is near, and your decision is still awaited.
notice-ruling = The referee has made a ruling.
notice-open = Open the battle
notice-open-league = Open the page
notice-check-in = Round { $round }: you meet { $enemy }. Check in by { $time }, or you forfeit.
notice-round = Round { $round }: your battle with { $enemy } has begun.
notice-challenge = { $faction } offers you battle: { $field }. Accept or decline on the campaign's page.
notice-push-on = Notifications are on
notice-push-on-about = Gunbai will tell you here when it is your move.

## Playing by chat

chat-stranger = I referee battles for Gunbai. To play here, open your battle in a browser, choose Notifications in its menu, and then
    this messenger.
chat-joined = Done: I will tell you here when it is your move.
chat-help = I bring you the maps and reports, and take your orders.
chat-how = Write your orders in your own words. I will show how I have read them, and send nothing until you confirm.
chat-help-battles = /battles — your battles, with the map and what to decide
chat-help-link = /link — your personal link, to play in a browser
chat-help-lang = /ru — по-русски
chat-help-stop = /stop — no more messages
chat-left = I will not write here any more. The battles go on in the browser.
chat-language = I will write in English.
chat-only-text = I can only read text. Please type your orders.
chat-code-spent = This link has been used or has expired. Get a new one on the battle's page.
chat-code-is-for-a-group = This link is for a group. Add me to the group and send it there.
chat-code-is-personal = That link was personal, and a group must not see a player's secrets. I have cancelled it: get a new
    one, and open it in a private chat with me.
chat-group-joined = I will post this battle's public reports and maps here. I take no orders in a group. To stop: /stop
chat-not-in-a-group = In a group I only post what everyone may see, and take no orders. Send yours to me in a private chat.
chat-link = Your personal link opens all your battles on any device. Show it to nobody.
chat-link-label = My battles
chat-link-no-site = Put this after the site's address:
chat-battles = Your battles:
chat-battle = { $number }. { $name }
chat-no-battles = You have no battles under way.
chat-nothing-to-decide = There is nothing for you to decide now.
chat-which = Which battle is this for?
chat-chosen = Write your orders for battle { $battle }.
chat-write = Write orders
chat-advise = Suggest a move
chat-confirm = Confirm
chat-cancel = Cancel
chat-redirect = It is for another battle
chat-confirm-it = { $immediate ->
        [yes] Is that right? It is played at once, and cannot be taken back.
       *[no] Is that right? Confirm it, or write it anew.
    }
chat-not-taken = { $asks ->
        [yes] Nothing is sent yet. Choose an answer, or write it anew.
       *[no] Nothing is sent. Correct it and write again.
    }
chat-cancelled = Cancelled. Nothing was sent.
chat-taken = Taken.
chat-taken-already = That was taken already, and counts once.
chat-old-button = That button is out of date, and has done nothing. See how things stand: /battles
