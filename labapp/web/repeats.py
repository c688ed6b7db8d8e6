"""A form that is sent twice has its effect once, and gets the same reply both times.

Each form on a page has a random key. The reply to a form that succeeded is stored, with what it changed in the session,
since a double click loses the first reply and its cookie. A reply can hold a token or a link, so it is encrypted with a
key that is made from the request, and that the server does not keep.
"""

import base64
import contextlib
import hashlib
import json
import secrets
import time
from datetime import datetime, timedelta

from cryptography.fernet import Fernet
from flask import Flask, Response, g, request, session
from flask.sessions import session_json_serializer
from sqlalchemy import String, delete
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Mapped, mapped_column

from labapp.db import Base, Database, now

KEPT = timedelta(days=1)
LONGEST_REQUEST = timedelta(seconds=60)
"""After this, a request that has left no reply is taken to have ended with its server."""
HEADERS = ("Content-Type", "Content-Disposition", "Location")


class SentForm(Base):
    __tablename__ = "sent_forms"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    reply: Mapped[bytes]
    """Empty while the first request is at work, on this server or another. Its repeats wait for it."""
    created_at: Mapped[datetime] = mapped_column(default=now, index=True)


class _Sending:
    """One form with its values, from one browser."""

    def __init__(self, identity: bytes) -> None:
        self.digest = hashlib.sha256(b"name" + identity).hexdigest()
        self.cipher = Fernet(base64.urlsafe_b64encode(hashlib.sha256(b"key" + identity).digest()))


class Repeats:
    def __init__(self, db: Database) -> None:
        self._db = db

    def install(self, app: Flask) -> None:
        """Before the rules of access: the first request may have ended the session or the right that both came with."""
        app.jinja_env.globals["form_key"] = lambda: secrets.token_urlsafe(16)
        app.before_request(self._replay)
        app.after_request(self._remember)
        app.teardown_request(self._release)

    def _replay(self) -> Response | None:
        if request.method != "POST" or not (request.form.get("form_key") and session.get("csrf_token")):
            return None
        identity = json.dumps([session["csrf_token"], request.full_path, list(request.form.lists())]).encode()
        sending = _Sending(identity)
        while (sealed := self._claim(sending)) == b"":
            time.sleep(0.05)
        if sealed is None:
            g.sending, g.session_before = sending, dict(session)
            return None
        reply = session_json_serializer.loads(sending.cipher.decrypt(sealed).decode())
        for name in reply["removed"]:
            session.pop(name, None)
        session.update(reply["set"])
        return Response(reply["body"], reply["status"], reply["headers"])

    def _claim(self, sending: _Sending) -> bytes | None:
        """The stored reply, or None if this request is the one to act."""
        with self._db.writing() as stored:
            sent = stored.get(SentForm, sending.digest)
            if sent and (sent.reply or sent.created_at > now() - LONGEST_REQUEST):
                return sent.reply
            stored.merge(SentForm(digest=sending.digest, reply=b"", created_at=now()))
            return None

    def _remember(self, response: Response) -> Response:
        if "session_before" not in g or response.status_code >= 400 or "refused" in g:
            return response
        response.direct_passthrough, before = False, g.session_before
        reply = {
            "status": response.status_code,
            "headers": {name: response.headers[name] for name in HEADERS if name in response.headers},
            "body": response.get_data(),
            "set": {name: value for name, value in session.items() if before.get(name) != value},
            "removed": [name for name in before if name not in session],
        }
        sealed = g.sending.cipher.encrypt(session_json_serializer.dumps(reply).encode())
        with contextlib.suppress(OperationalError), self._db.writing() as stored:  # the form itself has succeeded
            stored.execute(delete(SentForm).where(SentForm.created_at < now() - KEPT))
            stored.merge(SentForm(digest=g.pop("sending").digest, reply=sealed))
        return response

    def _release(self, error: BaseException | None) -> None:
        """A form that was refused can be sent again."""
        if sending := g.pop("sending", None):
            with contextlib.suppress(OperationalError), self._db.writing() as stored:
                stored.execute(delete(SentForm).filter_by(digest=sending.digest, reply=b""))
