import json
import shutil
import subprocess
from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import DEMO, POP_NET, frame_of, pop_net, track
from rosbags.highlevel import AnyReader

from pop_net_ros.api import JOINT_NAMES
from pop_net_ros.io.bags.writer import write_bag
from pop_net_ros.io.folders import write_frame_folder
from pop_net_ros.io.recording import open_recordings
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import strict_scores
from pop_net_ros.sensors.transforms import Link


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def track_of(person):
    return track(np.array([person["joints"][name]["position"] for name in JOINT_NAMES]))


def assert_evaluate_reproduces_detect(run, tmp_path, source):
    run("detect", source, "--out", "people.jsonl")
    run("evaluate", source, "--json", "scores.json")
    (recording,) = open_recordings(source)
    scores = json.loads((tmp_path / "scores.json").read_text())
    samples = [
        Sample([track_of(person) for person in line["people"]], frame.label.people)
        for line, frame in zip(lines(tmp_path / "people.jsonl"), recording, strict=True)
    ]
    assert scores["people_per_frame"] == np.mean([len(sample.predictions) for sample in samples])
    for name in ("pck_3d", "ghosts_per_frame") if scores["strict"] else ():
        assert scores["strict"][name] == pytest.approx(strict_scores(samples)[name], abs=2e-3)  # the file is rounded


def test_evaluate_reproduces_detect(run, tmp_path):
    assert_evaluate_reproduces_detect(run, tmp_path, DEMO)


@pytest.mark.parametrize("name", ["clips/a3_s1", "itop", "photos/5802", "scenes/realsense", "wild/fall"])
def test_evaluate_reproduces_detect_on_real_frames(run, tmp_path, data, name):
    assert_evaluate_reproduces_detect(run, tmp_path, data / "real" / name)


def test_a_bag_gives_the_same_people_as_its_frame_folder(run, tmp_path):
    run("convert", DEMO, "--out", "bag")
    run("detect", "bag", "--out", "a.jsonl")
    run("detect", DEMO, "--out", "b.jsonl")
    assert lines(tmp_path / "a.jsonl") == lines(tmp_path / "b.jsonl")


def test_target_frame_from_a_bags_tf(run, tmp_path):
    def frame(index):
        still = frame_of((0, 4 - index / 10))
        mount = Link("base_link", still.frame_id, None, (0.0, 0.0, 1.0), (-0.5, 0.5, -0.5, 0.5))
        late = (index - 0.5) / 10  # odometry for an image is recorded with the next one
        odometry = Link("odom", "base_link", 10 + late, (late, 0.0, 0.0), (0.0, 0.0, 0.0, 1.0))
        return replace(still, stamp_ns=10**10 + index * 10**8, links=(mount, odometry))

    write_bag(tmp_path / "bag", map(frame, range(10)))
    run("detect", "bag", "--target-frame", "odom", "--out", "out.jsonl")
    *placed, last = lines(tmp_path / "out.jsonl")
    np.testing.assert_allclose([line["people"][0]["joints"]["pelvis"]["position"][0] for line in placed], 4, atol=0.08)
    assert "not known at the image's stamp" in last["fault"]


def test_a_recorded_people_topic_scores_as_the_model_did(run, tmp_path):
    run("convert", DEMO, "--out", "in.mcap")
    run("detect", DEMO, "--out", "people.mcap")
    merge = "from rosbags.convert.__main__ import main; main()"
    subprocess.run([POP_NET[0], "-c", merge, "--src", "in.mcap", "people.mcap", "--dst", "both"], check=True)
    run("evaluate", "both", "--json", "model.json")
    run("evaluate", "both", "--predictions", "/people", "--json", "topic.json")
    model, topic = (json.loads((tmp_path / name).read_text()) for name in ("model.json", "topic.json"))
    assert topic["strict"]["by_joint"] == model["strict"]["by_joint"]
    assert topic["tracking"] == model["tracking"]


