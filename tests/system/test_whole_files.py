import sys

import pytest

from fireworks.system.whole_files import PRIVATE, drafting


@pytest.fixture
def file(tmp_path):
    file = tmp_path / "game.json"
    file.write_text("old")
    return file


def test_a_file_is_replaced_only_once_its_draft_is_whole(file):
    with drafting(file, PRIVATE) as draft:
        draft.write_text("new")
        assert file.read_text() == "old"
    assert file.read_text() == "new"
    assert list(file.parent.iterdir()) == [file]


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(file):
    def write_half():
        with drafting(file, PRIVATE) as draft:
            draft.write_text("ne")
            raise OSError("the disk is full")

    with pytest.raises(OSError, match="full"):
        write_half()
    assert file.read_text() == "old"
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_draft_that_a_crash_left_passes_on_neither_its_content_nor_its_mode(file):
    left = file.with_name("draft")
    left.write_text("half")
    left.chmod(0o644)
    with drafting(file, PRIVATE, "draft"):
        pass
    assert file.read_text() == ""
    assert file.stat().st_mode & 0o777 == PRIVATE
