editor-title = Scenario editor
editor-lead = Make a battle of your own: its field, its armies and its rules.
editor-import = Open a scenario file…
editor-blank = Start from blank
editor-built-in = Or change a copy of a built-in scenario:
editor-shelf = Your scenarios
editor-shelf-about = They are saved at every change, in this browser and under your personal link.
editor-untitled = Untitled
editor-new-title = A new battle
editor-copy-of = Make a copy: { $title }
editor-delete = Delete
editor-delete-of = Delete: { $title }
editor-delete-about = Battles that were started from it go on.
editor-deleted = Deleted: { $title }
editor-missing = This browser has no such scenario
editor-missing-about = A scenario is kept under the personal link of whoever made it. Open that link here, or the scenario's file.

editor-export = Download
editor-study = Test in the lab
editor-start = Start this battle
editor-sections = Parts of the scenario
editor-ruleset = Which game is this scenario for?
editor-undo = Undo
editor-redo = Redo
editor-unsaved = This browser could not save the scenario: its storage is full or switched off. Download the file before
    you close the page.
editor-sound = Ready to play
editor-faults = { $count ->
        [one] { $count } fault
       *[other] { $count } faults
    }
editor-needed = This must be filled in
editor-to-mend = What to mend
editor-name = Name
editor-units = Units
editor-remove-key = Remove this key

editor-text = Text
editor-text-about = The scenario as a TOML file, the same that the command line reads
editor-apply = Apply the text
editor-dropped = What you typed is dropped.
editor-drop = Drop what I typed
editor-copy-text = Copy

editor-two-languages = { $label }: give it in both languages
editor-one-language = { $label }: keep only one language
editor-own-word = + your own
editor-own-word-for = { $label }: a word of your own
editor-up = Move up
editor-down = Move down
editor-duplicate = Make a copy
editor-remove = Remove

## A character from their sheet

hero-import = From a stat block or Foundry
hero-paste = Paste a stat block
hero-file = Open a Foundry actor’s file
hero-role = Joins as
hero-take = Add: { $name }
