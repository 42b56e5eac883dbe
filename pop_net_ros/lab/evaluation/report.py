"""Scores as a table, for the terminal and for a page that needs nothing but itself."""

import base64
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import jinja2

from pop_net_ros.lab.evaluation.worst import WorstFrame


class _Metric(NamedTuple):
    title: str
    path: str  # to its value in the scores
    meaning: str


_METRICS = (
    _Metric("Frames", "frames", "How many frames were read."),
    _Metric("Frames without a result", "frames_without_result", "Unusable frames. Each counts as finding nobody."),
    _Metric("People a frame", "people_per_frame", "The mean number of people who were reported."),
    _Metric("Right number of people", "count_accuracy", "The share of frames with as many people as the label says."),
    _Metric(
        "Strict PCK at 10 cm",
        "strict.pck_3d",
        "The share of labelled joints found within 10 cm, unaligned. A missed person's joints are all wrong.",
    ),
    _Metric("Ghosts a frame", "strict.ghosts_per_frame", "Reported people with no labelled person within 0.5 m."),
    _Metric("Recall", "strict.recall", "The share of labelled people who were found."),
    _Metric("Mean error (m)", "strict.mean_error_m", "The mean distance of a found person's joints from their labels."),
    _Metric(
        "Within stated error",
        "strict.within_stated_error",
        "The share of those joints that lie within their own error estimate. It should be about 0.9.",
    ),
    _Metric(
        "MP-3DHP 2D PCK",
        "mp3dhp.pck_2d",
        "The share of joints whose pixel is off by less than the distance from head to neck. Ghosts are free.",
    ),
    _Metric("MP-3DHP 3D PCK", "mp3dhp.pck_3d", "The share of joints within 10 cm, with people matched by their boxes."),
    _Metric("MP-3DHP 2D mAP", "mp3dhp.map_2d", "Average precision of the pixels, with joints ranked by confidence."),
    _Metric("MP-3DHP 3D mAP", "mp3dhp.map_3d", "The same at 10 cm. It passes over frames in which nobody was found."),
    _Metric("MP-3DHP 3D mAP, corrected", "mp3dhp.map_3d_corrected", "3D mAP with those frames counted."),
    _Metric(
        "MuPoTS 3DPCK",
        "mupots.all.pck",
        "The share of joints within 15 cm, after the pelvis is aligned and the bones are given their true lengths.",
    ),
    _Metric("MuPoTS AUC", "mupots.all.auc", "That share, averaged over thresholds from 0 to 15 cm."),
    _Metric("MuPoTS MPJPE (mm)", "mupots.mpjpe_mm", "The mean error of found people's joints, after that alignment."),
    _Metric("Photo PCK", "photo_pck", "The share of pixels within 0.08 of the diagonal of the person's box."),
    _Metric("Tracks", "tracking.tracks", "How many ids were given."),
    _Metric("Median track (s)", "tracking.median_track_s", "The median time from an id's first sighting to its last."),
    _Metric("Id switches", "tracking.id_switches", "How often a labelled person was found under another id."),
    _Metric("IDF1", "tracking.idf1", "The share of people found under their own one id, with ghosts counted against."),
    _Metric("HOTA", "tracking.hota", "The geometric mean of how well people are found and how well they keep ids."),
    _Metric(
        "Jitter (mm)", "tracking.jitter_mm", "The median distance of a joint from steady motion over three frames."
    ),
    _Metric(
        "Latency, median (ms)", "latency_ms.median", "The time for a frame, without reading it and without warm-up."
    ),
    _Metric("Latency, 95% (ms)", "latency_ms.p95", "The time that 19 frames in 20 stay within."),
)


def table(scores: dict[str, Any]) -> list[list[str]]:
    """A header, then a row for each score that applies. The pool has a column, and so has each recording."""
    columns = list(scores["recordings"])
    if len(columns) > 1:
        columns.insert(0, scores | {"name": "pooled"})
    rows = [["", *(column["name"] for column in columns)]]
    for metric in _METRICS:
        values = [_look_up(column, metric.path) for column in columns]
        if any(value is not None for value in values):
            rows.append([metric.title, *map(_format, values)])
    return rows


def html_report(scores: dict[str, Any], worst: Sequence[WorstFrame]) -> str:
    """The page. `scores` are an evaluator's, with what was run, and when, under "settings"."""
    template = jinja2.Template(Path(__file__).with_name("report.html").read_text("utf-8"), autoescape=True)
    return template.render(
        scores=scores,
        table=table(scores),
        meanings={metric.title: metric.meaning for metric in _METRICS},
        pictures=[(frame.caption, base64.b64encode(frame.jpeg).decode()) for frame in worst],
    )


def _look_up(scores: Any, path: str) -> float | None:
    for key in path.split("."):
        if scores is not None:
            scores = scores[key]
    return scores


def _format(value: float | None) -> str:
    if value is None:
        return "-"
    return str(value) if isinstance(value, int) else f"{value:.3f}"
