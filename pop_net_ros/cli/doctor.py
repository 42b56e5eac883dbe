"""The command that finds faults."""

import sys
from collections.abc import Iterator
from typing import Annotated

from typer import Option

from pop_net_ros.cli import options
from pop_net_ros.ros.tools.findings import Finding, Verdict


def doctor(
    model: options.ModelOption = "",
    device: options.DeviceOption = "auto",
    seconds: Annotated[float, Option(min=0, help="How long to listen to ROS.")] = 4.0,
) -> None:
    """Say what is wrong with this installation, the camera or a running node."""
    verdicts = set()
    for finding in _findings(model, device, seconds):
        print(f"{finding.verdict.value:4} {finding.text}", flush=True)
        verdicts.add(finding.verdict)
    sys.exit(1 if Verdict.FAIL in verdicts else 0)


def _findings(model: str, device: str, seconds: float) -> Iterator[Finding]:
    from pop_net_ros.ros.tools import installation

    yield from installation.check_python()
    yield installation.check_models(model, device)
    messages = installation.check_messages()
    yield messages
    if messages.verdict == Verdict.OK:
        from pop_net_ros.ros.tools.survey import survey

        yield from installation.check_launching()
        yield from installation.check_transport()
        yield from survey(seconds)
