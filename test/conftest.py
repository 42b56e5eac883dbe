import os
from pathlib import Path

import pytest
from helpers import DEMO
from hypothesis import settings

from pop_net_ros.api import PoseEstimator
from pop_net_ros.io.folders import FrameFolder
from pop_net_ros.ros.conventions import stay_on_this_machine

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

stay_on_this_machine(domain_id=10 + os.getpid() % 30)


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
