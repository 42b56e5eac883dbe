"""Lights the triangles that a canvas shows."""

import numpy as np
from numba import njit

from pop_net_ros.lab.synthesis.meshes import join
from pop_net_ros.lab.synthesis.outfits import as_cut, cover_at
from pop_net_ros.lab.synthesis.rendering import NOTHING, Canvas
from pop_net_ros.lab.synthesis.textures import TILE
from pop_net_ros.sensors.pinhole import Pinhole

# A material is a row of numbers. Its colour runs from DARK to LIGHT as its tile does from black to white.
DARK, LIGHT, TILE_INDEX, TILE_SCALE, CREASES, GLOSS = 0, 3, 6, 7, 8, 9
_LIGHT_COLOUR = 3  # where a light's RGB starts, after its direction
_CREASE_SCALE = 130  # texels a metre
_FACES_A_PART = 48  # furniture changes material after about this many triangles


def shade(canvas: Canvas, materials: np.ndarray, cuts: np.ndarray, tiles: np.ndarray, lights: np.ndarray) -> np.ndarray:
    """Linear RGB, black where nothing was drawn.

    Each mesh has a row of `cuts` and a material for each `Cover`; furniture takes them in turn for its parts.
    `lights` are rows of direction and colour, and the first is ambient.
    """
    meshes = canvas.meshes
    picture = np.zeros((*canvas.face.shape, 3), np.float32)
    if meshes:
        vertices, faces, _ = join(meshes)
        marks = np.concatenate(
            [np.zeros((len(mesh.vertices), 6), np.float32) if mesh.marks is None else mesh.marks for mesh in meshes]
        )
        mesh_of = np.repeat(np.arange(len(meshes)), [len(mesh.faces) for mesh in meshes])
        buffers = canvas.face, canvas.owner, canvas.inverse_depth
        _shade(picture, *buffers, canvas.view, vertices, faces, marks, mesh_of, materials, cuts, tiles, lights)
    return picture


@njit(cache=True, fastmath=True, error_model="numpy")
def _shade(
    picture: np.ndarray,
    shown: np.ndarray,
    owners: np.ndarray,
    inverse_depth: np.ndarray,
    view: Pinhole,
    vertices: np.ndarray,
    faces: np.ndarray,
    marks: np.ndarray,
    mesh_of: np.ndarray,
    materials: np.ndarray,
    cuts: np.ndarray,
    tiles: np.ndarray,
    lights: np.ndarray,
) -> None:
    """Fill `picture` (rows, columns, 3) from a canvas's buffers and its meshes, joined into one.

    `marks` (vertices, 6) are those of `outfits`, and `mesh_of` (faces,) says which mesh each triangle came from.
    """
    flat, smooth = _normals(vertices, faces)
    point = np.empty(3)
    normal = np.empty(3)
    at = np.empty(6, np.float32)
    for row, column in np.ndindex(shown.shape):
        face = shown[row, column]
        if face == NOTHING:
            continue
        point[2] = 1 / inverse_depth[row, column]
        point[0] = (column - view.cx) / view.focal * point[2]
        point[1] = (row - view.cy) / view.focal * point[2]
        mesh = mesh_of[face]
        cut = as_cut(cuts[mesh])
        a, b, c = faces[face]
        to_b, to_c = _barycentric(point, vertices[a], vertices[b], vertices[c])
        person = owners[row, column] >= 0
        rounded = person or cut.dress > 0  # for furniture, that field is only a coin's toss
        for axis in range(3):
            blend = (1 - to_b - to_c) * smooth[a, axis] + to_b * smooth[b, axis] + to_c * smooth[c, axis]
            normal[axis] = blend if rounded else flat[face, axis]
        if person:
            for index in range(6):
                at[index] = (1 - to_b - to_c) * marks[a, index] + to_b * marks[b, index] + to_c * marks[c, index]
            material = materials[mesh, cover_at(at, cut).value]
            u, v = at[0] + 0.7 * at[2], float(at[1])
        else:
            material = materials[mesh, face // _FACES_A_PART % materials.shape[1]]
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
    """Fill `out` (3,) with the colour of a point (3,) whose place on its material is (u, v), in metres."""
    tile = int(material[TILE_INDEX])
    scale = material[TILE_SCALE]
    texel = tiles[tile, _wrap(v * scale), _wrap(u * scale)]
    crease = tiles[tile // 4 * 4, _wrap((v + 0.4 * u) * _CREASE_SCALE), _wrap(u * _CREASE_SCALE), 0] / 255 - 0.5
    facing = (-1 if _dot(normal, point) > 0 else 1) / np.sqrt(_dot(normal, normal) + 1e-20)
    red, green, blue = lights[0, _LIGHT_COLOUR:]
    shine = 0.0
    for light in lights[1:]:
        lit = min(max(facing * _dot(normal, light) + 2 * material[CREASES] * crease, 0), 1)
        red += lit * light[_LIGHT_COLOUR]
        green += lit * light[_LIGHT_COLOUR + 1]
        blue += lit * light[_LIGHT_COLOUR + 2]
        shine += lit**6
    for channel, brightness in enumerate((red, green, blue)):
        dark, light = material[DARK + channel], material[LIGHT + channel]
        albedo = (dark + (light - dark) * texel[channel] / 255) * (1 + material[CREASES] * crease)
        out[channel] = albedo * albedo * brightness + material[GLOSS] * shine


@njit(cache=True, fastmath=True, inline="always")
def _wrap(coordinate: float) -> int:
    """A texel's index in a tile that repeats."""
    return int(coordinate + 64 * TILE) & (TILE - 1)


@njit(cache=True, fastmath=True, inline="always")
def _dot(first: np.ndarray, second: np.ndarray) -> float:
    """Of the first three numbers of each."""
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]


@njit(cache=True, fastmath=True, error_model="numpy", inline="always")
def _barycentric(point: np.ndarray, a: np.ndarray, b: np.ndarray, c: np.ndarray) -> tuple[float, float]:
    """The weights of corners b and c for a point (3,) on a triangle."""
    bb = bc = cc = pb = pc = 0.0
    for axis in range(3):
        ab, ac, ap = b[axis] - a[axis], c[axis] - a[axis], point[axis] - a[axis]
        bb += ab * ab
        bc += ab * ac
        cc += ac * ac
        pb += ap * ab
        pc += ap * ac
    area = bb * cc - bc * bc + 1e-20
    return (cc * pb - bc * pc) / area, (bb * pc - bc * pb) / area


@njit(cache=True, fastmath=True)
def _normals(vertices: np.ndarray, faces: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Of each triangle (faces, 3), as long as twice its area, and of each vertex (vertices, 3), of unit length."""
    flat = np.empty(faces.shape)
    smooth = np.zeros(vertices.shape)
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
