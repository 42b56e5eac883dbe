"""A model folder: a manifest, the weights, and their export for the CPU."""

from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import yaml
from pydantic import PositiveFloat

from pop_net_ros.core.errors import ModelError
from pop_net_ros.core.files import read_document, replacing
from pop_net_ros.core.resources import shipped
from pop_net_ros.models.catalogue import AnyFamily
from pop_net_ros.models.decoding.refinement import layer_shapes
from pop_net_ros.models.second_stage.layout import SecondStageShape

FORMAT = 2  # of the folders that this version writes. Format 1 is the same, with no second stage
_MANIFEST = "model.yaml"


@dataclass(frozen=True)
class _Versioned:
    """The one field that a manifest of any format has."""

    format: int


@dataclass(frozen=True)
class Manifest:
    """`model.yaml`: what it takes to rebuild the network and to feed it."""

    format: int
    focal: PositiveFloat  # of the canonical view, in pixels
    network: AnyFamily
    second_stage: SecondStageShape | None = None


@dataclass(frozen=True)
class NetworkFiles:
    """The files of one network."""

    weights: Path  # float, for torch
    onnx: Path  # float, for other runtimes
    int8: Path  # quantised, for OpenVINO; its weights are in the `.bin` beside it

    @property
    def exports(self) -> tuple[Path, ...]:
        """Every file that is made from the weights."""
        return self.int8, self.int8.with_suffix(".bin"), self.onnx


@dataclass(frozen=True)
class Model:
    """The files of one model."""

    folder: Path
    manifest: Manifest

    @classmethod
    def open(cls, name_or_folder: str | PathLike[str]) -> "Model":
        """A shipped model by name, or any model folder by path.

        Raises:
            ModelError: There is no such model, or its manifest is invalid or of a newer format.
        """
        folder = _find_folder(name_or_folder)
        version = read_document(folder / _MANIFEST, _Versioned, ModelError).format
        if not 1 <= version <= FORMAT:
            raise ModelError(f"{folder}: model format {version} needs a newer pop_net_ros; this one writes {FORMAT}")
        return cls(folder, read_document(folder / _MANIFEST, Manifest, ModelError))

    @property
    def first_stage(self) -> NetworkFiles:
        """The files of the network that sees the whole image."""
        return NetworkFiles(self.folder / "weights.safetensors", self.folder / "float.onnx", self.folder / "int8.xml")

    @property
    def second_stage(self) -> NetworkFiles:
        """The files of the network that looks at each person, if the manifest names one."""
        stem = self.folder / "second_stage"
        return NetworkFiles(stem.with_suffix(".safetensors"), stem.with_suffix(".onnx"), stem.with_suffix(".xml"))

    @property
    def refiner(self) -> Path:
        """The weights of the refiner. A model need not have one, and a second stage takes its place."""
        return self.folder / "refiner.npz"

    @property
    def exports(self) -> tuple[Path, ...]:
        """Every file that is made from the weights."""
        return *self.first_stage.exports, *self.second_stage.exports

    def read_refiner(self) -> dict[str, np.ndarray] | None:
        """The refiner's layers by name, or None if the model has no refiner.

        Raises:
            ModelError: The file is damaged, or was trained for another kind of network.
        """
        family = self.manifest.network
        if self.manifest.second_stage or not (family.has_refiner and self.refiner.exists()):
            return None
        try:
            with np.load(self.refiner) as file:
                layers = dict(file)
        except (ValueError, EOFError, TypeError, BadZipFile) as error:
            raise ModelError(f"{self.refiner}: is damaged") from error
        shapes = {name: layer.shape for name, layer in layers.items()}
        if shapes != layer_shapes(with_depth=not family.takes_color):
            raise ModelError(f"{self.refiner}: is not a refiner for the network that model.yaml describes")
        if not all(np.isfinite(layer).all() for layer in layers.values()):
            raise ModelError(f"{self.refiner}: is damaged")
        return layers

    def write_manifest(self) -> None:
        """Create the folder and its manifest."""
        fields = {name: value for name, value in asdict(self.manifest).items() if value is not None}
        text = yaml.safe_dump(fields, sort_keys=False, default_flow_style=None)
        with replacing(self.folder / _MANIFEST) as scratch:
            scratch.write_text(text)


def _find_folder(name_or_folder: str | PathLike[str]) -> Path:
    """A shipped name wins over a folder of that name, unless it is given as a `Path`."""
    shipped_folders = {path.parent.name: path.parent for path in shipped("models").glob(f"*/{_MANIFEST}")}
    if isinstance(name_or_folder, str) and name_or_folder in shipped_folders:
        return shipped_folders[name_or_folder]
    folder = Path(name_or_folder).expanduser()
    if not (folder / _MANIFEST).is_file():
        names = ", ".join(shipped_folders)
        raise ModelError(f"no model '{name_or_folder}': give a folder with a {_MANIFEST}, or one of: {names}")
    return folder
