"""One line of `labapp doctor`."""

import os
import shlex
from dataclasses import dataclass

from graders.messages import Message, say


@dataclass(frozen=True)
class Finding:
    topic: str
    ok: bool
    text: Message
    command: str = ""
    """One that fixes it."""
    as_root: str = ""
    """One for root that fixes it, and does so little else that `./lab` may offer to run it."""
    fatal: bool = True

    @property
    def blocks(self) -> bool:
        return self.fatal and not self.ok

    @property
    def remedy(self) -> str:
        if not self.as_root or os.getuid() == 0:
            return self.as_root or self.command
        return f"sudo sh -c {shlex.quote(self.as_root)}" if {*";&"} & {*self.as_root} else f"sudo {self.as_root}"

    def explained(self) -> Message:
        return self.text.then(say("Fix it with: {command}", command=self.remedy) if self.remedy else None)
