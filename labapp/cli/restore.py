"""`labapp restore`."""

from pathlib import Path

import click

from graders.messages import Problem
from labapp.backup.restoring import restore
from labapp.settings import Settings


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
def command(file: Path) -> None:
    """Fill an empty data directory and database from FILE, which labapp backup made; - is standard input."""
    settings = Settings.from_env()
    try:
        packs = restore(settings, file)
    except OSError as error:
        raise Problem(f"The backup could not be restored: {error}.") from error
    click.echo(f"Restored into {settings.data_dir}. labapp serve prints a link that signs you in.")
    if packs:
        click.echo(f"To serve the backup's copies of your packs, set LABAPP_PACKS={':'.join(map(str, packs))}")
