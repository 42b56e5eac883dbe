"""A picture for each frame of which pixels belong to whom."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np

from pop_net_ros.core.files import replacing
from pop_net_ros.perception.masks import NOBODY, find_masks
from pop_net_ros.sensors.frames import Result


def writing_masks(folder: Path, results: Iterable[Result]) -> Iterator[Result]:
    """Pass the results on, and write `<frame>.mask.png` for each. A frame without depth or a result shows nobody."""
    for result in results:
        frame = result.frame
        if result.observation and frame.depth is not None:
            masks = find_masks(frame, result.observation)
        else:
            masks = np.full((frame.camera.height, frame.camera.width), NOBODY, np.uint8)
        _, encoded = cv2.imencode(".png", masks)
        with replacing(folder / f"{frame.name}.mask.png") as scratch:
            scratch.write_bytes(encoded.tobytes())
        yield result
