"""The parts of `labapp content` that run lessons' and quizzes' commands, and print what they show."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import click

from graders.messages import Problem
from labapp.catalog import captures
from labapp.catalog.captures import Capturable
from labapp.labs.interface import Backend


def run_all(backend: Backend, items: Sequence[Capturable], jobs: int, save: bool) -> int:
    """Saves the output, or else compares it with what was saved. Returns the number of problems."""

    def one(item: Capturable) -> int:
        if refusal := backend.refusal(captures.lesson_needs(item.requires)):
            click.echo(f"not run     {item.name}: {refusal}")
            return int(save)
        try:
            outputs = captures.outputs_now(backend, item)
            problems = [] if save else list(map(str, captures.outdated(item, outputs)))
            if save:
                item.save(outputs)
        except Problem as problem:
            problems = [str(problem)]
        word = "WRONG" if problems else "captured" if save else "holds"
        click.echo("\n".join([f"{word:<10}  {item.name}  its commands' output", *problems]))
        return len(problems)

    with ThreadPoolExecutor(jobs) as pool:
        return sum(pool.map(one, items))
