"""Two instructors who have the same learner, and telling people apart."""

import re

import pytest

from labapp.accounts.models import Role
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.roster.rows import Learner
from labapp.exams.cohort_exams import CohortExams, Window
from labapp.people.privacy import Privacy
from tests.labapp.classroom import agree, form_on, text_of

ANN, HERS, THEIRS = "a@example.test", "the learner's own", "the other instructor's"


class Teacher:
    def __init__(self, room, user, cohort):
        self.room, self.audit, self.client = room, AuditContext(cohort, user), room.client(user)
        self.url = f"/cohorts/{cohort.id}"

    def enrol(self, email=ANN):
        return self.room[Members].enrol(self.audit, [Learner(email)])

    def place(self, email=ANN):
        return next(each for each in self.room[Members].of(self.audit.cohort, pending_too=True) if each.email == email)

    def link(self, email=ANN):
        return re.search(
            r"/welcome/[\w-]+", self.client.post(f"{self.url}/roster/{self.place(email).user_id}/link").text
        )[0]


@pytest.fixture
def spring(room):
    """Ann has not signed in, and has an override and extra time."""
    made = Teacher(room, room.teacher, room.cohort)
    exam = room[CohortExams].add(room.audit, {"ticket": 100}, Window("Final"))
    room[CohortExams].give_time(room.audit, exam, made.place(), 15)
    page = f"{room.url}/learners/{room.ann.id}/assignments/{room.assign().id}"
    made.client.post(page, data={"percent": "40", "reason": "A private reason"})
    return made


@pytest.fixture
def autumn(room):
    other = room.site.accounts.create("other@example.test", "", Role.INSTRUCTOR)
    return Teacher(room, other, room[Cohorts].create("Autumn", "UTC", other))


def use(room, link, **form):
    """The client, and the page that it lands on."""
    return (client := room.client()), text_of(client.post(link, data=form, follow_redirects=True))


def assert_sees_nothing_of_spring(room, client):
    pages = [
        "/cohorts",
        "/exams",
        "/account",
        *(f"{room.url}/learners/{number}/assignments/1" for number in range(1, 9)),
    ]
    shown = "".join(client.get(page).text for page in pages)
    assert [secret for secret in ("Spring", "private reason", "Learner A", "Final") if secret in shown] == []


@pytest.mark.parametrize("importer", ["the other instructor", "an admin"])
def test_another_cohorts_link_opens_nothing_of_this_one_and_spoils_no_link(room, spring, autumn, importer):
    own_link = spring.link()
    room[Members].enrol(
        autumn.audit if importer != "an admin" else AuditContext(autumn.audit.cohort, room.admin), [Learner(ANN)]
    )
    assert "Learner A" not in autumn.client.get(f"{autumn.url}/roster").text + room.client().get(autumn.link()).text
    intruder, _ = use(room, autumn.link(), password=THEIRS)
    intruder.post(f"/invitations/{room.cohort.id}/accept")
    assert_sees_nothing_of_spring(room, intruder)
    room.attempt(room.site.accounts.with_email(ANN), colour="grey", size="large")
    assert room.scores() == [[None, 40, 20], [None, None, 0]]
    assert spring.client.get(f"{room.url}/learners/{spring.place().user_id}/attempts/1").status_code == 404

    assert "has an account or an invitation" in use(room, own_link, password=HERS)[1]
    learner, page = use(room, own_link, password=HERS, email="ann@elsewhere.test")
    assert ("Spring" in page, "Autumn" in page, "135 minutes" in learner.get("/exams").text) == (True, False, True)
    assert "A private reason" in learner.get(f"{room.url}/learners/{spring.place().user_id}/assignments/2").text
    assert "Signs in as ann@elsewhere.test" in spring.client.get(f"{room.url}/roster").text
    assert spring.enrol() == {"unchanged": 1}


@pytest.mark.parametrize("order", [1, -1])
def test_both_instructors_get_a_shared_learner_in_and_neither_unasked(room, spring, autumn, order):
    autumn.enrol()
    (first, first_link), (second, second_link) = [(each, each.link()) for each in (spring, autumn)][::order]
    assert second.audit.cohort.name not in use(room, first_link, password=HERS)[1]
    assert "not the password" in use(room, second_link, **{"current-password": "a wrong guess"})[1]
    learner, page = use(room, second_link, **{"current-password": HERS})
    assert ("Spring" in page, "Autumn" in page, "135 minutes" in learner.get("/exams").text) == (True, True, True)
    assert first.place().user_id == second.place().user_id == room.site.accounts.with_email(ANN).id
    assert [room.client().get(link).status_code for link in (first_link, second_link)] == [403, 403]
    assert (room.scores()[0], "No address yet" in room.client(room.admin).get("/people?q=example").text) == (
        [None, 40, 20],
        False,
    )


