import pytest

from labapp.labs.file_names import in_workspace
from labapp.runtime.host.workspace import FileProblem, Workspace


@pytest.mark.parametrize(
    "typed",
    [
        *("a/x.yaml", "./a/x.yaml", "~/a/x.yaml", "$HOME/a/x.yaml", "${HOME}/a/x.yaml", "/home/learner/a/x.yaml"),
        *("//home/learner/a//x.yaml", "b/../a/./x.yaml", "../learner/a/x.yaml"),
    ],
)
def test_a_name_means_what_it_would_in_the_shell(typed):
    assert in_workspace(typed) == "a/x.yaml"


def test_a_tilde_that_a_shell_would_leave_alone_is_part_of_the_name():
    assert [in_workspace(name) for name in ("./~/x", "~x", "x~", "$HOMEWORK")] == ["~/x", "~x", "x~", "$HOMEWORK"]


@pytest.mark.parametrize("typed", ["", ".", "~", "~/", "a/", "a/..", "../x", "~/../x", "/etc/x", "/home/learner2/x"])
def test_a_folder_or_a_place_outside_the_workspace_is_refused(tmp_path, typed):
    with pytest.raises(FileProblem, match="name"):
        Workspace(tmp_path).write(in_workspace(typed), b"")
