"""`labapp backup`."""

import os
import sys
import tempfile
from pathlib import Path

import click

from graders.messages import Problem
from labapp.backup.making import back_up
from labapp.settings import Settings


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
def command(file: Path) -> None:
    """Write the database, workspaces and packs to FILE, a .tar.gz; - is standard output. The server can be running."""
    settings = Settings.from_env()
    try:
        if str(file) == "-":
            back_up(settings, sys.stdout.buffer)
            return
        if file.exists() and not file.is_file():
            raise Problem(f"{file} is not a plain file. To write to it, use - and redirect.")
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".backup-") as folder:  # an older FILE stays till then
            with open(os.open(draft := Path(folder, "draft"), os.O_WRONLY | os.O_CREAT, 0o600), "wb") as output:
                back_up(settings, output)
                os.fsync(output)
            draft.replace(file)
    except OSError as error:
        raise Problem(f"The backup could not be written to {file}: {error.strerror or error}.") from error
    click.echo(f"Wrote {file}. It holds password hashes and the session key, so keep it private.")
