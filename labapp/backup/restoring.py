"""Restoring a backup. It replaces no one's data, and changes nothing until the whole file has been read."""

import contextlib
import json
import shutil
import tempfile
from pathlib import Path

from sqlalchemy import delete

from graders.messages import Problem
from labapp.accounts.models import User
from labapp.db import Database, sqlite
from labapp.db.shared import SharedValue
from labapp.settings import WORKSPACES, Settings

from . import FOLDERS, FORMAT, MANIFEST, rows, tar


def restore(settings: Settings, file: Path) -> list[Path]:
    """Gives the folders of the packs that the backup held."""
    with settings.sole_use(), contextlib.closing(Database(settings)) as target:
        _require_unused(settings, target)
        with tempfile.TemporaryDirectory(dir=settings.data_path("server"), prefix="restore-") as name:
            tar.unpack(file, staged := Path(name))
            packs = _packs_in(staged, file)
            with contextlib.closing(Database(Settings(staged, settings.cache_dir))) as source:
                source.name = f"The database in {file}"
                source.migrate()
                with source.reading() as reading, target.named_in_errors(), target.writing() as writing:
                    writing.execute(delete(User))
                    writing.execute(delete(SharedValue))
                    rows.copy(reading, writing)
                    for folder in (folder for folder in (*FOLDERS, "packs") if (staged / folder).is_dir()):
                        shutil.rmtree(settings.data_path(folder))
                        (staged / folder).rename(settings.data_dir / folder)
    return [settings.data_dir / "packs" / pack for pack in packs]


def _require_unused(settings: Settings, target: Database) -> None:
    advice = "A backup is restored only into an empty data directory and an empty database."
    for folder in (settings.data_dir / WORKSPACES, settings.data_dir / "packs"):
        if any(folder.glob("*")):
            raise Problem(f"{folder} is not empty. {advice}")
    target.migrate()
    with target.reading() as session:
        if not rows.is_unused(session):
            raise Problem(f"{target.name} is in use. {advice}")


def _packs_in(staged: Path, file: Path) -> list[str]:
    try:
        manifest = json.loads((staged / MANIFEST).read_text())
        if manifest["format"] > FORMAT:
            raise Problem(f"{file} was made by a newer release.")
        (staged / "database" / sqlite.FILE).stat()
        return list(map(str, manifest["packs"]))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise Problem(f"{file} is not a backup that labapp made.") from error
