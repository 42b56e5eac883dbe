"""A rigid transform."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pop_net_ros.core.errors import TransformError

_WIDEST_RIG = 5.0  # metres between two cameras of one sensor; more is a translation in millimetres
_ROUNDING = 0.02  # lets a rotation pass that was typed with two decimals


class Transform(NamedTuple):
    """Takes points from one frame to another: it turns them, and then moves them.

    Attributes:
        rotation: (3, 3) matrix.
        translation: (3,) metres.
    """

    rotation: np.ndarray = np.eye(3)
    translation: np.ndarray = np.zeros(3)

    @classmethod
    def of(cls, given: "Transform | ArrayLike | None") -> "Transform":
        """Take a transform, a 4 x 4 matrix, or None for no motion. Raises TransformError for a bad matrix."""
        if given is None:
            return cls()
        if isinstance(given, Transform):
            return given
        matrix = np.array(given, float)
        if matrix.shape != (4, 4) or not np.isfinite(matrix).all():
            raise TransformError("a transform must be a finite 4 x 4 matrix")
        return cls.checked(matrix[:3, :3], matrix[:3, 3])

    @classmethod
    def checked(cls, rotation: np.ndarray, translation: np.ndarray) -> "Transform":
        """Take the step between two cameras of one sensor. Raises TransformError if it cannot be one."""
        is_orthonormal = np.allclose(rotation @ rotation.T, np.eye(3), atol=_ROUNDING)
        if not is_orthonormal or np.linalg.det(rotation) < 0:
            raise TransformError("the rotation from depth to colour is not a rotation matrix")
        if not np.linalg.norm(translation) <= _WIDEST_RIG:
            raise TransformError(
                f"the cameras are more than {_WIDEST_RIG:g} m apart: the translation must be in metres"
            )
        return cls(rotation, translation)

    def apply(self, points: np.ndarray) -> np.ndarray:
        """Points (..., 3) in the other frame."""
        return points @ self.rotation.T + self.translation

    def after(self, first: "Transform") -> "Transform":
        """The transform that does `first` and then this one."""
        return Transform(self.rotation @ first.rotation, self.apply(first.translation))

    def inverse(self) -> "Transform":
        """The way back."""
        return Transform(self.rotation.T, -self.translation @ self.rotation)
