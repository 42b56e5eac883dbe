"""Declares the parameters on a node."""

from dataclasses import fields
from difflib import get_close_matches

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.node import Node

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.ros.node.parameters import Parameters, allowed


def declare_parameters(node: Node) -> Parameters:
    """Declare every parameter on a node, and return their checked values.

    Raises:
        PopNetError: A value is not allowed, or a name is a near miss of a parameter's.
    """
    values = {}
    for spec in fields(Parameters):
        # Typing is dynamic so that `coast: 1` and `rotation: 90` mean what they say.
        descriptor = ParameterDescriptor(
            description=spec.metadata["text"],
            additional_constraints=allowed(spec),
            read_only=not spec.metadata["live"],
            dynamic_typing=True,
        )
        values[spec.name] = node.declare_parameter(spec.name, spec.default, descriptor).value
    for name in node._parameter_overrides.keys() - values.keys():  # rclpy would drop a typo in silence
        for meant in get_close_matches(name, values, n=1, cutoff=0.85):
            raise PopNetError(f"there is no parameter {name}; did you mean {meant}?")
    return Parameters().updated(values)
