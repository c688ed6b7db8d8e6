"""`labapp link`."""

import click

from labapp.accounts.service import Accounts
from labapp.db import Database
from labapp.settings import Settings

ADDRESS = "address"
"""The file in which the running server leaves its address."""


@click.command("link")
def command() -> None:
    """Print a new one-time sign-in link for the server that uses this data directory."""
    settings = Settings.from_env()
    noted = settings.data_path("server") / ADDRESS
    if not noted.exists():
        raise click.UsageError(f"No server has used {settings.data_dir} yet. labapp serve prints a link.")
    accounts = Accounts(Database(settings))
    click.echo(noted.read_text() + accounts.link_for(accounts.first_user()))
