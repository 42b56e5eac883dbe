"""OpenVINO, imported so that it reports to nobody. Import it, and NNCF, only after this module.

Both write a client id and call home on import if they can load `openvino_telemetry`, and fall
back to a stub if they cannot.
"""

import sys

sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402

__all__ = ["openvino"]