@pytest.mark.parametrize("way", ["link", "join code"])
def test_an_address_that_was_taken_first_gives_no_way_into_a_later_roster(room, spring, autumn, way):
    if way == "link":
        autumn.enrol("c@example.test")
        intruder, _ = use(room, autumn.link("c@example.test"), password=THEIRS)
    else:
        room[Cohorts].set_code(autumn.audit, True)
        code = room[Cohorts].get(autumn.audit.cohort.id).join_code
        intruder, _ = use(room, "/join", code=code, name="C", email="c@example.test", password=THEIRS)
    spring.enrol("c@example.test")
    intruder.post(f"/invitations/{room.cohort.id}/accept")
    assert_sees_nothing_of_spring(room, intruder)


def test_a_reset_link_dies_when_its_learner_joins_another_cohort(room, spring, autumn):
    use(room, spring.link(), password=HERS)
    reset = spring.link()
    assert room.client().get(reset).status_code == 200
    room[Members].join(autumn.audit.cohort, room.ann)
    assert room.client().post(reset, data={"password": THEIRS}).status_code == 403


def test_a_placeholder_goes_with_its_place(room, autumn):
    autumn.enrol()
    link, placeholder = autumn.link(), autumn.place().user_id
    autumn.client.post(f"{autumn.url}/roster/{placeholder}/remove")
    assert (room.client().get(link).status_code, room.site.accounts.get(placeholder)) == (403, None)


def test_namesakes_are_told_apart_on_every_page_and_can_be_edited(room, spring):
    twin = room[Members].sign_up(room.cohort, "twin@example.test", "Learner A", HERS)
    for user in (room.ann, twin):
        room.attempt(user)
    for path in ("", "/live", "/insights", "/roster", "/exams/1"):
        shown = text_of(spring.client.get(room.url + path))
        assert ("Learner A a@example.test" in shown, "Learner A twin@example.test" in shown) == (True, True), path
    save = form_on(spring.client.get(f"{room.url}/roster/{twin.id}"), "Save")
    assert "a@example.test has this id already" in save(spring.client, student_id="007").text
    save(spring.client, name="Learner C", student_id="008", group_name="g2")
    assert b"twin@example.test,Learner C,008,g2" in spring.client.get(f"{room.url}/gradebook.csv").data
    assert room.site.accounts.get(twin.id).name == "Learner A"


def test_a_deleted_accounts_id_is_not_given_again(room):
    room[Privacy].delete(gone := room.site.accounts.create("gone@example.test", "", Role.LEARNER))
    room.site.accounts.create("next@example.test", "", Role.LEARNER)
    assert room.client(room.admin).get(f"/people/{gone.id}").status_code == 404


def test_a_cohort_is_not_left_without_an_instructor_unwarned(room, spring):
    admin = room.client(room.admin)
    assert "no instructor" in admin.get(f"/people/{room.teacher.id}/delete").text
    assert admin.post(f"/people/{room.teacher.id}", data={"role": "learner"}).status_code == 409
    question = form_on(spring.client.get(f"{room.url}/settings"), "Remove")(spring.client)
    assert ("Spring will have no instructor" in question.text, spring.client.get(room.url).status_code) == (True, 200)
    agree(spring.client, question)
    assert spring.client.get(room.url).status_code == 403


@pytest.mark.parametrize(("answer", "entry"), [("accept", "Accepted"), ("decline", "Declined")])
def test_the_answer_to_an_invitation_is_logged(room, autumn, answer, entry):
    learner = room.client(room.ann)
    autumn.enrol()
    learner.post(f"/invitations/{autumn.audit.cohort.id}/{answer}")
    assert f"a@example.test {entry} the invitation." in text_of(autumn.client.get(f"{autumn.url}/log"))


@pytest.mark.parametrize(
    ("name", "sought"),
    [
        ("Иван Петров", "петров"),
        ("Иван Петров", "ПЕТРОВ иван"),
        ("Семён", "семен"),
        ("Jürgen Weiß", "JÜRGEN"),
        ("Jürgen Weiß", "jurgen weiss"),
        ("ヤマダ タロウ", "ﾔﾏﾀﾞ"),
        ("山田 太郎", "山田太郎"),
    ],
)
@pytest.mark.one_database
def test_people_are_found_in_any_script_by_a_name_that_only_a_roster_has(room, name, sought):
    room[Members].enrol(room.audit, [Learner("b@example.test", name)])
    for page in ("/people", room.url):
        found = room.client(room.admin).get(page, query_string={"q": sought}).text
        assert ("b@example.test" in found, ANN in found) == (True, False)
