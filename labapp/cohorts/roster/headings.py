"""What a column's heading means."""

import re
import unicodedata
from functools import lru_cache

CHOOSABLE = ("email", "login", "name", "given", "family", "student_id", "group_name")
"""The meanings that an instructor can give to a column."""
# Where a file has two columns of one meaning, the heading that is listed first is used.
_HEADINGS = {
    "email": """email, email address, mail, mail address, student email, learner email, user email, primary email,
        school email, university email, campus email, institutional email, preferred email, work email, email id,
        メールアドレス, メール, eメール,
        eメールアドレス, 電子メール, 電子メールアドレス, адрес электронной почты,
        электронная почта, эл почта, почта, электронный адрес, email адрес,
        email adresse, mailadresse, adresse email, adresse de courriel, courriel, adresse mail, correo electrónico,
        dirección de correo, correo, endereço de email, indirizzo email, emailadres, 邮箱, 电子邮件, 이메일""",
    "name": """full name, student name, learner name, display name, name, student, learner, participant, 氏名, 名前,
        お名前, 学生氏名, 学生名, 受講者名, 姓名, фио, фамилия имя отчество, фамилия имя, фамилия и имя,
        полное имя, студент, vollständiger name, nom complet, nombre completo,
        nombre y apellidos, nome completo, naam, 이름""",
    "given": """first name, given name, forename, first, student first, student first middle,
        名, имя, vorname, prénom, nombre, nombres, nome, voornaam""",
    "middle": """отчество, patronymic""",
    "family": """last name, family name, surname, last, student last,
        姓, 名字, 苗字, фамилия, nachname, familienname, nom,
        nom de famille, apellidos, apellido, apellido s, sobrenome, cognome, achternaam""",
    "student_id": """student sis id, sis user id, sis id, student id, id number, student number, student no,
        org defined id, employee id, learner id, emplid, banner id, university id, campus id,
        matriculation number, 学籍番号, 学生番号, 社員番号, idナンバー, индивидуальный номер,
        номер студента, номер зачетной книжки, номер зачетки, студенческий билет, табельный номер,
        matrikelnummer, id nummer, numéro d'étudiant, numéro étudiant, numéro d'identification,
        matrícula, número de id, 学号, id, user id""",
    "login": """sis login id, login id, username, user name, login, net id, participant id upn,
        user principal name, upn, ユーザ名, ユーザー名, ログインid, логин, anmeldename, benutzername,
        nom d'utilisateur, nombre de usuario""",
    "role": """role, role name, enrollment type, ロール, 役割, роль, rolle""",
    "status": """registration status, reg status, enrollment status, status note, status""",
    "group_name": """group, group name, groups, section, section name, sections, class section, class,
        team, グループ, クラス, 組, 班, группа, группы, gruppe,
        gruppen, klasse, groupe, classe, grupo, turma""",
}


def _key(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).casefold()
    return "".join(filter(str.isalnum, plain))


_MEANINGS = {
    _key(heading): (meaning, rank)
    for meaning, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split(","))
}


@lru_cache(4096)
def meaning_of(heading: str) -> tuple[str, int] | None:
    """With its rank. Case, spaces, punctuation, accents and a note in brackets do not matter."""
    if len(heading) > 80 or "@" in heading:
        return None
    if exact := _MEANINGS.get(_key(heading)):
        return exact
    noted = _MEANINGS.get(_key(re.sub(r"[(（\[].*[)）\]]", "", heading)))
    return noted and (noted[0], noted[1] + 100)
