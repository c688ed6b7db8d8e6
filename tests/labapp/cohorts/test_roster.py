import csv
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graders.messages import Problem
from labapp.cohorts.export import csv_of
from labapp.cohorts.roster import reader, table
from labapp.cohorts.roster.rows import Learner

ONE, TWO = "s1@example.test", "s2@example.test"
CLASS = [Learner(ONE, "Test One", "007", "A"), Learner(TWO, "Test Two", "012")]


def learners(data, encoding=None):
    return reader.read(data.encode() if isinstance(data, str) else data, encoding).learners


def workbook(*sheets, id_format=None):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        for cell in sheet["C"] if id_format else ():
            cell.number_format = id_format
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(name, data):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return file.getvalue()


@given(
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.permutations(range(4)),
    st.sampled_from([[], [["Spring class, week 1"], []], [["Instructor", "t@example.test", "", ""]]]),
    st.sampled_from([str, str.upper, " {} ".format]),
)
def test_however_it_is_saved(separator, encoding, ending, quoting, order, title, spelling):
    header = [spelling(heading) for heading in ("E-mail address", "Full name", "Student ID", "Group")]
    rows = [header, [spelling(ONE), "Test One", "007", "A"], [""] * 4, [TWO, "Test Two", "012", ""]]
    writer = csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=ending, quoting=quoting)
    writer.writerows([*title, *([row[index] for index in order] for row in rows), []])
    assert learners(text.getvalue().encode(encoding)) == CLASS


@pytest.mark.parametrize(
    "data",
    [
        f"First name,Surname,ID number,Institution,Email address,Groups\nTest,One,007,,{ONE},A\nTest,Two,012,,{TWO},\n",
        f"Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)\n    Points Possible,,,,,10\nTest One,5,007,{ONE},A,3\n"
        f'Test Two,6,012,{TWO},,4\n"Student, Test",7,,3fa9,A,\n',
        f"Name;Vorname;Matrikelnummer;E-Mail-Adresse;Gruppe\nOne;Test;007;{ONE};A\nTwo;Test;012;{TWO}\n",
        f"Фамилия;Имя;Номер студента;Эл. почта;Группа\nOne;Test;007;{ONE};A\nTwo;Test;012;{TWO};\nИтого: 2\n",
        f'sep=;\nemail;name;id;group;Parent email\n{ONE};Test One;="007";A;p@example.test\n{TWO};Test  Two;\'012\n',
        f"email,name,id,group\n{ONE},Test One,007,A\nemail,name,id,group\n{TWO},Test Two,012\n{ONE},Test One,007,A",
        f"Email (required),Name,Id,Team\nmailto:{ONE},Test\xa0One,007,A\nｓ２＠example.test\u200b,Test Two,012,\n",
        workbook(
            [["Notes"]],
            [["Class"], [], ["Email", "Name", "Id", "Group"], [ONE, "Test One", "007", "A"], [TWO, "Test Two", "012"]],
        ),
        workbook(
            [["Email", "Name", "Id", "Group"], [ONE, "Test One", 7, "A"], [TWO, "Test Two", 12.0]], id_format="000"
        ),
    ],
    ids=range(9),
)
def test_as_platforms_and_spreadsheets_write_it(data):
    assert learners(data) == CLASS


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"{ONE}\n{TWO}", ["", ""]),
        (f"Osoite\n{ONE}\n{TWO}", ["", ""]),
        (f"Test One,{ONE}\nTest Two,{TWO}", ["Test One", "Test Two"]),
        (f"Test One <{ONE}>\n<{TWO}>", ["Test One", ""]),
        (f'\ufeffemail,name\r\n{ONE},Tést One\r\n{TWO},"Two, Test"\r\n', ["Tést One", "Two, Test"]),
        (f"name;email\nOne, Test;{ONE}\nTwo, Test;{TWO}", ["One, Test", "Two, Test"]),
        (f"名,姓,メールアドレス\n太郎,試験,{ONE}\nTest,Two,{TWO}", ["試験 太郎", "Test Two"]),
    ],
)
def test_an_email_column_is_all_that_is_required(text, names):
    assert learners(text) == [Learner(ONE, names[0]), Learner(TWO, names[1])]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        (
            "cp932",
            [
                "試験 太郎",
                "林",
                "髙橋 花子",
                "テスト",
                "やまだ",
                "佐々木",
                "田中",
                "ﾃｽﾄ ﾀﾛｳ",
                "齋藤 健",
                "渡邊",
                "山田",
                "澤田",
            ],
        ),
        ("cp1251", ["Тестов Иван", "Ли", "Пётр", "Анна", "Тестова-Пробная Я.", "ТЕСТОВА ЮЛИЯ", "Олег", "Ян"]),
        ("cp1252", ["Tést", "Müller", "José", "Zoë", "Søren Ångström", "Éric", "João Conceição", "O’Test", "Weiß"]),
    ],
)
def test_an_older_encoding_is_detected_and_named(encoding, names):
    wanted = [Learner(f"s{number}@example.test", name) for number, name in enumerate(names)]
    roster = reader.read("".join(f"{each.email},{each.name}\r\n" for each in wanted).encode(encoding))
    assert roster.learners == wanted
    assert f"read as {table.ENCODINGS[encoding]}." in str(roster.notes[0])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
