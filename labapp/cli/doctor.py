"""`labapp doctor`."""

import click

from graders.messages import Problem, verbatim
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import Needs
from labapp.labs.provisioning import host_checks
from labapp.labs.provisioning.host_checks import sources
from labapp.labs.provisioning.host_checks.finding import Finding
from labapp.labs.provisioning.toolchain import system
from labapp.labs.tied import tied_lab
from labapp.settings import Settings

TRIAL = """
kubectl run doctor --image=busybox --restart=Never -- nslookup kubernetes.default.svc.cluster.local >/dev/null
kubectl wait pod/doctor --for=jsonpath={{.status.phase}}=Succeeded --timeout={seconds}s &>/dev/null && exit
kubectl events --types=Warning --no-headers | tail -n 1; kubectl logs doctor; exit 1
"""


@click.command("doctor")
def command() -> None:
    """Say what this host can run, and how to fix what it can't. Exits with 1 if it cannot run labs."""
    settings, built = Settings.from_env(), False
    findings = _show(host_checks.examine(settings))
    if findings[0].ok:  # on another system or machine, nothing else matters
        findings += _show(sources.versions_or_downloads(settings))
        if (built := system.entry(settings).path.exists()) and not any(finding.blocks for finding in findings):
            findings += _show([_try_a_lab(settings)])
    if any(finding.blocks for finding in findings):
        click.echo("\nThis host cannot run labs. Lessons still open with labapp serve.")
        raise SystemExit(1)
    if built:
        click.echo("\nThis host can run labs.")
    else:
        click.echo("\nNo obstacle was found, but no lab was tried. To try one, run labapp images build and then this.")


def _show(findings: list[Finding]) -> list[Finding]:
    for finding in findings:
        mark, colour = ("ok", "green") if finding.ok else ("FAIL", "red") if finding.fatal else ("note", "yellow")
        click.echo(f"{click.style(f'{mark:<4}', fg=colour)}  {finding.topic:<11} {finding.text}")
        if finding.remedy:
            click.echo(f"{'':18}To fix: {finding.remedy}")
    return findings


def _try_a_lab(settings: Settings) -> Finding:
    try:
        with tied_lab(LocalBackend(settings), Needs()) as lab:
            ran = lab.agent.run(TRIAL.format(seconds=60 * settings.patience), timeout=120 * settings.patience)
    except Problem as problem:
        return Finding("lab", False, problem.message)
    if ran.status:
        cause = " ".join((ran.stdout + ran.stderr).split())[-600:]
        return Finding("lab", False, verbatim(f"A lab started, but its first pod did not work: {cause}"))
    return Finding("lab", True, verbatim("A lab started, and a pod in it reached a Service."))
