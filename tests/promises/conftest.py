"""Runs a command line in a folder that holds the files of stored/."""

import shlex
import shutil
import sys
from pathlib import Path

import pytest

from bscli.cli.app import main


@pytest.fixture(autouse=True)
def _among_stored_files(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).with_name("stored"), tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def bs(monkeypatch, capsys):
    def bs(command, code=0):
        monkeypatch.setattr(sys, "argv", shlex.split(command))
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        assert stop.value.code == code, out + err
        return out

    return bs
