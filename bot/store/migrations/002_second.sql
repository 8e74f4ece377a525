-- Why a record could not be read. One that is marked is kept as it is, and never pruned.
ALTER TABLE activities ADD COLUMN unreadable TEXT;
ALTER TABLE replays ADD COLUMN unreadable TEXT;
CREATE INDEX activities_set_aside ON activities (id) WHERE unreadable IS NOT NULL;
CREATE INDEX replays_set_aside ON replays (id) WHERE unreadable IS NOT NULL;

-- The originals of servers' settings that could not be read whole.
CREATE TABLE servers_set_aside (guild_id INTEGER NOT NULL, at REAL NOT NULL, original TEXT NOT NULL);
