## Names within a sentence

noun-unit = the { $name }
noun-side = { $name }

## The referee's notes, and private posts

note-heading = From the referee
note-heading-for = From the referee, in private: { $seat }
note-too-long = a note may have at most { $most } characters
report-no-secrets = This turn holds nothing for you beyond the public report.

## The story of a battle

story-not-over = the battle is not over, so it has no closing story or chart yet
story-heading = The story of the battle
highlight-turning-point = The turning point
highlight-best = The best on the field
highlight-losses = The cost
highlight-luck = Luck
story-fortune = { $who } rolled { $fortune ->
        [very-bad] wretchedly
        [bad] poorly
        [very-good] superbly
       *[good] well
    }: { AGREE($good, "worse", "better") } than in { $share }% of such battles
story-fair-dice = the dice favoured neither side
chart-title = How the battle went
chart-turn = { $rounds ->
        [yes] Round
       *[no] Turn
    }
chart-sides = { $rounds ->
        [yes] Round by round
       *[no] Turn by turn
    }, { $first } : { $second }
