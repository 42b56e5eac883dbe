"""How far a run has come, and the rate that follows from it."""

from typing import NamedTuple

_ANNEALED_SHARE = 0.3  # of a run, at its end


class Progress(NamedTuple):
    """It is saved with the weights, so a run may stop and start any number of times."""

    scenes: int = 0  # that the weights have ever seen
    seconds: float = 0.0  # spent in this run
    inherited: int = 0  # scenes from before this run

    def rate_share(self, budget: float) -> float:
        """The share of the recipe's rates in a run of `budget` seconds. It is constant, and then falls to zero."""
        remaining = max(0.0, 1 - self.seconds / budget)
        return self._gentleness(budget) * min(1.0, remaining / _ANNEALED_SHARE)

    def _gentleness(self, budget: float) -> float:
        """A run that is short beside the training behind its weights takes small steps, so that it undoes none."""
        if not self.inherited:
            return 1.0
        expected_scenes = (self.scenes - self.inherited) * budget / max(self.seconds, 1e-9)
        return min(1.0, expected_scenes / self.inherited) ** 0.5

    def to_metadata(self) -> dict[str, str]:
        """As a safetensors file holds it."""
        return {name: str(value) for name, value in self._asdict().items()}

    @classmethod
    def from_metadata(cls, metadata: dict[str, str]) -> "Progress":
        """The way back. Weights from elsewhere may have none."""
        scenes, seconds, inherited = (float(metadata.get(name, 0)) for name in cls._fields)
        return cls(int(scenes), seconds, int(inherited))
