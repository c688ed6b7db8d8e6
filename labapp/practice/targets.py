"""Finds what a user may have a lab for."""

from collections.abc import Callable
from functools import lru_cache, partial

from graders.content.exercise import Exercise
from graders.messages import Message, say, verbatim
from graders.preparation import prepare, write_files
from labapp.accounts.models import User
from labapp.catalog.captures import lesson_needs
from labapp.catalog.catalog import Catalog, Entry
from labapp.catalog.course import Course
from labapp.catalog.lesson_blocks import files_in
from labapp.catalog.throwaway import needs_of
from labapp.db import Database
from labapp.labs.interface import Backend, Lab, Needs
from labapp.labs.target import LabTarget, digest_of

from .models import round_of

LESSON = "_lesson-"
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


def _for_lesson(course: Course) -> LabTarget:
    def title(language: str) -> Message:
        return verbatim(course.lesson(language).title)

    def set_up(lab: Lab) -> None:
        write_files(files_in(course.lesson().text), lab)

    return LabTarget(
        LESSON + course.id, f"/courses/{course.id}/terminal", title, lesson_needs(course.spec.requires), set_up
    )


@lru_cache(1024)
def _drawn(entry: Entry, seed: int, cgroups: bool) -> LabTarget:
    return target_for(entry.source.draw(seed, cgroups))


class LabTargets:
    def __init__(self, db: Database, catalog: Catalog, backend: Backend) -> None:
        self._db, self._catalog, self._backend = db, catalog, backend
        self.met_in_exam: Callable[[User, str], bool] = lambda user, name: False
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
        if name.startswith(LESSON):
            return self.of_lesson(name.removeprefix(LESSON))
        return self.recording(user, name) or self.of_exercise(user, name)

    def of_exercise(self, user: User, name: str) -> LabTarget | None:
        """Whether or not the user may have it just now."""
        if (entry := self.entry(user, name)) is None:
            return None
        with self._db.reading() as session:
            seed = user.seed_for(name, round_of(session, user.id, name))
        return _drawn(entry, seed, self._backend.cgroups)

    def entry(self, user: User, name: str) -> Entry | None:
        if hidden := self._catalog.exam_tasks.get(name):
            return hidden if self.met_in_exam(user, name) else None
        return self._catalog.entry_for(user.key, name)

    def of_lesson(self, name: str) -> LabTarget | None:
        """Only a private lab may run a lesson's commands: they were not written for a cluster that matters."""
        course = self._catalog.courses.get(name)
        return _for_lesson(course) if course and course.captured and self._backend.isolated else None

    def of_lab(self, user: User, name: str) -> LabTarget | None:
        """An exam that is being graded has no id."""
        target = self.confined_to(user) or self.get(user, name)
        return target if target and target.id in (name, "") else None
