## Tournaments and campaigns

league-bad-name = a name must have from 1 to { $most } characters
league-bad-reason = give a reason, of at most { $most } characters
league-impossible = it tells of something that cannot have happened
league-damaged = the record is damaged or was altered at line { $line }
league-too-new = this record was written by a newer Gunbai
league-other-kind = this is not the record of a { $kind }
league-no-archive = this is not an exported tournament or campaign
league-too-large = the record has grown too large to add to
league-not-yours = this link cannot do that for somebody else
league-only-referee = only the organiser or referee can do that
league-other-battle = battle { $battle } is not the one that the record tells of
league-in-battle = battle { $battle }: { $cause }

## Tournaments

tournament-no-match = there is no match “{ $id }”
tournament-bad-length = the time for checking in or for a decision must be from a minute to a year
tournament-no-rounds = a tournament needs at least one round
tournament-is-over = the tournament is over
tournament-has-begun = the tournament has begun, so a newcomer can only take somebody's place
tournament-not-begun = the tournament has not begun
tournament-full = this system takes at most { $most } players
tournament-name-taken = there is already a player called { $name }
tournament-too-few = a tournament needs at least two players
tournament-too-many-rounds = { $players } players can play at most { $most ->
        [one] one round
       *[other] { $most } rounds
    } without meeting twice
tournament-round-unfinished = these matches have no result yet: { $matches }
tournament-round-unfinished-hint = play them out, or enter their results by hand
tournament-no-check-in = check-in is not open
tournament-not-awaited = { $name } has nothing to check in for
tournament-has-withdrawn = { $name } has already withdrawn
tournament-has-not-withdrawn = { $name } has not withdrawn
tournament-not-in-match = { $name } does not play in match { $id }
tournament-not-for-joining = this link is not the one for joining

tournament-untitled = { $game } tournament
tournament-terms = { $system ->
        [swiss] Swiss system
       *[round-robin] Round robin
    }, { $field }.{ $both ->
        [yes] {" "}Each pair plays both sides.
       *[no] {""}
    }
tournament-one-field = on the scenario “{ $field }”
tournament-new-fields = on a new field each round
tournament-gathering = Players are joining: { $players } so far.
tournament-running = Round { $round } of { $rounds }.
tournament-won = { $early ->
        [yes] Those who are left cannot be paired again, so the tournament is over.
       *[no] The tournament is over.
    } { $count ->
        [1] { $names } wins.
       *[other] { $names } share first place.
    }
tournament-round = Round { $round }: { $field }
tournament-bye = { $points ->
        [0] { $name } rests this round.
       *[other] { $name } has the bye, for { $points } points.
    }
tournament-opponent = #{ $line }:
tournament-bye-cell = bye
tournament-side = { $first ->
        [yes] First side
       *[no] Second side
    }
tournament-playing = being played
tournament-awaiting = waiting for { $names } to check in
tournament-match-won = { $name } won{ $how ->
        [forfeit] {" "}by forfeit
        [entered] , as entered by hand
       *[played] {""}
    }
tournament-match-drawn = { $how ->
        [forfeit] both forfeited
        [entered] a draw, as entered by hand
       *[played] a draw
    }
tournament-player = { $name }{ $mark ->
        [withdrawn] {" "}(withdrawn)
        [bot] {" "}(bot)
       *[none] {""}
    }
tournament-column =
    .match = Match
    .result = Result
    .place = Place
    .line = No.
    .player = Player
    .points = Points
    .games = W–D–L
    .berger = SB
    .margin = Score
tournament-table = Table
tournament-table-key = A win is 2 points and a draw 1{ $bye ->
        [0] {""}
       *[other] , and a bye { $bye }
    }. Ties go by the games between those who are tied, then by
    Sonneborn-Berger (SB), then by the battles' own scores less the enemy's.
tournament-cross-table = Cross-table
tournament-cross-key = { $system ->
        [swiss] For each round: the opponent's number, and the points won.
       *[round-robin] The points won against each opponent.
    } + and − are forfeits.
tournament-by-side = Wins by side: { $first } { $first_wins }, { $second } { $second_wins }. Draws: { $draws }.
tournament-rulings = Changes and rulings
tournament-ruling = { $round ->
        [0] Before the start
       *[other] Round { $round }
    }: { $text }
tournament-entered-win = match { $id } is given to { $name }. Reason: { $reason }
tournament-entered-draw = match { $id } is given as a draw. Reason: { $reason }
tournament-withdrew = { $name } withdraws.
tournament-dropped = { $name } missed two check-ins in a row, and is withdrawn.
tournament-returned = { $name } is back.
tournament-replaced = { $same ->
        [yes] the place of { $old } is handed over anew.
       *[no] { $new } takes the place of { $old }.
    }
