"""A training recipe: the YAML files in `config/recipes/`."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from pydantic import ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt

from pop_net_ros.core.errors import TrainingError
from pop_net_ros.core.files import read_document
from pop_net_ros.core.resources import shipped
from pop_net_ros.models.catalogue import AnyFamily
from pop_net_ros.models.folder import FORMAT, Manifest, Model
from pop_net_ros.models.second_stage.layout import SecondStageShape

_LEAST_MINUTES_FOR_A_SECOND_STAGE = 240  # a new one takes hours on a CPU to match a trained refiner


@dataclass(frozen=True)
class SecondStageRecipe:
    """The `second_stage:` section."""

    __pydantic_config__ = ConfigDict(extra="forbid", allow_inf_nan=False)

    network: SecondStageShape
    batch: Annotated[int, Field(ge=2)]
    steps: PositiveInt
    muon_rate: PositiveFloat
    adam_rate: PositiveFloat


@dataclass(frozen=True)
class Recipe:
    """See `config/recipes/depth.yaml` for what each field does."""

    __pydantic_config__ = ConfigDict(extra="forbid", allow_inf_nan=False)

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
    second_stage: SecondStageRecipe | None = None

    @classmethod
    def load(cls, name_or_path: str) -> "Recipe":
        """A shipped recipe by name, or a YAML file.

        Raises:
            TrainingError: There is no such recipe, or it is not valid.
        """
        recipes = {path.stem: path for path in shipped("config", "recipes").glob("*.yaml")}
        path = recipes.get(name_or_path, Path(name_or_path))
        if not path.exists():
            raise TrainingError(f"no recipe '{name_or_path}': give a YAML file or one of {', '.join(sorted(recipes))}")
        recipe = read_document(path, cls, TrainingError)
        if recipe.second_stage and recipe.network.takes_color:
            raise TrainingError(f"{path}: second_stage: only a depth network can have one")
        return recipe

    @property
    def manifest(self) -> Manifest:
        """That of the model which the recipe trains."""
        second_stage = self.second_stage.network if self.second_stage else None
        return Manifest(format=FORMAT, focal=self.focal, network=self.network, second_stage=second_stage)

    def continuing(self, name_or_folder: str) -> "Recipe":
        """This recipe, at the sizes and focal length of a model of the same kind.

        Raises:
            TrainingError: The model is of another kind.
        """
        manifest = Model.open(name_or_folder).manifest
        if manifest.network.kind != self.network.kind:
            raise TrainingError(
                f"{name_or_folder}: is a {manifest.network.kind} network; the recipe's is {self.network.kind}"
            )
        second_stage = self.second_stage
        if manifest.second_stage:
            # A recipe that says nothing of a second stage must not lose the model's.
            second_stage = second_stage or Recipe.load("depth").second_stage
            assert second_stage
            second_stage = replace(second_stage, network=manifest.second_stage)
        return replace(self, network=manifest.network, focal=manifest.focal, second_stage=second_stage)

    def sparing(self, model: Model) -> "Recipe":
        """This recipe, without a second stage if that would be too new to take the place of a model's refiner."""
        has_one_to_start_from = model.manifest.second_stage or Model.open("depth").manifest.second_stage
        if has_one_to_start_from or self.minutes >= _LEAST_MINUTES_FOR_A_SECOND_STAGE:
            return self
        return replace(self, second_stage=None)
