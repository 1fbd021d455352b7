-- Written by the server at schema version 5. Never edit it.
PRAGMA user_version = 5;
BEGIN TRANSACTION;
CREATE TABLE annotations (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        tags TEXT NOT NULL,             -- JSON
        comments TEXT NOT NULL          -- JSON
    , marks TEXT NOT NULL DEFAULT '{}', side_lines TEXT NOT NULL DEFAULT '{}');
INSERT INTO "annotations" VALUES('xhm6qcrivevv','{"Date": "2027.01.01", "Rated": "yes", "Event": "Evening", "Tournament": "2pwjbeumvkju", "Round": "1", "Board": "1", "Light": "Zo\u00eb", "Dark": "Cem"}','{}','{}','{}');
INSERT INTO "annotations" VALUES('qx8h45i354n7','{"Date": "2027.01.01", "Rated": "yes", "Event": "Evening", "Tournament": "2pwjbeumvkju", "Round": "1", "Board": "2", "Light": "Ana", "Dark": "Ben"}','{}','{}','{}');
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
INSERT INTO "challenges" VALUES(1,'4tvezbnt7925','3zkwnyuvdt2i','tqd54irgivi6','nubiah',300,0,0,'random',NULL,'me',0,1.79885301003647565844e+09);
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
INSERT INTO "club_games" VALUES(1,'xhm6qcrivevv','pur','6pf6kmke6e94','utumrfikkdzs',1,1.7987666097165737152e+09,'2pwjbeumvkju',1,1,1,'1-0','resignation');
INSERT INTO "club_games" VALUES(2,'qx8h45i354n7','pur','3zkwnyuvdt2i','tqd54irgivi6',1,1.79876660971734833715e+09,'2pwjbeumvkju',1,2,1,'*',NULL);
CREATE TABLE club_revision (revision INTEGER NOT NULL);
INSERT INTO "club_revision" VALUES(19);
CREATE TABLE club_settings (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        name TEXT NOT NULL,
        members_only INTEGER NOT NULL,
        invitation BLOB,                -- SHA-256 of the code
        limits TEXT NOT NULL            -- JSON
    );
INSERT INTO "club_settings" VALUES(1,'Birnbaum',0,X'73AE411D36AD1965F2F8260521FC47891938908BBA7B7A3A8B5FD1E1A092C4EF','{"games": 77}');
CREATE TABLE credentials (
        digest BLOB NOT NULL,           -- SHA-256 of the secret
        member TEXT NOT NULL REFERENCES members,
        kind TEXT NOT NULL,
        sealed BLOB NOT NULL,
        active INTEGER NOT NULL,
        expires REAL,
        PRIMARY KEY (digest, member)
    );
