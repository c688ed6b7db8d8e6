"""Recording a draft in its author's lab."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import select

from graders.baseline import Baseline
from graders.messages import Problem, say
from graders.recording.marks import Recording, recordable
from graders.recording.writing import Choices, files_of, first_choices
from graders.snapshot import Snapshot
from labapp import confirmation
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.labs.interface import Lab, Needs
from labapp.labs.service import Labs
from labapp.labs.target import LabTarget

from .content import digest_of, source_of
from .drafts import require_keepable
from .models import Draft

PREFIX = "_recording-"


@dataclass(frozen=True)
class Progress:
    recording: Recording | None = None
    lab_id: str = ""
    """The lab that the marks are of."""
    choices: Choices | None = None
    written: str = ""
    """The digest of the draft's files when they were last made from the recording, or were the starter's."""

    @property
    def marks(self) -> int:
        return len(self.recording.marks) if self.recording else 0

    def to_json(self) -> dict[str, Any]:
        choices = self.choices and asdict(self.choices)
        return {
            "recording": self.recording and self.recording.to_json(),
            "lab": self.lab_id,
            "choices": choices,
            "written": self.written,
        }


def _progress(stored: dict[str, Any]) -> Progress:
    recording, choices = stored["recording"], stored["choices"]
    return Progress(
        recording and Recording.from_json(recording), stored["lab"], choices and Choices(**choices), stored["written"]
    )


class Recordings:
    def __init__(self, db: Database, labs: Labs) -> None:
        self._db, self._labs = db, labs

    def begin(self, draft: Draft) -> None:
        with self._db.writing() as session:
            session.get_one(Draft, draft.id).recording = Progress(written=digest_of(draft)).to_json()

    def progress(self, draft: Draft) -> Progress | None:
        """None for a draft that was not recorded."""
        with self._db.reading() as session:
            stored = session.scalar(select(Draft.recording).filter_by(id=draft.id))
        return _progress(stored) if stored else None

    def target(self, user: User, name: str) -> LabTarget | None:
        number = name.removeprefix(PREFIX)
        if not (name.startswith(PREFIX) and number.isdecimal() and len(number) < 10 and user.is_staff):
            return None
        with self._db.reading() as session:
            recorded = select(Draft.name, Draft.user_id).filter_by(id=int(number)).where(Draft.recording.is_not(None))
            draft = session.execute(recorded).one_or_none()
        if draft is None or not (user.is_admin or draft.user_id == user.id):
            return None

        def set_up(lab: Lab) -> Baseline:
            lab.own_namespace(draft.name)
            return {name: Snapshot(recordable(lab).objects, {}).to_json()}

        title, needs = say("Recording {name}", name=draft.name), Needs(draft.name, cluster_changes=True)
        return LabTarget(name, f"/authoring/{number}/recording", lambda language: title, needs, set_up)

    def mark(self, user: User, draft: Draft, seen: int) -> None:
        """`seen` is how many marks the page showed, so a second click adds none."""
        name, progress = f"{PREFIX}{draft.id}", self.progress(draft) or Progress()
        if progress.marks != seen:
            return
        lab, record = self._labs.use(user, name, set_up=True), self._labs.record(user)
        if record is None or (seen and record.id != progress.lab_id):
            raise Problem(say("These marks were made in another lab. Choose their checks now, or press Start again."))
        empty = Snapshot.from_json(dict(self._labs.baseline(record.id)[name]))
        recording = progress.recording if progress.recording and seen else Recording(draft.name, empty)
        self._replace(draft, seen, Progress(recording.marked(lab), record.id, None, progress.written))

    def keep_first(self, draft: Draft, seen: int, count: int) -> None:
        """The lab stays as it is, so what the later marks held becomes part of the next one."""
        if (progress := self.progress(draft)) and (old := progress.recording):
            shorter = Recording(old.namespace, old.empty, old.marks[: max(count, 0)])
            self._replace(draft, seen, Progress(shorter, progress.lab_id, None, progress.written))

    def _replace(self, draft: Draft, seen: int, progress: Progress) -> None:
        with self._db.writing() as session:
            if (
                (stored := session.get(Draft, draft.id))
                and stored.recording
                and _progress(stored.recording).marks == seen
            ):
                stored.recording = progress.to_json()

    def choices(self, draft: Draft, progress: Progress) -> Choices:
        assert progress.recording is not None
        return progress.choices or first_choices(progress.recording, draft.name.replace("-", " ").capitalize())

    def write(self, draft: Draft, progress: Progress, choices: Choices, confirmed: str) -> None:
        """The draft's files become those of the recording."""
        assert progress.recording is not None
        files = files_of(progress.recording, choices)
        require_keepable(draft, files)
        if digest_of(draft) != progress.written:
            confirmation.require(
                say("You have edited the draft's files. This replaces them all."), confirmed, digest_of(draft)
            )
        with self._db.writing() as session:
            stored = session.get_one(Draft, draft.id)
            stored.files, stored.updated_at = files, now()
            stored.recording = Progress(
                progress.recording, progress.lab_id, choices, source_of(draft.name, files).digest
            ).to_json()
