"""Mail, through a real SMTP server."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import select

from labapp.accounts.passwords import Passwords
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.roster.rows import Learner
from labapp.jobs.models import Job
from labapp.mail import smtp
from labapp.settings import BadSetting, Settings
from tests.labapp.classroom import form_on, text_of, with_token
from tests.labapp.school.conftest import PUBLIC
from tests.peers.mail import MailServer
from tests.support import eventually

ANN, BOB, PASSWORD = "a@example.test", "b@example.test", "a long password"
pytestmark = pytest.mark.one_database


@pytest.fixture
def mail(tmp_path, monkeypatch, request):
    server = MailServer(tmp_path, getattr(request, "param", "smtp")).start()
    monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
    yield server
    server.stop()


@pytest.fixture
def school_env(mail):
    return mail.env


def invite(room, **headers):
    teacher = room.client(room.teacher)
    teacher.post(f"{room.url}/roster/mail", headers=headers)
    return teacher


def accept(room, link, name="Test"):
    client = room.client()
    return client, form_on(client.get(link), "Save and sign in")(client, name=name, password=PASSWORD)


def all_sent(room):
    def pending():
        with room.db.reading() as session:
            return session.scalars(select(Job).where(Job.kind.in_(["mail", "joining", "forgotten-password"]))).all()

    eventually(lambda: not pending())


@pytest.mark.parametrize("mail", ["smtp", "smtps"], indirect=True)
def test_an_invitation_proves_the_address_and_notices_follow_in_the_readers_language(room, mail):
    name = "=?utf-8?q?Bcc=3A_x?= <Весна>"
    room[Cohorts].edit(room.audit, name, "UTC")
    teacher = invite(room, **{"Accept-Language": "ru"})
    message = mail.take(ANN)
    assert (message["Subject"].lstrip(), message["From"], message["Bcc"]) == (
        f"Приглашение в группу {name}",
        "CKAD Lab <lab@school.test>",
        None,
    )
    ann, _ = accept(room, re.search(rf"{PUBLIC}/welcome/\S+", message.get_content())[0])
    ann.post("/language", data={"language": "ja"})
    assert room.site.accounts.get(room.ann.id).verified
    mail.take(BOB)

    assignment = room.assign()
    for learner in (room.bob, room.ann):
        score = teacher.get(f"{room.url}/learners/{learner.id}/assignments/{assignment.id}")
        form_on(score, "Override the score")(teacher, percent="70", reason="Examined orally")
    notice = mail.take(ANN)
    assert (notice["Content-Language"], "70" in (text := notice.get_content()), "理由：Examined orally" in text) == (
        "ja",
        True,
        True,
    )
    assert mail.received == []  # the other's address is not proved


def test_a_forgotten_password_and_joining_tell_a_stranger_nothing(room, mail):
    room.client(room.ann)
    room[Cohorts].set_code(room.audit, True)
    code = room[Cohorts].get(room.cohort.id).join_code

    def reply(path, address):
        client = room.client()
        page = client.post(path, data={"email": address, "code": code}, follow_redirects=True)
        return page.status_code, text_of(page).replace(address, "ADDRESS"), client.get("/account").status_code

    for path in ("/forgot-password", "/join"):
        assert len({reply(path, address) for address in (ANN, BOB, "new@example.test")}) == 1
        all_sent(room)
    assert "Your password is set" in accept(room, link := mail.link_for(ANN))[1].text
    assert (room.client().get(link).status_code, mail.link_for(ANN)) == (
        403,
        f"{PUBLIC}/sign-in?onward=/join%3Fcode%3D{code}",
    )
    assert "You are in Spring" in accept(room, link := mail.link_for("new@example.test"))[1].text
    assert (room.client().get(link).status_code, room[Passwords].verify("new@example.test", PASSWORD).verified) == (
        403,
        True,
    )

    mail.received.clear()
    for _ in range(3):
        reply("/forgot-password", ANN)
        all_sent(room)
    assert len(mail.received) == 1  # the third in a quarter of an hour


def test_a_link_never_takes_its_address_from_the_request(room, mail):
    client = room.site.flask.test_client()
    token = re.search(r'csrf-token" content="([^"]+)', client.get("http://other.test/join").text)[1]
    client.post("http://other.test/forgot-password", data={"email": ANN, "csrf_token": token})
    assert mail.link_for(ANN).startswith(f"{PUBLIC}/welcome/")


def test_an_address_is_confirmed_only_by_its_own_account(room, mail):
    passed_on = room.client(room.teacher).post(f"{room.url}/roster/{room.ann.id}/link")
    ann, _ = accept(room, re.search(r"/welcome/[\w-]+", passed_on.text)[0])
    form_on(ann.get("/account"), "Confirm my address")(ann)
    link = mail.link_for(ANN)
    assert (room.client().get(link).status_code, room.site.accounts.get(room.ann.id).verified) == (401, False)
    assert "Your address is confirmed" in ann.get(link, follow_redirects=True).text
    assert "Confirm my address" not in ann.get("/account").text


def test_mail_waits_out_an_outage_and_a_restart_and_its_sender_sees_what_failed(room, mail, start_site, clock):
    room[Members].enrol(room.audit, [Learner("é@example.test")])
    mail.stop()
    teacher = invite(room)
    eventually(lambda: "Unsent mail 3" in text_of(teacher.get("/")))
    assert text_of(teacher.get("/mail")).count("Connection refused Will be tried again") == 3
    assert "Unsent mail" not in room.client(room.admin).get("/").text
    room.site.worker.stop()
    mail.replies[BOB] = "550 No such mailbox"
    mail.start()
    clock.shift(timedelta(minutes=1))
    start_site(public_url=PUBLIC, mail=room[Settings].mail)
    mail.take(ANN)
    all_sent(room)
    page = teacher.get("/mail")
    assert ("550 No such mailbox Given up" in text_of(page), "not ASCII" in page.text, mail.received) == (
        True,
        True,
        [],
    )
    assert "No mail of yours has failed" in form_on(page, "Dismiss what was given up")(teacher).text


def test_nothing_is_sent_to_a_server_whose_certificate_is_not_trusted(room, mail, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    teacher = invite(room)
    eventually(lambda: "CERTIFICATE_VERIFY_FAILED" in teacher.get("/mail").text)
    assert mail.received == []


def test_a_server_has_ten_minutes_to_accept_a_message_so_that_it_is_not_sent_twice(room, mail):
    with smtp.connected(room[Settings].mail) as server:
        assert server.sock.gettimeout() == 600


def test_a_domain_is_not_taken_for_another_that_is_spelt_much_like_it(room, mail):
    room[Members].enrol(room.audit, [Learner("c@straße.test")])
    invite(room)
    assert mail.take("c@xn--strae-oqa.test")["To"] == "c@xn--strae-oqa.test"


def test_correcting_an_address_cancels_the_invitation_that_waits_and_says_so(room, mail):
    mail.stop()
    admin = room.client(room.admin)
    form_on(admin.get("/people"), "Make an invitation")(admin, email="typo@example.test")
    eventually(lambda: "typo@" in admin.get("/mail").text)
    page = admin.get(f"/people/{room.site.accounts.with_email('typo@example.test').id}")
    assert "no longer work" in form_on(page, "Save")(admin, email="t@example.test").text
    assert "typo@" not in admin.get("/mail").text


def test_correcting_an_address_ends_an_instructors_link_in_the_old_mailbox(room, mail):
    invite(room)
    link, admin = mail.link_for(ANN), room.client(room.admin)
    page = admin.get(f"/people/{room.site.accounts.with_email(ANN).id}")
    assert "no longer work" in form_on(page, "Save")(admin, email="right@example.test").text
    assert (room.client().get(link).status_code, room.client().get(mail.link_for(BOB)).status_code) == (403, 200)


def test_changing_ones_own_address_cancels_the_link_that_waits(room, mail):
    mail.stop()
    room.site.accounts.edit(room.admin, "", "old@example.test")
    (admin := room.client(room.admin)).post(f"/people/{room.admin.id}/mail")
    eventually(lambda: "old@" in admin.get("/mail").text)
    assert "no longer work" in form_on(admin.get("/account"), "Save")(admin, email="new@example.test").text
    assert "old@" not in admin.get("/mail").text


def test_a_learner_who_is_removed_is_not_sent_the_invitation_that_waits(room, mail):
    mail.stop()
    teacher = invite(room)
    eventually(lambda: ANN in teacher.get("/mail").text)
    room[Members].remove(room.audit, room.site.accounts.with_email(ANN).id)
    assert [address in teacher.get("/mail").text for address in (ANN, BOB)] == [False, True]


def test_a_link_that_stopped_working_while_it_waited_is_not_sent_and_its_sender_is_told(room, mail):
    mail.stop()
    teacher, admin = invite(room), room.client(room.admin)
    form_on(admin.get("/people"), "Make an invitation")(admin, email="t@example.test")
    eventually(lambda: ANN in teacher.get("/mail").text and "t@example.test" in admin.get("/mail").text)
    for address in (ANN, "t@example.test"):
        accept(room, room.site.links.to_set_password(room.site.accounts.with_email(address)))
    mail.start()
    for sender in (teacher, admin):
        sender.post("/mail")
    mail.take(BOB)
    all_sent(room)
    told = [text_of(sender.get("/mail")).count("link no longer works. Given up") for sender in (teacher, admin)]
    assert (told, mail.received) == ([1, 1], [])


def test_an_admins_invitation_is_mailed(room, mail):
    admin = room.client(room.admin)
    form_on(admin.get("/people"), "Make an invitation")(admin, email="t@example.test")
    assert "Your password is set" in accept(room, mail.link_for("t@example.test"))[1].text


def test_without_mail_there_are_no_such_pages(start_site):
    client = with_token(start_site().flask.test_client())
    assert (client.get("/forgot-password").status_code, "forgot-password" in client.get("/sign-in").text) == (
        404,
        False,
    )
    assert [client.get(path).status_code for path in ("/sign-on", "/lti/keys", "/lti/login")] == [404] * 3


@pytest.mark.parametrize(
    ("env", "words"),
    [
        ({"LABAPP_SMTP_URL": "smtp://host", "LABAPP_PUBLIC_URL": ""}, "Mail needs LABAPP_PUBLIC_URL"),
        ({"LABAPP_SMTP_URL": "smtp://host", "LABAPP_MAIL_FROM": "Lab"}, "LABAPP_MAIL_FROM"),
        ({"LABAPP_SMTP_URL": "smtp://lab:se/cret@host"}, "must look like"),
        ({"LABAPP_SMTP_URL": "smtp+plain://lab:secret@host"}, "not sent without TLS"),
        ({"LABAPP_OIDC_ISSUER": "http://id.school.test"}, "https://"),
        ({"LABAPP_OIDC_ISSUER": "https://id.school.test"}, "LABAPP_OIDC_CLIENT_ID"),
        (
            {"LABAPP_OIDC_ISSUER": "https://id.school.test", "LABAPP_OIDC_CLIENT_ID": "a", "LABAPP_PUBLIC_URL": ""},
            "Sign-on needs",
        ),
    ],
)
def test_a_wrong_setting_is_named_and_its_password_is_not(env, words):
    with pytest.raises(BadSetting, match=words) as refusal:
        Settings.from_env({"LABAPP_PUBLIC_URL": PUBLIC, "LABAPP_MAIL_FROM": "lab@school.test", **env})
    assert "cret" not in str(refusal.value)


@pytest.mark.parametrize(("url", "scheme", "warnings"), [("http://lab.test", "smtp+plain", 2), (PUBLIC, "smtps", 0)])
def test_an_admin_is_told_what_goes_without_tls(room, start_site, url, scheme, warnings):
    room.site = start_site(public_url=url, mail=replace(room[Settings].mail, scheme=scheme))
    page = room.client(room.admin).get("/integrations").text
    assert ("without TLS" in page) + ("An LMS needs an address" in page) == warnings