INSERT INTO "credentials" VALUES(X'0288430F2F70AC4DC894FC7ADD08A4F95602BA2EC848780B8AC1003980487D48','6pf6kmke6e94','device',X'249C2EC7EA474F84D0550643F1DCF12BB139D76414A8AEF2B7D7E8C01EFA0C1D',1,NULL);
INSERT INTO "credentials" VALUES(X'1C4E8D9CD7ED6114146FECDE892E8CFB4C591954154743FC2860FC0847B47D42','6pf6kmke6e94','recovery',X'86048D55ADD70ED63AFF44443B5B8D481E07396B5C7044CA4F7B6E2A66B6E693',0,NULL);
INSERT INTO "credentials" VALUES(X'2110A9940D2A3A9D6F1E2AF190E358F05978B19EEB98AE8069FE09112E6D1386','3zkwnyuvdt2i','device',X'0EA52C2A80A118947F629820C0E2E5B3C3765B7729838EFC7CCEE6F11AE96C2D',1,NULL);
INSERT INTO "credentials" VALUES(X'01F05EC56B639235C2461843DDEAA431E45119A9DCC9ED5036E376E35B0A79A8','3zkwnyuvdt2i','recovery',X'55E41BC7C13B946811534AA9A1C55D6328D50DE4126BDAFE4A2C641939D8DCA4',0,NULL);
INSERT INTO "credentials" VALUES(X'AF8CBC7057321B80243FB67223A459D72AE3F7BB30B822385582B3B4CF60DA93','tqd54irgivi6','device',X'5B08DADEDAF9ECAD4939735FB2D0264ECF2029E4BB0043AB48E6BC2BEA94F7CC',1,NULL);
INSERT INTO "credentials" VALUES(X'28544FC5C7AC9608C31CA660BDDC41CBF442A4F0F656E9EE3F96CED211E4DAA9','tqd54irgivi6','recovery',X'DEC8C6D5F295F820B1D43ED91AE741DCEFC200A5299130418B246B5B0CBD7C99',0,NULL);
INSERT INTO "credentials" VALUES(X'271AB7BB8F8A7DB7C2BA0C6234B40A3197B57AC9DE3A7748686EEEA828603958','utumrfikkdzs','device',X'F8B06572F956E8988F7E6FCC9308C445108716E0817E8AFBF1574EF890028E6B',1,NULL);
INSERT INTO "credentials" VALUES(X'3C56DA75F9692FD96ED5AF7BEA2B987809A3CDB21B2D779C8243D842B5090C8E','utumrfikkdzs','recovery',X'CB5E5787C58444E48F9E2E0067B3D194EB339B1BFC58594D6AD3CD66EC184A03',0,NULL);
INSERT INTO "credentials" VALUES(X'7EEEDA6B9864FFA6AE1DE8B2E691AB6E309FDB59841DCC9813EE0BE4F59B9C2E','pmx296empm8k','device',X'20105BB284A37684F852BEE1EC8B22DF8EEA6D1C75EB32C803AA0CF40FEBE00B',1,NULL);
CREATE TABLE entrants (
        number INTEGER PRIMARY KEY,
        tournament TEXT NOT NULL REFERENCES tournaments (id),
        member TEXT NOT NULL,
        withdrawn INTEGER NOT NULL,
        UNIQUE (tournament, member)
    );
INSERT INTO "entrants" VALUES(1,'2pwjbeumvkju','6pf6kmke6e94',0);
INSERT INTO "entrants" VALUES(2,'2pwjbeumvkju','3zkwnyuvdt2i',0);
INSERT INTO "entrants" VALUES(3,'2pwjbeumvkju','tqd54irgivi6',0);
INSERT INTO "entrants" VALUES(4,'2pwjbeumvkju','utumrfikkdzs',0);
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
INSERT INTO "games" VALUES('xhm6qcrivevv',3,2,0,'pur','vvvvvvv/7/7/7/7/7/WWWWWWW l 0','friend','light',1,'Zoë','Cem','light','1-0','resignation',0,1.7987666097165737152e+09,1.7987666099340193272e+09,NULL,NULL,NULL,'',NULL,NULL,2,0,'a1-a2 a7-a6',0);
INSERT INTO "games" VALUES('qx8h45i354n7',2,2,0,'pur','vvvvvvv/7/7/7/7/7/WWWWWWW l 0','friend','light',1,'Ana','Ben','light','*',NULL,0,1.79876660971734833715e+09,1.79876661000949859617e+09,NULL,NULL,NULL,'',NULL,NULL,2,0,'a1-a2 a7-a6',0);
CREATE TABLE handovers (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        digest BLOB NOT NULL,           -- SHA-256 of the code
        seat TEXT NOT NULL,
        expires REAL NOT NULL,          -- Unix time
        used_by BLOB,                   -- SHA-256 of the key of the browser that took the seat
        PRIMARY KEY (game, digest)
    ) WITHOUT ROWID;
CREATE TABLE members (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        bot INTEGER NOT NULL,
        organiser INTEGER NOT NULL,
        owner BLOB NOT NULL,            -- what tokens.browser holds for their seats
        created REAL NOT NULL
    );
