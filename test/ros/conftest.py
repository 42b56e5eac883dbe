import pytest
import rclpy
from graph import Graph

from pop_net_ros.ros.conventions import transport_environment


@pytest.fixture(scope="package")
def _ros():
    with pytest.MonkeyPatch.context() as patch:
        for name, value in transport_environment().items():
            patch.setenv(name, value)
        rclpy.init(signal_handler_options=rclpy.SignalHandlerOptions.NO)
    yield
    rclpy.shutdown()


@pytest.fixture
def graph(_ros):
    graph = Graph()
    yield graph
    graph.stop()
