"""The platforms that an admin has registered, and this site's key."""

import json
from collections.abc import Mapping
from datetime import timedelta
from functools import cached_property
from typing import Any

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from graders.messages import Problem, say
from labapp import confirmation, fields
from labapp.accounts import one_time
from labapp.db import Database, shared
from labapp.school_settings import is_safe_address
from labapp.sign_on.id_tokens import text_claim
from labapp.sign_on.models import Identity
from labapp.web import remote

from . import names
from .models import LmsCourse, Platform

LOGIN, LAUNCH, KEYS, REGISTER = "/lti/login", "/lti/launch", "/lti/keys", "/lti/register/"
REGISTRATION, REGISTRATION_LIFETIME = "lti-registration", timedelta(days=7)


def frame_origins(platform: Platform) -> list[str]:
    addresses = (platform.issuer, platform.authorization_url, *platform.sites)
    return sorted({remote.origin_of(url) for url in addresses if is_safe_address(url)})


class Platforms:
    def __init__(self, db: Database, public_url: str) -> None:
        self._db, self.public_url = db, public_url

    def all(self) -> list[Platform]:
        with self._db.reading() as session:
            return list(session.scalars(select(Platform).order_by(Platform.id))) if self.public_url else []

    def get(self, platform_id: int) -> Platform | None:
        return next((platform for platform in self.all() if platform.id == platform_id), None)

    def save(self, platform_id: int | None, details: Mapping[str, Any]) -> Platform:
        with self._db.writing() as session:
            return _save(session, platform_id, details)

    def remove(self, platform: Platform, confirmed: str) -> None:
        with self._db.writing() as session:
            people = session.scalar(select(func.count(Identity.id)).filter_by(provider=platform.provider))
            cohorts = session.scalar(select(func.count(LmsCourse.id)).filter_by(platform_id=platform.id))
            warning = say(
                "Accounts that can no longer be opened from {name}: {people}. Cohorts that stop sending scores to it: "
                "{cohorts}. Registering it again does not bring those links back.",
                name=platform.name,
                people=people,
                cohorts=cohorts,
            )
            confirmation.require(warning, confirmed)
            session.execute(delete(Identity).filter_by(provider=platform.provider))
            session.execute(delete(Platform).filter_by(id=platform.id))

    @cached_property
    def key(self) -> Any:
        """Made when it is first needed, and kept in the database."""
        from joserfc.jwk import RSAKey  # slow to load, and seldom needed

        with self._db.writing() as session:
            if (stored := shared.value_of(session, shared.LTI_KEY)) is None:
                made = RSAKey.generate_key(2048, {"use": "sig", "alg": "RS256"}, auto_kid=True)
                session.add(
                    shared.SharedValue(name=shared.LTI_KEY, value=(stored := json.dumps(made.as_dict(private=True))))
                )
        return RSAKey.import_key(json.loads(stored))

    def signed(self, claims: dict[str, Any]) -> str:
        from joserfc import jwt

        return jwt.encode({"alg": "RS256", "kid": self.key.kid}, claims, self.key)

    def registration_address(self) -> str:
        with self._db.writing() as session:
            return (
                self.public_url
                + REGISTER
                + one_time.issue(session, REGISTRATION, {"open": True}, REGISTRATION_LIFETIME)
            )

    def register(self, token: str, configuration_url: str, access_token: str) -> Platform:
        """Dynamic registration. A failure leaves the address usable."""
        with self._db.writing() as session:
            if (invitation := one_time.use_up(session, REGISTRATION, token)) is None:
                raise Problem(say("That link has been used already, or is too old."))
        try:
            return self.save(None, self._registered(configuration_url, access_token))
        except Problem:
            with self._db.writing() as session:
                one_time.issue(session, REGISTRATION, invitation, timedelta(days=1), token)
            raise

    def _registered(self, configuration_url: str, access_token: str) -> dict[str, Any]:
        headers = {"Authorization": f"Bearer {access_token}"} if access_token else {}
        found = remote.call("GET", configuration_url, headers=headers).data
        if remote.origin_of(issuer := text_claim(found, "issuer")) != remote.origin_of(configuration_url):
            raise remote.RemoteFailure(configuration_url, f"it is not at the address of its issuer, {issuer!r}")
        request = self._description(found.get("scopes_supported") or ())
        endpoint, audience = (text_claim(found, name) for name in ("registration_endpoint", "authorization_server"))
        reply = remote.call("POST", endpoint, json=request, headers=headers).data
        deployments = (text_claim(each, "deployment_id") for each in (reply.get(names.TOOL_CONFIGURATION), reply))
        return {
            "name": remote.origin_of(issuer).partition("://")[2][: fields.MAX_NAME],
            "issuer": issuer,
            "client_id": text_claim(reply, "client_id"),
            "deployments": sorted(set(filter(None, deployments))),
            "authorization_url": text_claim(found, "authorization_endpoint"),
            "token_url": text_claim(found, "token_endpoint"),
            "keys_url": text_claim(found, "jwks_uri"),
            "audience": audience if "://" in audience else "",  # Canvas names a bare host, which it may then refuse
            "sites": [remote.origin_of(endpoint)],  # hosted Canvas has it on the school's own host
        }

    def _description(self, offered_scopes: Any) -> dict[str, Any]:
        wanted, launch = (names.SCORE_SCOPE, *names.LINE_ITEM_SCOPES, names.ROSTER_SCOPE), self.public_url + LAUNCH
        picking = {"type": "LtiDeepLinkingRequest", "target_link_uri": launch, "label": "CKAD Lab"}
        return {
            "application_type": "web",
            "response_types": ["id_token"],
            "grant_types": ["implicit", "client_credentials"],
            "initiate_login_uri": self.public_url + LOGIN,
            "redirect_uris": [launch],
            "client_name": "CKAD Lab",
            "jwks_uri": self.public_url + KEYS,
            "token_endpoint_auth_method": "private_key_jwt",
            "scope": " ".join(scope for scope in wanted if scope in offered_scopes),
            names.TOOL_CONFIGURATION: {
                "domain": self.public_url.partition("://")[2],
                "target_link_uri": launch,
                "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
                "messages": [picking | {"placements": ["ContentArea", "link_selection", "assignment_selection"]}],
            },
        }


def _save(session: Session, platform_id: int | None, details: Mapping[str, Any]) -> Platform:
    for name in ("authorization_url", "token_url", "keys_url", "sites"):
        for url in details[name] if name == "sites" else [details[name]]:
            if not is_safe_address(url):
                raise fields.Invalid(name, say('"{text}" is not an address that begins with https://.', text=url[:80]))
    for name, longest in (("issuer", 500), ("client_id", 255)):
        if not (0 < len(details[name]) <= longest and details[name].isprintable()):
            raise fields.Invalid(name, say("{label} can have at most {count} characters.", label=name, count=longest))
    twin = session.scalar(select(Platform).filter_by(issuer=details["issuer"], client_id=details["client_id"]))
    if twin and twin.id != platform_id:
        raise fields.Invalid("client_id", say("{name} has this issuer and client ID already.", name=twin.name))
    return session.merge(Platform(id=platform_id, **details))