INSERT INTO "members" VALUES('6pf6kmke6e94','Zoë',0,1,X'A8881F31ED26B96D1A8FDCABA0D8F008882EE7E0A1D63E5261AD0DC7260AE4EC',1.79876660603165817262e+09);
INSERT INTO "members" VALUES('3zkwnyuvdt2i','Ana',0,0,X'E97514E08677DA2E3A5BFF8709BEC4824F0CC4C49900D15CE1714F6A5D2FEFB1',1.7987666095442130566e+09);
INSERT INTO "members" VALUES('tqd54irgivi6','Ben',0,0,X'BA1BC39A558A128342F3536AB158FE43CC640C3E3D1219A393F63D702B6AC705',1.79876660956146526334e+09);
INSERT INTO "members" VALUES('utumrfikkdzs','Cem',0,0,X'08DA12FF84340F7453283AE6572072B1BE71B9F8DF2AFEC04A1C7E9C7246F547',1.79876660958025860791e+09);
INSERT INTO "members" VALUES('pmx296empm8k','Robo',1,0,X'79FF4FF4DCDDC667988CAB4AE1DD817EC987828858D77CFCFEBDD0DB17837DF6',1.7987666096026828289e+09);
CREATE TABLE move_chunks (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,        -- from 0
        moves TEXT NOT NULL,            -- 100, separated by spaces
        PRIMARY KEY (game, number)
    );
CREATE TABLE progress (
        member TEXT PRIMARY KEY REFERENCES members ON DELETE CASCADE,
        progress TEXT NOT NULL          -- JSON
    );
INSERT INTO "progress" VALUES('3zkwnyuvdt2i','{"lessons": {"pur": ["tip"]}, "puzzles": {}}');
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
INSERT INTO "rated_games" VALUES(1,'xhm6qcrivevv','pur','6pf6kmke6e94','utumrfikkdzs',1.0,1.79876660993417811394e+09,1500.0,250.0,1500.0,250.0,1.58156741251492712766e+03,2.36530668657617610512e+02,1.41843258748507287233e+03,2.36530668657617610512e+02);
CREATE TABLE tokens (
        digest BLOB PRIMARY KEY,   -- SHA-256 of the token
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        seat TEXT NOT NULL,        -- light, dark or both
        browser BLOB               -- SHA-256 of the key of the browser that holds it
    ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'2936DA1C3F49F38E773DA2BD6801A16B5C3AC5087C1D9EB6D257F153E29C1822','xhm6qcrivevv','light',X'A8881F31ED26B96D1A8FDCABA0D8F008882EE7E0A1D63E5261AD0DC7260AE4EC');
INSERT INTO "tokens" VALUES(X'C50AB303D73625C41ABF95E4BEBB49696E34BFA09A40532880328BEEC625C255','xhm6qcrivevv','dark',X'08DA12FF84340F7453283AE6572072B1BE71B9F8DF2AFEC04A1C7E9C7246F547');
INSERT INTO "tokens" VALUES(X'D82A2805D352FF06A7405283CD80D16CE9E6EA3E686438DDAE9B72075580889E','qx8h45i354n7','dark',X'BA1BC39A558A128342F3536AB158FE43CC640C3E3D1219A393F63D702B6AC705');
INSERT INTO "tokens" VALUES(X'E6DA46C21EDF35AA0EBBBEF9718EFD42491892C2AA79358462E4327C24778EA7','qx8h45i354n7','light',X'E97514E08677DA2E3A5BFF8709BEC4824F0CC4C49900D15CE1714F6A5D2FEFB1');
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
INSERT INTO "tournaments" VALUES(1,'2pwjbeumvkju','Evening','pur',NULL,0,1,'round-robin',5,1,0,86400,NULL,'playing',1);
CREATE TABLE uptime (seconds REAL NOT NULL);
INSERT INTO "uptime" VALUES(0.0);
CREATE INDEX tokens_by_game ON tokens (game);
CREATE INDEX tokens_by_browser ON tokens (browser) WHERE browser IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_expiry ON games (expires) WHERE expires IS NOT NULL;
CREATE TRIGGER keep_club_games BEFORE DELETE ON games
    WHEN EXISTS (SELECT 1 FROM club_games WHERE id = old.id AND hosted)
    BEGIN SELECT RAISE(IGNORE); END;
COMMIT;
