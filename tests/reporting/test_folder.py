from pathlib import Path

import pytest

from bscli.errors import BsError
from bscli.reporting.folder import RunFolder


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def everything():
    return sorted(path.as_posix() for path in Path().rglob("*"))


def test_two_runs_at_once_keep_both_reports():
    with RunFolder(Path("out")) as first, RunFolder(Path("out")) as second:
        (first.draft / "run.json").write_text("first")
        (second.draft / "run.json").write_text("second")
        places = first.publish(), second.publish()
    assert [(place / "run.json").read_text() for place in places] == ["first", "second"]
    with pytest.raises(BsError, match="already holds a run"):
        RunFolder(Path("out"))


def test_a_run_that_has_written_nothing_has_nothing_for_a_kill_to_leave():
    with RunFolder(Path("out")):
        assert everything() == []


def test_a_failed_run_leaves_nothing():
    def fail():
        with RunFolder(Path("out")) as folder:
            (folder.draft / "cards.csv").touch()
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fail()
    assert everything() == []


@pytest.mark.parametrize(("mine", "place"), [("deck.txt", "."), ("cards.csv", "run")])
def test_a_folder_with_the_users_files_loses_none(mine, place):
    Path(mine).write_text("mine")
    with RunFolder(Path()) as folder:
        (folder.draft / "cards.csv").write_text("ours")
        assert folder.publish() == Path(place)
    assert (Path(mine).read_text(), Path(place, "cards.csv").read_text()) == ("mine", "ours")


def test_a_name_is_not_a_path():
    with RunFolder(None, "../../up", "..", "มังกรน้ำ" + "x" * 300) as folder:
        place = folder.publish()
    assert place.parent == Path("reports")
    assert "-up-deck-มังกรน้ำx" in place.name


def test_a_place_that_cannot_be_written_is_refused_at_once():
    Path("file").touch()
    with pytest.raises(BsError, match="this is a file"):
        RunFolder(Path("file"))
    with pytest.raises(BsError, match="cannot write here"), RunFolder(Path("file/out")):
        pass
