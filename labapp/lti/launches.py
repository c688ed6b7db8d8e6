"""A launch: the platform's request to sign someone in, from its first message to its checked claims."""

import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from graders.messages import Problem, say
from labapp import fields
from labapp.accounts import one_time
from labapp.db import Database
from labapp.school_settings import is_safe_address
from labapp.sign_on.id_tokens import IdToken, IdTokens, name_in, text_claim

from . import names
from .models import Platform
from .platforms import LAUNCH, Platforms

LOGIN_LIFETIME, LAUNCH_LIFETIME = timedelta(minutes=10), timedelta(minutes=30)
LOGIN_FIELDS = ("iss", "login_hint", "target_link_uri", "lti_message_hint", "client_id", "lti_deployment_id")
SPENT = say("This launch has been used already, or is too old. Open the link in your LMS again.")


@dataclass(frozen=True)
class Person:
    subject: str
    name: str
    email: str
    student_id: str
    role: str

    @classmethod
    def of(cls, claims: Any, subject: str, student_id: str, roles: object) -> "Person":
        email, student_id = (
            fields.email_or_none(text_claim(claims, "email")),
            fields.tidy(student_id)[: fields.MAX_NAME],
        )
        return cls(subject, name_in(claims), email or "", student_id, names.role_in_course(roles))


