from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select

from graders.messages import Problem
from labapp.accounts.models import User
from labapp.accounts.service import Accounts
from labapp.db import Base, Database
from labapp.settings import Settings


def test_the_migrations_give_what_the_models_describe(db):
    with db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    assert "submissions" in Base.metadata.tables


@pytest.mark.one_database
def test_no_table_gives_an_id_twice_and_foreign_keys_hold_again_after_a_migration(db):
    with db.engine.connect() as connection:
        counted = connection.exec_driver_sql("SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'")
        numbered = {table.name for table in Base.metadata.sorted_tables if table.autoincrement_column is not None}
        assert (set(counted.scalars()), connection.exec_driver_sql("PRAGMA foreign_keys").scalar()) == (numbered, 1)


def test_the_sole_user_of_an_older_database_becomes_its_admin(empty_db):
    (older := empty_db).migrate("0002")
    with older.engine.begin() as connection:
        connection.exec_driver_sql("INSERT INTO users VALUES (7, 'key', 'session', '2026-01-01 00:00:00')")
        connection.exec_driver_sql("INSERT INTO reveals VALUES (1, 7, 'canary', 'pin', 'hint', 1, '2026-01-01')")
    older.migrate()
    with older.engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT user_id FROM reveals").all() == [(7,)]
    assert Accounts(older).first_admin().session_key == "session"


def test_writers_take_turns_and_a_reader_sees_one_moment(db):
    user = Accounts(db).first_admin()

    def append(_):
        with db.writing() as session:
            session.get_one(User, user.id).name += "x"

    with db.reading() as session, ThreadPoolExecutor(8) as pool:
        before = session.scalar(select(User.name))
        list(pool.map(append, range(40)))
        assert session.scalar(select(User.name)) == before == ""
    assert Accounts(db).get(user.id).name == "x" * 40


def test_a_nul_in_a_request_is_no_error(client):
    paths = ("/exercises/%00", "/quizzes/%00", "/people?q=%00", "/join?code=%00", "/sign-in/%00")
    assert all(client.get(path).status_code < 500 for path in paths)


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("mysql://me:hunter2@localhost/labs", "must begin with postgresql://"),
        ("postgresql://me:hunter2@localhost:port/labs", "must look like"),
        ("postgresql://me:hunter2@/labs?host=/nonexistent", 'The database "labs" cannot be opened'),
    ],
)
def test_a_wrong_address_is_explained_without_its_password(tmp_path, url, message):
    with pytest.raises(Problem, match=message) as raised:
        Database(Settings.from_env({"LABAPP_DATA_DIR": str(tmp_path), "LABAPP_DATABASE_URL": url})).migrate()
    assert "hunter2" not in str(raised.value)


def test_a_newer_releases_database_is_refused(db):
    with db.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Problem, match="newer release"):
        db.migrate()


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    settings = Settings.from_env({"LABAPP_DATA_DIR": str(tmp_path)})
    (path := settings.data_path("database") / "labapp.sqlite3").write_text("not a database" * 100)
    with pytest.raises(Problem, match="cannot be opened"):
        Database(settings).migrate()
    assert path.read_text() == "not a database" * 100
