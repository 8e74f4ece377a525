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
