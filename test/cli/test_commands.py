import shutil
import signal
import subprocess
import sys
import time

import pytest
from helpers import DEMO, POP_NET, frame_of, pop_net

from pop_net_ros.cli.main import app
from pop_net_ros.io.folders import write_frame_folder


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
        (["detect", DEMO, "--out", "kept.jsonl", "--depth-unit", "0.25"], "it is in metres"),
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
    for image in (tmp_path / "broken").glob("*.png"):
        image.write_text("junk")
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
