"""Builds the network that a shape describes."""

from dataclasses import asdict

from torch import nn

from pop_net_ros.models.networks.color import ColorNet
from pop_net_ros.models.networks.compact import CompactNet
from pop_net_ros.models.networks.orpm import OrpmNet
from pop_net_ros.models.networks.popnet import PopNet
from pop_net_ros.models.networks.shapes import NetworkShape

_NETWORKS = {"compact": CompactNet, "color": ColorNet, "popnet": PopNet, "orpm": OrpmNet}


def build_network(shape: NetworkShape) -> nn.Module:
    """With random weights. It takes images, and gives a tuple of maps, all channels last."""
    arguments = asdict(shape)
    return _NETWORKS[arguments.pop("kind")](**arguments)
