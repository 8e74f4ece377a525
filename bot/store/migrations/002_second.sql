-- Why a record could not be read. One that is marked is kept as it is, and never pruned.
ALTER TABLE activities ADD COLUMN unreadable TEXT;
ALTER TABLE replays ADD COLUMN unreadable TEXT;
CREATE INDEX activities_set_aside ON activities (id) WHERE unreadable IS NOT NULL;
CREATE INDEX replays_set_aside ON replays (id) WHERE unreadable IS NOT NULL;

-- The originals of servers' settings that could not be read whole.
CREATE TABLE servers_set_aside (guild_id INTEGER NOT NULL, at REAL NOT NULL, original TEXT NOT NULL);

-- The day of an activity's last press, so that abandoned ones can be pruned.
ALTER TABLE activities ADD COLUMN pressed_on INTEGER NOT NULL DEFAULT 0;
UPDATE activities SET pressed_on = CAST(strftime('%s', 'now') AS INTEGER) / 86400 WHERE ended_at IS NULL;

-- Whether a user appears in the rankings of all servers.
ALTER TABLE profiles ADD COLUMN listed INTEGER NOT NULL DEFAULT 1;

-- Raiders are paid for a kill a few at a time. One of them led the party that made it.
ALTER TABLE raids ADD COLUMN unpaid INTEGER NOT NULL DEFAULT 0;
ALTER TABLE raid_damage ADD COLUMN paid INTEGER NOT NULL DEFAULT 0;
ALTER TABLE raid_damage ADD COLUMN slew INTEGER NOT NULL DEFAULT 0;
CREATE INDEX raid_damage_unpaid ON raid_damage (guild_id, week, paid);

-- The limits that a user had used up when they deleted their data, under a keyed hash of their id.
CREATE TABLE spent_limits (
    alias INTEGER NOT NULL,
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (alias, name)
) WITHOUT ROWID;
INSERT INTO meta VALUES ('alias_key', hex(randomblob(32)));

-- Slow expeditions. A user may be in several, beside their one live activity. `wake_at` is the next deadline or ping.
CREATE TABLE slow_seats (
    user_id INTEGER NOT NULL,
    activity_id INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    PRIMARY KEY (user_id, activity_id)
) WITHOUT ROWID;
CREATE INDEX slow_seats_by_activity ON slow_seats (activity_id);
ALTER TABLE activities ADD COLUMN wake_at REAL;
CREATE INDEX activities_by_waking ON activities (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE hero_offers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    UNIQUE (user_id, guild_id)
);
CREATE INDEX hero_offers_by_guild ON hero_offers (guild_id, id);

-- The title that a user wears. Rankings show it.
ALTER TABLE profiles ADD COLUMN title TEXT NOT NULL DEFAULT '';

-- The lobbies that anyone may join.
ALTER TABLE activities ADD COLUMN listed_in INTEGER;
CREATE INDEX activities_listed ON activities (listed_in, id) WHERE listed_in IS NOT NULL;

CREATE TABLE bands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    -- The name as it is compared.
    folded TEXT NOT NULL,
    leader_id INTEGER NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 1,
    banner INTEGER NOT NULL DEFAULT 0,
    goals_met INTEGER NOT NULL DEFAULT 0,
    met_week INTEGER NOT NULL DEFAULT -1,
    week INTEGER NOT NULL DEFAULT -1,
    goal INTEGER NOT NULL DEFAULT 0,
    progress INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, folded)
);

-- The key is what keeps a user in one band in each server.
CREATE TABLE band_members (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    band_id INTEGER NOT NULL REFERENCES bands ON DELETE CASCADE,
    joined_at REAL NOT NULL,
    week INTEGER NOT NULL DEFAULT -1,
    wins INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX band_members_by_band ON band_members (band_id);

-- Who is invited to a band, and who has been removed from it.
CREATE TABLE band_passes (
    user_id INTEGER NOT NULL,
    band_id INTEGER NOT NULL REFERENCES bands ON DELETE CASCADE,
    may_join INTEGER NOT NULL,
    PRIMARY KEY (user_id, band_id)
) WITHOUT ROWID;
CREATE INDEX band_passes_by_band ON band_passes (band_id);

CREATE TABLE announcements (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    due_at REAL NOT NULL,
    kind TEXT NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    ref TEXT NOT NULL,
    amount INTEGER NOT NULL
);
CREATE INDEX announcements_by_time ON announcements (due_at);
CREATE INDEX announcements_by_guild ON announcements (guild_id);

CREATE TABLE reminders (
    user_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    due_at REAL NOT NULL
);
CREATE INDEX reminders_by_time ON reminders (due_at);

-- The process that runs a live activity's deadline, so that another can take over when it has gone.
-- It is indexed in place of the deadline itself, which changes every round.
ALTER TABLE activities ADD COLUMN timed_by INTEGER;
UPDATE activities SET timed_by = 0 WHERE deadline IS NOT NULL;

-- So that pruning, deleting and restarting read only the rows that they change.
CREATE INDEX activities_by_end ON activities (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX activities_by_press ON activities (pressed_on) WHERE pressed_on > 0;
CREATE INDEX activities_timed ON activities (timed_by) WHERE timed_by IS NOT NULL;
CREATE INDEX activities_by_pack ON activities (digest);
CREATE INDEX replays_by_pack ON replays (digest);
CREATE INDEX replays_by_time ON replays (at);
CREATE INDEX rewards_by_time ON rewards (at);
CREATE INDEX raids_by_time ON raids (at);
CREATE INDEX raids_unpaid ON raids (unpaid) WHERE unpaid > 0;
CREATE INDEX scores_of_a_period ON scores (at) WHERE board LIKE '%:%';
CREATE INDEX duels_by_rival ON duels (rival_id);
CREATE INDEX duels_by_time ON duels (at);
CREATE INDEX spent_limits_by_time ON spent_limits (expires_at);
