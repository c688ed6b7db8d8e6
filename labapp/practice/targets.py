"""Finds what a user may have a lab for."""

from collections.abc import Callable
from functools import lru_cache, partial

from graders.content.exercise import Exercise
from graders.messages import Message, say, verbatim
from graders.preparation import prepare
from labapp.accounts.models import User
from labapp.catalog.catalog import Catalog, Entry
from labapp.catalog.throwaway import needs_of
from labapp.labs.interface import Backend, Needs
from labapp.labs.target import LabTarget, digest_of

PLAYGROUND, CONTROL_PLANE_PLAYGROUND = "_playground", "_playground-control-plane"


def target_for(exercise: Exercise) -> LabTarget:
    def title(language: str) -> Message:
        return verbatim(exercise.task(language).title)

    return LabTarget(
        exercise.id,
        f"/exercises/{exercise.id}",
        title,
        needs_of(exercise),
        partial(prepare, exercise),
        exercise,
        digest_of([exercise]),
    )


@lru_cache(1024)
def _drawn(entry: Entry, seed: int, cgroups: bool) -> LabTarget:
    return target_for(entry.source.draw(seed, cgroups))


class LabTargets:
    def __init__(self, catalog: Catalog, backend: Backend) -> None:
        self._catalog, self._backend = catalog, backend
        self.confined_to: Callable[[User], LabTarget | None] = lambda user: None
        """The one target that a user may have for now, if there is such."""
        self.recording: Callable[[User, str], LabTarget | None] = lambda user, name: None

    def get(self, user: User, name: str) -> LabTarget | None:
        if only := self.confined_to(user):
            return only if only.id == name else None
        if name == PLAYGROUND:
            needs = Needs(self._backend.playground, nodes=2 if self._backend.isolated else 1, playground=True)
            return LabTarget(PLAYGROUND, "/playground", lambda language: say("Playground"), needs)
        if name == CONTROL_PLANE_PLAYGROUND:
            needs, title = Needs(control_plane=True, playground=True), say("Playground with a control-plane node")
            return LabTarget(name, "/playground/control-plane", lambda language: title, needs)
        return self.recording(user, name) or self.of_exercise(user, name)

    def of_exercise(self, user: User, name: str) -> LabTarget | None:
        """Whether or not the user may have it just now."""
        entry = self._catalog.entry_for(user.key, name)
        return _drawn(entry, user.seed_for(name), self._backend.cgroups) if entry else None

    def of_lab(self, user: User, name: str) -> LabTarget | None:
        """An exam that is being graded has no id."""
        target = self.confined_to(user) or self.get(user, name)
        return target if target and target.id in (name, "") else None
