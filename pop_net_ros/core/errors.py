"""Errors whose message is one line that tells the user the cause."""


class PopNetError(Exception):
    """Base of every error that is the input's fault, not the program's."""


class SensorError(PopNetError):
    """An image or a calibration cannot be used."""


class ModelError(PopNetError):
    """A model cannot be found, read or run."""


class RecordingError(PopNetError):
    """A recording cannot be read, or a result cannot be written."""


class TrainingError(PopNetError):
    """A recipe, its data or a training run is at fault."""


class BlindError(SensorError):
    """A well-formed frame that shows nothing, which is not the same as nobody."""


class SuspectError(SensorError):
    """A frame gave a result, but a check has found a reason to doubt it."""


class TransformError(PopNetError):
    """Two frames cannot be related at an image's stamp."""
