"""A small learned stage that corrects each draft pose, from what bodies are like and what lies around its joints."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.models.decoding.anchoring import NO_DEPTH
from pop_net_ros.models.decoding.features import MOVE_UNIT, MOVES, feature_count, gather_features
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.sensors.pinhole import Pinhole

_JOINT_WIDTH, _BODY_WIDTH = 48, 256
_OUTPUTS = 4 + MOVES


class Corrections(NamedTuple):
    """What to add to a draft. The arrays are NumPy's or torch's.

    Confidence and errors are left alone: learnt from synthetic scenes, they are too sure of themselves.
    """

    moves: Any  # (people, 21, 3) metres
    log_range: Any  # (people,)


def layer_shapes(*, with_depth: bool) -> dict[str, tuple[int, int, int]]:
    """Each layer's weights are (groups, inputs and then the bias, outputs)."""
    return {
        "joints": (JOINT_COUNT, feature_count(with_depth) + 1, _JOINT_WIDTH),
        "gather": (1, JOINT_COUNT * _JOINT_WIDTH + 1, _BODY_WIDTH),
        "body": (1, _BODY_WIDTH + 1, _BODY_WIDTH),
        "scatter": (1, _BODY_WIDTH + 1, JOINT_COUNT * _JOINT_WIDTH),
        "mix": (JOINT_COUNT, _JOINT_WIDTH + 1, _JOINT_WIDTH),
        "head": (JOINT_COUNT, _JOINT_WIDTH + 1, _OUTPUTS),
    }


def corrections(
    clues: Any, positions: Any, weights: Mapping[str, Any], dense: Callable[[Any, Any], Any]
) -> Corrections:
    """The perceptron, in what NumPy and torch have in common, so that a robot needs no torch."""

    def relu(x: Any) -> Any:
        return x * (x > 0)

    count = len(positions)
    joints = relu(dense(clues, weights["joints"]))
    body = relu(dense(joints.swapaxes(0, 1).reshape(1, count, JOINT_COUNT * _JOINT_WIDTH), weights["gather"]))
    body = body + relu(dense(body, weights["body"]))
    joints = relu(joints + dense(body, weights["scatter"]).reshape(count, JOINT_COUNT, _JOINT_WIDTH).swapaxes(0, 1))
    out = dense(joints + relu(dense(joints, weights["mix"])), weights["head"]).swapaxes(0, 1)

    # Choosing among the moves on offer is easier to learn than making one up.
    offered = clues[..., : 3 * MOVES].reshape(JOINT_COUNT, count, MOVES, 3).swapaxes(0, 1)
    moves = MOVE_UNIT / 2 * (out[..., :3] + (out[..., 3 : 3 + MOVES, None] * offered).sum(2))
    torso = positions[:, Joint.TORSO, None]
    shear = torso / torso[..., 2:].clip(0.2)
    shear[..., 2] = 0
    return Corrections(moves + moves[..., 2:] * shear, out[..., -1].mean(1))


class Refiner:
    """A `Refine` with trained weights."""

    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self._weights = {name: layer.astype(np.float32) for name, layer in weights.items()}
        self._takes_depth = weights["joints"].shape == layer_shapes(with_depth=True)["joints"]

    def __call__(self, drafts: Drafts, part_map: np.ndarray, depth: np.ndarray, view: Pinhole) -> Drafts:
        """The drafts, corrected. It runs on none too, so that a warm-up compiles it before the first person comes."""
        clues = gather_features(part_map, depth if self._takes_depth else NO_DEPTH, view, drafts)
        found = corrections(clues, drafts.positions, self._weights, lambda x, w: _dense(np.ascontiguousarray(x), w))
        return drafts._replace(positions=(drafts.positions + found.moves) * np.exp(found.log_range)[:, None, None])


@njit(cache=True, fastmath=True)
def _dense(inputs: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """BLAS would wake its threads and repack the weights for a handful of rows, and most inputs are zero."""
    groups, count, width = inputs.shape
    outputs = np.zeros((groups, count, weights.shape[2]), np.float32)
    for group in range(groups):
        for index in range(width + 1):
            for person in range(count):
                value = inputs[group, person, index] if index < width else np.float32(1)
                if value != 0:
                    for column in range(weights.shape[2]):
                        outputs[group, person, column] += value * weights[group, index, column]
    return outputs
