"""For `./lab`: prints the first problem that it may offer to fix, and on a second line the command for root."""

import contextlib

from labapp.settings import BadSetting, Settings

from . import examine

with contextlib.suppress(BadSetting):  # labapp itself will name it
    if offer := next((finding for finding in examine(Settings.from_env()) if finding.as_root), None):
        print(" ".join(str(offer.text).split()), offer.as_root, sep="\n")
