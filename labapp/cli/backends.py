"""Choosing a backend from the command line."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from graders.messages import Problem
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import Backend
from labapp.settings import Settings

F = TypeVar("F", bound=Callable[..., object])


def options(command: F) -> F:
    file = click.Path(exists=True, dir_okay=False, path_type=Path)
    command = click.option("--yes", is_flag=True, help="With --kubeconfig, do not ask first.")(command)
    return click.option("--kubeconfig", type=file, help="Use this file's current context, not a private cluster.")(
        command
    )


def choose(settings: Settings, kubeconfig: Path | None, yes: bool, secret: str = "") -> Backend:
    """Labs that end with their command need no lasting `secret`."""
    if kubeconfig is None and not settings.pod_template:
        return LocalBackend(settings)
    # These are slow to load.
    from labapp.labs.backends.kubeconfig.backend import KubeconfigBackend
    from labapp.labs.backends.kubeconfig.connection import Context
    from labapp.labs.backends.kubernetes.backend import KubernetesBackend

    if kubeconfig is None:
        return KubernetesBackend(settings, secret or secrets.token_hex(32))
    context = Context.read(kubeconfig)
    click.echo(
        f'Exercises will run on context "{context.name}" ({context.cluster["server"]}).\n'
        "Set-up and grading make namespaces there, touch only those, and delete them afterwards.\n"
        "The terminal is your own shell on this machine, with all your rights on that cluster.",
        err=True,
    )
    try:
        if yes or click.confirm("Use this cluster?", err=True):
            return KubeconfigBackend(settings, context)
    except click.Abort:
        click.echo(err=True)
    raise Problem("Nothing was done. To agree without being asked, add --yes.")
