lab-ring-scores = Degree of the closing check
lab-ring-losses = Units out or fled
lab-ring-heat = Stance against stance
    .about = Endurance taken in an average battle. Rows: the attacker's stance. Columns: the target's.
lab-ring-volley = volley
lab-ring-handicap = Each step is one point of a Leader's Battle (§N1): first more for the one who is behind, then less for
    the other. If that is too coarse or too weak, the further steps each take a point of Endurance from a unit of the
    side that is ahead.
lab-ring-ending =
    .held-field = Alone on the field
    .narrow = A narrow victory
    .clear = A clear victory
    .crushing = A crushing victory
    .stalemate = Stalemate
lab-ring-units = What each unit achieved
    .about = In one battle for which it was picked. The bars are the Endurance that it took from the enemy.
    .dealt = Dealt
    .fielded = Picked
    .suffered = Suffered
    .broken = Put out
    .survived = Held on
