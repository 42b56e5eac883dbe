"""A model folder: a manifest, the weights, and their export for the CPU."""

from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path

import yaml
from pydantic import PositiveFloat

from pop_net_ros.core.errors import ModelError
from pop_net_ros.core.files import read_document, replacing
from pop_net_ros.core.resources import shipped
from pop_net_ros.models.networks.shapes import NetworkShape

FORMAT = 1
_MANIFEST = "model.yaml"


@dataclass(frozen=True)
class _Versioned:
    format: int


@dataclass(frozen=True)
class Manifest:
    """`model.yaml`: what it takes to rebuild the network and to feed it."""

    format: int
    focal: PositiveFloat
    network: NetworkShape


@dataclass(frozen=True)
class Model:
    """The files of one model."""

    folder: Path
    manifest: Manifest

    @classmethod
    def open(cls, name_or_folder: str | PathLike[str]) -> "Model":
        """A shipped model by name, or any model folder by path."""
        named = {path.parent.name: path.parent for path in shipped("models").glob(f"*/{_MANIFEST}")}
        folder = named.get(name_or_folder) if isinstance(name_or_folder, str) else None
        folder = folder or Path(name_or_folder).expanduser()
        if not (folder / _MANIFEST).is_file():
            raise ModelError(
                f"no model '{name_or_folder}': give a folder with a {_MANIFEST}, or one of: {', '.join(named)}"
            )
        version = read_document(folder / _MANIFEST, _Versioned, ModelError).format
        if version != FORMAT:
            raise ModelError(f"{folder}: model format {version} needs a newer pop_net_ros; this one reads {FORMAT}")
        return cls(folder, read_document(folder / _MANIFEST, Manifest, ModelError))

    @property
    def weights(self) -> Path:
        """The float weights, for torch."""
        return self.folder / "weights.safetensors"

    @property
    def refiner(self) -> Path:
        """The weights of the decoder's learned stage. A model need not have one."""
        return self.folder / "refiner.npz"

    @property
    def onnx(self) -> Path:
        """The float network, for other runtimes."""
        return self.folder / "float.onnx"

    @property
    def int8(self) -> Path:
        """The quantised network, for OpenVINO. Its weights are in the `.bin` beside it."""
        return self.folder / "int8.xml"

    @property
    def exports(self) -> tuple[Path, ...]:
        """Every file that is made from the weights."""
        return self.int8, self.int8.with_suffix(".bin"), self.onnx

    def write_manifest(self) -> None:
        """Create the folder and its manifest."""
        with replacing(self.folder / _MANIFEST) as scratch:
            scratch.write_text(yaml.safe_dump(asdict(self.manifest), sort_keys=False, default_flow_style=None))
