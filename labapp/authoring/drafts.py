"""Drafts, and their published versions."""

import re
import threading
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import select

from graders.cluster import FileError
from graders.content.exercise import MAX_FILE, SPEC, Source
from graders.content.scripts import PYTHON
from graders.messages import Problem, say
from graders.text import decode
from labapp import confirmation
from labapp.accounts.models import User
from labapp.catalog import scaffold
from labapp.catalog.catalog import AUTHORED, Catalog
from labapp.db import Database, now, shared
from labapp.fields import Invalid
from labapp.runtime.host.workspace import NO_FILE, version_of

from . import inspection
from .content import content_of, digest_of, quiz_of, source_of
from .models import Draft, Publication, Tryout

MAX_FILES, MAX_BYTES = 100, 2 << 20
NEW_EXERCISE, NEW_QUIZ = "+exercise", "+quiz"
_FILE_NAME = re.compile(r"[\w-][\w.-]{0,80}(/[\w-][\w.-]{0,80}){0,5}", re.ASCII)


class Drafts:
    def __init__(self, db: Database, catalog: Catalog) -> None:
        self._db, self._catalog = db, catalog
        self._revision: str | None = "not read yet"
        self._updating = threading.Lock()

    def update_catalog(self) -> None:
        """Bring this server's catalog up to what any server has published."""
        with self._updating, self._db.reading() as session:
            if (revision := shared.value_of(session, shared.CATALOG)) == self._revision:
                return
            for draft in session.scalars(select(Draft).order_by(Draft.id)):
                if draft.publications and (not draft.withdrawn or self._catalog.cohorts_with(draft.name)):
                    self._catalog.publish(content_of(draft, draft.publications[-1].files), draft.origin)
                if draft.withdrawn:
                    self._catalog.withdraw(draft.name)
            tried = select(Draft.name, Tryout.files, User.key).select_from(Tryout).join(Draft)
            for name, files, user_key in session.execute(tried.join(User, User.id == Tryout.user_id)):
                self._catalog.put_on_trial(_tried(name, files), user_key)
            self._revision = revision

    def of(self, user: User) -> list[Draft]:
        """An admin has them all."""
        query = select(Draft) if user.is_admin else select(Draft).filter_by(user_id=user.id)
        with self._db.reading() as session:
            return list(session.scalars(query.order_by(Draft.id)))

    def get(self, draft_id: int) -> Draft | None:
        with self._db.reading() as session:
            return session.get(Draft, draft_id)

    def create(self, user: User, name: str, model: str) -> Draft:
        """`model` is the id of what to copy, or a starter's."""
        is_quiz, files = self._starting_files(name, model)
        origin = None if model in (NEW_EXERCISE, NEW_QUIZ) else model
        with self._db.writing() as session:
            if self._catalog.installed(name) or session.scalar(select(Draft.id).filter_by(name=name)):
                raise Invalid("name", say('The id "{name}" is taken. Choose another.', name=name))
            session.add(draft := Draft(name=name, is_quiz=is_quiz, user_id=user.id, origin=origin, files=files))
            return draft

    def _starting_files(self, name: str, model: str) -> tuple[bool, dict[str, str]]:
        if model == NEW_EXERCISE:
            return False, scaffold.exercise_files()
        if model == NEW_QUIZ:
            return True, {f"{name}.en.yaml": scaffold.quiz_text(AUTHORED.name)}
        if entry := self._catalog.any_exercise(model):
            if PYTHON in entry.source.files:
                raise Invalid("model", say("This exercise has Python checks, so it can be copied only into a pack."))
            files = dict(entry.source.files)
            if model in self._catalog.exam_tasks and not entry.source.exam_only:  # its course keeps it unlisted
                files[SPEC] = files[SPEC].rstrip() + "\n\nexam_only: true\n"
            return False, files
        if quiz := self._catalog.quizzes.get(model):
            return True, {f"{name}.{language}.yaml": text for language, text in quiz.texts.items()}
        raise Invalid("model", say("Choose what to start from."))

    def change(self, draft_id: int, name: str, text: str | None, replacing: str | None = None) -> None:
        """No text deletes the file. With `replacing`, the file must still be that version."""
        with self._db.writing() as session:
            draft = session.get_one(Draft, draft_id)
            if replacing not in (None, version_of(draft.files[name].encode()) if name in draft.files else NO_FILE):
                raise FileError(say("{name} was changed elsewhere after you opened it.", name=name), "changed")
            files = {file: kept for file, kept in {**draft.files, name: text}.items() if kept is not None}
            if text is not None:
                _require_name(draft, name)
            require_keepable(draft, files)
            draft.files, draft.updated_at = files, now()

    def inspect(self, draft: Draft, seed: int = 0) -> inspection.Report:
        if draft.is_quiz:
            return inspection.of_quiz(quiz_of(draft.name, draft.files), [AUTHORED.name, *self._catalog.courses])
        return inspection.of_exercise(draft.name, draft.files, seed)

    def require_valid(self, draft: Draft) -> None:
        if flaws := self.inspect(draft).flaws:
            raise Problem(say("Fix this first: {flaw}", flaw=flaws[0]))

    def try_out(self, draft: Draft, user: User) -> str:
        """The id under which this user can open it in the workbench."""
        if not self.inspect(draft).runnable:
            raise Problem(say("The draft cannot run yet. Fix what its preview lists."))
        with self._db.writing() as session:
            session.merge(Tryout(draft_id=draft.id, user_id=user.id, files=draft.files))
            shared.mark_changed(session, shared.CATALOG)
        self.update_catalog()
        return _tried(draft.name, draft.files).id

    def publish(self, draft: Draft) -> int:
        """The new version's number. Attempts keep the version that they were graded on."""
        self.require_valid(draft)
        if not draft.is_quiz and draft.proved != digest_of(draft):
            raise Problem(say("Run the proof first. It must hold for the files as they are now."))
        if self._catalog.installed(draft.name):
            raise Problem(say("An installed pack now has {name}. Change it there.", name=draft.name))
        with self._db.writing() as session:
            stored = session.get_one(Draft, draft.id)
            if not stored.publications or stored.publications[-1].files != draft.files:
                stored.publications.append(Publication(number=len(stored.publications) + 1, files=draft.files))
            stored.withdrawn = False
            shared.mark_changed(session, shared.CATALOG)
        self.update_catalog()
        return len(stored.publications)

    def go_back(self, draft: Draft, number: int) -> None:
        """Make the working copy what a published version was. That version had its proof."""
        with self._db.writing() as session:
            if publication := session.get(Publication, (draft.id, number)):
                stored = session.get_one(Draft, draft.id)
                stored.files, stored.updated_at = publication.files, now()
                stored.proved = digest_of(stored)

    def remove(self, draft: Draft, confirmed: str = "") -> None:
        """What was ever published only leaves the catalog. It keeps its id, which attempts refer to."""
        if not draft.withdrawn and (count := self._catalog.cohorts_with(draft.name)):
            warning = say(
                "{name} is assigned. Cohorts that have it: {count}. It will leave the catalog, but their learners can "
                "still work on it and keep their scores, until the assignments are deleted.",
                name=draft.name,
                count=count,
            )
            confirmation.require(warning, confirmed)
        with self._db.writing() as session:
            stored = session.get_one(Draft, draft.id)
            stored.withdrawn = True
            if not stored.publications:
                session.delete(stored)
            shared.mark_changed(session, shared.CATALOG)
        self.update_catalog()


