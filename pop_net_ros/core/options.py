"""Choices and defaults that the library, the node and the launch files share. It needs only the standard library."""

from enum import Enum

DEFAULT_CONFIDENCE = 0.5  # the least confidence at which a person is reported; chosen on synthetic scenes


class Device(str, Enum):
    """Where the network runs."""

    AUTO = "auto"  # CUDA if there is a GPU, else CPU
    CPU = "cpu"  # OpenVINO, int8
    CUDA = "cuda"
    REFERENCE = "reference"  # plain torch on the CPU, float32
