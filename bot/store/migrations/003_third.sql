-- Each deletion of a player's data, so that a restore can apply it again. The alias is a hash of the id and the salt.
CREATE TABLE deletions (
    alias INTEGER NOT NULL,
    at REAL NOT NULL,
    salt TEXT NOT NULL,
    PRIMARY KEY (alias, at)
) WITHOUT ROWID;
-- Format 2 remembered its last 30 days' deletions, for the starting gold.
INSERT INTO deletions
SELECT alias, expires_at - 30 * 86400, (SELECT value FROM meta WHERE key = 'alias_key')
FROM spent_limits WHERE name = 'heroes_made';


-- The servers that the bot has been removed from, until their data is deleted.
CREATE TABLE departures (guild_id INTEGER PRIMARY KEY, at REAL NOT NULL);
-- About when a user last played, anywhere.
ALTER TABLE profiles ADD COLUMN seen_at REAL NOT NULL DEFAULT 0;

-- Each day's daily, as it was when it was first seen.
CREATE TABLE dailies (
    day INTEGER PRIMARY KEY,
    digest TEXT NOT NULL REFERENCES packs,
    zone TEXT NOT NULL,
    totem TEXT NOT NULL,
    seed INTEGER NOT NULL
);

-- A raider's damage to one tier, by the hero that dealt it and the band that they were in. 0 is none, or unknown.
CREATE TABLE raid_shares (
    guild_id INTEGER NOT NULL,
    week TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    hero_id INTEGER NOT NULL,
    band_id INTEGER NOT NULL,
    damage INTEGER NOT NULL,
    PRIMARY KEY (guild_id, week, user_id, hero_id, band_id),
    FOREIGN KEY (guild_id, week, user_id) REFERENCES raid_damage ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX raid_shares_by_user ON raid_shares (user_id);
INSERT INTO raid_shares
SELECT guild_id, raid_damage.week, user_id, 0, coalesce(band_id, 0), damage
FROM raid_damage LEFT JOIN band_members USING (guild_id, user_id);

-- The heroes that have won battles for a band's goal, in the latest week in which they did. It outlasts leaving.
CREATE TABLE band_helpers (
    user_id INTEGER NOT NULL,
    band_id INTEGER NOT NULL REFERENCES bands ON DELETE CASCADE,
    hero_id INTEGER NOT NULL,
    week INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, band_id, hero_id)
) WITHOUT ROWID;
CREATE INDEX band_helpers_by_band ON band_helpers (band_id);
INSERT INTO band_helpers SELECT user_id, band_id, 0, week, wins FROM band_members WHERE wins > 0;

-- Folding made some different words one. The key now holds the name itself, and the game compares names.
UPDATE bands SET folded = ' ' || id;
UPDATE bands SET folded = name;

-- The events of each battle under way.
CREATE TABLE scenes (
    activity_id INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    number INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (activity_id, number)
);

-- Each time that a festival is held. Its board in `scores` has the same name.
CREATE TABLE holdings (
    board TEXT PRIMARY KEY,
    festival TEXT NOT NULL,
    first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    stage TEXT NOT NULL,
    digest TEXT NOT NULL REFERENCES packs,
    replaced_at REAL
);

-- Festivals' titles and items, with the content that last held each, and its translations.
CREATE TABLE keepsakes (
    path TEXT PRIMARY KEY,
    digest TEXT NOT NULL REFERENCES packs,
    catalog TEXT NOT NULL,
    lines TEXT NOT NULL
);

-- The day on which each expedition was counted, and the holding that it belongs to. It goes with its activity.
CREATE TABLE counted_runs (
    activity_id INTEGER PRIMARY KEY REFERENCES activities ON DELETE CASCADE,
    day INTEGER NOT NULL,
    zone TEXT NOT NULL,
    board TEXT
);
CREATE INDEX counted_runs_by_board ON counted_runs (board) WHERE board IS NOT NULL;

-- Each process has rows of its own, so that they do not all wait for one.
CREATE TABLE turnout (
    day INTEGER NOT NULL,
    zone TEXT NOT NULL,
    process_id INTEGER NOT NULL,
    players INTEGER NOT NULL,
    runs INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (day, zone, process_id)
) WITHOUT ROWID;
