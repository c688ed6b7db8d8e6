"""`labapp cache`."""

from pathlib import Path
from typing import BinaryIO

import click

from graders.messages import Problem
from labapp.labs.provisioning.images import transfer
from labapp.settings import Settings

from . import output


@click.group("cache")
def command() -> None:
    """Take all that labs need to a machine that has no internet."""


@command.command()
@click.argument("file", type=output.FILE)
def export(file: Path) -> None:
    """Write the lab's tools, system and images to FILE, a .tar.gz; - is standard output."""
    settings = Settings.from_env()
    try:
        with output.replacing(file, 0o644) as stream:
            transfer.export_cache(settings, stream)
    except OSError as error:
        raise Problem(f"The cache could not be written to {file}: {error.strerror or error}.") from error
    click.echo("The cache is exported. On the other machine, run labapp cache import with the file.", err=True)


@command.command("import")
@click.argument("file", type=click.File("rb"))
def import_(file: BinaryIO) -> None:
    """Fill the cache from FILE, which this release exported; - is standard input. Its programs will be run."""
    settings = Settings.from_env()
    try:
        transfer.import_cache(settings, file)
    except OSError as error:
        raise Problem(f"The cache could not be imported into {settings.cache_dir}: {error}.") from error
    click.echo(f"Imported into {settings.cache_dir}. Labs now start with no network.")
