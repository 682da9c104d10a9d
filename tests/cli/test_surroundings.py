"""What a shell, a notebook or a file's name may hand to `bs`."""

import csv
import html
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and file names")
BS = shlex.join([sys.executable, "-P", "-c", "from bscli.cli.app import main; main()"])


def shell(command, folder, **env):
    return subprocess.run(
        f"{BS} {command}", shell=True, cwd=folder, env=os.environ | env, capture_output=True
    )


@posix
def test_a_notebooks_plotting_backend(tmp_path):
    backend = "module://matplotlib_inline.backend_inline"
    done = shell(
        "simulate sd03 sd05 --games 2 --agent heuristic --jobs 1 --out run",
        tmp_path,
        MPLBACKEND=backend,
    )
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "run/result.png").read_bytes().startswith(b"\x89PNG")


@posix
def test_a_closed_stream(tmp_path):
    done = shell("validate - <&-", tmp_path)
    assert (done.returncode, done.stderr) == (2, b"error: stdin: the file is empty\n")
    done = shell("validate sd03 --format eternal >&-", tmp_path)
    assert (done.returncode, done.stderr) == (1, b"")
    done = shell("export sd03 --to arena 2>&-", tmp_path)  # it has a warning to give
    assert json.loads(done.stdout)[0]["cardCount"] == 40


@posix
def test_workers_with_every_stream_closed(tmp_path):
    done = shell(
        "simulate sd03 sd05 --games 4 --agent heuristic --jobs 2 --out run <&- >&- 2>&-", tmp_path
    )
    assert done.returncode == 0
    assert json.loads((tmp_path / "run/run.json").read_text())["games"] == 4


@posix
def test_decks_whose_names_a_table_could_confuse(bs):
    names = ["=x", "'=x", "a b", "a\tb", "*", "^.*$", "deck"]
    Path("all").mkdir()
    for name in names:
        Path("all", f"{name}.txt").write_text(Path("own.txt").read_text())
    done = bs("tournament all --cards own.csv --games 2 --agent heuristic --jobs 1 --out run")
    assert done.code == 0, done.err
    header, *rows = csv.reader(Path("run/matrix.csv").read_text("utf-8-sig").splitlines())
    assert header[1:] == [row[0] for row in rows]
    assert sorted(header[1:]) == ["'=x", "'=x (2)", "*", "^.*$", "a b", "a b (2)", "deck (2)"]


@pytest.mark.parametrize(
    "command",
    [
        "simulate --games 2 --agent heuristic -- -dash.txt -dash.txt",
        "analyze --games 2 --agent heuristic --against=-dash.txt -- -dash.txt",
        "tournament --games 2 --agent heuristic -- -dash.txt sd05",
        "compare --games 4 --agent heuristic --against sd05 -- -dash.txt sd08",
        "optimize --games 200 --agent greedy --against sd05 --pool sd08 -- -dash.txt",
    ],
    ids=lambda command: command.split()[0],
)
def test_the_commands_of_a_report_on_a_file_that_looks_like_an_option(bs, command):
    Path("-dash.txt").write_text(bs("export sd03").out)
    assert bs(command.replace(" -- ", " --jobs 1 --out run -- ")).code == 0
    record = json.loads(Path("run/run.json").read_text())
    assert bs(f"{record['command']} --jobs 1 --out again").code == 0
    again = json.loads(Path("again/run.json").read_text())
    assert again | {"games_per_second": 0} == record | {"games_per_second": 0}
    page = html.unescape(Path("run/report.html").read_text("utf-8"))
    for offered in set(re.findall(r">(bs [^<]*)<", page)) - {record["command"]}:
        assert bs(offered).code == 0, offered
