-- The players' messages that a forum's referee has pasted. They are no part of the record until they are played.
CREATE TABLE letters (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    -- The stage of the battle that it was pasted in.
    stage TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (battle, seat)
) STRICT;

-- Tournaments and campaigns.
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- When it must be woken, in seconds since 1970.
    alarm INTEGER
) STRICT;
CREATE INDEX league_alarms ON leagues (alarm) WHERE alarm IS NOT NULL;

CREATE TABLE league_lines (
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (league, number)
) STRICT;

CREATE TABLE league_links (
    token TEXT PRIMARY KEY,
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    holder TEXT NOT NULL,
    UNIQUE (league, holder)
) STRICT;

CREATE TABLE league_battles (
    battle INTEGER PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    -- What the league's record calls it.
    key TEXT NOT NULL,
    UNIQUE (league, key)
) STRICT;

-- Whose each commander's seat is, as `league_links` names them.
CREATE TABLE league_seats (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    holder TEXT NOT NULL,
    PRIMARY KEY (battle, seat)
) STRICT;

-- The link of each battle that a league's link has a seat in.
CREATE VIEW league_seat_links AS
    SELECT league_links.token, battle, links.token AS battle_link FROM league_links JOIN league_battles USING (league)
    JOIN league_seats USING (battle, holder) JOIN links USING (battle, seat);

-- Copies of what the record says, so that no battle need be opened to find them. `reminder` is when to say that the
-- deadline is near, and `reminded` the last such time that was acted on.
ALTER TABLE battles ADD COLUMN is_over INTEGER NOT NULL DEFAULT 0;
ALTER TABLE battles ADD COLUMN reminder INTEGER;
ALTER TABLE battles ADD COLUMN reminded INTEGER;
CREATE INDEX reminders ON battles (reminder) WHERE reminder IS NOT reminded;

-- Whoever holds a personal link. `utc_offset` is in minutes east, here and below.
CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,
    lang TEXT NOT NULL,
    utc_offset INTEGER NOT NULL
) STRICT;

-- A replaced personal link is never made again. Its thief could else wait for the owner's other devices to fill it.
CREATE TABLE replaced_people (token TEXT PRIMARY KEY) STRICT;

-- The battles' links that a person holds. They go when the link is replaced.
CREATE TABLE holdings (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    token TEXT NOT NULL REFERENCES links ON DELETE CASCADE,
    -- Kept, so that the person's other devices forget it too.
    is_forgotten INTEGER NOT NULL,
    PRIMARY KEY (person, token)
) STRICT;
CREATE INDEX holders ON holdings (token);

-- The leagues' links that a person follows. They too go when the link is replaced.
CREATE TABLE league_holdings (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    token TEXT NOT NULL REFERENCES league_links ON DELETE CASCADE,
    PRIMARY KEY (person, token)
) STRICT;
CREATE INDEX league_holders ON league_holdings (token);

-- A person's scenarios and armies, as the pages store them. A deleted one has no text.
CREATE TABLE papers (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL,
    revision INTEGER NOT NULL,
    text TEXT,
    PRIMARY KEY (person, name)
) STRICT;

-- A chat, a webhook or a browser.
CREATE TABLE channels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    service TEXT NOT NULL,
    address TEXT NOT NULL,
    title TEXT NOT NULL,
    lang TEXT NOT NULL,
    utc_offset INTEGER NOT NULL,
    -- JSON: a chat's conversation, or a browser's subscription.
    state TEXT NOT NULL,
    -- `blocked`, `failing` or NULL.
    trouble TEXT,
    UNIQUE (service, address)
) STRICT;

CREATE TABLE subscriptions (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    -- The person was made for this chat, which was joined to a seat alone.
    is_own INTEGER NOT NULL,
    PRIMARY KEY (person, channel)
) STRICT;
CREATE INDEX subscribers ON subscriptions (channel);

CREATE VIEW listeners AS
    SELECT channel, battle, seat, token FROM subscriptions JOIN holdings USING (person) JOIN links USING (token)
    WHERE seat IS NOT NULL AND NOT invitation AND NOT is_forgotten;

-- A battle's public channels.
CREATE TABLE broadcasts (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    PRIMARY KEY (battle, channel)
) STRICT;
CREATE INDEX broadcasters ON broadcasts (channel);

-- One-time codes, each of which joins a chat to a person, to a link's seat, or to its battle's public posts.
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    person INTEGER REFERENCES people ON DELETE CASCADE,
    link TEXT REFERENCES links ON DELETE CASCADE,
    is_public INTEGER NOT NULL,
    lang TEXT NOT NULL,
    utc_offset INTEGER NOT NULL,
    expires INTEGER NOT NULL
) STRICT;

-- What is still to be sent, in the order of `id`. A row has `news`, which is worded when its turn comes, or else
-- ready `posts`, of which `sent` have gone. Both are JSON.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    battle INTEGER REFERENCES battles ON DELETE CASCADE,
    -- NULL for the onlookers.
    seat INTEGER,
    news TEXT,
    posts TEXT,
    sent INTEGER NOT NULL DEFAULT 0,
    queued INTEGER NOT NULL,
    -- With one, the `news` is a league's, and is not JSON.
    league_link TEXT REFERENCES league_links ON DELETE CASCADE
) STRICT;
CREATE INDEX queues ON outbox (channel, id);

-- Fingerprints of what a channel has been sent of a battle's latest report.
CREATE TABLE told (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    -- -1 for the onlookers.
    seat INTEGER NOT NULL,
    fingerprints TEXT NOT NULL,
    PRIMARY KEY (channel, battle, seat)
) STRICT;

-- No address is kept longer than it is needed.
CREATE VIEW unused_channels AS
    SELECT id FROM channels WHERE NOT EXISTS (SELECT 1 FROM subscriptions WHERE channel = channels.id)
    AND NOT EXISTS (SELECT 1 FROM broadcasts WHERE channel = channels.id)
    AND NOT EXISTS (SELECT 1 FROM outbox WHERE channel = channels.id);
CREATE TRIGGER unsubscribed AFTER DELETE ON subscriptions BEGIN
    DELETE FROM channels WHERE id = (SELECT id FROM unused_channels WHERE id = old.channel);
END;
CREATE TRIGGER broadcast_ended AFTER DELETE ON broadcasts BEGIN
    DELETE FROM channels WHERE id = (SELECT id FROM unused_channels WHERE id = old.channel);
END;
CREATE TRIGGER delivered AFTER DELETE ON outbox BEGIN
    DELETE FROM channels WHERE id = (SELECT id FROM unused_channels WHERE id = old.channel);
END;

-- The messages that the bots have answered lately, so that one which is delivered again does nothing.
CREATE TABLE heard (
    service TEXT NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (service, id)
) STRICT;
CREATE INDEX heard_at ON heard (at);

-- Where each bot goes on reading from.
CREATE TABLE cursors (
    service TEXT PRIMARY KEY,
    cursor TEXT NOT NULL,
    at INTEGER NOT NULL
) STRICT;

-- The key pair that browsers subscribe with, as PKCS #8. There is at most one.
CREATE TABLE push_key (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    key BLOB NOT NULL
) STRICT;
