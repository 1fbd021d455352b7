-- Written by the server at schema version 4. Never edit it.
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE annotations (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        tags TEXT NOT NULL,             -- JSON
        comments TEXT NOT NULL          -- JSON
    , marks TEXT NOT NULL DEFAULT '{}', side_lines TEXT NOT NULL DEFAULT '{}');
INSERT INTO "annotations" VALUES('e6wnrmvadxnf','{"Er\u00f6ffnung": "Mitte", "Analysis": "1"}','{"1": ["Zo\u00eb''s"]}','{"1": [3, 16]}','{"1": [["{or", "a1-a2", "a7-a6", "(", "c7-c6", "$2", ")"]]}');
INSERT INTO "annotations" VALUES('3vceb954br79','{"Dark": "level3"}','{}','{"1": [1]}','{"1": [["5@a2"]]}');
CREATE TABLE "games" (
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
    , analysed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('e6wnrmvadxnf',0,0,0,'pur','vvvvvvv/7/7/7/7/7/WWWWWWW l 0','local','light',1,'','','light','1-0','adjudication',0,1.7983527983261852264e+09,1.79835279851035189629e+09,NULL,NULL,NULL,'',NULL,NULL,2,2,'d1-d2 d7-d6',1);
INSERT INTO "games" VALUES('3vceb954br79',0,0,0,'nubiah','#.#.#/...../#.#.#/...../#.#.# l 0','level3','light',1,'','level3','light','*',NULL,0,1.79835279855718302727e+09,1.79835279863958716391e+09,NULL,NULL,NULL,'',NULL,NULL,2,2,'6@a2 5@b5',1);
CREATE TABLE handovers (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        digest BLOB NOT NULL,           -- SHA-256 of the code
        seat TEXT NOT NULL,
        expires REAL NOT NULL,          -- Unix time
        used_by BLOB,                   -- SHA-256 of the key of the browser that took the seat
        PRIMARY KEY (game, digest)
    ) WITHOUT ROWID;
CREATE TABLE move_chunks (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,        -- from 0
        moves TEXT NOT NULL,            -- 100, separated by spaces
        PRIMARY KEY (game, number)
    );
CREATE TABLE tokens (
        digest BLOB PRIMARY KEY,   -- SHA-256 of the token
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        seat TEXT NOT NULL,        -- light, dark or both
        browser BLOB               -- SHA-256 of the key of the browser that holds it
    ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'8A4D5A710A655AD8BEFF6D3FCE141A3A479ADA411253A1B7E732D592AE064125','e6wnrmvadxnf','both',X'93057F26E1776D6792FD91AD958B9C876CD074D9A0607A13D2969D2474CBDA28');
INSERT INTO "tokens" VALUES(X'D06D3C0B7C5B567D2873EB6778DA24F26DF50F47E8F24D486C5760C8E707A5A0','3vceb954br79','light',X'93057F26E1776D6792FD91AD958B9C876CD074D9A0607A13D2969D2474CBDA28');
CREATE TABLE uptime (seconds REAL NOT NULL);
INSERT INTO "uptime" VALUES(0.0);
CREATE INDEX tokens_by_game ON tokens (game);
CREATE INDEX tokens_by_browser ON tokens (browser) WHERE browser IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_expiry ON games (expires) WHERE expires IS NOT NULL;
COMMIT;
