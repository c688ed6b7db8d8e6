"""Checks the operator's packs when the server starts. A flaw is better met there than by a learner."""

import contextlib
import logging
from collections.abc import Iterable

from graders.content import lint
from graders.content.exercise import Source
from graders.messages import Problem
from labapp.settings import Settings

from .catalog import Catalog
from .proofs import engine_digest
from .review import Review

log = logging.getLogger(__name__)

MOST_BEFORE_SERVING = 40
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

    def before_serving(self) -> None:
        def is_due(source: Source) -> bool:
            if source.digest in self._sound:
                return False
            self._unchecked.append(source)
            return len(self._unchecked) <= MOST_BEFORE_SERVING

        review = Review.of(self._packs, is_due)
        if review.flaws:
            raise Problem("\n".join([*map(str, review.flaws), "Fix these, or take the pack out of LABAPP_PACKS."]))
        self._remember(review.valid)

    def while_serving(self, catalog: Catalog) -> None:
        for source in self._unchecked[MOST_BEFORE_SERVING:]:
            if flaws := lint.flaws(source):
                catalog.take_out(source.id)
                log.error("%s is left out until it is fixed:\n%s", source.id, "\n".join(map(str, flaws)))
            else:
                self._sound.add(source.digest)
        self._remember(())

    def _remember(self, sources: Iterable[Source]) -> None:
        self._sound.update(source.digest for source in sources)
        if self._unchecked:
            with contextlib.suppress(OSError):  # they are only checked again
                self._file.write_text("\n".join([engine_digest(), *self._sound]))
