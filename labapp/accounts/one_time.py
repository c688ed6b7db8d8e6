"""Secret tokens that each stand for some data, for one purpose, until they are used or expire."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from sqlalchemy import delete
from sqlalchemy.orm import Session

from labapp.db import now

from .models import OneTimeToken
from .tokens import digest_of


def issue(session: Session, purpose: str, data: Mapping[str, Any], lifetime: timedelta, token: str = "") -> str:
    token = token or secrets.token_urlsafe(24)
    session.execute(delete(OneTimeToken).where(OneTimeToken.expires_at < now()))
    session.merge(OneTimeToken(digest=digest_of(f"{purpose} {token}"), data=dict(data), expires_at=now() + lifetime))
    return token


def look_up(session: Session, purpose: str, token: str) -> dict[str, Any] | None:
    row = session.get(OneTimeToken, digest_of(f"{purpose} {token}"))
    return row.data if row and row.expires_at > now() else None


def use_up(session: Session, purpose: str, token: str) -> dict[str, Any] | None:
    data = look_up(session, purpose, token)
    session.execute(delete(OneTimeToken).filter_by(digest=digest_of(f"{purpose} {token}")))
    return data
