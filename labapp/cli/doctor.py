"""`labapp doctor`."""

import click

from labapp.labs import host
from labapp.settings import Settings


@click.command("doctor")
def command() -> None:
    """Say what this host can run, and how to mend what it can't. Exits with 1 if it cannot run labs."""
    findings = host.examine(Settings.from_env())
    for finding in findings:
        mark, colour = ("ok", "green") if finding.ok else ("FAIL", "red") if finding.fatal else ("note", "yellow")
        click.echo(f"{click.style(f'{mark:<4}', fg=colour)}  {finding.topic:<11} {finding.text}")
        if finding.remedy:
            click.echo(f"{'':18}To mend: {finding.remedy}")
    if any(finding.fatal and not finding.ok for finding in findings):
        click.echo("\nThis host cannot run labs. Lessons still open with labapp serve.")
        raise SystemExit(1)
    click.echo("\nThis host can run labs.")
