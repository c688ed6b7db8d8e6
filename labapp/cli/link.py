"""`labapp link`."""

import click

from labapp.accounts.links import Links
from labapp.accounts.service import Accounts
from labapp.db import Database
from labapp.settings import Settings

ADDRESS = "address"
"""The file in which the running server leaves its address."""


@click.command("link")
@click.argument("email", required=False)
@click.option("--password", is_flag=True, help="Print a link that sets a new password.")
def command(email: str | None, password: bool) -> None:
    """Print a new one-time sign-in link, for the first admin or for the account with this address."""
    settings = Settings.from_env()
    noted = settings.data_path("server") / ADDRESS
    if not noted.exists():
        raise click.UsageError(f"No server has used {settings.data_dir} yet. labapp serve prints a link.")
    (db := Database(settings)).migrate()
    user = Accounts(db).with_email(email) if email else Accounts(db).first_admin()
    click.echo(noted.read_text() + (Links(db).to_set_password(user) if password else Links(db).to_sign_in(user)))