@pytest.mark.parametrize(
    "name", ["Neë Rölö-Reçlävü", "Nguyễn Thị Hường", "Päivi Määttä", "Dvořák Jiří", "김민수", "T ✅"]
)
def test_unicode_is_never_taken_for_an_older_encoding(name, encoding):
    assert learners(f"email,name\n{ONE},{name}\n".encode(encoding)) == [Learner(ONE, name)]


def test_a_stated_encoding_is_used():
    for name, encoding in (("ИВАН", "cp1251"), ("Małgorzata", "cp1250")):
        data = f"email,name\n{ONE},{name}".encode(encoding)
        assert learners(data, encoding) == [Learner(ONE, name)]
        with pytest.raises(Problem, match="not in the encoding utf-8"):
            learners(data, "utf-8")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("", "No column has email"),
        ("name,id\nTest,1\n", "No column has email"),
        (
            f"email,name\n{ONE},A\n\ns2@example,B\n,C\n",
            r'(?s)Row 4: "s2@example" is not.*Row 5: The email address is missing',
        ),
        (f"s0@example\n{ONE}\n", "Row 1: .* is not an email"),
        (f"email,name\n{ONE},A\n{ONE.upper()},B\n", "Row 3: .* is in row 2 too"),
        (f"email,id\n{ONE},1\n{TWO},1\n", "Row 3: The id 1 is in row 2 too"),
        (f"email,id\n{ONE},1.23457E+11\n", "Row 2: A spreadsheet has rounded"),
        (f"email,name\n{ONE},One, Test\n", "Row 2: It has more cells"),
        (f'email,name\n{ONE},"One\n{TWO},Two\n', "Row 2: A cell runs on"),
        (f"Work,Home\n{ONE},{TWO}\n", '"Work" and "Home" could both be meant, and differ in row 2'),
        (f"email,name\n{ONE},{'x' * 201}\n", "Row 2: The name can have at most 200"),
        (f"email,name\n{ONE},Тестов Иван\n{TWO},T".encode() + b"\xe9st", "encoding is unclear"),
        (workbook([[ONE]], [[TWO]]), "Several sheets"),
        (zipped("class.csv", ONE), "^This is a ZIP file but not an xlsx"),
        (workbook([[ONE]])[:900], "damaged"),
        (zipped("big", bytes(table.MAX_UNPACKED + 1)), "Unpacked"),
        (b"\xd0\xcf\x11\xe0", "old .xls"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 256)), "not a CSV"),
        (b"x" * (table.MAX_BYTES + 1), "larger than 2 MiB"),
        ("".join(f"s{number}@example.test\n" for number in range(5001)), "at most 5000"),
    ],
    ids=range(20),
)
def test_what_is_ambiguous_or_broken_is_refused_with_row_and_cause(data, words):
    with pytest.raises(Problem, match=words):
        learners(data)


@given(st.text("=+-@'\";, ab", max_size=6).map(lambda text: " ".join(f"{text}x".split())))
def test_an_export_reads_back_as_it_was_written(name):
    [read] = learners(csv_of([["email", "name"], [ONE, name]]))
    assert read.name == name
