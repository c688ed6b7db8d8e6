"""Rosters as schools' systems export them, the preview's choices, and grades as those systems import them."""

import csv
import io

import pytest

from graders.messages import Problem
from labapp.cohorts.gradebook import Gradebook, Row
from labapp.cohorts.lms_export import ALL_WRITERS
from labapp.cohorts.members import Members
from labapp.cohorts.roster import reader
from labapp.cohorts.roster.reader import Choices
from labapp.cohorts.roster.rows import Learner
from tests.labapp.classroom import form_on, text_of
from tests.support import labapp_in_process

ONE, TWO, THREE = (f"{name}@example.test" for name in ("one", "two", "three"))
TEST_STUDENT = "3f9c0a7be1d24c58a6b0e7d1c2f3a4b5c6d7e8f9"
CANVAS = f"""Student,ID,SIS User ID,SIS Login ID,Section,Probes (901),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"One, Test",501,0071,one,Lab A,8.00,80.00
"Count, Test",502,0072,two,Lab B,,
"Student, Test",599,,{TEST_STUDENT},Lab A,,
"""
TEAMS = f"""1. Summary
Meeting title\tPods
Attended participants\t2

2. Participants
Name\tFirst Join\tLast Leave\tIn-Meeting Duration\tEmail\tParticipant ID (UPN)\tRole
Test One\t1/11/27, 9:00:04 AM\t1/11/27, 10:00:00 AM\t59m 56s\t{ONE}\tu1@example.test\tOrganizer
Test Two\t1/11/27, 9:00:04 AM\t1/11/27, 10:00:00 AM\t59m 56s\t{TWO}\tu2@example.test\tAttendee

3. In-Meeting Activities
Name\tJoin Time\tLeave Time\tDuration\tEmail\tRole
Test Two\t1/11/27, 9:00:04 AM\t1/11/27, 9:10:00 AM\t9m 56s\t{TWO}\tAttendee
Test Two\t1/11/27, 9:11:04 AM\t1/11/27, 10:00:00 AM\t48m 56s\t{TWO}\tAttendee
"""
NAMED = [Learner(ONE, "Test One"), Learner(TWO, "Test Two")]
WITH_IDS = [Learner(ONE, "Test One", "0071"), Learner(TWO, "Test Two", "0072")]
SHAPES = {
    "Canvas class roster": (
        f"Student Name,Student ID,Student SIS ID,Email,Section Name\nTest One,501,0071,{ONE},Lab A\n"
        f"Test Two,502,0072,{TWO},Lab A\nTest Two,502,0072,{TWO},Lab B\n",
        [Learner(ONE, "Test One", "0071", "Lab A"), Learner(TWO, "Test Two", "0072", "Lab A; Lab B")],
    ),
    "Canvas gradebook, names split": (
        f"LastName,FirstName,ID,SIS User ID,SIS Login ID,Probes (901)\n,,,,,Manual Posting\n"
        "    Points Possible,,,,,10\n"
        f"One,Test,501,0071,{ONE},8\nTwo,Test,502,0072,{TWO},\nStudent,Test,599,,{TEST_STUDENT},\n",
        WITH_IDS,
    ),
    "Canvas gradebook, no SIS ids": (f"Student,ID,SIS Login ID\nTest One,501,{ONE}\nTest Two,502,{TWO}\n", NAMED),
    "Brightspace class list": (
        f"OrgDefinedId,Last Name,First Name,Email\n#0071,One,Test,{ONE}\n#0072,Two,Test,{TWO}\n",
        WITH_IDS,
    ),
    "Moodle grading worksheet": (
        f"Identifier,Full name,Email address\nParticipant 1,Test One,{ONE}\nParticipant 2,Test Two,{TWO}\n",
        NAMED,
    ),
    "Teams attendance": (TEAMS, NAMED),
    "Teams attendance and engagement": (
        f"{TEAMS}\n4. Meeting Engagement\nName\tEngagement Type\tTime\nTest Two\tUnmuted\t9:01\n",
        NAMED,
    ),
    "Google Classroom": (
        f"Last Name,First Name,Email Address,Probes\nDate,,,11-Jan-27\nPoints,,,100\n"
        f"One,Test,{ONE},80\nTwo,Test,{TWO},\n",
        NAMED,
    ),
    "Google Admin": (
        f"First Name [Required],Last Name [Required],Email Address [Required]\nTest,One,{ONE}\nTest,Two,{TWO}\n",
        NAMED,
    ),
    "registrar's web page named .xls": (
        "<!DOCTYPE html><html><body><table><tr><th>ID</th><th>Name</th><th>Campus Email</th></tr>"
        f'<tr><td>0071</td><td>Test&nbsp;One</td><td><a href="mailto:{ONE}">{ONE}</a></td></tr>'
        f"<tr><td>0072<td>Test<br>Two<td>{TWO}</table></body></html>",
        WITH_IDS,
    ),
    "registrar's web page, with addresses only as links": (
        "<table><tr><th>Student Name<th>ID<th>Email"
        f'<tr><td>Test One<td>0071<td><a href="mailto:{ONE}?subject=Pods"><img alt="Email"></a>'
        f'<tr><td><a href="MAILTO:two%40example.test">Test Two</a><td>0072<td>E-mail</table>',
        WITH_IDS,
    ),
    "one line": (f"{ONE}; {TWO}; {THREE}\n", [Learner(ONE), Learner(TWO), Learner(THREE)]),
    "wrapped lines": (f"{ONE}, {TWO},\n{THREE}", [Learner(ONE), Learner(TWO), Learner(THREE)]),
    "spaces": (f"{ONE} {TWO}", [Learner(ONE), Learner(TWO)]),
    "a mail program": (f'"One, Test" <{ONE}>; Test Two <{TWO}>;', [Learner(ONE, "One, Test"), NAMED[1]]),
}
LOGINS = {
    "Canvas gradebook": (
        CANVAS,
        [Learner(ONE, "One, Test", "0071", "Lab A"), Learner(TWO, "Count, Test", "0072", "Lab B")],
    ),
    "Blackboard": (
        '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Availability"\t"Total [Total Pts: 10 Score] |12"\n'
        '"One"\t"Test"\t"one"\t"0071"\t"Yes"\t""\n"Two"\t"Test"\t"two"\t"0072"\t"Yes"\t""\n'
        '"Three_PreviewUser"\t"Test"\t"three_previewuser"\t""\t"Yes"\t""\n',
        WITH_IDS,
    ),
    "Brightspace": (
        "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n"
        "#0071,#one,One,Test,#\n#0072,#two,Two,Test,#\n",
        WITH_IDS,
    ),
    "logins alone": ("NetID\none\nTWO\n", [Learner(ONE), Learner(TWO)]),
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("shape", SHAPES)
def test_an_export_is_read_as_it_is(shape, encoding):
    text, wanted = SHAPES[shape]
    assert reader.read(text.replace("\n", "\r\n").encode(encoding)).learners == wanted


@pytest.mark.parametrize("shape", LOGINS)
def test_logins_need_a_domain(shape):
    text, wanted = LOGINS[shape]
    with pytest.raises(Problem, match="Give the domain to put after each"):
        reader.read(text.encode())
    learners = reader.read(text.encode(), choices=Choices(domain=" @Example.test")).learners
    assert (learners, learners[0].login) == (wanted, "one")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"Test One,one(at)example.test\nTest Two,{TWO}", r'Row 1: "one\(at\)example.test" is not an email'),
        (f"Test One,\nTest Two,{TWO}", "Row 1: The email address is missing"),
        (f"{ONE}; two.example.test; {THREE}", 'Row 2: "two.example.test" is not'),
        (f"{TEAMS}Test Three\t\t\t\t{THREE}\tAttendee", "Row 14: It is in a later table"),
        (f"Name,Email\nTest One,{ONE}\n\nName,Login,Email\nTest Two,two,{TWO}", "Row 5: It is in a later table"),
        ("Name,Username\nTest One,one\n\nName,Username,Section\nTest Two,two,B", "Row 5: It is in a later table"),
    ],
)
def test_a_learner_who_cannot_be_read_is_named(text, words):
    with pytest.raises(Problem, match=words):
        reader.read(text.encode(), choices=Choices(domain="example.test" * ("Username" in text)))


