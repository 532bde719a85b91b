deadline-about = Give every decision the same time, or set a date for this one alone. Everyone sees the deadline in
    their own time zone.
deadline-pause = Pause
deadline-resume = Resume
deadline-time = A date for this decision ({ $zone })
deadline-from-next = The new time applies from the next decision.
deadline-notice = You are a player too, so any change leaves the others a day, or as long as they already had.
deadline-clear = Remove the deadline
deadline-about-wait = Nothing is decided for anyone. The report notes who was late.
deadline-about-draft = Whatever the player has written is played, less any lines with faults. With no draft, the side
    gives no orders.
deadline-about-no-orders = The side does only what the rules oblige it to, and spends nothing.
deadline-about-bot = The sensible bot makes this one decision. The next is the player's again.
