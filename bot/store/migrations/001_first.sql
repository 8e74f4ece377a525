CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE profiles (
    user_id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL DEFAULT 0,
    language TEXT,
    data TEXT NOT NULL
);

CREATE TABLE heroes (
    user_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    slot INTEGER NOT NULL CHECK (slot >= 1),
    revision INTEGER NOT NULL DEFAULT 0,
    -- A copy of the figure in data, so that no bug can store a debt or an overflow.
    gold INTEGER NOT NULL CHECK (typeof(gold) = 'integer' AND gold >= 0),
    data TEXT NOT NULL,
    UNIQUE (user_id, slot)
);

-- The originals of records that could not be read whole.
CREATE TABLE set_aside (user_id INTEGER NOT NULL, at REAL NOT NULL, what TEXT NOT NULL, original TEXT NOT NULL);
CREATE INDEX set_aside_by_user ON set_aside (user_id);

-- The content that activities and replays began with.
CREATE TABLE packs (digest TEXT PRIMARY KEY, data TEXT NOT NULL);

CREATE TABLE activities (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,
    digest TEXT NOT NULL REFERENCES packs,
    deadline REAL,
    allowance REAL NOT NULL DEFAULT 0,
    ended_at REAL,
    channel_id INTEGER,
    message_id INTEGER,
    data TEXT NOT NULL
);

-- The key is what keeps a user in one activity at a time.
CREATE TABLE seats (user_id INTEGER PRIMARY KEY, activity_id INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE);
CREATE INDEX seats_by_activity ON seats (activity_id);

-- Everyone whom an activity names, seated or not.
CREATE TABLE rosters (
    user_id INTEGER NOT NULL,
    activity_id INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    PRIMARY KEY (user_id, activity_id)
) WITHOUT ROWID;
CREATE INDEX rosters_by_activity ON rosters (activity_id);

-- The key is what keeps a reward from being paid twice.
CREATE TABLE rewards (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;

CREATE TABLE replays (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest TEXT NOT NULL REFERENCES packs,
    at REAL NOT NULL,
    data TEXT NOT NULL
);

CREATE TABLE replay_seats (
    user_id INTEGER NOT NULL,
    replay_id INTEGER NOT NULL REFERENCES replays ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, replay_id)
) WITHOUT ROWID;
CREATE INDEX replay_seats_by_replay ON replay_seats (replay_id);

CREATE TABLE servers (guild_id INTEGER PRIMARY KEY, data TEXT NOT NULL);

CREATE TABLE members (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    seen_at REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX members_by_guild ON members (guild_id, seen_at);

-- A score is copied for each of its user's servers, and for all as server 0, so that a ranking is one short index scan.
CREATE TABLE scores (
    user_id INTEGER NOT NULL,
    board TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    score INTEGER NOT NULL CHECK (typeof(score) = 'integer'),
    name TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (user_id, board, guild_id)
) WITHOUT ROWID;
CREATE INDEX scores_ranked ON scores (board, guild_id, score DESC, at);

CREATE TABLE raids (
    guild_id INTEGER NOT NULL,
    week TEXT NOT NULL,
    encounter TEXT NOT NULL,
    pool INTEGER NOT NULL CHECK (pool > 0),
    hp INTEGER NOT NULL CHECK (hp BETWEEN 0 AND pool),
    at REAL NOT NULL,
    PRIMARY KEY (guild_id, week)
) WITHOUT ROWID;

CREATE TABLE raid_damage (
    guild_id INTEGER NOT NULL,
    week TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    damage INTEGER NOT NULL CHECK (damage >= 0),
    PRIMARY KEY (guild_id, week, user_id),
    FOREIGN KEY (guild_id, week) REFERENCES raids ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX raid_damage_by_user ON raid_damage (user_id);

-- One row for each side of each rated meeting.
CREATE TABLE duels (user_id INTEGER NOT NULL, rival_id INTEGER NOT NULL, at REAL NOT NULL);
CREATE INDEX duels_by_pair ON duels (user_id, rival_id);

CREATE TABLE bans (user_id INTEGER PRIMARY KEY, at REAL NOT NULL, reason TEXT NOT NULL);

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    admin_id INTEGER,
    user_id INTEGER,
    act TEXT NOT NULL,
    detail TEXT NOT NULL
);