@dataclass(frozen=True)
class Launch:
    platform_id: int
    deployment: str
    person: Person
    context_id: str
    context_title: str
    content: str
    """What the link was made for, if it was picked here."""
    roster_url: str
    line_items_url: str
    line_items_scope: str
    line_item_url: str
    picking: dict[str, Any] | None
    """The settings of a Deep Linking request."""
    state: str
    """It names the cookie of the browser that began it."""
    frame: str
    """By this, the page in the LMS's frame asks what was picked."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Launch":
        return cls(**{**data, "person": Person(**data["person"])})


class Launches:
    def __init__(self, db: Database, platforms: Platforms, tokens: IdTokens) -> None:
        self._db, self._platforms, self._tokens = db, platforms, tokens

    def platform_for(self, login: Mapping[str, str]) -> Platform:
        issuer, client = login.get("iss", ""), login.get("client_id", "")
        found = [each for each in self._platforms.all() if each.issuer == issuer and client in ("", each.client_id)]
        if len(found) > 1:
            found = [each for each in found if login.get("lti_deployment_id") in each.deployments]
        if len(found) != 1:
            named = {"issuer": fields.tidy(issuer)[:200], "client": fields.tidy(client)[:100]}
            raise Problem(say('No LMS is registered with the issuer "{issuer}" and the client ID "{client}".', **named))
        return found[0]

    def begin(self, platform: Platform, login: Mapping[str, str]) -> tuple[str, str]:
        """Where to send the browser, and the state."""
        if not login.get("login_hint"):
            raise Problem(say("The launch is not valid: {cause}", cause="login_hint"))
        kept = {"platform": platform.id, "nonce": secrets.token_urlsafe(24), "frame": login.get("frame", "")[:64]}
        with self._db.writing() as session:
            state = one_time.issue(session, "lti-login", kept, LOGIN_LIFETIME)
        query = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"}
        query |= {"client_id": platform.client_id, "redirect_uri": self._platforms.public_url + LAUNCH}
        query |= {name: login[name] for name in ("login_hint", "lti_message_hint") if name in login}
        query |= {"state": state, "nonce": str(kept["nonce"])}
        return (
            f"{platform.authorization_url}{'&' if '?' in platform.authorization_url else '?'}{urlencode(query)}",
            state,
        )

    def verify(self, reply: Mapping[str, str]) -> Launch:
        """The state, and with it the nonce, works once."""
        with self._db.writing() as session:
            kept = one_time.use_up(session, "lti-login", state := reply.get("state", ""))
        if kept is None or (platform := self._platforms.get(kept["platform"])) is None:
            raise Problem(SPENT)
        if "error" in reply:
            cause = fields.tidy(reply.get("error_description") or reply["error"])[:200]
            raise Problem(say("{name} did not sign you in: {cause}", name=platform.name, cause=cause))
        sent = reply.get("id_token", "")
        token = self._tokens.verified(sent, platform.keys_url, platform.issuer, platform.client_id, kept["nonce"])
        _require_valid(token, platform)
        return _launch(token.claims, platform, state, kept["frame"])

    def keep(self, stage: str, launch: Launch) -> str:
        with self._db.writing() as session:
            return one_time.issue(session, f"lti-{stage}", launch.to_json(), LAUNCH_LIFETIME)

    def kept(self, stage: str, key: str) -> tuple[Launch, Platform]:
        with self._db.reading() as session:
            data = one_time.look_up(session, f"lti-{stage}", key)
        if data is None or (platform := self._platforms.get(data["platform_id"])) is None:
            raise Problem(SPENT)
        return Launch.from_json(data), platform

    def forget(self, stage: str, key: str) -> None:
        with self._db.writing() as session:
            one_time.use_up(session, f"lti-{stage}", key)


def _require_valid(token: IdToken, platform: Platform) -> None:
    claims = token.claims
    if (deployment := text_claim(claims, names.CLAIM + "deployment_id")) not in platform.deployments:
        text = say('The deployment "{id}" of {name} is not registered here.', id=deployment[:255], name=platform.name)
        raise Problem(text.then(say("An admin can add it.")))
    kind, context = claims.get(names.CLAIM + "message_type"), text_claim(claims.get(names.CLAIM + "context"), "id")
    picking = claims.get(names.DEEP_LINKING + "deep_linking_settings")
    rules = {
        "kid": token.key_id,
        "aud": claims["aud"] in (platform.client_id, [platform.client_id]),
        "version": claims.get(names.CLAIM + "version") == "1.3.0",
        "message_type": kind in ("LtiResourceLinkRequest", "LtiDeepLinkingRequest"),
        "roles": isinstance(claims.get(names.CLAIM + "roles"), list),
        "context": len(context) <= 255 and context.isprintable(),
        "resource_link": kind != "LtiResourceLinkRequest"
        or text_claim(claims.get(names.CLAIM + "resource_link"), "id"),
        "target_link_uri": kind != "LtiResourceLinkRequest" or text_claim(claims, names.CLAIM + "target_link_uri"),
        "deep_link_return_url": kind != "LtiDeepLinkingRequest"
        or is_safe_address(text_claim(picking, "deep_link_return_url")),
    }
    for name, holds in rules.items():
        if not holds:
            raise Problem(say("The launch is not valid: {cause}", cause=name))


def _launch(claims: dict[str, Any], platform: Platform, state: str, frame: str) -> Launch:
    def address(holder: Any, name: str) -> str:
        return url if is_safe_address(url := text_claim(holder, name)) else ""

    context, grades = claims.get(names.CLAIM + "context"), claims.get(names.GRADES_CLAIM)
    scopes = grades["scope"] if isinstance(grades, dict) and isinstance(grades.get("scope"), list) else []
    grades = grades if names.SCORE_SCOPE in scopes else None
    student_id = text_claim(claims.get(names.CLAIM + "lis"), "person_sourcedid")
    is_picking = claims[names.CLAIM + "message_type"] == "LtiDeepLinkingRequest"
    return Launch(
        platform.id,
        claims[names.CLAIM + "deployment_id"],
        Person.of(claims, claims["sub"], student_id, claims[names.CLAIM + "roles"]),
        text_claim(context, "id"),
        fields.tidy(text_claim(context, "title") or text_claim(context, "label"))[: fields.MAX_NAME - 10],
        fields.tidy(text_claim(claims.get(names.CLAIM + "custom"), "content"))[:128],
        address(claims.get(names.ROSTER_CLAIM), "context_memberships_url"),
        address(grades, "lineitems"),
        next((scope for scope in names.LINE_ITEM_SCOPES if scope in scopes), ""),
        "" if is_picking else address(grades, "lineitem"),
        claims[names.DEEP_LINKING + "deep_linking_settings"] if is_picking else None,
        state,
        frame,
    )
