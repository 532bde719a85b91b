-- Seats are numbered as in the battle record: players from 0, the referee 31.
CREATE TABLE battles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The seat that started the battle and hands out its links.
    host INTEGER NOT NULL,
    started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
) STRICT;

-- The hash-chained lines of each record, exactly as a battle file holds them.
CREATE TABLE lines (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (battle, number)
) STRICT;

CREATE TABLE bots (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    bot TEXT NOT NULL,
    PRIMARY KEY (battle, seat)
) STRICT;

CREATE TABLE links (
    token TEXT PRIMARY KEY,
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    -- NULL for the onlookers' link.
    seat INTEGER,
    invitation INTEGER NOT NULL,
    UNIQUE (battle, seat)
) STRICT;
