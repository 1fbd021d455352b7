"""Writes that share a commit fail alone."""

import asyncio
import sqlite3

from pearwood.web.storage.database import Database


def test_a_failed_write_leaves_nothing_and_takes_nothing_from_its_neighbours(tmp_path):
    def inserting(*statements):
        return lambda connection: [connection.execute(f"INSERT INTO t VALUES {each}") for each in statements]

    async def scenario():
        database = Database(tmp_path / "games")
        await database.write(lambda connection: connection.execute("CREATE TABLE t (n UNIQUE)"))
        results = await asyncio.gather(
            database.write(inserting("(1)", "(2)")),
            database.write(inserting("(3)"), one_statement=True),
            database.write(inserting("(4)", "(1)")),
            database.write(inserting("(5), (1)"), one_statement=True),
            database.write(inserting("(6)")),
            return_exceptions=True,
        )
        assert [isinstance(result, sqlite3.IntegrityError) for result in results] == [0, 0, 1, 1, 0]
        assert [row["n"] for row in database.read("SELECT n FROM t ORDER BY n")] == [1, 2, 3, 6]
        await database.close()

    asyncio.run(scenario())
