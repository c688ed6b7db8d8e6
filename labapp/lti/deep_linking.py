"""The reply to a Deep Linking request. It waits here for the LMS's frame, which is the page that must send it."""

import secrets
import time
from typing import Any

from graders.messages import Problem, say
from labapp.accounts import one_time
from labapp.cohorts.models import Assignment
from labapp.db import Database

from . import names
from .launches import LOGIN_LIFETIME, Launch
from .models import Platform
from .platforms import LAUNCH, Platforms

PICKED = "lti-picked"


class DeepLinking:
    def __init__(self, db: Database, platforms: Platforms) -> None:
        self._db, self._platforms = db, platforms

    def reply(self, launch: Launch, platform: Platform, picked: tuple[str, Assignment] | None) -> str:
        """`picked` is the content and its assignment, or None to cancel. Returns the key of the reply."""
        settings, issued = launch.picking or {}, int(time.time())
        claims = {
            "iss": platform.client_id,
            "aud": platform.issuer,
            "iat": issued,
            "exp": issued + int(LOGIN_LIFETIME.total_seconds()),
            "nonce": secrets.token_hex(16),
            names.CLAIM + "deployment_id": launch.deployment,
            names.CLAIM + "message_type": "LtiDeepLinkingResponse",
            names.CLAIM + "version": "1.3.0",
            names.DEEP_LINKING + "content_items": [self._item(settings, *picked)] if picked else [],
        }
        if "data" in settings:
            claims[names.DEEP_LINKING + "data"] = settings["data"]
        form = {
            "platform": platform.id,
            "url": settings["deep_link_return_url"],
            "token": self._platforms.signed(claims),
        }
        with self._db.writing() as session:
            return one_time.issue(session, PICKED, form, LOGIN_LIFETIME, launch.frame)

    def _item(self, settings: dict[str, Any], content: str, assignment: Assignment) -> dict[str, Any]:
        item = {"type": "ltiResourceLink", "title": assignment.title, "url": self._platforms.public_url + LAUNCH}
        column = {"scoreMaximum": 100, "label": assignment.title, "resourceId": content}
        return {**item, "custom": {"content": content}} | (
            {} if settings.get("accept_lineitem") is False else {"lineItem": column}
        )

    def waiting(self, key: str) -> dict[str, Any] | None:
        with self._db.reading() as session:
            return one_time.look_up(session, PICKED, key)

    def take(self, key: str) -> dict[str, Any] | None:
        with self._db.writing() as session:
            return one_time.use_up(session, PICKED, key)


def require_links_accepted(launch: Launch) -> None:
    if "ltiResourceLink" not in str((launch.picking or {}).get("accept_types")):
        raise Problem(
            say("The LMS takes no link to a tool in this place. Add CKAD Lab as an assignment or an activity.")
        )
