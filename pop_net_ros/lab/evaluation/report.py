"""Scores as a table, for the terminal and for a page that needs nothing but itself."""

import base64
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import Any

import jinja2

from pop_net_ros.lab.evaluation.evaluator import WorstFrame

# A row's title, and the path to its score.
_ROWS = {
    "Frames": "frames",
    "Frames without a result": "frames_without_result",
    "People a frame": "people_per_frame",
    "Right number of people": "count_accuracy",
    "Strict PCK at 10 cm": "strict.pck_3d",
    "Ghosts a frame": "strict.ghosts_per_frame",
    "Recall": "strict.recall",
    "Mean error (m)": "strict.mean_error_m",
    "Within stated error": "strict.within_stated_error",
    "MP-3DHP 2D PCK": "mp3dhp.pck_2d",
    "MP-3DHP 3D PCK": "mp3dhp.pck_3d",
    "MP-3DHP 2D mAP": "mp3dhp.map_2d",
    "MP-3DHP 3D mAP": "mp3dhp.map_3d",
    "MP-3DHP 3D mAP, corrected": "mp3dhp.map_3d_corrected",
    "MuPoTS 3DPCK": "mupots.all.pck",
    "MuPoTS AUC": "mupots.all.auc",
    "MuPoTS MPJPE (mm)": "mupots.mpjpe_mm",
    "Photo PCK": "photo_pck",
    "Tracks": "tracking.tracks",
    "Median track (s)": "tracking.median_track_s",
    "Id switches": "tracking.id_switches",
    "Jitter (mm)": "tracking.jitter_mm",
    "Latency, median (ms)": "latency_ms.median",
    "Latency, 95% (ms)": "latency_ms.p95",
}


def table(scores: dict[str, Any]) -> list[list[str]]:
    """A header, then a row for each score that applies, with a column for the pool and one for each recording."""
    columns = ([scores | {"name": "pooled"}] if len(scores["recordings"]) > 1 else []) + scores["recordings"]
    rows = [["", *(column["name"] for column in columns)]]
    for title, path in _ROWS.items():
        values = [reduce(lambda node, key: node and node[key], path.split("."), column) for column in columns]
        if any(value is not None for value in values):
            rows.append([title, *("-" if v is None else str(v) if isinstance(v, int) else f"{v:.3f}" for v in values)])
    return rows


def html_report(scores: dict[str, Any], worst: Sequence[WorstFrame]) -> str:
    """The page."""
    template = jinja2.Template(Path(__file__).with_name("report.html").read_text("utf-8"), autoescape=True)
    pictures = [(frame.caption, base64.b64encode(frame.jpeg).decode()) for frame in worst]
    return template.render(scores=scores, table=table(scores), pictures=pictures)
