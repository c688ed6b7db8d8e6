"""Editing `exercise.yaml` through forms."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from graders import documents
from graders.content import templates
from graders.messages import Problem
from graders.recording.escaping import as_yaml, escaped
from labapp.authoring import check_form
from labapp.authoring.drafts import Drafts
from labapp.authoring.spec_editing import with_item
from tests.labapp.classroom import text_of
from tests.support import built_in_catalog


def as_sent(check):
    return {field.name: "on" if field.value is True else field.value or "" for field in check_form.fields_of(check)}


def test_saving_any_built_in_check_as_it_is_changes_nothing():
    for entry in built_in_catalog().all_exercises.values():
        for step in entry.source.document.data["steps"]:
            for check in step["checks"]:
                assert check_form.edited(check, as_sent(check)) == check


@given(st.text("${}%#' \n\\\"a0y-:|", max_size=12))
def test_recorded_text_is_never_a_template_or_another_type(text):
    assert templates.render(escaped(text), {}) == templates.fill(escaped(text), {}) == text
    assert documents.read(as_yaml({"key": text}), "file")[0].data == {"key": text}


def test_the_rest_of_the_file_keeps_its_comments():
    text = (
        "steps:\n  - checks:\n      - id: a\n        goal: >-\n          Long\n\n      # why\n      - {id: b}\n# end\n"
    )
    changed = with_item(text, ("steps", 0, "checks", 0), {"id": "a", "goal": "Short"})
    assert [each in changed for each in ("goal: Short", "Long", "# why\n      - {id: b}\n# end")] == [True, False, True]
    for number in (0, 1):
        changed = with_item(changed, ("accepted", number), {"reason": number})
    assert yaml.safe_load(changed)["accepted"] == [{"reason": 0}, {"reason": 1}]
    with pytest.raises(Problem, match="Edit the file itself"):
        with_item("steps:\n  - &one {id: a}\n  - *one\n", ("steps", 0), {"id": "b"})


def test_a_form_from_an_old_tab_changes_nothing_and_a_reason_is_added(room):
    client = room.client(room.teacher)
    url = client.post("/authoring", data={"name": "sale", "model": "+exercise"}).location
    file = client.get(f"{url}/file?path=exercise.yaml").json
    check = yaml.safe_load(file["text"])["steps"][0]["checks"][0]
    sent = as_sent(check) | {"version": file["version"], json.dumps(["points"]): "4"}
    assert client.post(f"{url}/accepted", data={"change": "deployment/web *", "reason": "Short"}).status_code == 422
    assert (
        client.post(f"{url}/accepted", data={"change": "deployment/web *", "reason": "The task allows it."}).status_code
        == 303
    )
    assert "was changed elsewhere" in text_of(client.post(f"{url}/checks/scale/replicas", data=sent))
    sent["version"] = client.get(f"{url}/file?path=exercise.yaml").json["version"]
    assert client.post(f"{url}/checks/scale/replicas", data=sent).status_code == 303
    spec = yaml.safe_load(room[Drafts].get(1).files["exercise.yaml"])
    assert spec["steps"][0]["checks"][0] == check | {"points": 4}
    assert spec["accepted"] == [{"changes": ["deployment/web *"], "reason": "The task allows it."}]


def test_a_recordings_lab_is_its_authors_alone(room):
    page = room.client(room.teacher).post("/authoring", data={"name": "sale", "record": "1"}).location
    statuses = [room.client(user).get("/exercises/_recording-1/lab").status_code for user in (room.teacher, room.ann)]
    assert (page, statuses) == ("/authoring/1/recording", [200, 404])
    assert "The lab is not running" in text_of(room.client(room.teacher).post(f"{page}/mark", data={"seen": 0}))
