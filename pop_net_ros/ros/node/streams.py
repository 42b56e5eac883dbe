"""The camera's two streams, as frames."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from rclpy.node import Node

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation
from pop_net_ros.io.messages.types import frame_of, stamp_ns
from pop_net_ros.ros.conventions import COLOR, DEPTH
from pop_net_ros.ros.node.inputs import ImageInput
from pop_net_ros.ros.node.pairing import Pairing
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.sensors.color import decode_color
from pop_net_ros.sensors.frames import Color, Frame
from pop_net_ros.sensors.images import decode_depth
from pop_net_ros.sensors.transforms import TransformTree


class Streams:
    """Subscribes to the streams that the mode wants. `on_images` gets what `frame` takes."""

    def __init__(
        self, node: Node, parameters: Parameters, transforms: TransformTree, on_images: Callable[[Any, Any], None]
    ) -> None:
        self._mode, self._transforms, self._clock = Mode(parameters.mode), transforms, node.get_clock()
        self._pairing, self._inputs = Pairing(on_images), dict[Mode, ImageInput]()
        self._fault = ""  # why the last frame lacks an image that came
        if self._mode != Mode.RGB:
            self._inputs[Mode.DEPTH] = ImageInput(node, DEPTH, parameters.depth_transport, self._pairing.add_depth)
        if self._mode != Mode.DEPTH:
            self._inputs[Mode.RGB] = ImageInput(node, COLOR, parameters.color_transport, self._pairing.add_color)

    def frame(self, depth: Any, color: Any) -> Frame:
        """A frame of both image messages or, where one is None or unusable, of the other."""
        self._fault, frame = "", None
        try:
            if depth is not None:
                frame = self._frame_of(depth, Mode.DEPTH)
            if frame and color is not None:
                between = self._transforms.between(frame_of(color), frame.frame_id, frame.stamp)
                return replace(frame, color=self._color(color, between))
        except PopNetError as error:
            if color is None:
                raise
            self._fault = str(error)
        return frame or self._frame_of(color, Mode.RGB)

    def shortfall(self, observation: Observation) -> str:
        """Which expected stream an observation had to do without, and why."""
        for stream, name in ((Mode.DEPTH, "depth"), (Mode.RGB, "colour")):
            source = self._inputs.get(stream)
            expected = source and (self._mode == Mode.RGBD or source.heard or (source.published and name == "depth"))
            if source and expected and observation.mode not in (stream, Mode.RGBD):
                return f"carrying on without {name}: {observation.shortfall or self._fault or source.silence()}"
        return ""

    def silence(self) -> str:
        """Why no image arrives."""
        sources = list(self._inputs.values())
        return next((source for source in sources if source.heard), sources[0]).silence()

    def refresh(self) -> None:
        """Follow the publishers, and give up on late colour."""
        for source in self._inputs.values():
            source.refresh()
        self._pairing.release_overdue()

    def close(self) -> None:
        """Stop listening."""
        for source in self._inputs.values():
            source.close()

    def _frame_of(self, image: Any, stream: Mode) -> Frame:
        stamp = stamp_ns(image) or self._clock.now().nanoseconds  # some drivers stamp nothing, and tracking needs time
        camera = self._inputs[stream].camera()
        depth, color = (decode_depth(image), None) if stream == Mode.DEPTH else (None, self._color(image, None))
        return Frame("", stamp, depth, camera, color=color, frame_id=frame_of(image))

    def _color(self, image: Any, from_depth: Any) -> Color:
        return Color(partial(decode_color, image), self._inputs[Mode.RGB].camera(), from_depth)
