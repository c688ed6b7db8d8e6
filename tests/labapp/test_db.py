import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from graders.messages import Problem
from labapp.accounts.service import Accounts
from labapp.db import Base, Database
from labapp.settings import Settings


def test_the_migrations_give_what_the_models_describe(db):
    with db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    assert "attempts" in Base.metadata.tables


def test_the_sole_user_of_an_older_database_becomes_its_admin(tmp_path):
    older = Database(Settings.from_env({"LABAPP_DATA_DIR": str(tmp_path)}))
    older.migrate("0002")
    with older.engine.begin() as connection:
        connection.exec_driver_sql("INSERT INTO users VALUES (7, 'key', 'session', '2026-01-01 00:00:00')")
        connection.exec_driver_sql("INSERT INTO reveals VALUES (1, 7, 'canary', 'pin', 'hint', 1, '2026-01-01')")
    older.migrate()
    with older.engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT user_id FROM reveals").all() == [(7,)]
    assert Accounts(older).first_admin().session_key == "session"
    older.engine.dispose()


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
