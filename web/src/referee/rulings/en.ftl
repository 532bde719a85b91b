ruling-reason = Reason (required)
ruling-preview = Preview

override-side = Whose
override-neither = The battle itself
override-subject = What to change
override-nothing = The battle is decided, so nothing can be changed.
override-do = Make the change

rewind-nothing = Nothing has been decided yet, so there is nowhere to go back to.
rewind-turn = Turn
rewind-before = Go back to just before
rewind-start = The start of the turn
rewind-count = Decisions and overrides that will be taken back: { $count }. They stay in the record.
rewind-do = Go back

act-seat = Seat
act-awaited = { $seat } (awaited)
act-task = What this seat must decide
act-take-sealed = Start from its last decision
act-do = Submit for this seat
act-throw = Enter for this seat
