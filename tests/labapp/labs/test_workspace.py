import pytest

from labapp.runtime.host.workspace import MAX_FILE, FileProblem, Workspace, version_of


@pytest.fixture
def files(tmp_path):
    (tmp_path / "home").mkdir()
    return Workspace(tmp_path / "home")


@pytest.mark.parametrize("name", ["../x", "/etc/passwd", "a/../../x", "", "a//b", "a\0b", "a\nb", "x" * 300])
def test_a_name_cannot_leave_the_workspace(files, tmp_path, name):
    for use in (lambda: files.read(name), lambda: files.write(name, b"")):
        with pytest.raises(FileProblem, match="name"):
            use()
    assert [path.name for path in tmp_path.rglob("*")] == ["home"]


def test_a_save_replaces_only_the_version_that_it_names(files):
    files.write("dir/a.yaml", b"one", replacing="")
    for stale in ("", version_of(b"other")):
        with pytest.raises(FileProblem, match="changed"):
            files.write("dir/a.yaml", b"two", replacing=stale)
    assert files.read("dir/a.yaml") == b"one"
    files.write("dir/a.yaml", b"two", replacing=version_of(b"one"))
    assert (files.read("dir/a.yaml"), files.names()) == (b"two", ["dir/a.yaml"])


def test_the_size_limit_is_exact(files):
    files.write("a", bytes(MAX_FILE))
    with pytest.raises(FileProblem, match="large"):
        files.write("a", bytes(MAX_FILE + 1))
    assert len(files.read("a")) == MAX_FILE


def test_setting_aside_loses_nothing(files, tmp_path):
    for text in (b"first", b"second"):
        files.write("a.yaml", text)
        files.set_aside()
    assert files.names() == []
    assert sorted(path.read_bytes() for path in tmp_path.glob("home/.previous/*/a.yaml")) == [b"first", b"second"]