def test_every_output_form(run, tmp_path, frames):
    for suffix in ("mcap", "mp4", "json"):
        run("detect", DEMO, "--out", f"out/people.{suffix}")
    with AnyReader([tmp_path / "out/people.mcap"]) as bag:  # by the definitions in the file itself
        assert {topic: info.msgcount for topic, info in bag.topics.items()} == {
            "/people": len(frames),
            "/people/activities": len(frames),
            "/people/markers": len(frames),
        }
        connection, _, data = next(bag.messages(bag.topics["/people"].connections))
        assert len(bag.deserialize(data, connection.msgtype).people[0].joints) == 21
    assert cv2.VideoCapture(str(tmp_path / "out/people.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) == len(frames)
    first_frame, *_ = json.loads((tmp_path / "out/people.json").read_text())["human_pred_set_3d_aligned"]
    assert np.shape(first_frame[0]) == (15, 3)


def test_a_blind_frame_is_not_an_empty_room(run, tmp_path):
    frame = frame_of()
    write_frame_folder(tmp_path / "in", [frame, replace(frame, depth=0 * frame.depth)], timed=False)
    assert "1 frames gave no result" in run("detect", "in", "--out", "out.jsonl").err
    assert ["fault" in line for line in lines(tmp_path / "out.jsonl")] == [False, True]


def test_one_damaged_image_does_not_lose_the_run(run, tmp_path):
    write_frame_folder(tmp_path / "in", [frame_of((0, 3))] * 3, timed=False)
    (tmp_path / "in/000001.depth.png").write_text("junk")
    assert run("detect", "in", "--out", "out.jsonl").err.count("000001.depth.png: not a PNG") == 1
    written = lines(tmp_path / "out.jsonl")
    assert [len(line["people"]) for line in written] == [1, 0, 1]
    assert "not a PNG" in written[1]["fault"]


def test_the_report_pools_and_keeps_names_as_text(run, tmp_path):
    name = "<b>[red]&"
    run("synth", "--out", name, "--frames", 6)
    shutil.copytree(DEMO, tmp_path / "unlabelled")
    (tmp_path / "unlabelled/labels.json").write_text('{"fps": 15}')
    output = run("evaluate", name, "unlabelled", "--json", "scores.json", "--report", "report.html").out
    page = (tmp_path / "report.html").read_text()
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert scores["settings"]["models"] == {"depth": "depth"}
    assert all(text in page for text in (scores["settings"]["date"], "depth (on depth)", "found within 10 cm"))
    assert name in output
    assert "&lt;b&gt;[red]&amp;" in page
    assert "<b>" not in page
    assert "data:image/jpeg" in page
    assert "http" not in page.split("data:image")[0]
    labelled, unlabelled = scores["recordings"]
    assert (scores["strict"], unlabelled["strict"]) == (labelled["strict"], None)
    assert unlabelled["tracking"]["jitter_mm"] > 0


def test_detect_writes_the_floor_activities_and_masks(tmp_path):
    pop_net("detect", DEMO, "--out", tmp_path / "people.jsonl", "--masks", tmp_path / "masks", check=True)
    lines = [json.loads(line) for line in (tmp_path / "people.jsonl").read_text().splitlines()]
    assert lines[40]["floor"] == pytest.approx([0, -0.995, -0.1, 1.2], abs=0.02)
    assert {person["posture"] for person in lines[5]["people"]} == {"standing"}
    assert not any(person["fallen"] for line in lines for person in line["people"])

    assert len(list((tmp_path / "masks").iterdir())) == len(lines)
    masks = cv2.imread(str(tmp_path / "masks" / "000005.mask.png"), cv2.IMREAD_UNCHANGED)
    for place, person in enumerate(lines[5]["people"], start=1):
        if person["joints"]["torso"]["measured"]:
            column, row = np.rint(person["joints"]["torso"]["pixel"]).astype(int)
            assert place in masks[row - 3 : row + 4, column - 3 : column + 4]
    assert masks.max() == len(lines[5]["people"])

    refused = pop_net("detect", DEMO, "--out", tmp_path / "people.jsonl", "--masks", DEMO)
    assert "is part of the input" in refused.stderr
