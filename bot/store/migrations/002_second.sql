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

-- So that pruning, deleting and restarting read only the rows that they change.
CREATE INDEX activities_by_end ON activities (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX activities_by_press ON activities (pressed_on) WHERE pressed_on > 0;
CREATE INDEX activities_timed ON activities (deadline) WHERE deadline IS NOT NULL;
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
