import os

import pytest
import rclpy
from graph import Graph

from pop_net_ros.ros.conventions import transport_environment


@pytest.fixture(scope="session")
def _ros():
    os.environ.update(transport_environment())
    rclpy.init(signal_handler_options=rclpy.SignalHandlerOptions.NO)
    yield
    rclpy.shutdown()


@pytest.fixture
def graph(_ros):
    graph = Graph()
    yield graph
    graph.stop()
