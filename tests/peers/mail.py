"""A mail server on loopback, by aiosmtpd, that demands TLS and a password."""

import asyncio
import email
import email.policy
import re
import ssl

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support import eventually, free_port, run


class MailServer:
    def __init__(self, folder, scheme="smtp"):
        self.received, self.replies, self._running = [], {}, None
        self.certificate, self._scheme, self._port = folder / "mail.pem", scheme, free_port()
        names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
        run(
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "ed25519",
            "-noenc",
            *names,
            "-keyout",
            folder / "mail.key",
            "-out",
            self.certificate,
        )
        self._tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self._tls.load_cert_chain(self.certificate, folder / "mail.key")
        self.env = {
            "LABAPP_SMTP_URL": f"{scheme}://lab:p%40ss@localhost:{self._port}",
            "LABAPP_MAIL_FROM": "CKAD Lab <lab@school.test>",
        }

    def start(self):
        def authenticate(server, session, envelope, mechanism, given):
            return AuthResult(success=(given.login, given.password) == (b"lab", b"p@ss"), handled=False)

        upgrades = {"tls_context": self._tls, "require_starttls": True, "auth_required": True}
        options = upgrades if self._scheme == "smtp" else {"ssl_context": self._tls, "auth_require_tls": False}
        self._running = Controller(
            self, "127.0.0.1", self._port, ready_timeout=60, authenticator=authenticate, **options
        )
        self._running.start()
        return self

    def stop(self):
        if self._running:
            asyncio.run_coroutine_threadsafe(self._hang_up(), self._running.loop).result()
            self._running.stop()
        self._running = None

    async def _hang_up(self):
        """aiosmtpd leaves open the connections that it has when it stops."""
        self._running.server.close()
        while transports := [each for each in self._running.loop._transports.values() if each.get_protocol()]:
            for transport in transports:
                transport.abort()
            await asyncio.sleep(0)

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address not in self.replies:
            envelope.rcpt_tos.append(address)
        return self.replies.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.received += [(address, message) for address in envelope.rcpt_tos]
        return "250 OK"

    def take(self, address):
        """The next message for the address."""
        found = eventually(lambda: next((each for each in self.received if each[0] == address), None))
        self.received.remove(found)
        return found[1]

    def link_for(self, address):
        return re.search(r"https?://\S+", self.take(address).get_content())[0]
