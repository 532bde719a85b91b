export-chronicle = The chronicle
export-chronicle-about = Every turn with its picture, on one page that opens anywhere, even with no internet.
export-chronicle-secrets = { $secrets ->
        [all] Until the battle ends, your copy shows everyone's secrets.
        [own] Until the battle ends, your copy shows your secrets.
        [none] It shows nobody's secrets until the battle ends.
       *[lapsed] Now that the battle is over, it hides nothing.
    }
export-chronicle-save = Save the chronicle
export-file = The battle file
export-file-about = { $secrets ->
        [all] The whole battle, to play on with the command line or on another server. It holds every secret and fixes
            every coming roll, so keep it to yourself.
        [lapsed] The whole battle, with every decision and roll. Anyone can check it with “gunbai verify”, or open it on
            another server.
       *[own] Until the battle ends you get only the reports and pictures that you have been shown, as JSON. Afterwards
            you can save the whole battle.
    }
export-file-save = Save the file
