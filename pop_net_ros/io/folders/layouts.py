"""Which of a folder's files are which frame's images, in each of the ways that people save them."""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from pop_net_ros.core.files import natural_order
from pop_net_ros.io.folders.images import IMAGE_SUFFIXES, is_depth_file
from pop_net_ros.io.folders.numbering import number_in, stamps_in
from pop_net_ros.io.source import frame_rate
from pop_net_ros.sensors.pairing import nearest_in_time, tolerance_ns

CALIBRATION = "camera_info.yaml"
COLOR_CALIBRATION = "color_info.yaml"
LABELS = "labels.json"

_OUR_STEM = re.compile(r"(?P<name>.+)\.(?P<word>depth|color|mask)", re.IGNORECASE)
_KIND_WORD = re.compile(r"(?<![a-z])(depth|colou?r|rgb|mask)s?(?![a-z])", re.IGNORECASE)
_PLAIN_FOLDERS = ("image", "images")  # Open3D's name for colour
_SEPARATORS = "._- "

# The files of a folder by their kind ("depth", "color" or "mask"), then by their frame's name.
_ByKind = dict[str, dict[str, str]]


class FrameFiles(NamedTuple):
    """One frame's images, as paths within the folder. A path is empty where there is no such image."""

    name: str
    depth: str
    color: str
    mask: str


@dataclass
class Layout:
    """A folder's frames, in order, and the images and the subfolders of images that are in none of them."""

    frames: list[FrameFiles] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def read_layout(folder: Path) -> Layout:
    """The frames of a folder, in the first of these forms that it has.

    1. Ours: `000001.depth.png` and `000001.color.jpg`.
    2. A subfolder for each kind: `depth/1.png` and `color/1.jpg`, as Open3D and TUM have.
    3. The kind as a word of the name: `depth_1.png` and `1-rgb.jpg`.
    4. Plain names, where a file's form tells depth from colour.
    """
    files = _images_in(folder)
    subfolders = _image_subfolders(folder)
    candidates = (
        lambda: _in_our_form(files),
        lambda: _by_subfolder(folder, subfolders),
        lambda: _by_word(files),
        lambda: _by_content(folder, files),
    )
    for sort_files in candidates:
        if frames := _gather(sort_files()):
            used = {file for frame in frames for file in (frame.depth, frame.color, frame.mask)}
            used_subfolders = {file.partition("/")[0] for file in used}
            left_out = [file for file in files if file not in used]
            left_out += [f"{name}/" for name in subfolders if name not in used_subfolders]
            return Layout(frames, left_out)
    return Layout()


def _images_in(folder: Path) -> list[str]:
    """Hidden files are left out: macOS puts a `._` twin beside each file."""
    images = (file for file in folder.iterdir() if file.suffix.lower() in IMAGE_SUFFIXES)
    return sorted(file.name for file in images if not file.name.startswith("."))


def _image_subfolders(folder: Path) -> list[str]:
    """Those that hold images, and are not frame folders of their own."""
    subfolders = (path for path in folder.iterdir() if path.is_dir() and not path.name.startswith("."))
    return sorted(path.name for path in subfolders if not (path / CALIBRATION).exists() and _images_in(path))


def _kind_of(word: str) -> str:
    return word.lower() if word.lower() in ("depth", "mask") else "color"


def _stem(file: str) -> str:
    return file.rpartition(".")[0]


def _name_without_kind(file: str) -> str:
    return _KIND_WORD.sub("", _stem(file)).strip(_SEPARATORS) or "0"


def _in_our_form(files: list[str]) -> _ByKind:
    found: _ByKind = defaultdict(dict)
    for file in files:
        if match := _OUR_STEM.fullmatch(_stem(file)):
            found[_kind_of(match["word"])][match["name"]] = file
    return found


def _by_subfolder(folder: Path, subfolders: list[str]) -> _ByKind:
    found: _ByKind = {}
    for subfolder in sorted(subfolders, key=len):  # `depth` rather than `depth_preview`
        if word := _KIND_WORD.search(subfolder):
            kind = _kind_of(word[1])
        elif subfolder.lower() in _PLAIN_FOLDERS:
            kind = "color"
        else:
            continue
        if kind not in found:
            found[kind] = {_name_without_kind(file): f"{subfolder}/{file}" for file in _images_in(folder / subfolder)}
    return found


def _by_word(files: list[str]) -> _ByKind:
    found: _ByKind = defaultdict(dict)
    for file in files:
        if word := _KIND_WORD.search(_stem(file)):
            found[_kind_of(word[1])][_name_without_kind(file)] = file
    # Often only the depth is marked: `1_depth.png` beside `1.jpg`.
    if "color" not in found:
        depth_names = found.get("depth", {})
        found["color"] = {_stem(file): file for file in files if _stem(file) in depth_names}
    return found


def _by_content(folder: Path, files: list[str]) -> _ByKind:
    found: _ByKind = defaultdict(dict)
    for file in files:
        found["depth" if is_depth_file(folder / file) else "color"][_stem(file)] = file
    return found


def _gather(found: _ByKind) -> list[FrameFiles]:
    """The frames of files that are sorted by kind."""
    depths = found.get("depth", {})
    colors = found.get("color", {})
    masks = found.get("mask", {})
    if depths and colors:
        colors = _under_depth_names(colors, list(depths))
    names = sorted(depths.keys() | colors.keys(), key=natural_order)
    if stamps := stamps_in(names):
        names = [name for _, name in sorted(zip(stamps, names, strict=True))]
    return [FrameFiles(name, depths.get(name, ""), colors.get(name, ""), masks.get(name, "")) for name in names]


def _under_depth_names(colors: dict[str, str], depth_names: list[str]) -> dict[str, str]:
    """The colour files, under the names of the depth images that they go with."""
    depth_stamps = stamps_in(depth_names)
    color_stamps = stamps_in(list(colors))
    if depth_stamps and color_stamps:
        stamped_files = sorted(zip(color_stamps, colors.values(), strict=True))
        tolerance = tolerance_ns(1e9 / frame_rate(sorted(depth_stamps)))
        paired = {}
        for name, stamp in zip(depth_names, depth_stamps, strict=True):
            after = bisect_left(stamped_files, stamp, key=itemgetter(0))
            neighbours = stamped_files[max(after - 1, 0) : after + 1]
            if nearest := nearest_in_time(neighbours, itemgetter(0), stamp, tolerance):
                _, paired[name] = nearest
        return paired
    if not colors.keys().isdisjoint(depth_names):
        return colors
    # No name is shared, as with `d_1.png` and `img_0001.jpg`, so the numbers must tell.
    by_number = {number_in(name): file for name, file in colors.items()}
    by_number.pop(None, None)
    return {name: by_number[number_in(name)] for name in depth_names if number_in(name) in by_number}
