from pathlib import Path

import pytest

from pop_net_ros.ros.conventions import PROFILE_VARIABLES, transport_environment


@pytest.fixture
def _no_profile(monkeypatch):
    for name in PROFILE_VARIABLES.values():
        monkeypatch.delenv(name, raising=False)


@pytest.mark.usefixtures("_no_profile")
def test_the_profiles_variable_suits_the_fast_dds_that_rclpy_loads(graph):
    (variable,) = transport_environment(sends_frames=True)
    is_version_3 = "/libfastdds.so" in Path("/proc/self/maps").read_text()
    assert variable == PROFILE_VARIABLES[3 if is_version_3 else 2]


@pytest.mark.parametrize("variable", PROFILE_VARIABLES.values())
def test_a_users_own_profile_is_kept(monkeypatch, variable):
    monkeypatch.setenv(variable, "mine.xml")
    assert transport_environment(sends_frames=True) == {}
