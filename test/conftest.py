import os
from pathlib import Path

import pytest
from helpers import DEMO
from hypothesis import settings

from pop_net_ros.api import PoseEstimator
from pop_net_ros.io.folders import FrameFolder

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

# DDS stays on this machine, in a domain of its own.
for name in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
    os.environ.pop(name, None)
os.environ.update(ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST", ROS_DOMAIN_ID=str(10 + os.getpid() % 30))
if os.environ.get("ROS_DISTRO") == "humble":
    os.environ["ROS_LOCALHOST_ONLY"] = "1"


@pytest.fixture(scope="session")
def estimator():
    return PoseEstimator(device="cpu")


@pytest.fixture(scope="session")
def frames():
    return list(FrameFolder(DEMO))


@pytest.fixture(scope="session")
def data():
    if "POP_NET_DATA" not in os.environ:
        pytest.skip("POP_NET_DATA does not name a folder of real frames (see docs/accuracy.md)")
    return Path(os.environ["POP_NET_DATA"])
