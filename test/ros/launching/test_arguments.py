from dataclasses import fields

import pytest

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.ros.launching.arguments import ARGUMENTS, driver_arguments, node_parameters, unused_arguments
from pop_net_ros.ros.launching.driver import Driver
from pop_net_ros.ros.node.parameters import Parameters


def test_every_parameter_is_an_argument():
    assert {spec.name for spec in fields(Parameters)} <= ARGUMENTS.keys()


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("use_sim_time", "True", True),
        ("smooth", "false", False),
        ("min_confidence", ".7", 0.7),
        ("coast", "2", 2.0),
        ("threads", "2", 2),
        ("target_frame", "1.50", "1.50"),
        ("model", "true", "true"),
        ("exclusion_boxes", "[0, 0, 0, 1, 1.5, 1]", (0.0, 0.0, 0.0, 1.0, 1.5, 1.0)),
    ],
)
def test_a_value_gets_its_parameters_type(name, text, value):
    parameters = node_parameters({name: text, "mode": "", "fps": "15"})
    assert parameters == {name: value}
    assert type(parameters[name]) is type(value)


@pytest.mark.parametrize(
    ("name", "text"),
    [("smooth", "maybe"), ("threads", "many"), ("min_confidence", "7"), ("mode", "x"), ("exclusion_boxes", "[]")],
)
def test_a_bad_value_is_refused_by_name(name, text):
    with pytest.raises(PopNetError, match=name):
        node_parameters({name: text})


def test_the_driver_gets_its_own_arguments_and_none_of_ours():
    given = {"fps": "15", "mode": "depth", "device": "cpu", "driver.device": "usb", "other": "1"}
    assert driver_arguments(given, declared=["fps", "mode", "device"]) == {"fps": "15", "device": "usb"}


def test_unused_arguments_are_named():
    names = ["fps", "driver.fps", "rviz", "launch-prefix", "min_confidance", "driver.zoom"]
    assert unused_arguments(names, ["fps"]) == ["driver.zoom", "min_confidance (did you mean min_confidence?)"]


def test_topics_follow_the_cameras_name():
    driver = Driver("driver", "file", {}, "{name}/depth/raw", "{name}/color/raw", "frame", naming={"name": "camera"})
    assert dict(driver.remappings({}))["depth/image_raw"] == "camera/depth/raw"
    assert dict(driver.remappings({"name": "left"}))["rgb/camera_info"] == "left/color/camera_info"
