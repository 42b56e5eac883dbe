"""One model, as the steps that lead from an image to the people in it."""

from collections.abc import Iterator, Sequence

import numpy as np

from pop_net_ros.models.decoding.poses import Drafts, Poses
from pop_net_ros.models.decoding.refinement import Refiner
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.engines.devices import open_engine
from pop_net_ros.models.folder import Model
from pop_net_ros.models.maps import Maps, by_joint
from pop_net_ros.models.second_stage.stage import look_again
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.canonical import CanonicalView, canonical_view, picture_view
from pop_net_ros.sensors.pinhole import Pinhole

_PROPOSAL_SHARE = 0.6  # of the confidence threshold: the least presence that earns a second look
_FAINT_SHARE = 0.3  # of it: the least confidence that can continue a track


class Detector:
    """A network on its engine, with the view and the decoder of its family.

    In every step, `depth` is (rows, columns) uint16 millimetres in the canonical view. For a depth model it is the
    image itself. For a colour model it is the depth registered to the picture's view, or `NO_DEPTH`.

    Args:
        model: The model folder.
        device: A `Device`, or its value.
        threads: CPU threads for the network.

    Raises:
        ModelError: A file of the model is missing or damaged, or the device cannot be used.

    Example:
        view = detector.view(camera)
        depth = view.warp(millimetres)
        (maps,) = detector.infer([depth], view)
        drafts = detector.decode(maps, depth, view.pinhole, settings)
        drafts = detector.refine(drafts, maps, depth, view.pinhole, settings)
        poses = detector.finish(drafts, depth, view, settings)
    """

    def __init__(self, model: Model, device: str, threads: int) -> None:
        self.model = model
        self.family = model.manifest.network
        self.engine = open_engine(model, device, threads)
        refiner_layers = model.read_refiner()
        self._refiner = Refiner(refiner_layers) if refiner_layers else None

    def view(self, camera: Camera, rotation: int = 0) -> CanonicalView:
        """How this model looks through a camera whose images need a clockwise turn of `rotation` degrees."""
        if self.family.takes_color:
            return picture_view(camera, self.model.manifest.focal, rotation)
        return canonical_view(camera, self.model.manifest.focal, rotation)

    def infer(self, images: Sequence[np.ndarray], view: CanonicalView) -> Iterator[Maps]:
        """Run the network. `engine.batch` says how many images are worth passing at once.

        Args:
            images: Depth images that are already warped to the view, or RGB pictures as the camera gave them.
            view: The view that they all share.

        Returns:
            The maps of each image in turn. They lie in the engine's buffers, so they are valid only until the next
            maps are asked for.
        """
        return self.engine(images, view)

    def decode(self, maps: Maps, depth: np.ndarray, pinhole: Pinhole, settings: Settings) -> Drafts:
        """Everybody whom the maps show, in the view's frame. For a second stage, the doubtful ones are kept too."""
        if self._looks_twice(settings):
            return self.family.propose(maps, depth, pinhole, settings, _PROPOSAL_SHARE * settings.min_confidence)
        return self.family.decode(maps, depth, pinhole, settings)

    def refine(self, drafts: Drafts, maps: Maps, depth: np.ndarray, pinhole: Pinhole, settings: Settings) -> Drafts:
        """The drafts after the model's second stage or its refiner, or as they are if it has neither."""
        if self._looks_twice(settings):
            return look_again(self.engine.run_second_stage, drafts, depth, pinhole)
        if self._refiner is None or (settings.single_shot and not self.family.takes_color):
            return drafts
        part_map = by_joint(maps[0])
        return self._refiner(drafts, part_map, depth, pinhole)

    def finish(self, drafts: Drafts, depth: np.ndarray, view: CanonicalView, settings: Settings) -> Poses:
        """The people to report, most confident first, in the camera's optical frame."""
        poses = self.family.finish(drafts, depth, view.pinhole, settings)
        return poses._replace(positions=poses.positions @ view.to_camera)

    def finish_faint(self, drafts: Drafts, depth: np.ndarray, view: CanonicalView, settings: Settings) -> Poses | None:
        """The same for those whom a second stage doubts and does not rule out. None if there are none."""
        least = _FAINT_SHARE * settings.min_confidence
        is_faint = (drafts.confidence >= least) & (drafts.confidence < settings.min_confidence)
        if not (self._looks_twice(settings) and is_faint.any()):
            return None
        return self.finish(drafts.select(is_faint), depth, view, settings._replace(min_confidence=least))

    def _looks_twice(self, settings: Settings) -> bool:
        return self.model.manifest.second_stage is not None and not settings.single_shot
