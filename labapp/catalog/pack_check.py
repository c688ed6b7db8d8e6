"""Checks the operator's packs when the server starts. A flaw is better met there than by a learner."""

import contextlib
import logging
from collections.abc import Iterable

from graders.content import lint
from graders.content.exercise import Source
from graders.messages import Problem
from labapp.settings import Settings

from .catalog import Catalog
from .proof_memory import engine_digest
from .review import Review

log = logging.getLogger(__name__)

MOST_BEFORE_SERVING = 25
"""New or changed exercises. Any more are checked while the site is already served."""


class PackCheck:
    def __init__(self, settings: Settings) -> None:
        self._packs, self._file = settings.packs, settings.data_path("server") / "checked-exercises"
        self._sound: set[str] = set()
        """The digests of those in which this release has found no flaw."""
        with contextlib.suppress(FileNotFoundError):
            release, _, digests = self._file.read_text(errors="replace").partition("\n")
            self._sound = set(digests.split()) if release == engine_digest() else set()
        self._unchecked: list[Source] = []

    def read_catalog(self) -> Catalog:
        """It is refused if the packs have a flaw that is found now."""
        try:
            catalog = Catalog(self._packs)
        except Problem:
            self._require_sound(Review.of(self._packs))  # which lists every flaw, and not only the first
            raise
        sources = [entry.source for entry in catalog.all_exercises.values()]
        of_packs = [source for source in sources if any(source.folder.startswith(f"{pack}/") for pack in self._packs)]
        self._unchecked = [source for source in of_packs if source.digest not in self._sound]
        due = {source.folder for source in self._unchecked[:MOST_BEFORE_SERVING]}
        skipped = {source.folder for source in of_packs} - due
        self._require_sound(review := Review.of(self._packs, lambda folder: str(folder) not in skipped))
        self._remember(review.valid)
        return catalog

    @staticmethod
    def _require_sound(review: Review) -> None:
        if review.flaws:
            raise Problem("\n".join([*map(str, review.flaws), "Fix these, or take the pack out of LABAPP_PACKS."]))

    def check_the_rest(self, catalog: Catalog) -> None:
        for source in self._unchecked[MOST_BEFORE_SERVING:]:
            if flaws := lint.flaws(source):
                catalog.take_out(source.id)
                log.error("%s is left out until it is fixed:\n%s", source.id, "\n".join(map(str, flaws)))
            else:
                self._sound.add(source.digest)
        if len(self._unchecked) > MOST_BEFORE_SERVING:
            self._remember(())

    def _remember(self, sources: Iterable[Source]) -> None:
        self._sound.update(source.digest for source in sources)
        if self._unchecked:
            with contextlib.suppress(OSError):  # they are only checked again
                self._file.write_text("\n".join([engine_digest(), *self._sound]))
