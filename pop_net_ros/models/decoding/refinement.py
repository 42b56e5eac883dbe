"""The refiner: a small perceptron that corrects each draft, from what bodies are like and what lies around it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.models.decoding.anchoring import NO_DEPTH
from pop_net_ros.models.decoding.features import MIN_DEPTH, MOVE_UNIT, MOVES, feature_count, gather_features
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.sensors.pinhole import Pinhole

Array = Any  # NumPy's on a robot, and torch's in training

_JOINT_WIDTH = 48  # hidden units for each joint
_BODY_WIDTH = 256  # and for the whole body

# The outputs for one joint.
_FREE_MOVE = slice(0, 3)  # a sheared vector
_MOVE_SHARES = slice(3, 3 + MOVES)  # how much to take of each move that its features offer
_LOG_RANGE = 3 + MOVES  # its vote for the whole pose's
_OUTPUTS = _LOG_RANGE + 1
_OUTPUT_UNIT = MOVE_UNIT / 2  # metres


class Corrections(NamedTuple):
    """What to change in each draft.

    Confidence and errors are left alone: learnt from synthetic scenes, they are too sure of themselves.
    """

    moves: Array  # (people, 21, 3) metres to add
    log_range: Array  # (people,) the log of the factor by which the pose is then scaled about the camera


def layer_shapes(*, with_depth: bool) -> dict[str, tuple[int, int, int]]:
    """The shape of each layer's weights: (groups, inputs and then the bias, outputs). Each joint can be a group."""
    return {
        "joints": (JOINT_COUNT, feature_count(with_depth) + 1, _JOINT_WIDTH),
        "gather": (1, JOINT_COUNT * _JOINT_WIDTH + 1, _BODY_WIDTH),
        "body": (1, _BODY_WIDTH + 1, _BODY_WIDTH),
        "scatter": (1, _BODY_WIDTH + 1, JOINT_COUNT * _JOINT_WIDTH),
        "mix": (JOINT_COUNT, _JOINT_WIDTH + 1, _JOINT_WIDTH),
        "head": (JOINT_COUNT, _JOINT_WIDTH + 1, _OUTPUTS),
    }


def corrections(
    features: Array, positions: Array, weights: Mapping[str, Array], dense: Callable[[Array, Array], Array]
) -> Corrections:
    """Run the perceptron. It uses only what NumPy and torch have in common, so that a robot needs no torch.

    Args:
        features: (21, people, features), from `gather_features`.
        positions: (people, 21, 3) of the drafts.
        weights: The layers, shaped as `layer_shapes` says.
        dense: Applies one layer's weights to inputs (groups, people, inputs).
    """
    count = len(positions)
    outputs = _perceptron(features, weights, dense)

    # Choosing among the moves on offer is easier to learn than making one up.
    offered = features[..., : 3 * MOVES].reshape(JOINT_COUNT, count, MOVES, 3).swapaxes(0, 1)
    chosen = (outputs[..., _MOVE_SHARES, None] * offered).sum(2)
    sheared_moves = _OUTPUT_UNIT * (outputs[..., _FREE_MOVE] + chosen)

    # A sheared move in z runs along the torso's line of sight, so it moves x and y too.
    torso = positions[:, Joint.TORSO, None]
    drift_per_metre = torso / torso[..., 2:].clip(MIN_DEPTH)
    drift_per_metre[..., 2] = 0
    moves = sheared_moves + sheared_moves[..., 2:] * drift_per_metre
    return Corrections(moves, log_range=outputs[..., _LOG_RANGE].mean(1))


def _perceptron(features: Array, weights: Mapping[str, Array], dense: Callable[[Array, Array], Array]) -> Array:
    """Features (21, people, features) to outputs (people, 21, outputs): each joint, then the body, then each joint."""
    count = features.shape[1]
    joints = _relu(dense(features, weights["joints"]))

    all_joints = joints.swapaxes(0, 1).reshape(1, count, JOINT_COUNT * _JOINT_WIDTH)
    body = _relu(dense(all_joints, weights["gather"]))
    body = body + _relu(dense(body, weights["body"]))
    from_body = dense(body, weights["scatter"]).reshape(count, JOINT_COUNT, _JOINT_WIDTH).swapaxes(0, 1)

    joints = _relu(joints + from_body)
    joints = joints + _relu(dense(joints, weights["mix"]))
    return dense(joints, weights["head"]).swapaxes(0, 1)


def _relu(x: Array) -> Array:
    return x * (x > 0)  # NumPy and torch share no `maximum`, and NumPy's `clip` is slow on small arrays


class Refiner:
    """The perceptron with trained weights, shaped as `layer_shapes` says."""

    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self._weights = {name: layer.astype(np.float32) for name, layer in weights.items()}
        self._takes_depth = weights["joints"].shape == layer_shapes(with_depth=True)["joints"]

    def __call__(self, drafts: Drafts, part_map: np.ndarray, depth: np.ndarray, view: Pinhole) -> Drafts:
        """The drafts with their positions corrected. A colour network's refiner does not look at `depth`.

        It runs on no drafts too, so that a warm-up compiles it before the first person comes.
        """
        features = gather_features(part_map, depth if self._takes_depth else NO_DEPTH, view, drafts)
        found = corrections(features, drafts.positions, self._weights, _dense)
        scales = np.exp(found.log_range)[:, None, None]
        return drafts._replace(positions=(drafts.positions + found.moves) * scales)


def _dense(inputs: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return _sparse_product(np.ascontiguousarray(inputs), weights)


@njit(cache=True, fastmath=True)
def _sparse_product(inputs: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Inputs (groups, people, inputs) times weights (groups, inputs and then the bias, outputs), in float32.

    BLAS would wake its threads and repack the weights for a handful of rows, and most inputs are zero.
    """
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
