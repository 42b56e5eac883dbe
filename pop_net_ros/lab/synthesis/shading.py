"""Lights the triangles that a canvas shows."""

import numpy as np
from numba import njit

from pop_net_ros.lab.synthesis.meshes import join
from pop_net_ros.lab.synthesis.outfits import cover_at
from pop_net_ros.lab.synthesis.rendering import NOTHING, Canvas
from pop_net_ros.lab.synthesis.textures import TILE

# A material is a row of numbers. Its colour runs from DARK to LIGHT as its tile does from black to white.
DARK, LIGHT, TILE_INDEX, TILE_SCALE, CREASES, GLOSS = 0, 3, 6, 7, 8, 9
_CREASE_SCALE = 130  # texels a metre


def shade(canvas: Canvas, materials: np.ndarray, cuts: np.ndarray, tiles: np.ndarray, lights: np.ndarray) -> np.ndarray:
    """Linear RGB, black where nothing was drawn.

    Each mesh has a row of `cuts` and a material for each `Cover`; furniture takes them in turn for its parts.
    `lights` are rows of direction and colour, and the first is ambient.
    """
    meshes, picture = canvas.meshes, np.zeros((*canvas.face.shape, 3), np.float32)
    if meshes:
        vertices, faces, _ = join(meshes)
        marks = np.concatenate(
            [np.zeros((len(mesh.vertices), 6), np.float32) if mesh.marks is None else mesh.marks for mesh in meshes]
        )
        mesh_of = np.repeat(np.arange(len(meshes)), [len(mesh.faces) for mesh in meshes])
        buffers = canvas.face, canvas.owner, canvas.inverse_depth
        _shade(picture, *buffers, *canvas.view[2:], vertices, faces, marks, mesh_of, materials, cuts, tiles, lights)
    return picture


@njit(cache=True, fastmath=True, error_model="numpy")
def _shade(
    picture: np.ndarray,
    shown: np.ndarray,
    owners: np.ndarray,
    inverse_depth: np.ndarray,
    focal: float,
    cx: float,
    cy: float,
    vertices: np.ndarray,
    faces: np.ndarray,
    marks: np.ndarray,
    mesh_of: np.ndarray,
    materials: np.ndarray,
    cuts: np.ndarray,
    tiles: np.ndarray,
    lights: np.ndarray,
) -> None:
    flat, smooth = _normals(vertices, faces)
    point, normal, at = np.empty(3), np.empty(3), np.empty(6, np.float32)
    for row, column in np.ndindex(shown.shape):
        face = shown[row, column]
        if face == NOTHING:
            continue
        point[2] = 1 / inverse_depth[row, column]
        point[0], point[1] = (column - cx) / focal * point[2], (row - cy) / focal * point[2]
        mesh, a, b, c = mesh_of[face], faces[face, 0], faces[face, 1], faces[face, 2]
        to_b, to_c = _barycentric(point, vertices[a], vertices[b], vertices[c])
        person = owners[row, column] >= 0
        rounded = person or cuts[mesh, -1] > 0
        for axis in range(3):
            blend = (1 - to_b - to_c) * smooth[a, axis] + to_b * smooth[b, axis] + to_c * smooth[c, axis]
            normal[axis] = blend if rounded else flat[face, axis]
        if person:
            for index in range(6):
                at[index] = (1 - to_b - to_c) * marks[a, index] + to_b * marks[b, index] + to_c * marks[c, index]
            material, u, v = materials[mesh, cover_at(at, cuts[mesh]).value], at[0] + 0.7 * at[2], at[1] + 0.0
        else:
            material = materials[mesh, face // 48 % materials.shape[1]]
            u, v = point[0] + 0.4 * point[2], point[1] + 0.6 * point[2]
        _light(picture[row, column], material, u, v, normal, point, tiles, lights)


@njit(cache=True, fastmath=True, error_model="numpy", inline="always")
def _light(
    out: np.ndarray,
    material: np.ndarray,
    u: float,
    v: float,
    normal: np.ndarray,
    point: np.ndarray,
    tiles: np.ndarray,
    lights: np.ndarray,
) -> None:
    tile, scale = int(material[TILE_INDEX]), material[TILE_SCALE]
    texel = tiles[tile, _wrap(v * scale), _wrap(u * scale)]
    crease = tiles[tile // 4 * 4, _wrap((v + 0.4 * u) * _CREASE_SCALE), _wrap(u * _CREASE_SCALE), 0] / 255 - 0.5
    facing = (-1 if _dot(normal, point) > 0 else 1) / np.sqrt(_dot(normal, normal) + 1e-20)
    red, green, blue, shine = lights[0, 3], lights[0, 4], lights[0, 5], 0.0
    for light in lights[1:]:
        lit = min(max(facing * _dot(normal, light) + 2 * material[CREASES] * crease, 0), 1)
        red, green, blue, shine = red + lit * light[3], green + lit * light[4], blue + lit * light[5], shine + lit**6
    for channel, brightness in enumerate((red, green, blue)):
        dark, light = material[DARK + channel], material[LIGHT + channel]
        albedo = (dark + (light - dark) * texel[channel] / 255) * (1 + material[CREASES] * crease)
        out[channel] = albedo * albedo * brightness + material[GLOSS] * shine


@njit(cache=True, fastmath=True, inline="always")
def _wrap(coordinate: float) -> int:
    return int(coordinate + 64 * TILE) & (TILE - 1)


@njit(cache=True, fastmath=True, inline="always")
def _dot(first: np.ndarray, second: np.ndarray) -> float:
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]


@njit(cache=True, fastmath=True, error_model="numpy", inline="always")
def _barycentric(point: np.ndarray, a: np.ndarray, b: np.ndarray, c: np.ndarray) -> tuple[float, float]:
    bb = bc = cc = pb = pc = 0.0
    for axis in range(3):
        ab, ac, ap = b[axis] - a[axis], c[axis] - a[axis], point[axis] - a[axis]
        bb, bc, cc, pb, pc = bb + ab * ab, bc + ab * ac, cc + ac * ac, pb + ap * ab, pc + ap * ac
    area = bb * cc - bc * bc + 1e-20
    return (cc * pb - bc * pc) / area, (bb * pc - bc * pb) / area


@njit(cache=True, fastmath=True)
def _normals(vertices: np.ndarray, faces: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Of each triangle, and of each vertex."""
    flat, smooth = np.empty(faces.shape), np.zeros(vertices.shape)
    for face in range(len(faces)):
        a, b, c = vertices[faces[face, 0]], vertices[faces[face, 1]], vertices[faces[face, 2]]
        for axis in range(3):
            i, j = (axis + 1) % 3, (axis + 2) % 3
            flat[face, axis] = (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i])
            for corner in range(3):
                smooth[faces[face, corner], axis] += flat[face, axis]
    for normal in smooth:
        length = np.sqrt(_dot(normal, normal)) + 1e-20
        for axis in range(3):
            normal[axis] /= length
    return flat, smooth
