"""Recordings as drivers, simulators and slips leave them, against the answers in `cases/expected.json`."""

import json
import os
from pathlib import Path

import pytest

CASES = Path(os.environ.get("POP_NET_DATA", "unset"), "cases")
EXPECTED = json.loads((CASES / "expected.json").read_text()) if CASES.exists() else {}


@pytest.mark.parametrize("name", EXPECTED or ["none"])
def test_the_right_people_or_the_cause(run, tmp_path, data, name):
    expected = EXPECTED[name]
    may_say = expected.get("or_says", False)
    printed = run("detect", data / "cases" / name, "--out", "out.jsonl", code=None if may_say else 0).err
    if not (tmp_path / "out.jsonl").exists():
        assert printed.splitlines()[-1].startswith("error: ")
        return
    for line in map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines()):
        if may_say and "fault" in line:
            assert "warning: " in printed
        else:
            assert (line.get("mode"), len(line["people"]), line.get("fault")) == (
                expected["mode"],
                expected["people"],
                None,
            )


@pytest.mark.parametrize(
    ("name", "unit"), [("quarter_millimetres", 0.00025), ("tenth_millimetres", 0.0001), ("centimetres", 0.01)]
)
def test_the_right_depth_unit_gives_the_right_people(run, tmp_path, data, name, unit):
    run("detect", data / "cases/bags" / name, "--depth-unit", unit, "--out", "out.jsonl")
    for line in map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines()):
        assert (len(line["people"]), line.get("fault")) == (2, None)
