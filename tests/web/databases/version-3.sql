-- Written by the server at schema version 3. Never edit it.
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE annotations (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        tags TEXT NOT NULL,             -- JSON
        comments TEXT NOT NULL          -- JSON
    );
INSERT INTO "annotations" VALUES('sytciec2dkd8','{"Light": "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"}','{"0": ["opening"], "250": ["last"]}');
INSERT INTO "annotations" VALUES('sxxcruk6vtgu','{"Date": "2026.12.25", "TimeControl": "86400+5", "Light": "Zo\u00eb"}','{}');
INSERT INTO "annotations" VALUES('mh679wn5khz8','{"Date": "2026.12.25"}','{}');
INSERT INTO "annotations" VALUES('ns7htv68jex4','{"Date": "2026.12.25"}','{}');
INSERT INTO "annotations" VALUES('7n3kvpbpqbys','{"Date": "2026.12.25"}','{}');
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
    );
INSERT INTO "games" VALUES('sytciec2dkd8',0,0,0,'pur,repeat=0,stall=0','vvvvvvv/7/7/7/7/7/WWWWWWW l 0','local','light',1,'AAAAAAAAAAAAAAAAAAAAAAAAAAAAA…','','light','*',NULL,0,1.79819000446382308002e+09,1.79819000447173643108e+09,NULL,NULL,NULL,'',NULL,NULL,250,250,'e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6');
INSERT INTO "games" VALUES('sxxcruk6vtgu',3,1,0,'pur','vvvvvvv/7/7/7/7/7/WWWWWWW l 0','friend','light',1,'Zoë','','dark','*',NULL,0,1.79819000451843619345e+09,1.79819000461400651928e+09,NULL,'{"seconds": 86400, "increment": 5, "left": {"light": 86400, "dark": 86400}, "running": null, "since": 0.6822221670001909}',NULL,'dark','takeback light',NULL,1,0,'d1-d2');
INSERT INTO "games" VALUES('mh679wn5khz8',2,0,0,'pur','vvvvvvv/7/7/7/7/7/WWWWWWW l 0','friend','light',1,'','','light','*',NULL,1,1.79819000466114091874e+09,1.79819000468666267394e+09,NULL,NULL,NULL,'dark light',NULL,NULL,0,0,'');
INSERT INTO "games" VALUES('ns7htv68jex4',5,1,0,'pur','vvvvvvv/7/7/7/7/7/WWWWWWW l 0','friend','light',1,'','','dark','1-0','resignation',0,1.79819000469156384464e+09,1.7981900047625191211e+09,NULL,NULL,NULL,'dark',NULL,'7n3kvpbpqbys',1,0,'d1-d2');
INSERT INTO "games" VALUES('7n3kvpbpqbys',0,0,0,'pur','vvvvvvv/7/7/7/7/7/WWWWWWW l 0','friend','dark',1,'','','light','*',NULL,0,1.79819000476084303857e+09,1.79819000476262378694e+09,NULL,NULL,NULL,'dark light',NULL,NULL,0,0,'');
CREATE TABLE handovers (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        digest BLOB NOT NULL,           -- SHA-256 of the code
        seat TEXT NOT NULL,
        expires REAL NOT NULL,          -- Unix time
        used_by BLOB,                   -- SHA-256 of the key of the browser that took the seat
        PRIMARY KEY (game, digest)
    ) WITHOUT ROWID;
INSERT INTO "handovers" VALUES('sxxcruk6vtgu',X'89AB60BB99B34BD722E9206C46EC68F94EDE92B681DEC20D277A6B83C98D618C','light',1.79819060463979220384e+09,NULL);
CREATE TABLE move_chunks (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,        -- from 0
        moves TEXT NOT NULL,            -- 100, separated by spaces
        PRIMARY KEY (game, number)
    );
INSERT INTO "move_chunks" VALUES('sytciec2dkd8',0,'d1-d2 d7-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6');
INSERT INTO "move_chunks" VALUES('sytciec2dkd8',1,'e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6 e2-d2 e6-d6 d2-e2 d6-e6');
CREATE TABLE tokens (
        digest BLOB PRIMARY KEY,   -- SHA-256 of the token
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        seat TEXT NOT NULL,        -- light, dark or both
        browser BLOB               -- SHA-256 of the key of the browser that holds it
    ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'0DB0DE4CA4B33DDB735CB0D0AAF0AEDCF65AD4E92857838E258011815A70665F','sytciec2dkd8','both',X'FCEC91509759AD995C2CD14BCB26B2720993FAF61C29D379B270D442D92290EB');
INSERT INTO "tokens" VALUES(X'14453B9EFC8C8F9E4F1BCF548A90CA7CE9060B6C990DA447FD4EE8953AD13668','sxxcruk6vtgu','light',X'378CE56A9D146D5174C89D1C0353D7F8E2244E89BB83935A5B1BDCF5E74B4E7F');
INSERT INTO "tokens" VALUES(X'2D051DDFBF7E927CD8E12BF4B13227FA419EAF02BF2E1AE7242E479D2EF0F68A','mh679wn5khz8','dark',X'FCEC91509759AD995C2CD14BCB26B2720993FAF61C29D379B270D442D92290EB');
INSERT INTO "tokens" VALUES(X'4C5E497EE5CF4A87094BFAAD6FDD553EA4565992A801D5D5E2C7C571616BC348','ns7htv68jex4','light',X'378CE56A9D146D5174C89D1C0353D7F8E2244E89BB83935A5B1BDCF5E74B4E7F');
INSERT INTO "tokens" VALUES(X'B008C6E31243AF9B18DCF4EC0E6A60AF92F95AC30D969DEED486D50E45EDC5A0','sxxcruk6vtgu','dark',X'FCEC91509759AD995C2CD14BCB26B2720993FAF61C29D379B270D442D92290EB');
INSERT INTO "tokens" VALUES(X'E2CC356D1385D156D193EEE48A3D9ED961877033B1D4D7BBCA9A4FCBF7FDF15F','ns7htv68jex4','dark',X'FCEC91509759AD995C2CD14BCB26B2720993FAF61C29D379B270D442D92290EB');
INSERT INTO "tokens" VALUES(X'E5372E97BBDD5420CE656D572737880119E8B64E31FB49B0E30DB3E7C0F16B2D','mh679wn5khz8','light',X'378CE56A9D146D5174C89D1C0353D7F8E2244E89BB83935A5B1BDCF5E74B4E7F');
INSERT INTO "tokens" VALUES(X'E5A8520B61C3DFA2E1585602F3A6E18B','7n3kvpbpqbys','dark',X'378CE56A9D146D5174C89D1C0353D7F8E2244E89BB83935A5B1BDCF5E74B4E7F');
INSERT INTO "tokens" VALUES(X'E8940185CECA4569FCF5C3C778E1E0116282903303C111ADD4354AA961B9BC4A','7n3kvpbpqbys','light',X'FCEC91509759AD995C2CD14BCB26B2720993FAF61C29D379B270D442D92290EB');
CREATE TABLE uptime (seconds REAL NOT NULL);
INSERT INTO "uptime" VALUES(0.0);
CREATE INDEX tokens_by_game ON tokens (game);
CREATE INDEX tokens_by_browser ON tokens (browser) WHERE browser IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_expiry ON games (expires) WHERE expires IS NOT NULL;
COMMIT;
