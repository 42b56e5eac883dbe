"""Rebuilds `bodies.npz` from Anny: `pip install anny`, then `python -m pop_net_ros.lab.synthesis.bake`.

Only Anny's Apache-2.0 code and its CC0 MakeHuman assets are used.
"""

import anny
import numpy as np
import torch

from pop_net_ros.lab.synthesis.bodies import BODIES_FILE
from pop_net_ros.lab.synthesis.rig import BONE, BONE_NAMES

_COUNT = 224
_Z_UP_TO_Y_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])


def bake() -> None:
    """Sample body shapes, and save their rest meshes, bones and skinning weights."""
    model = anny.Anny(rig="cmu_mb", topology="notoes_collapse10pc").to(dtype=torch.float32)
    rng = np.random.default_rng(0)
    shape = {name: rng.beta(2, 2, _COUNT) for name in model.phenotype_labels}
    shape["gender"] = rng.beta(0.4, 0.4, _COUNT)
    shape["weight"] = rng.beta(1.5, 1.1, _COUNT)
    shape["height"] = rng.uniform(0.2, 0.62, _COUNT)
    is_child = np.arange(_COUNT) % 8 == 0
    shape["age"] = np.where(is_child, rng.uniform(0.15, 0.45, _COUNT), rng.uniform(0.55, 1, _COUNT))
    rest = model(phenotype_kwargs={name: torch.tensor(values, dtype=torch.float32) for name, values in shape.items()})
    heads = rest["rest_bone_heads"].numpy() @ _Z_UP_TO_Y_UP.T

    def kept_ancestor(bone: int) -> int:
        name = model.bone_labels[bone]
        return BONE[name] if name in BONE else kept_ancestor(model.bone_parents[bone])

    def heads_of(*names: str) -> np.ndarray:
        return heads[:, [model.bone_labels.index(name) for name in names]].astype(np.float32)

    kept = np.array([kept_ancestor(bone) for bone in range(model.bone_count)])[model.vertex_bone_indices.numpy()]
    weights = np.zeros((len(kept), len(BONE_NAMES)), np.float32)
    np.add.at(weights, (np.arange(len(kept))[:, None], kept), model.vertex_bone_weights.numpy())
    np.savez_compressed(
        BODIES_FILE,
        vertices=(rest["rest_vertices"].numpy() @ _Z_UP_TO_Y_UP.T).astype(np.float16),
        faces=model.faces.numpy().astype(np.int32),
        weights=weights,
        heads=heads_of(*BONE_NAMES),
        knuckles=heads_of("LeftHandFinger1", "RightHandFinger1"),
        toes=heads_of("LeftToeBase", "RightToeBase"),
    )


if __name__ == "__main__":
    bake()
