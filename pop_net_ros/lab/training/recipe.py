"""A training recipe: the YAML files in `config/recipes/`."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from pop_net_ros.core.errors import TrainingError
from pop_net_ros.core.files import read_document
from pop_net_ros.core.resources import shipped
from pop_net_ros.models.catalogue import AnyFamily
from pop_net_ros.models.folder import Model


@dataclass(frozen=True)
class Recipe:
    """See `config/recipes/depth.yaml` for what each field does."""

    __pydantic_config__ = {"extra": "forbid", "allow_inf_nan": False}  # noqa: RUF012

    network: AnyFamily
    focal: Annotated[float, Field(ge=50, le=600)]
    crop: Annotated[int, Field(ge=64, multiple_of=32)]
    batch: PositiveInt
    minutes: PositiveFloat
    muon_rate: PositiveFloat
    adam_rate: PositiveFloat
    variety: Annotated[int, Field(ge=6)]
    compile: bool
    seed: NonNegativeInt
    pretrained: str = ""
    recorded_share: Annotated[float, Field(ge=0, le=1)] = 0.3

    @classmethod
    def load(cls, name_or_path: str) -> "Recipe":
        """A shipped recipe by name, or a YAML file."""
        recipes = {path.stem: path for path in shipped("config", "recipes").glob("*.yaml")}
        path = recipes.get(name_or_path, Path(name_or_path))
        if not path.exists():
            raise TrainingError(f"no recipe '{name_or_path}': give a YAML file or one of {', '.join(sorted(recipes))}")
        return read_document(path, cls, TrainingError)

    def continuing(self, name_or_folder: str) -> "Recipe":
        """This recipe, at the size and focal length of a model of the same kind."""
        manifest = Model.open(name_or_folder).manifest
        if manifest.network.kind != self.network.kind:
            raise TrainingError(
                f"{name_or_folder}: is a {manifest.network.kind} network; the recipe's is {self.network.kind}"
            )
        return replace(self, network=manifest.network, focal=manifest.focal)
