"""The depth model and the colour model that an estimator runs."""

from os import PathLike

from pop_net_ros.core.errors import ModelError
from pop_net_ros.core.modes import Mode
from pop_net_ros.models.detector import Detector
from pop_net_ros.models.folder import Model


class Detectors:
    """A detector for each stream: the model that the user named for it, or else the shipped one.

    Raises:
        ModelError: A named model cannot be read, or both are for one stream.
    """

    def __init__(self, model: str | PathLike[str], color_model: str | PathLike[str], device: str, threads: int) -> None:
        self._device = device
        self._threads = threads
        self._named: dict[Mode, Model] = {}
        self._loaded: dict[Mode, Detector] = {}
        for name in filter(None, (model, color_model)):
            opened = Model.open(name)
            stream = Mode.RGB if opened.manifest.network.takes_color else Mode.DEPTH
            if stream in self._named or (name == color_model and stream == Mode.DEPTH):
                raise ModelError(f"'{name}' is a {stream.value} model: give one for depth and one for colour at most")
            self._named[stream] = opened

    def of(self, stream: Mode) -> Detector:
        """The detector of Mode.DEPTH or Mode.RGB. It is loaded when it is first asked for."""
        if stream not in self._loaded:
            model = self._named.get(stream) or Model.open(stream.value)
            self._loaded[stream] = Detector(model, self._device, self._threads)
        return self._loaded[stream]

    def first(self) -> Detector:
        """The detector that is surest to be needed: the first that was named, or else depth's."""
        return self.of(next(iter(self._named), Mode.DEPTH))

    def unused_in(self, mode: Mode) -> Model | None:
        """A named model that this mode would never run."""
        for stream, model in self._named.items():
            if not mode.uses(stream):
                return model
        return None
