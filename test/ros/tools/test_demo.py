import json
import re

import pytest
from helpers import DEMO, pop_net


def test_the_demo(tmp_path):
    """It answers every frame with what `detect` finds, however busy the machine is."""
    result = pop_net("demo", "--out", tmp_path / "demo.mp4")
    assert result.returncode == 0, result.stderr
    assert (tmp_path / "demo.mp4").stat().st_size > 50_000

    pop_net("detect", DEMO, "--out", tmp_path / "people.jsonl", check=True)
    lines = [json.loads(line) for line in (tmp_path / "people.jsonl").read_text().splitlines()]
    detected = {line["frame"]: line["people"] for line in lines}
    assert f"answered {len(lines)} of {len(lines)} frames" in result.stdout

    printed = dict(re.findall(r"^frame (\d+): (#.*)", result.stdout, re.MULTILINE))
    assert len(printed) > 10
    for name, text in printed.items():
        distances = {int(identity): float(z) for identity, z in re.findall(r"#(\d+) at \(\S+ \S+ (\S+)\)", text)}
        expected = {person["id"]: person["joints"]["pelvis"]["position"][2] for person in detected[name]}
        assert distances == pytest.approx(expected, abs=0.01)
