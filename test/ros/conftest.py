import os

import pytest
import rclpy
from graph import Graph

from pop_net_ros.ros.conventions import transport_environment


@pytest.fixture(scope="session")
def _ros():
    os.environ.update(transport := transport_environment(sends_frames=True))
    rclpy.init(signal_handler_options=rclpy.SignalHandlerOptions.NO)
    participant = rclpy.create_node("participant")  # the first node reads the profile
    for name in transport:  # the programs under test choose their own
        del os.environ[name]
    yield
    participant.destroy_node()
    rclpy.shutdown()


@pytest.fixture
def graph(_ros):
    graph = Graph()
    yield graph
    graph.stop()
