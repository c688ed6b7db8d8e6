"""Writing a message as mail, and handing it to the server."""

import contextlib
import smtplib
import socket
import ssl
from collections.abc import Iterator
from email.header import Header
from email.mime.text import MIMEText
from email.utils import format_datetime, formataddr
from typing import cast

import idna

from graders.messages import Message
from labapp import fields
from labapp.school_settings import MailSettings
from labapp.web.i18n import in_language

from .models import Mail

CONNECT_SECONDS, SEND_SECONDS = 20, 600
"""The second is RFC 5321's: to give up sooner on a server that is still checking a message would send it twice."""


class Undeliverable(Exception):
    """Trying again would not help."""


class Deferred(Exception):
    """The server has put off this message. It may take others."""


@contextlib.contextmanager
def connected(settings: MailSettings) -> Iterator[smtplib.SMTP]:
    """The server's certificate is checked against the system's authorities."""
    context, place = ssl.create_default_context(), (settings.host, settings.port)
    implicit = settings.scheme == "smtps"
    server = (
        smtplib.SMTP_SSL(*place, timeout=CONNECT_SECONDS, context=context)
        if implicit
        else smtplib.SMTP(*place, timeout=CONNECT_SECONDS)
    )
    with contextlib.closing(server):
        if settings.scheme == "smtp":
            server.starttls(context=context)
        if settings.user:
            server.login(settings.user, settings.password)
        cast(socket.socket, server.sock).settimeout(SEND_SECONDS)
        yield server
        with contextlib.suppress(OSError):
            server.quit()


def send(server: smtplib.SMTP, mail: Mail, settings: MailSettings, public_url: str) -> None:
    local, _, domain = mail.address.rpartition("@")
    try:
        address = f"{local.encode('ascii').decode()}@{idna.encode(domain, uts46=True).decode()}"
        server.sendmail(settings.sender, [address], _written(mail, address, settings, public_url))
    except UnicodeError as error:
        raise Undeliverable(
            "The address has letters before the @ that are not ASCII, or its domain is invalid."
        ) from error
    except smtplib.SMTPRecipientsRefused as error:
        raise _refusal(*error.recipients[address]) from error
    except smtplib.SMTPDataError as error:
        raise _refusal(error.smtp_code, error.smtp_error) from error


def _refusal(code: int, text: bytes | str) -> Exception:
    return (Undeliverable if code >= 500 else Deferred)(
        f"{code} {text if isinstance(text, str) else text.decode(errors='replace')}"
    )


def _written(mail: Mail, address: str, settings: MailSettings, public_url: str) -> bytes:
    first, *rest = (in_language(Message.from_json(each), mail.language) for each in mail.paragraphs)
    message = MIMEText("\n\n".join([first, public_url + mail.link, *rest]) + "\n", "plain", "utf-8")
    subject = fields.tidy(in_language(mail.title, mail.language))
    # A reader would decode what only looks like an encoded word, so that is itself encoded.
    message["Subject"] = Header(subject, "us-ascii" if subject.isascii() and "=?" not in subject else "utf-8").encode()
    message["From"], message["To"] = formataddr((settings.sender_name, settings.sender)), address
    message["Date"] = format_datetime(mail.created_at)
    # It is the same on each try, so that a mailbox can drop a second copy.
    message["Message-ID"] = f"<{mail.id}.{mail.created_at.timestamp():.6f}@{settings.sender.rpartition('@')[2]}>"
    message["Content-Language"], message["Auto-Submitted"] = mail.language, "auto-generated"
    return message.as_bytes(policy=message.policy.clone(linesep="\r\n"))
