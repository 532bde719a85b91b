-- When the battle's deadline must be applied, in seconds since 1970. The record has the deadline itself; this copy
-- lets the server find the battles that are due without opening the others.
ALTER TABLE battles ADD COLUMN alarm INTEGER;
CREATE INDEX alarms ON battles (alarm) WHERE alarm IS NOT NULL;

-- What each seat is writing. It is no part of the record unless a deadline plays it.
CREATE TABLE drafts (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    -- The stage of the battle that it was written for.
    stage TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (battle, seat)
) STRICT;
