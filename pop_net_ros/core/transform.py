"""A rigid transform."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pop_net_ros.core.errors import TransformError

_WIDEST_RIG = 5.0  # metres between two cameras of one sensor


class Transform(NamedTuple):
    """Takes points from one frame to another."""

    rotation: np.ndarray = np.eye(3)
    translation: np.ndarray = np.zeros(3)

    @classmethod
    def of(cls, given: "Transform | ArrayLike | None") -> "Transform":
        """A transform, a 4 x 4 matrix, or None for no motion."""
        if given is None or isinstance(given, Transform):
            return given or cls()
        matrix = np.array(given, float)
        if matrix.shape != (4, 4) or not np.isfinite(matrix).all():
            raise TransformError("a transform must be a finite 4 x 4 matrix")
        return cls.checked(matrix[:3, :3], matrix[:3, 3])

    @classmethod
    def checked(cls, rotation: np.ndarray, translation: np.ndarray) -> "Transform":
        """The step between two cameras of one sensor, as a user states it."""
        if not np.allclose(rotation @ rotation.T, np.eye(3), atol=0.02) or np.linalg.det(rotation) < 0:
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
        """This transform, following another."""
        return Transform(self.rotation @ first.rotation, self.apply(first.translation))

    def inverse(self) -> "Transform":
        """The way back."""
        return Transform(self.rotation.T, -self.translation @ self.rotation)