def test_every_row_that_is_left_out_has_a_note_however_many_there_are():
    roster = reader.read("\n".join(["Test Zero", "Test One,none", *[f"Test Two,{TWO}"] * 30]).encode())
    notes = "\n".join(map(str, roster.notes))
    assert (roster.learners, notes.count("repeats row 3")) == (NAMED[1:], 29)
    assert all(words in notes for words in ("Row 1 is above the list", "Row 2 is taken for the header: Test One, none"))
    assert "Row 7 has the role Organizer" in "".join(map(str, reader.read(TEAMS.encode()).notes))
    registrars = reader.read(f"Email,Registration Status\n{ONE},Registered\n{TWO},Withdrawn".encode())
    assert [str(row.note)[:30] for row in registrars.rows] == ["None", "Row 3 has the status Withdrawn"]


@pytest.mark.one_database
def test_the_preview_takes_columns_a_domain_and_rows_to_leave_out(room):
    teacher = room.client(room.teacher)
    page = teacher.post(f"{room.url}/roster/preview", data={"file": (io.BytesIO(CANVAS.encode()), "grades.csv")})
    assert ("Give the domain" in page.text, "Import 2" in page.text) == (True, False)
    page = form_on(page, "Update the preview")(teacher, domain="no dots")
    assert "is not a domain" in page.text
    page = form_on(page, "Update the preview")(teacher, domain="example.test", **{"column-student_id": "#2"})
    assert f"{ONE} One, Test 501 Lab A New" in text_of(page)
    page = form_on(page, "Import 2 learners")(teacher, leave_out="5")
    assert ("Your choices have changed" in page.text, len(room[Members].of(room.cohort))) == (True, 2)
    assert "Added: 1." in form_on(page, "Import 1 learner")(teacher).text
    added = next(each for each in room[Members].of(room.cohort) if each.email == ONE)
    assert (added.student_id, added.login) == ("501", "one")


