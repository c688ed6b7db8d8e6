"""An instructor's view of a learner's terminal."""

from collections.abc import Callable
from dataclasses import dataclass

from starlette.websockets import WebSocket

from labapp.accounts.models import User
from labapp.practice.sockets import TerminalAccess
from labapp.web.pages import MAX_ID

from .hands import Hands
from .models import Consent


@dataclass(frozen=True)
class HelperAccess:
    hands: Hands
    signed_in: Callable[[WebSocket], User | None]

    def __call__(self, page: WebSocket) -> TerminalAccess | None:
        cohort_id, hand_id = (min(page.path_params[name], MAX_ID) for name in ("cohort_id", "hand_id"))
        hand = self.hands.answered_by(user, cohort_id, hand_id) if (user := self.signed_in(page)) else None
        if hand is None or hand.consent is Consent.NONE:
            return None
        return TerminalAccess(hand.member.user, hand.target, is_guest=True, may_type=hand.consent is Consent.TYPE)
