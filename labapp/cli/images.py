"""`labapp images`."""

from typing import BinaryIO

import click

from labapp.labs.backends.local import prepared_etcd
from labapp.labs.provisioning.images import store
from labapp.settings import Settings


@click.group("images")
def command() -> None:
    """Build the lab's tools and images, or export the training app."""


@command.command()
def build() -> None:
    """Fetch and build all that labs need, so that later starts need no network."""
    prepared_etcd.ensure(settings := Settings.from_env())
    click.echo(store.ensure_recipes(settings))


@command.command()
@click.argument("file", type=click.File("wb", atomic=True))
def export(file: BinaryIO) -> None:
    """Write the training app as an archive for `kind load image-archive` or `minikube image load`."""
    store.export_training_app(store.ensure(Settings.from_env()), file)
