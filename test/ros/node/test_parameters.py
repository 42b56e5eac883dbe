"""The node's parameters: in the manual, at the start, and while it runs."""

import re
from dataclasses import fields, replace
from pathlib import Path

import pytest
from answers import ONE, is_right, tracked
from helpers import pop_net
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter

from pop_net_ros.ros.node.parameters import Parameters, allowed

MANUAL = Path(__file__).parents[3] / "docs" / "node.md"


@pytest.mark.parametrize("spec", fields(Parameters), ids=lambda spec: spec.name)
def test_the_manual_lists_every_parameter_as_declared(spec):
    row = rf"^\| `{spec.name}` \|.*{re.escape(allowed(spec))}.*{re.escape(spec.metadata['text'])}"
    assert re.search(row, MANUAL.read_text(), re.MULTILINE)


def test_parameters_change_at_run_time(graph):
    def set_parameter(name, value):
        request = [Parameter(name, value=value).to_parameter_msg()]
        return graph.call(SetParameters, "pose_node/set_parameters", parameters=request).results[0]

    graph.start_node(rotation=180)
    graph.ask(replace(ONE, depth=ONE.depth[::-1, ::-1]), tracked(1))
    assert set_parameter("rotation", "auto").successful
    graph.ask(ONE, is_right)
    assert "0.05 to 0.99" in set_parameter("min_confidence", 7.0).reason
    assert not set_parameter("model", "other").successful
    assert not set_parameter("exclusion_boxes", [1.0, 2.0]).successful
    assert set_parameter("exclusion_boxes", [0, -2, 2, 1, 2, 4]).successful
    graph.ask(ONE, lambda answer: not answer.people)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--ros-args", "-p", "model:=nothing"], "no model 'nothing'"),
        (["--ros-args", "-p", "threads:=many"], "threads must be of type int"),
        (["--ros-args", "--params-file", "nowhere.yaml"], "nowhere.yaml"),
        (["--ros-args", "-p", "target_fame:=odom"], "did you mean target_frame"),
        (["--model", "depth"], "--ros-args"),
    ],
)
def test_a_bad_start_is_one_line(arguments, cause):
    result = pop_net("node", *arguments)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert cause in line
