"""Reading the small documents that users write, and writing files whole or not at all."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from pop_net_ros.core.errors import PopNetError, RecordingError

_T = TypeVar("_T")


def read_document(path: Path, schema: type[_T], error: type[PopNetError]) -> _T:
    """A JSON or YAML file, checked against a dataclass. Any fault is raised as `error`, with the path."""
    try:
        document = (json.loads if path.suffix == ".json" else yaml.safe_load)(path.read_bytes())
        return TypeAdapter(schema).validate_python(document)
    except OSError as cause:
        raise error(f"{path}: {cause.strerror}") from cause
    except ValidationError as cause:
        # A mistyped key is also a missing one; the typo is the more useful to name.
        fault = max(cause.errors(), key=lambda fault: fault["type"].startswith("unexpected"))
        if not fault["loc"]:
            raise error(f"{path}: expected named fields, such as {next(iter(schema.__annotations__))}") from cause
        reason = "unknown field" if fault["type"].startswith("unexpected") else fault["msg"].lower()
        raise error(f"{path}: {'.'.join(map(str, fault['loc']))}: {reason}") from cause
    except (ValueError, yaml.YAMLError) as cause:
        raise error(f"{path}: cannot be parsed: {' '.join(str(cause).split())}") from cause


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only if the block finishes."""
    if path.is_dir():
        raise RecordingError(f"{path}: is a folder, not a file")
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.stem}.{os.getpid()}.partial{path.suffix}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def creating(folder: Path) -> Iterator[Path]:
    """Yield a scratch folder that becomes `folder`, which must be new or empty, only if the block finishes."""
    folder = folder.resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise RecordingError(f"{folder}: already exists; name a new or empty folder")
    scratch = folder.with_name(f".{folder.name}.{os.getpid()}.partial")
    scratch.mkdir(parents=True)
    try:
        yield scratch
        scratch.replace(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def refuse_to_overwrite(out: Path, inputs: Iterable[Path]) -> None:
    """Refuse an output that is an input, or would replace or join the files of one."""
    for source in inputs:
        inside = source.resolve() in out.resolve().parents
        of_its_kind = out.name in ("labels.json", "camera_info.yaml", "metadata.yaml") or out.suffix in (
            ".mcap",
            ".png",
        )
        if (out.exists() and source.exists() and out.samefile(source)) or (inside and of_its_kind):
            raise RecordingError(f"{out}: is part of the input {source}; name another output")