def test_the_command_line_has_the_same_choices(tmp_path):
    def cohort(*arguments):
        return labapp_in_process("cohort", *arguments, data_dir=tmp_path / "data")

    (file := tmp_path / "grades.csv").write_text(CANVAS)
    cohort("create", "Spring")
    assert "--domain" in cohort("import", "Spring", file).stderr
    options = "--domain", "example.test", "--column", "id=ID", "--column", "group=", "--leave-out", "5-6"
    assert cohort("import", "Spring", file, *options, "--dry-run").stdout == f"added\t{ONE}\tOne, Test\t501\t\n"
    for wrong, words in (
        ("id=SIS Usr ID", 'Did you mean "SIS User ID"?'),
        ("nick=1", "The fields are"),
        ("id=99", "no column"),
    ):
        assert words in (ran := cohort("import", "Spring", file, "--column", wrong)).stderr
        assert ran.returncode == 2
    cohort("import", "Spring", file, *options)
    assert cohort("export", "Spring", "--format", "blackboard").stdout.splitlines() == [
        '\ufeff"Username","Student ID"',
        '"one","501"',
    ]


@pytest.mark.one_database
@pytest.mark.parametrize(
    "text", [SHAPES["Canvas class roster"][0], f'Email address,Groups\n{ONE},Lab A\n{TWO},"Lab A, Lab B"']
)
def test_a_learner_in_two_sections_is_found_under_each(room, text):
    room[Members].enrol(room.audit, reader.read(text.encode()).learners)
    teacher = room.client(room.teacher)
    found = (teacher.get(f"{room.url}/gradebook.json?group=Lab {name}").json["learners"] for name in "AB")
    assert [[each["email"] for each in learners] for learners in found] == [[ONE, TWO], [TWO]]


@pytest.mark.one_database
@pytest.mark.parametrize(
    ("kind", "wanted"),
    [
        (
            "canvas",
            [
                ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "'=Ticket"],
                ["Points Possible", "", "", "", "", "100"],
                ["Learner A", "", "007", "ann7", "g1", "75"],
                ["Learner B", "", "9", "b@example.test", "", ""],
            ],
        ),
        (
            "moodle",
            [
                ["Email address", "ID number", "Username", "'=Ticket"],
                ["a@example.test", "007", "ann7", "75"],
                ["b@example.test", "9", "b", ""],
            ],
        ),
        ("blackboard", [["Username", "Student ID", "'=Ticket"], ["ann7", "007", "75"], ["b", "9", ""]]),
        (
            "brightspace",
            [
                ["OrgDefinedId", "Username", "'=Ticket Points Grade", "End-of-Line Indicator"],
                ["007", "ann7", "75", "#"],
                ["9", "", "", "#"],
            ],
        ),
    ],
)
def test_grades_in_each_platforms_shape(room, kind, wanted):
    room[Members].enrol(room.audit, [Learner("a@example.test", login="ann7")])
    room.assign(title="=Ticket")
    room.attempt(room.ann, colour="grey")
    text = room.client(room.teacher).get(f"{room.url}/gradebook-{kind}.csv").data.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text))) == wanted


@pytest.mark.one_database
def test_moodle_is_given_no_empty_identifier(room):
    room[Members].enrol(room.audit, [Learner(ONE, "Test One")])
    assert f"{ONE},(none),one" in room.client(room.teacher).get(f"{room.url}/gradebook-moodle.csv").text


@pytest.mark.one_database
@pytest.mark.parametrize("kind", ["canvas", "moodle", "blackboard", "brightspace"])
def test_a_provisional_score_is_not_exported_to_a_platform(room, kind):
    assignment, member = room.assign(), room[Members].of(room.cohort)[0]
    room.attempt(room.ann, colour="grey")
    row = room[Gradebook].row(room.cohort, [assignment], member)
    provisional = Row(member, [row.scores[0]._replace(provisional=True)], row.total)
    assert [b"75" in ALL_WRITERS[kind](room.cohort, [assignment], [each]) for each in (row, provisional)] == [
        True,
        False,
    ]
