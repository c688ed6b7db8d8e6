"""Making a backup. It changes nothing, so the server can carry on."""

import contextlib
import json
import shutil
import sqlite3
import tempfile
from pathlib import Path
from typing import IO

from graders.messages import Problem
from labapp.db import Database, now, sqlite
from labapp.settings import Settings

from . import FOLDERS, FORMAT, MANIFEST, rows, tar


def back_up(settings: Settings, output: IO[bytes]) -> None:
    if not (settings.database_url or (settings.data_dir / "database" / sqlite.FILE).exists()):
        raise Problem(f"{settings.data_dir} has no database, so there is nothing to back up. See LABAPP_DATA_DIR.")
    with tempfile.TemporaryDirectory(dir=settings.data_path("server"), prefix="backup-") as name:
        staged = Settings(Path(name), settings.cache_dir)
        (_convert if settings.database_url else _snapshot)(settings, staged)
        packs = [f"{number}-{pack.name}" for number, pack in enumerate(settings.packs, 1)]
        for pack, copy in zip(settings.packs, packs, strict=True):
            for part in (part for part in ("exercises", "quizzes") if (pack / part).is_dir()):
                shutil.copytree(pack / part, staged.data_path("packs") / copy / part, ignore_dangling_symlinks=True)
        manifest = {"format": FORMAT, "made_at": now().isoformat(timespec="seconds"), "packs": packs}
        (staged.data_dir / MANIFEST).write_text(json.dumps(manifest))
        own = [folder for folder in FOLDERS if (settings.data_dir / folder).is_dir()]
        parts = {staged.data_dir: sorted(path.name for path in Path(name).iterdir()), settings.data_dir: own}
        tar.pack(output, parts, among_labs=any(settings.data_dir.glob("labs/*")))


def _snapshot(source: Settings, target: Settings) -> None:
    """Of any release's database, as it is: a backup made before an upgrade must not be the upgrade."""
    path = source.data_path("database") / sqlite.FILE
    try:
        with contextlib.closing(sqlite3.connect(path, timeout=30)) as connection:
            connection.execute("VACUUM INTO ?", [str(target.data_path("database") / sqlite.FILE)])
    except sqlite3.Error as error:
        raise Problem(f"{path} could not be copied: {error}.") from error


def _convert(source: Settings, target: Settings) -> None:
    with contextlib.closing(Database(source)) as theirs, contextlib.closing(Database(target)) as ours:
        if not theirs.is_current():
            raise Problem(
                f"{theirs.name} is empty, or is another release's. Back it up with the release that serves it."
            )
        ours.migrate()
        with theirs.named_in_errors(), theirs.reading() as reading, ours.writing() as writing:
            rows.copy(reading, writing)
