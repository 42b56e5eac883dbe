"""Anny's body shapes, dressed and posed."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis import rig
from pop_net_ros.lab.synthesis.meshes import Mesh, cushion, join, lathe
from pop_net_ros.lab.synthesis.outfits import Piece, mark
from pop_net_ros.lab.synthesis.rig import BONE

BODIES_FILE = Path(__file__).with_name("bodies.npz")
_HELD_OUT = 24  # the last shapes are for testing only

# The bone that carries each joint of the skeleton.
_CARRIERS = np.array(
    [BONE[name] for name in ("Hips", "Hips", "Neck", "Head", "Head")]
    + [BONE[side + name] for side in ("Left", "Right") for name in ("Arm", "ForeArm", "Hand", "Hand")]
    + [BONE[side + name] for side in ("Left", "Right") for name in ("UpLeg", "Leg", "Foot", "Foot")]
)


class Figure(NamedTuple):
    """A posed person: their surface and their 21 joints."""

    mesh: Mesh
    joints: np.ndarray  # (21, 3) metres

    def moved(self, rotation: np.ndarray, shift: np.ndarray) -> "Figure":
        """Turned about the origin, then shifted."""
        return Figure(self.mesh.moved(rotation, shift), self.joints @ rotation.T + shift)


@dataclass(frozen=True)
class Body:
    """One dressed person at rest."""

    mesh: Mesh
    weights: np.ndarray  # (vertices, 20) how far each vertex follows each bone
    heads: np.ndarray  # (20, 3) metres: where each bone starts
    joints: np.ndarray  # (21, 3) metres
    to_t_pose: np.ndarray  # (20, 3, 3) the rotations that straighten its limbs

    @property
    def height(self) -> float:
        """Metres from the soles to the top of the hair."""
        return float(np.ptp(self.mesh.vertices[:, 1]))

    def posed(self, pose: np.ndarray) -> Figure:
        """The body in a pose, with its pelvis above the origin and its lowest point on the floor."""
        vertices, joints = _skin(self.mesh.vertices, self.weights, self.heads, self.joints, pose @ self.to_t_pose)
        joints[Joint.TORSO] = (joints[Joint.PELVIS] + joints[Joint.NECK]) / 2
        origin = np.array([joints[Joint.PELVIS, 0], vertices[:, 1].min(), joints[Joint.PELVIS, 2]])
        return Figure(self.mesh._replace(vertices=vertices - origin), joints - origin)


def make_bodies(rng: np.random.Generator, count: int, *, held_out: bool = False) -> list[Body]:
    """Random shapes in random clothes. `held_out` draws from shapes that training never sees."""
    with np.load(BODIES_FILE) as file:
        baked = dict(file)
    shapes = np.arange(len(baked["vertices"]))
    chosen = rng.choice(shapes[-_HELD_OUT:] if held_out else shapes[:-_HELD_OUT], count)
    return [_make_body(rng, baked, shape) for shape in chosen]


def _make_body(rng: np.random.Generator, baked: dict[str, np.ndarray], shape: int) -> Body:
    stretch = rng.uniform(0.96, 1.04) * np.array([rng.uniform(0.92, 1.08), 1, rng.uniform(0.88, 1.08)])
    vertices, heads, knuckles, toes = (baked[key][shape] * stretch for key in ("vertices", "heads", "knuckles", "toes"))
    weights = baked["weights"]

    joints = heads[_CARRIERS]
    joints[Joint.PELVIS] = (joints[Joint.LEFT_HIP] + joints[Joint.RIGHT_HIP]) / 2
    joints[Joint.HEAD_TOP, 1] = vertices[:, 1].max()
    joints[Joint.HEAD] += 0.33 * (joints[Joint.HEAD_TOP] - joints[Joint.HEAD])
    joints[[Joint.LEFT_FOOT, Joint.RIGHT_FOOT]] = toes
    for hand, knuckle in zip((Joint.LEFT_HAND, Joint.RIGHT_HAND), knuckles, strict=True):
        joints[hand] += 0.75 * (knuckle - joints[hand])
        _curl_fingers(vertices, weights[:, _CARRIERS[hand]] > 0.9, joints[hand], rng.uniform(0.045, 0.12))

    skin = _clothed(rng, Mesh(vertices, baked["faces"]), weights)
    extras = _accessories(rng, skin, weights, joints)
    meshes, all_weights, pieces = zip((skin, weights, Piece.BODY), *extras, strict=True)
    mesh = join(meshes)
    weights = np.concatenate(all_weights, dtype=np.float32)
    piece_of_vertex = np.repeat(pieces, [len(part.vertices) for part in meshes])
    marks = mark(mesh.vertices, weights, joints, piece_of_vertex)
    return Body(
        mesh=mesh._replace(marks=marks),
        weights=weights,
        heads=heads,
        joints=joints,
        to_t_pose=rig.straighten(heads),
    )


def _curl_fingers(vertices: np.ndarray, hand: np.ndarray, palm: np.ndarray, radius: float) -> None:
    """Pull the vertices of a hand, given as a mask, to within a radius of its palm."""
    spokes = vertices[hand] - palm
    vertices[hand] = palm + spokes * np.minimum(1, radius / np.linalg.norm(spokes, axis=1, keepdims=True))


def _clothed(rng: np.random.Generator, mesh: Mesh, weights: np.ndarray) -> Mesh:
    """Clothes are a wrinkled swelling along the normals, thicker on some parts than others."""
    corners = mesh.vertices[mesh.faces]
    normals = np.zeros_like(mesh.vertices)
    np.add.at(normals, mesh.faces, np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])[:, None])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
    top, trousers = 0.045 * rng.beta(1.1, 3, 2)
    # Metres of cloth on each bone, in the rig's order.
    spine = [max(top, trousers), 1.3 * top, 1.2 * top, 0.8 * top, 0.4 * top, 0]
    side = [0.6 * top, 0.7 * top, rng.choice([0, 0.6]) * top, 0, 0.7 * trousers, trousers, rng.uniform(0, 0.015)]
    wrinkles = np.sin(mesh.vertices @ rng.normal(0, 18, (3, 4)) + rng.uniform(0, 7, 4)).mean(axis=1)
    thickness = weights @ np.array(spine + side + side) * (1 + 0.9 * wrinkles)
    return Mesh(mesh.vertices + normals * thickness[:, None], mesh.faces)


def _accessories(
    rng: np.random.Generator, skin: Mesh, weights: np.ndarray, joints: np.ndarray
) -> list[tuple[Mesh, np.ndarray, Piece]]:
    """Hair, hats, backpacks and skirts, each with its skinning weights."""
    size = np.ptp(skin.vertices[:, 1]) / 1.75  # against a typical adult
    head = joints[Joint.HEAD]
    extras = []

    def attach(mesh: Mesh, bone: str, piece: Piece) -> None:
        follows = np.zeros((len(mesh.vertices), len(BONE)))
        follows[:, BONE[bone]] = 1
        extras.append((mesh, follows, piece))

    if rng.random() < 0.6:
        short_hair = cushion(rng.uniform(0.16, 0.23, 3), head + np.array([0, 0.02, -0.015]))
        attach(short_hair, "Head", Piece.BODY)
    if rng.random() < 0.25:
        length = rng.uniform(0.25, 0.42) * size
        long_hair = cushion([rng.uniform(0.17, 0.26), length, 0.17], head + np.array([0, 0.1 - length / 2, -0.05]), 0.7)
        attach(long_hair, "Head", Piece.HAIR)
    if rng.random() < 0.06:
        brim = cushion([rng.uniform(0.18, 0.34), 0.04, 0.3], head + np.array([0, 0.05, 0.03]))
        attach(brim, "Head", Piece.HAT)
    if rng.random() < 0.08:
        pack = rng.uniform([0.26, 0.35, 0.14], [0.36, 0.52, 0.28]) * size
        attach(cushion(pack, joints[Joint.NECK] - [0, 0.3 * size, 0.08 + pack[2] / 2], 0.5), "Spine1", Piece.PACK)
    if rng.random() < 0.22:
        hips = skin.vertices[weights[:, BONE["Hips"]] > 0.3]
        extras.append((*_skirt(rng, hips, joints[Joint.PELVIS], size), Piece.SKIRT))
    return extras


def _skirt(rng: np.random.Generator, hips: np.ndarray, pelvis: np.ndarray, size: float) -> tuple[Mesh, np.ndarray]:
    """A skirt, or the tails of a coat or a loose shirt. Each side follows its own thigh."""
    drop = np.linspace(0, 1, 4)
    length = rng.uniform(0.2, 0.75) * size
    girth = np.ptp(hips, axis=0) / 2
    cone = lathe(0.92 + rng.uniform(0.2, 0.45) * np.sqrt(drop), 0.1 - length * drop, sides=12)
    mesh = cone.moved(np.diag([girth[0], 1, girth[2]]), pelvis)
    on_legs = np.clip(-cone.vertices[:, 1] / 0.2, 0, 0.9)
    leftness = np.clip(0.5 + cone.vertices[:, 0], 0, 1)
    weights = np.zeros((len(on_legs), len(BONE)))
    weights[:, [BONE["Hips"], BONE["LeftUpLeg"], BONE["RightUpLeg"]]] = np.stack(
        [1 - on_legs, on_legs * leftness, on_legs * (1 - leftness)], axis=1
    )
    return mesh, weights


@njit(cache=True, fastmath=True)
def _skin(
    vertices: np.ndarray, weights: np.ndarray, heads: np.ndarray, joints: np.ndarray, rotations: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """A `Body`'s vertices (n, 3) and joints (21, 3) under world rotations (20, 3, 3), by linear blend skinning.

    Bone b takes a rest point p to rotations[b] @ p + shifts[b].
    """
    shifts = np.zeros_like(heads)
    for bone in range(1, len(heads)):
        parent = rig.BONE_PARENTS[bone]
        shifts[bone] = shifts[parent] + ((rotations[parent] - rotations[bone]) * heads[bone]).sum(axis=1)
    skinned = np.zeros_like(vertices)
    for vertex in range(len(vertices)):
        x, y, z = vertices[vertex]
        for bone in range(len(heads)):
            if weights[vertex, bone] > 0:
                for axis in range(3):
                    r = rotations[bone, axis]
                    skinned[vertex, axis] += weights[vertex, bone] * (
                        r[0] * x + r[1] * y + r[2] * z + shifts[bone, axis]
                    )
    moved = np.empty_like(joints)
    for joint, carrier in enumerate(_CARRIERS):
        moved[joint] = (rotations[carrier] * joints[joint]).sum(axis=1) + shifts[carrier]
    return skinned, moved
