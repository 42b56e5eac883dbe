"""A z-buffer renderer. It records which person and which triangle each pixel shows, for labels and for shading."""

import numpy as np
from numba import njit

from pop_net_ros.lab.synthesis.meshes import Mesh
from pop_net_ros.sensors.pinhole import Pinhole

NOBODY = NOTHING = -1
_NEAR = 0.05  # metres: a triangle that is wholly nearer than this is not drawn


class Canvas:
    """What a pinhole camera sees so far: inverse depth, and what each pixel shows."""

    def __init__(self, view: Pinhole) -> None:
        self.view = view
        size = (view.height, view.width)
        self.inverse_depth = np.zeros(size, np.float32)  # one over metres; zero where nothing was drawn
        self.owner = np.full(size, NOBODY, np.int8)  # the person that each pixel shows
        self.face = np.full(size, NOTHING, np.int32)  # its triangle, counted through all of `meshes`
        self.meshes: list[Mesh] = []
        self._face_count = 0

    def draw(self, mesh: Mesh, owner: int = NOBODY) -> None:
        """Add a mesh that is in the camera's optical frame."""
        _rasterise(
            mesh.vertices, mesh.faces, self.view, self.inverse_depth, self.owner, self.face, owner, self._face_count
        )
        self.meshes.append(mesh)
        self._face_count += len(mesh.faces)

    @property
    def depth(self) -> np.ndarray:
        """Metres, and zero where nothing was drawn."""
        return np.divide(1, self.inverse_depth, out=np.zeros_like(self.inverse_depth), where=self.inverse_depth > 0)


@njit(cache=True, fastmath=True, error_model="numpy")
def _rasterise(
    vertices: np.ndarray,
    faces: np.ndarray,
    view: Pinhole,
    inverse_depth: np.ndarray,
    owners: np.ndarray,
    shown_faces: np.ndarray,
    owner: int,
    first_face: int,
) -> None:
    """Draw triangles (faces, 3) of vertices (n, 3) into a canvas's three buffers.

    It works on homogeneous pixels, so a triangle that passes behind the camera needs no clipping. Each edge then
    gives a linear function of the pixel that is positive inside, and the sum of the three is the inverse depth.
    """
    rows, columns = inverse_depth.shape
    z = vertices[:, 2].copy()
    x = vertices[:, 0] * view.focal + view.cx * z
    y = vertices[:, 1] * view.focal + view.cy * z
    u, v = x / z, y / z
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        if max(z[a], z[b], z[c]) < _NEAR:
            continue
        left, right, top, bottom = 0.0, columns - 1.0, 0.0, rows - 1.0
        if min(z[a], z[b], z[c]) >= _NEAR:
            left = max(left, np.ceil(min(u[a], u[b], u[c])))
            right = min(right, np.floor(max(u[a], u[b], u[c])))
            top = max(top, np.ceil(min(v[a], v[b], v[c])))
            bottom = min(bottom, np.floor(max(v[a], v[b], v[c])))
            if left > right or top > bottom:
                continue
        edges = (_cross(x, y, z, b, c), _cross(x, y, z, c, a), _cross(x, y, z, a, b))
        volume = edges[0][0] * x[a] + edges[0][1] * y[a] + edges[0][2] * z[a]
        if abs(volume) < 1e-9:  # seen edge-on
            continue
        for row in range(int(top), int(bottom) + 1):
            first, last = left, right  # the columns of this row that lie inside
            slope, start = 0.0, 0.0  # of the inverse depth along it
            for per_column, per_row, constant in edges:
                step = per_column / volume
                base = (per_row * row + constant) / volume
                slope += step
                start += base
                if step > 0:
                    first = max(first, np.ceil(-base / step - 1e-6))
                elif step < 0:
                    last = min(last, np.floor(-base / step + 1e-6))
                elif base < 0:
                    last = -1.0
            if first > last:
                continue
            for column in range(int(first), int(last) + 1):
                nearness = slope * column + start
                if nearness > inverse_depth[row, column]:
                    inverse_depth[row, column] = nearness
                    owners[row, column] = owner
                    shown_faces[row, column] = first_face + face


@njit(cache=True, fastmath=True, inline="always")
def _cross(x: np.ndarray, y: np.ndarray, z: np.ndarray, i: int, j: int) -> tuple[float, float, float]:
    """The cross product of points i and j."""
    return y[i] * z[j] - z[i] * y[j], z[i] * x[j] - x[i] * z[j], x[i] * y[j] - y[i] * x[j]
