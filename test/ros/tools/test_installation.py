import os

from helpers import pop_net

from pop_net_ros.ros.conventions import PROFILE_VARIABLES, fast_dds_version
from pop_net_ros.ros.tools import installation
from pop_net_ros.ros.tools.findings import Verdict


def pretend_installed(folder, **versions):
    """Write the metadata of some libraries into a folder that is to go on the path."""
    for name, version in versions.items():
        metadata = folder / f"{name}-{version}.dist-info" / "METADATA"
        metadata.parent.mkdir()
        metadata.write_text(f"Name: {name}\nVersion: {version}\n")


def failures(findings):
    return " ".join(finding.text for finding in findings if finding.verdict == Verdict.FAIL)


def test_a_sound_installation_passes():
    result = pop_net("doctor", "--seconds", 0)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "ok   The models run" in result.stdout


def test_numpy_2_is_wrong_for_humble_but_not_for_lyrical(tmp_path, monkeypatch):
    pretend_installed(tmp_path, numpy="2.3.5")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("ROS_DISTRO", "humble")
    assert "NumPy 1" in failures(installation.check_python())
    monkeypatch.setenv("ROS_DISTRO", "lyrical")
    assert not failures(installation.check_python())


def test_a_setuptools_that_breaks_colcon_is_named(tmp_path, monkeypatch):
    pretend_installed(tmp_path, setuptools="80.0.0", packaging="21.3")
    monkeypatch.syspath_prepend(tmp_path)
    assert "colcon" in failures(installation.check_python())


def test_a_coverage_that_breaks_numba_is_named(tmp_path):
    (tmp_path / "coverage.py").write_text("")  # like an old release, it lacks what numba looks for
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    result = pop_net("doctor", "--seconds", 0, env=os.environ | {"PYTHONPATH": path})
    assert result.returncode == 1
    assert "FAIL numba does not import beside a coverage" in result.stdout
    assert "Traceback" not in result.stderr


def test_a_profile_for_the_other_version_of_fast_dds_is_noted(monkeypatch):
    major = fast_dds_version()
    monkeypatch.delenv(PROFILE_VARIABLES[major], raising=False)
    monkeypatch.setenv(PROFILE_VARIABLES[3 if major == 2 else 2], "nowhere.xml")
    missing, other_version = installation.check_transport()
    assert "nowhere.xml" in failures([missing])
    assert PROFILE_VARIABLES[major] in other_version.text
