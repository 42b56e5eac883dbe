"""The list of families. A new kind of network is added here."""

from typing import Annotated

from pydantic import Field

from pop_net_ros.models.color.family import ColorFamily
from pop_net_ros.models.compact.family import CompactFamily
from pop_net_ros.models.orpm.family import OrpmFamily
from pop_net_ros.models.popnet.family import PopNetFamily

# The type of the `network:` section in a recipe and in `model.yaml`. Its `kind` chooses the family.
AnyFamily = Annotated[
    CompactFamily | ColorFamily | PopNetFamily | OrpmFamily,
    Field(discriminator="kind"),
]
