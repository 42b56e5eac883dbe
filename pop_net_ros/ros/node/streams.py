"""The camera's two streams, as frames."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from rclpy.node import Node

from pop_net_ros.core.errors import PopNetError, SensorError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation
from pop_net_ros.core.units import MILLIMETRE
from pop_net_ros.io.messages.types import frame_of, stamp_ns
from pop_net_ros.perception.placement import Placement
from pop_net_ros.ros.conventions import COLOR, DEPTH
from pop_net_ros.ros.node.inputs import CalibrationInput, ImageInput
from pop_net_ros.ros.node.pairing import Pairing
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.color import decode_color
from pop_net_ros.sensors.frames import Color, Frame
from pop_net_ros.sensors.images import decode_depth

_NAMES = {Mode.DEPTH: DEPTH, Mode.RGB: COLOR}
_WORDS = {Mode.DEPTH: "depth", Mode.RGB: "colour"}


class Streams:
    """Subscribes to the streams that the mode wants.

    Args:
        placement: Knows the link between the two cameras.
        on_images: Is given a depth and a colour message, which it may pass to `frame`. One may be None.
    """

    def __init__(
        self, node: Node, parameters: Parameters, placement: Placement, on_images: Callable[[Any, Any], None]
    ) -> None:
        self._node = node
        self._placement = placement
        self._mode = Mode(parameters.mode)
        self._depth_unit = parameters.depth_unit or None
        self._pairing = Pairing(on_images)
        self._fault = ""  # why the last frame lacks an image that came
        self._camera_frames = ("", "")  # of the last pair: colour's, and depth's
        self._calibrations = {
            stream: CalibrationInput(node, names) for stream, names in _NAMES.items() if self._mode.uses(stream)
        }
        self._images: dict[Mode, ImageInput] = {}
        if self._mode.uses(Mode.DEPTH):
            self._images[Mode.DEPTH] = ImageInput(node, DEPTH, parameters.depth_transport, self._pairing.add_depth)
        if self._mode.uses(Mode.RGB):
            self._images[Mode.RGB] = ImageInput(node, COLOR, parameters.color_transport, self._pairing.add_color)

    @property
    def has_static_link(self) -> bool:
        """Whether /tf_static says all that is needed of where the colour camera is."""
        return self._placement.is_static(*self._camera_frames)

    def frame(self, depth: Any, color: Any) -> Frame:
        """A frame of both image messages or, where one is None or unusable, of the other.

        Raises:
            PopNetError: Neither can be used.
        """
        self._fault = ""
        if depth is None:
            return self._color_frame(color)
        if color is None:
            return self._depth_frame(depth)
        try:
            frame = self._depth_frame(depth)
        except PopNetError as error:
            self._fault = str(error)
            return self._color_frame(color)
        try:
            return self._with_color(frame, color)
        except PopNetError as error:
            self._fault = str(error)
            return frame

    def shortfall(self, observation: Observation) -> str:
        """What an observation had to do without, and why. Empty if nothing."""
        for stream in self._images:
            if self._is_expected(stream) and not observation.mode.uses(stream):
                cause = self._fault or observation.shortfall or self._absence(stream)
                return f"carrying on without {_WORDS[stream]}: {cause}"
        for images in self._images.values():
            if images.publisher_count > 1:  # no proof of two cameras: DDS lists a killed driver for a while
                return f"{images.topic} has several publishers: do two cameras share it?"
        return observation.shortfall

    def silence(self) -> str:
        """Why no image arrives."""
        inputs = list(self._images.values())
        heard = [images for images in inputs if images.was_heard]
        return (heard or inputs)[0].silence()

    def refresh(self) -> None:
        """Follow the publishers, and give up on late colour."""
        for subscription in (*self._calibrations.values(), *self._images.values()):
            subscription.refresh()
        if Mode.RGB not in self._calibrations and self._depth_lacks_calibration():
            self._calibrations[Mode.RGB] = CalibrationInput(self._node, COLOR)  # for depth that is aligned to it
        self._pairing.release_overdue()

    def close(self) -> None:
        """Stop listening."""
        for subscription in (*self._calibrations.values(), *self._images.values()):
            subscription.close()

    def _depth_frame(self, image: Any) -> Frame:
        camera = self._camera(Mode.DEPTH, image)
        depth = decode_depth(image, self._depth_unit)
        unit = self._depth_unit or MILLIMETRE
        return Frame("", self._stamp_ns(image), depth, camera, frame_id=frame_of(image), source_unit=unit)

    def _color_frame(self, image: Any) -> Frame:
        color = Color(partial(decode_color, image), self._camera(Mode.RGB, image))
        return Frame("", self._stamp_ns(image), None, color.camera, color=color, frame_id=frame_of(image))

    def _with_color(self, frame: Frame, image: Any) -> Frame:
        self._camera_frames = (frame_of(image) or frame.frame_id, frame.frame_id)
        from_depth = self._placement.rigid_link(*self._camera_frames)
        return replace(frame, color=Color(partial(decode_color, image), self._camera(Mode.RGB, image), from_depth))

    def _stamp_ns(self, image: Any) -> int:
        """Some drivers stamp nothing, and tracking needs a time."""
        return stamp_ns(image) or self._node.get_clock().now().nanoseconds

    def _camera(self, stream: Mode, image: Any) -> Camera:
        """The stream's own calibration, or else any for the image's frame: aligned depth may have only colour's."""
        calibration = self._calibrations[stream]
        info = calibration.own()
        for candidate in (calibration, *self._calibrations.values()):
            info = info or candidate.in_frame(frame_of(image))
        if info is None:
            raise SensorError(calibration.absence())
        return Camera.from_message(info, rectified=self._images[stream].is_rectified)

    def _depth_lacks_calibration(self) -> bool:
        return self._images[Mode.DEPTH].was_heard and not self._calibrations[Mode.DEPTH].is_published

    def _is_expected(self, stream: Mode) -> bool:
        """Whether a stream's absence is worth a warning. A driver may offer colour that is switched off."""
        images = self._images[stream]
        return self._mode == Mode.RGBD or images.was_heard or (stream == Mode.DEPTH and images.is_published)

    def _absence(self, stream: Mode) -> str:
        """Why a frame came without a stream's image."""
        offset = self._pairing.color_offset
        if stream == Mode.RGB and offset is not None:
            return (
                f"no image pairs with depth, and the newest is stamped {offset:+.2f} s from it: do they share a clock?"
            )
        return self._images[stream].silence()
