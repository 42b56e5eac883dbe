"""The kinds of network and their sizes, as recipes and model folders state them. This module needs no torch."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field, NonNegativeInt, PositiveInt


class _Shape:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    takes_color: ClassVar[bool] = False


@dataclass(frozen=True)
class CompactShape(_Shape):
    """The arguments of `CompactNet`."""

    kind: Literal["compact"]
    widths: tuple[PositiveInt, PositiveInt, PositiveInt, PositiveInt]
    blocks: tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt]
    pose_width: PositiveInt


@dataclass(frozen=True)
class PopNetShape(_Shape):
    """The arguments of `PopNet`."""

    kind: Literal["popnet"]
    width: PositiveInt


@dataclass(frozen=True)
class ColorShape(_Shape):
    """The arguments of `ColorNet`."""

    takes_color = True

    kind: Literal["color"]
    width: PositiveInt
    hourglass: NonNegativeInt = 0


@dataclass(frozen=True)
class OrpmShape(_Shape):
    """The arguments of `OrpmNet`."""

    takes_color = True

    kind: Literal["orpm"]
    width: PositiveInt


NetworkShape = Annotated[CompactShape | PopNetShape | ColorShape | OrpmShape, Field(discriminator="kind")]
