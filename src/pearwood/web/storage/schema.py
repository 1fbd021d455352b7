"""The database's tables. A released migration is never edited: add another."""

import sqlite3

from pearwood.errors import PearwoodError
from pearwood.messages import msg
from pearwood.web.storage.migration_3 import move_games

MIGRATIONS = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        version INTEGER NOT NULL,  -- goes up with every change
        rules TEXT NOT NULL,
        start TEXT NOT NULL,       -- position text
        opponent TEXT NOT NULL,    -- friend, local or levelN
        side TEXT NOT NULL,        -- of whoever made the game
        joined INTEGER NOT NULL,   -- 0 while a friend's seat is free
        moves TEXT NOT NULL,       -- separated by spaces
        turn TEXT NOT NULL,
        result TEXT NOT NULL,
        reason TEXT,
        tags TEXT NOT NULL,        -- JSON
        comments TEXT NOT NULL,    -- JSON
        created REAL NOT NULL,     -- Unix time
        updated REAL NOT NULL
    );
    CREATE TABLE tokens (
        digest BLOB PRIMARY KEY,   -- SHA-256 of the token
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        seat TEXT NOT NULL,        -- light, dark or both
        browser BLOB               -- SHA-256 of the key of the browser that holds it
    ) WITHOUT ROWID;
    CREATE INDEX tokens_by_game ON tokens (game);
    CREATE INDEX tokens_by_browser ON tokens (browser) WHERE browser IS NOT NULL;
    """,
    """
    ALTER TABLE games ADD COLUMN clock TEXT;     -- JSON
    ALTER TABLE games ADD COLUMN deadline REAL;  -- in uptime, while a clock runs
    ALTER TABLE games ADD COLUMN offer TEXT;     -- its kind, a space, and who made it
    ALTER TABLE games ADD COLUMN rematch TEXT;   -- a game's id
    ALTER TABLE games ADD COLUMN expires REAL;   -- Unix time, while a friend's seat is free
    UPDATE games SET expires = strftime('%s', 'now') + 7 * 86400 WHERE NOT joined;
    CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
    CREATE INDEX games_by_expiry ON games (expires) WHERE expires IS NOT NULL;
    CREATE TABLE uptime (seconds REAL NOT NULL);  -- one row: see clock.py
    INSERT INTO uptime VALUES (0);
    """,
    """
    CREATE TABLE new_games (
        id TEXT PRIMARY KEY,
        version INTEGER NOT NULL,       -- goes up with every change
        line_version INTEGER NOT NULL,  -- goes up with every move, undo and takeback
        damaged INTEGER NOT NULL DEFAULT 0,  -- 1 if it could not be read when that was last tried
        rules TEXT NOT NULL,
        start TEXT NOT NULL,            -- position text
        opponent TEXT NOT NULL,         -- friend, local or levelN
        side TEXT NOT NULL,             -- of whoever made the game
        joined INTEGER NOT NULL,        -- 0 while a friend's seat is free
        light_name TEXT NOT NULL,       -- as it is shown
        dark_name TEXT NOT NULL,
        turn TEXT NOT NULL,
        result TEXT NOT NULL,
        reason TEXT,
        called_off INTEGER NOT NULL,
        created REAL NOT NULL,          -- Unix time
        updated REAL NOT NULL,
        expires REAL,                   -- while a friend's seat is free
        clock TEXT,                     -- JSON
        deadline REAL,                  -- in uptime, while a clock runs
        free_moves TEXT NOT NULL,       -- the friends who have not moved since the join
        offer TEXT,                     -- its kind, a space, and who made it
        rematch TEXT,                   -- a game's id
        plies INTEGER NOT NULL,
        commented_to INTEGER NOT NULL,  -- the comments after later plies have gone with an undo
        moves TEXT NOT NULL             -- those after the last chunk, separated by spaces
    );
    CREATE TABLE move_chunks (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,        -- from 0
        moves TEXT NOT NULL,            -- 100, separated by spaces
        PRIMARY KEY (game, number)
    );
    CREATE TABLE annotations (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        tags TEXT NOT NULL,             -- JSON
        comments TEXT NOT NULL          -- JSON
    );
    INSERT INTO annotations SELECT id, tags, comments FROM games;
    CREATE TABLE handovers (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        digest BLOB NOT NULL,           -- SHA-256 of the code
        seat TEXT NOT NULL,
        expires REAL NOT NULL,          -- Unix time
        used_by BLOB,                   -- SHA-256 of the key of the browser that took the seat
        PRIMARY KEY (game, digest)
    ) WITHOUT ROWID;
    """,
    """
    ALTER TABLE games ADD COLUMN analysed INTEGER NOT NULL DEFAULT 0;          -- 1 for an analysis
    ALTER TABLE annotations ADD COLUMN marks TEXT NOT NULL DEFAULT '{}';       -- JSON
    ALTER TABLE annotations ADD COLUMN side_lines TEXT NOT NULL DEFAULT '{}';  -- JSON
    """,
    # service/club/rows.py explains these columns. A `number` keeps the rows' order through a VACUUM.
    """
    CREATE TABLE club_revision (revision INTEGER NOT NULL);  -- one row; goes up with every change below
    INSERT INTO club_revision VALUES (0);
    CREATE TABLE club_settings (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        name TEXT NOT NULL,
        members_only INTEGER NOT NULL,
        invitation BLOB,                -- SHA-256 of the code
        limits TEXT NOT NULL            -- JSON
    );
    CREATE TABLE members (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        bot INTEGER NOT NULL,
        organiser INTEGER NOT NULL,
        owner BLOB NOT NULL,            -- what tokens.browser holds for their seats
        created REAL NOT NULL
    );
    CREATE TABLE credentials (
        digest BLOB NOT NULL,           -- SHA-256 of the secret
        member TEXT NOT NULL REFERENCES members,
        kind TEXT NOT NULL,
        sealed BLOB NOT NULL,
        active INTEGER NOT NULL,
        expires REAL,
        PRIMARY KEY (digest, member)
    );
    CREATE TABLE progress (
        member TEXT PRIMARY KEY REFERENCES members ON DELETE CASCADE,
        progress TEXT NOT NULL          -- JSON
    );
    CREATE TABLE challenges (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        sender TEXT NOT NULL REFERENCES members,
        recipient TEXT REFERENCES members,
        rules TEXT NOT NULL,
        seconds INTEGER,
        increment INTEGER NOT NULL,
        rated INTEGER NOT NULL,
        side TEXT NOT NULL,
        head_start TEXT,
        head_start_to TEXT NOT NULL,
        declined INTEGER NOT NULL,
        expires REAL NOT NULL
    );
    CREATE TABLE tournaments (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        rules TEXT NOT NULL,
        seconds INTEGER,
        increment INTEGER NOT NULL,
        rated INTEGER NOT NULL,
        system TEXT NOT NULL,
        rounds INTEGER NOT NULL,
        cycles INTEGER NOT NULL,
        wooden INTEGER NOT NULL,
        no_show_seconds INTEGER NOT NULL,
        pause_seconds INTEGER,
        stage TEXT NOT NULL,
        round INTEGER NOT NULL
    );
    -- From here on, a member's id may be that of one who has left.
    CREATE TABLE entrants (
        number INTEGER PRIMARY KEY,
        tournament TEXT NOT NULL REFERENCES tournaments (id),
        member TEXT NOT NULL,
        withdrawn INTEGER NOT NULL,
        UNIQUE (tournament, member)
    );
    CREATE TABLE club_games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        light TEXT NOT NULL,
        dark TEXT,
        rated INTEGER NOT NULL,
        created REAL NOT NULL,
        tournament TEXT REFERENCES tournaments (id),
        round INTEGER NOT NULL,
        board INTEGER NOT NULL,
        hosted INTEGER NOT NULL,
        result TEXT NOT NULL,
        reason TEXT
    );
    CREATE TABLE rated_games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE REFERENCES club_games (id),
        game TEXT NOT NULL,
        light TEXT NOT NULL,
        dark TEXT NOT NULL,
        score REAL NOT NULL,
        ended REAL NOT NULL,
        light_mu_before REAL NOT NULL,
        light_sigma_before REAL NOT NULL,
        dark_mu_before REAL NOT NULL,
        dark_sigma_before REAL NOT NULL,
        light_mu REAL NOT NULL,
        light_sigma REAL NOT NULL,
        dark_mu REAL NOT NULL,
        dark_sigma REAL NOT NULL
    );
    -- Any other game goes with its last seat. Ratings and standings rest on the club's.
    CREATE TRIGGER keep_club_games BEFORE DELETE ON games
    WHEN EXISTS (SELECT 1 FROM club_games WHERE id = old.id AND hosted)
    BEGIN SELECT RAISE(IGNORE); END;
    """,
)
_AFTER_SCRIPT = {3: move_games}  # by version, in the same transaction


def migrate(connection: sqlite3.Connection) -> None:
    """Brings the database up to date, each step whole or not at all. Foreign keys must be off."""
    (found,) = connection.execute("PRAGMA user_version").fetchone()
    if found > len(MIGRATIONS):
        raise PearwoodError(
            msg("the games were saved by a newer Pearwood; upgrade, or name another --data folder")
        )
    for version, script in enumerate(MIGRATIONS[found:], start=found + 1):
        with connection:
            connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {version}")
            if version in _AFTER_SCRIPT:
                _AFTER_SCRIPT[version](connection)
