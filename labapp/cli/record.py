"""`labapp content record`."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from graders.content.exercise import read_text
from graders.content.schema import COMPETENCIES
from graders.content.scripts import Script
from graders.messages import LabFault, Problem
from graders.recording.marks import Recording, recordable
from graders.recording.proposals import Proposal, proposals, step_ids
from graders.recording.writing import Choices, files_of, first_choices, listed_goals, starting_files
from labapp.labs.interface import Lab, Needs
from labapp.labs.tied import tied_lab
from labapp.settings import Settings

from . import proving, terminal


def record(name: str, script: Path | None) -> dict[str, str]:
    """The files of the exercise."""
    if script is None and not sys.stdin.isatty():
        raise click.UsageError("Recording needs a terminal, or --script.")
    parts = script and Script.parse(read_text(script), str(script))
    if parts and not parts.steps:
        raise Problem(f'{script} has no step. Begin each with a line such as "# step: 1".')
    with tied_lab(proving.local_backend(Settings.from_env()), Needs(name, cluster_changes=True)) as lab:
        lab.own_namespace(name)
        recording = Recording(name, recordable(lab))
        recording = _from_script(recording, lab, parts) if parts else _from_shells(recording, lab)
    choices = first_choices(recording, name.replace("-", " ").capitalize())
    return files_of(recording, choices if parts else _asked(recording, choices))


def _from_script(recording: Recording, lab: Lab, script: Script) -> Recording:
    for commands in (script.preamble, *script.steps.values()):
        if (ran := lab.agent.run(f"set -e\n{commands}", timeout=300 * lab.patience)).status:
            raise Problem(f"{script.file} exits with {ran.status}: {ran.stderr.strip()[-400:]}")
        recording = recording.marked(lab)
    return recording


def _from_shells(recording: Recording, lab: Lab) -> Recording:
    while len(recording.marks) < 2 or click.confirm("Record another step?", default=True):
        work = f"Solve step {len(recording.marks)}" if recording.marks else "Build the starting state"
        click.secho(f"\n{work}, and then type exit.\n", bold=True)
        terminal.interact(lab.agent, sys.stdout.fileno())
        try:
            recording = recording.marked(lab)
        except LabFault:
            raise
        except Problem as problem:
            click.echo(str(problem))
            continue
        mark = recording.marks[-1]
        click.echo(
            f"Recorded: {', '.join([*(each.key.reference for each in mark.changes), *mark.files]) or 'nothing'}."
        )
    return recording


def _asked(recording: Recording, first: Choices) -> Choices:
    texts, ticked, offered = dict(first.texts), list[str](), proposals(recording)

    def ask(key: str, question: str, proposed: str = "") -> None:
        texts[key] = click.prompt(
            question, default=proposed or texts[key], show_default="\n" not in (proposed or texts[key])
        )

    ask("title", "\nTitle")
    ask("introduction", "Introduction")
    competency = click.prompt("Competency", first.competency, type=click.Choice(COMPETENCIES), show_choices=False)
    files = [
        name
        for name in starting_files(recording)
        if click.confirm(f"Give learners {name}?", name in first.starter_files)
    ]
    for number, step in enumerate(step_ids(recording), 1):
        own, chosen = [each for each in offered if each.step == step], list[Proposal]()
        while own and all(each.check.get("guard") for each in chosen):
            click.secho(f"\nStep {number}: which checks matter? At least one must earn points.", bold=True)
            chosen = [each for each in own if click.confirm(f"  {each.goal}", each.ticked)]
        ticked += [each.name for each in chosen]
        ask(f"{step}-title", "The step's title")
        ask(f"{step}-text", "What to do (Enter lists the checks)", listed_goals(chosen))
        ask(f"{step}-hint", "Hint")
    ask("debrief", "\nDebrief")
    return replace(first, ticked=ticked, starter_files=files, texts=texts, competency=competency)
