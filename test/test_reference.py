"""The manual's Python is the product's."""

import re
import runpy
from pathlib import Path

import numpy as np
from helpers import pictured

from pop_net_ros import api

DOCS = Path(__file__).parents[1] / "docs"
MAKER = runpy.run_path(str(DOCS / "make_reference.py"))


def test_the_reference_covers_the_interface():
    assert sorted([*MAKER["CLASSES"], *MAKER["FUNCTIONS"], *MAKER["CONSTANTS"]]) == sorted(api.__all__)


def test_the_reference_is_current():
    assert MAKER["PAGE"].read_text("utf-8") == MAKER["page"](), "run: python docs/make_reference.py"


def test_the_examples_run(tmp_path, monkeypatch):
    frame = pictured((0.4, 2.4))
    monkeypatch.chdir(tmp_path)
    Path("camera_info.yaml").write_text(frame.camera.to_yaml())
    names = {
        "depth": frame.depth,
        "rgb": frame.color.load(),
        "color_camera": frame.camera,
        "depth_to_color": np.eye(4),
        "stamp": 1.0,
        "stamp_ns": 10**9,
    }
    for example in re.findall(r"```python\n(.*?)```", (DOCS / "python.md").read_text(), re.DOTALL):
        exec(example, names)
    assert len(names["tracks"]) == len(names["people"]) == 1
    assert names["track"].findings == {"hand_above_head": False}


def test_the_paths_in_the_architecture_exist():
    package = Path(api.__file__).parent
    paths = re.findall(r"`([\w/]+(?:\.py|/))`", (DOCS / "architecture.md").read_text())
    roots = (
        package,
        package.parent,
        package / "perception",
        package / "perception" / "tracking",
        package / "models" / "orpm",
    )
    assert paths
    assert [path for path in paths if not any((root / path).exists() for root in roots)] == []
