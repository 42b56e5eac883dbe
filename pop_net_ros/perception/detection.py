"""The stages that take one model from an image to poses."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from itertools import groupby

from pop_net_ros.core.modes import Mode
from pop_net_ros.core.transform import Transform
from pop_net_ros.models.decoding.anchoring import NO_DEPTH
from pop_net_ros.models.detector import Detector
from pop_net_ros.models.maps import Maps
from pop_net_ros.perception.stage import BatchStage, Stage
from pop_net_ros.perception.state import FrameState, ModelPass
from pop_net_ros.sensors.registration import register

DetectorFor = Callable[[Mode], Detector]  # loads a stream's model when it is first asked for


def detection_stages(detector_for: DetectorFor) -> list[Stage]:
    """The depth model's stages, and then the colour model's. Each passes over a frame that lacks its image."""
    return [
        DepthView(detector_for),
        Network(Mode.DEPTH),
        Decoding(Mode.DEPTH),
        Refining(Mode.DEPTH),
        Finishing(Mode.DEPTH),
        ColorView(detector_for),
        Network(Mode.RGB),
        Decoding(Mode.RGB),
        Refining(Mode.RGB),
        Finishing(Mode.RGB),
    ]


class DepthView(Stage):
    """Starts the depth model's pass: brings the depth image into the canonical view."""

    name = "depth view"

    def __init__(self, detector_for: DetectorFor) -> None:
        self._detector_for = detector_for

    def run(self, state: FrameState) -> None:
        if state.depth is None:
            return
        detector = self._detector_for(Mode.DEPTH)
        view = detector.view(state.frame.camera, state.rotation or 0)
        depth = view.warp(state.depth)
        state.passes[Mode.DEPTH] = ModelPass(detector, view, image=depth, depth=depth)


class ColorView(Stage):
    """Starts the colour model's pass: chooses its view, and brings any depth into that view."""

    name = "rgb view"

    def __init__(self, detector_for: DetectorFor) -> None:
        self._detector_for = detector_for

    def run(self, state: FrameState) -> None:
        color = state.frame.color
        if color is None or state.picture is None:
            return
        detector = self._detector_for(Mode.RGB)
        view = detector.view(color.camera, state.rotation or 0)
        depth = NO_DEPTH
        if depth_pass := state.passes.get(Mode.DEPTH):
            out_of_depth_view = Transform(depth_pass.view.to_camera.T)
            into_color_view = Transform(view.to_camera)
            between_views = into_color_view.after(Transform.of(color.from_depth)).after(out_of_depth_view)
            depth = register(depth_pass.depth, depth_pass.view.pinhole, between_views, view.pinhole)
        state.passes[Mode.RGB] = ModelPass(detector, view, image=state.picture, depth=depth)


class _ModelStage(Stage):
    """A step of one stream's model."""

    step: str

    def __init__(self, stream: Mode) -> None:
        self.stream = stream
        self.name = f"{stream.value} {self.step}"

    def run(self, state: FrameState) -> None:
        if self.stream in state.passes:
            self.advance(state.passes[self.stream], state)

    @abstractmethod
    def advance(self, work: ModelPass, state: FrameState) -> None:
        """Fill in this step's part of the model's pass."""


class Network(_ModelStage, BatchStage):
    """From the image to the network's maps. A GPU takes the frames that share a view in one pass."""

    step = "network"

    def expect(self, states: list[FrameState]) -> None:
        self._upcoming = _maps_of([state.passes[self.stream] for state in states if self.stream in state.passes])

    def advance(self, work: ModelPass, state: FrameState) -> None:
        work.maps = next(self._upcoming)


def _maps_of(passes: list[ModelPass]) -> Iterator[Maps]:
    for (detector, view), alike in groupby(passes, lambda work: (work.detector, work.view)):
        yield from detector.infer([work.image for work in alike], view)


class Decoding(_ModelStage):
    """From the maps to drafts of everybody who may be there."""

    step = "decoding"

    def advance(self, work: ModelPass, state: FrameState) -> None:
        work.drafts = work.detector.decode(work.maps, work.depth, work.view.pinhole, state.settings)


class Refining(_ModelStage):
    """Takes a closer look at each draft, with the model's second stage or its refiner."""

    step = "refining"

    def advance(self, work: ModelPass, state: FrameState) -> None:
        work.drafts = work.detector.refine(work.drafts, work.maps, work.depth, work.view.pinhole, state.settings)


class Finishing(_ModelStage):
    """Keeps the confident drafts, and brings them into their camera's frame."""

    step = "finishing"

    def advance(self, work: ModelPass, state: FrameState) -> None:
        work.poses = work.detector.finish(work.drafts, work.depth, work.view, state.settings)
        work.faint_poses = work.detector.finish_faint(work.drafts, work.depth, work.view, state.settings)
