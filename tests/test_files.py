import os
import stat

import pytest

from hostless import files
from hostless.errors import UserError


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "kept"
    path.write_bytes(b"old")

    def write():
        with files.replacing(path) as file:
            file.write(b"new")
            raise KeyError

    with pytest.raises(KeyError):
        write()
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_a_private_file_is_its_owners_alone_even_in_place_of_a_public_one(tmp_path):
    path = tmp_path / "key"
    path.touch(0o644)
    files.write_private(path, b"secret")
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"secret", 0o600)


def test_a_missing_folder_is_empty_and_a_file_is_not_a_folder(tmp_path):
    assert files.listing(tmp_path / "absent") == []
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="file: cannot be read as a folder"):
        files.listing(tmp_path / "file")
