"""Reading the small documents that users write, and writing files whole or not at all."""

import errno
import json
import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from pop_net_ros.core.errors import PopNetError, RecordingError

_T = TypeVar("_T")
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)  # building one costs more than using it
_OUT_OF_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# An output with such a name would become part of the recording whose folder it is in.
_RECORDING_FILES = re.compile(r"labels\.json|(camera_info|color_info|metadata)\.yaml|.*\.(mcap|png)")


def read_document(path: Path, schema: type[_T], error: type[PopNetError]) -> _T:
    """A JSON or YAML file, checked against a dataclass.

    Raises:
        error: With the path and the cause, if the file cannot be read or does not fit `schema`.
    """
    with parsing(path, error):
        text = read_text(path)
        document = json.loads(text) if path.suffix == ".json" else yaml.safe_load(text)
        return validated(document, schema)


def read_text(path: Path) -> str:
    """A text file in UTF-8, UTF-16 or UTF-32. A stray byte, as in a comment, does not refuse it."""
    return path.read_text(encoding_of(path), errors="replace")


def encoding_of(path: Path) -> str:
    """Which of those a file is in, by its first bytes."""
    with path.open("rb") as file:
        return json.detect_encoding(file.read(4))


@contextmanager
def parsing(path: Path, error: type[PopNetError]) -> Iterator[None]:
    """Raise whatever goes wrong while a file is read as `error`, in one line that starts with the path."""
    try:
        yield
    except OSError as cause:
        raise error(f"{path}: {cause.strerror}") from cause
    except PopNetError as cause:
        raise error(f"{path}: {cause}") from cause
    except RecursionError:
        raise error(f"{path}: cannot be parsed: it is nested too deeply") from None
    except (ValueError, SyntaxError, yaml.YAMLError) as cause:
        raise error(f"{path}: cannot be parsed: {' '.join(str(cause).split())}") from cause


def validated(document: Any, schema: type[_T]) -> _T:
    """A parsed document as an instance of a dataclass.

    Raises:
        PopNetError: Naming the field that does not fit.
    """
    try:
        return _adapter(schema).validate_python(document)
    except ValidationError as cause:
        faults = cause.errors(include_input=False)
        # A mistyped key is also a missing one; the typo is the more useful to name.
        unknown = [fault for fault in faults if fault["type"].startswith("unexpected")]
        fault = (unknown or faults)[0]
        if not fault["loc"]:
            raise PopNetError(f"expected named fields, such as {next(iter(schema.__annotations__))}") from cause
        field = ".".join(map(str, fault["loc"]))
        reason = "unknown field" if unknown else fault["msg"].lower()
        raise PopNetError(f"{field}: {reason}") from cause


def natural_order(name: str) -> str:
    """A sort key that puts "run_9" before "run_10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only if the block finishes.

    Raises:
        RecordingError: If `path` is a folder, or the disk is full.
    """
    if path.is_dir():
        raise RecordingError(f"{path}: is a folder, not a file")
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.stem}.{os.getpid()}.partial{path.suffix}")
    try:
        with _naming_a_full_disk(path):
            yield scratch
            with scratch.open("rb") as written:
                os.fsync(written.fileno())  # some file systems report a full disk only now
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def creating(folder: Path) -> Iterator[Path]:
    """Yield a scratch folder that becomes `folder` only if the block finishes.

    Raises:
        RecordingError: If `folder` exists and is not an empty folder, or the disk is full.
    """
    folder = folder.resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise RecordingError(f"{folder}: already exists; name a new or empty folder")
    scratch = folder.with_name(f".{folder.name}.{os.getpid()}.partial")
    scratch.mkdir(parents=True)
    try:
        with _naming_a_full_disk(folder):
            yield scratch
        scratch.replace(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def _naming_a_full_disk(path: Path) -> Iterator[None]:
    """The system's own message names the scratch file, or no file."""
    try:
        yield
    except OSError as cause:
        if cause.errno not in _OUT_OF_SPACE:
            raise
        raise RecordingError(f"{path}: was not written: {os.strerror(cause.errno)}") from cause


def refuse_to_overwrite(out: Path, inputs: Iterable[Path]) -> None:
    """Refuse an output that is an input, or would replace or join the files of one.

    Raises:
        RecordingError: Naming that input.
    """
    for source in inputs:
        is_source = out.exists() and source.exists() and out.samefile(source)
        is_inside = source.resolve() in out.resolve().parents
        if is_source or (is_inside and _RECORDING_FILES.fullmatch(out.name)):
            raise RecordingError(f"{out}: is part of the input {source}; name another output")
