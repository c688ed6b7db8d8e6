import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from graders.messages import Problem
from labapp.db import Base, Database
from labapp.settings import Settings


def test_the_migrations_give_what_the_models_describe(db):
    with db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    assert "attempts" in Base.metadata.tables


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
