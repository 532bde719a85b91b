person-about = This one link holds all your battles, scenarios and armies. Save it somewhere safe: it brings them back on any device,
    even if this browser forgets everything. Whoever has it can play for you.
person-show = Show the QR code
person-hide = Hide the QR code
person-replace-about = The old link stops working at once, and your chats and other devices are disconnected. If a stranger
    has opened it, also replace your link in each battle, on its Links page.
person-replaced-about = Your personal link was replaced on another device, so this browser has been given one of its own. To
    have one list everywhere again, open the new link here.
person-replaced-seen = I see
qr-code = QR code of the link
arrival = It holds { $battles ->
        [0] no battles yet
        [one] one battle
       *[other] { $battles } battles
    }.
arrival-warning = Open it only if it is your own: its holder will see every battle that you play in this browser.
arrival-merges = The battles and scenarios of this browser will be added to it. Open it only if it is your own: its holder
    will be able to play for you.
arrival-open = It is mine: open it here
paste-link = Have a link from elsewhere?
paste-link-label = Paste a personal link or a battle's link
paste-link-open = Open

service-telegram = Telegram
service-vk = VK
service-discord = Discord
service-push = A browser
this-device = This device
channels-about = Gunbai will tell you when it is your move in any of your battles, and when a deadline is near. { $chats ->
        [0] { "" }
       *[other] In a messenger you can also play the whole battle.
    }
channel-working = On
channel-blocked = Cut off
channel-failing = Not getting through
channel-blocked-about = { $service ->
        [push] The browser has ended its subscription. Turn notifications on there again.
        [discord] The webhook has been deleted. Add a new one.
       *[other] The bot is blocked or removed. Let it back and write to it.
    }
channel-failing-about = The service is out of reach or refuses messages. Gunbai keeps trying, and you can play here meanwhile.
channel-leave = Turn off: { $name }
push-on = Notify this device
push-insecure = A browser gives notifications only to a site with HTTPS, which this server lacks.
push-install = On an iPhone or iPad, copy your personal link and choose Share, then Add to Home Screen. Open Gunbai from
    there, paste the link on its Personal link page, and turn notifications on.
push-unsupported = This browser has no notifications. If the page is open inside another app, open it in Chrome, Safari or
    Firefox.
push-denied = Notifications are forbidden for this site. Allow them in the browser's site settings.
push-refused = The browser did not turn notifications on. They do not work in a private window.
notify-elsewhere = To play on another device too:
joining-chat = { $service ->
        [vk] Open the bot, and press Start or write anything.
       *[other] Open the bot and press Start.
    } The link works once, and is for you alone.
joining-group = { $service ->
        [vk] On the bot's page choose “Add to chat”. Then mention the bot there, followed by the message below.
       *[other] Open the link and choose your group.
    }
joining-open = Open { $name }
joining-copy = Copy the message
joining-by-hand = Sending the bot this message does the same:

broadcast-about = A group gets each turn's public report and map. Nothing secret goes there, and no orders are taken there.
broadcast-group = { $service ->
        [vk] A VK chat
       *[other] A Telegram group
    }
broadcast-webhook = A Discord webhook's address
broadcast-add = Add the webhook
broadcast-players = How the players are told of their move
broadcast-unreached = No notifications