def _tried(name: str, files: Mapping[str, str]) -> Source:
    return source_of(f"{name}.draft", files)  # no id has a dot, so these attempts count for nothing


def _require_name(draft: Draft, name: str) -> None:
    if draft.is_quiz and not re.fullmatch(rf"{draft.name}\.[a-z]{{2,3}}\.yaml", name):
        raise Problem(say("A quiz has one file for each language, such as {name}.", name=f"{draft.name}.en.yaml"))
    if name.lower() == PYTHON:
        raise Problem(say("Only a pack that the operator installed may have Python checks."))
    also_a_folder = any(name.startswith(f"{other}/") or other.startswith(f"{name}/") for other in draft.files)
    if also_a_folder or not _FILE_NAME.fullmatch(name):
        raise Problem(say("{name} cannot be the name of a file here.", name=name[:100]))


def require_keepable(draft: Draft, files: Mapping[str, str]) -> None:
    if (main := f"{draft.name}.en.yaml" if draft.is_quiz else SPEC) not in files:
        raise Problem(say("{name} cannot be deleted.", name=main))
    sizes = [len(text.encode()) for text in files.values()]
    if len(sizes) > MAX_FILES or sum(sizes) > MAX_BYTES or max(sizes) > MAX_FILE:
        limits = {"count": MAX_FILES, "each": MAX_FILE >> 10, "total": MAX_BYTES >> 20}
        raise Problem(say("A draft can have {count} files of {each} KiB, and {total} MiB in all.", **limits))


@dataclass(frozen=True)
class DraftFiles:
    """A draft as the editor sees a workspace."""

    drafts: Drafts
    draft_id: int

    def read(self, name: str) -> bytes:
        if (draft := self.drafts.get(self.draft_id)) is None or name not in draft.files:
            raise FileError(say("There is no such file."), "missing")
        return str(draft.files[name]).encode()

    def write(self, name: str, data: bytes, replacing: str) -> None:
        self.drafts.change(self.draft_id, name, decode(data, name), replacing)
