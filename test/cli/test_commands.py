import json
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import DEMO, POP_NET, frame_of, pop_net, track
from rosbags.highlevel import AnyReader

from pop_net_ros.api import JOINT_NAMES
from pop_net_ros.cli.main import app, main
from pop_net_ros.io.bags.writer import write_bag
from pop_net_ros.io.folders import write_frame_folder
from pop_net_ros.io.recording import open_recordings
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import strict_scores
from pop_net_ros.sensors.transforms import Link


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0):
        with pytest.raises(SystemExit) as exit_:
            main(list(map(str, arguments)))
        output = capsys.readouterr()
        assert exit_.value.code == code, output.err
        return output

    return run


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def assert_evaluate_reproduces_detect(run, tmp_path, source):
    run("detect", source, "--out", "people.jsonl")
    run("evaluate", source, "--json", "scores.json")
    (recording,), scores = open_recordings(source), json.loads((tmp_path / "scores.json").read_text())
    samples = [
        Sample(
            [track(np.array([p["joints"][name]["position"] for name in JOINT_NAMES])) for p in line["people"]],
            frame.label.people,
        )
        for line, frame in zip(lines(tmp_path / "people.jsonl"), recording, strict=True)
    ]
    assert scores["people_per_frame"] == np.mean([len(sample.predictions) for sample in samples])
    for name in ("pck_3d", "ghosts_per_frame") if scores["strict"] else ():
        assert scores["strict"][name] == pytest.approx(strict_scores(samples)[name], abs=2e-3)  # the file is rounded


def test_evaluate_reproduces_detect(run, tmp_path):
    assert_evaluate_reproduces_detect(run, tmp_path, DEMO)


def test_evaluate_reproduces_detect_on_real_frames(run, tmp_path, data):
    for recording in open_recordings(data / "real"):
        assert_evaluate_reproduces_detect(run, tmp_path, recording.path)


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
            "/people/markers": len(frames),
        }
        connection, _, data = next(bag.messages(bag.topics["/people"].connections))
        assert len(bag.deserialize(data, connection.msgtype).people[0].joints) == 21
    assert cv2.VideoCapture(str(tmp_path / "out/people.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) == len(frames)
    assert np.shape(json.loads((tmp_path / "out/people.json").read_text())["human_pred_set_3d_aligned"][0])[1:] == (
        15,
        3,
    )


def test_a_blind_frame_is_not_an_empty_room(run, tmp_path):
    frame = frame_of()
    write_frame_folder(tmp_path / "in", [frame, replace(frame, depth=0 * frame.depth)], timed=False)
    assert "1 frames gave no result" in run("detect", "in", "--out", "out.jsonl").err
    assert ["fault" in line for line in lines(tmp_path / "out.jsonl")] == [False, True]


def test_the_report_pools_and_keeps_names_as_text(run, tmp_path):
    name = "<b>[red]&"
    run("synth", "--out", name, "--frames", 6)
    shutil.copytree(DEMO, tmp_path / "unlabelled")
    (tmp_path / "unlabelled/labels.json").write_text('{"fps": 15}')
    output = run("evaluate", name, "unlabelled", "--json", "scores.json", "--report", "report.html").out
    page, scores = (tmp_path / "report.html").read_text(), json.loads((tmp_path / "scores.json").read_text())
    assert name in output
    assert "&lt;b&gt;[red]&amp;" in page
    assert "<b>" not in page
    assert "data:image/jpeg" in page
    assert "http" not in page.split("data:image")[0]
    labelled, unlabelled = scores["recordings"]
    assert (scores["strict"], unlabelled["strict"]) == (labelled["strict"], None)
    assert unlabelled["tracking"]["jitter_mm"] > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["detect", "nowhere", "--out", "kept.jsonl"], "no such file"),
        (["detect", "junk.mcap", "--out", "kept.jsonl"], "not a readable bag"),
        (["detect", "kept.jsonl", "--out", "x.jsonl"], "neither a bag"),
        (["detect", "broken", "--out", "kept.jsonl"], "000001.depth.png: not a PNG"),
        (["detect", "uncalibrated", "--out", "kept.jsonl"], "not calibrated"),
        (["detect", DEMO, "--out", "kept.jsonl", "--model", "nothing"], "no model 'nothing'"),
        (["detect", DEMO, "--out", "kept.jsonl", "--device", "tpu"], "no device 'tpu'"),
        (["detect", DEMO, "--out", "kept.jsonl", "--target-frame", "odom"], "no transform"),
        (["detect", DEMO, "--out", "x.txt"], "must end in"),
        (["detect", "junk.mcap", "--out", "junk.mcap"], "part of the input"),
        (["evaluate", "broken", "--json", "broken/labels.json"], "part of the input"),
        (["convert", DEMO, "--out", "broken"], "already exists"),
        (["train", "nothing", "--out", "run"], "no recipe"),
        (["export", "broken"], "no model"),
    ],
)
def test_a_fault_is_one_line_and_loses_nothing(run, tmp_path, arguments, cause):
    (tmp_path / "kept.jsonl").write_text("good")
    (tmp_path / "junk.mcap").write_text("junk")
    for name in ("broken", "uncalibrated"):
        write_frame_folder(tmp_path / name, [frame_of()] * 2, timed=False)
    (tmp_path / "broken/000001.depth.png").write_text("junk")
    (tmp_path / "uncalibrated/camera_info.yaml").write_text(frame_of().camera.to_yaml().replace("200.0", "0"))
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    (line,) = (line for line in run(*arguments, code=1).err.splitlines() if not line.startswith("Running"))
    assert cause in line
    assert before == {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}


def test_an_interrupted_run_leaves_the_old_file(tmp_path):
    source, out = shutil.copytree(DEMO, tmp_path / "in"), tmp_path / "out" / "people.jsonl"
    for index in range(100, 9000):
        (source / f"{index:06d}.depth.png").symlink_to("000000.depth.png")
    (source / "labels.json").unlink()
    out.parent.mkdir()
    out.write_text("good")
    with subprocess.Popen([*POP_NET, "detect", source, "--out", out], stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and sum(file.stat().st_size for file in out.parent.iterdir()) < 1000:
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
        assert "Traceback" not in process.communicate()[1]
    assert [file.read_text() for file in out.parent.iterdir()] == ["good"]


def test_a_ctrl_c_inside_a_finaliser_is_neither_lost_nor_printed():
    script = """
import signal, time
from pop_net_ros.cli.main import app, main
class Task:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)
@app.command()
def work():
    Task()
    time.sleep(20)
    print("carried on")
main(["work"])
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (130, "", "")


@pytest.mark.parametrize("command", [command.callback.__name__ for command in app.registered_commands])
def test_help(run, command):
    assert f"pop-net {command}" in run(command, "--help").out


def test_bench():
    output = pop_net("bench", "--mode", "depth", "--repeats", 2).stdout
    assert all(text in output for text in ("1024x1024", "popnet-paper", "detect: ", "answered at"))
