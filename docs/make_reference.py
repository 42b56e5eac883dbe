"""Writes reference.md from the docstrings of `pop_net_ros.api`.

Usage: python docs/make_reference.py
"""

import inspect
import re
from enum import Enum
from pathlib import Path

from pop_net_ros import api

PAGE = Path(__file__).with_name("reference.md")

# Each class, in the page's order, with the members that programs are meant to use.
CLASSES = {
    "PoseEstimator": ["estimate", "warm_up"],
    "Tracker": ["update"],
    "Pipeline": ["process", "run", "set_analysing"],
    "Camera": ["from_yaml", "from_message", "project"],
    "Frame": [],
    "Color": [],
    "Link": [],
    "Transform": ["apply", "after", "inverse"],
    "Floor": ["heights", "from_camera"],
    "Person": ["orientation"],
    "Track": [],
    "Observation": [],
    "Result": ["people"],
    "Analyser": ["analyse"],
    "Sight": ["up", "pixels_of", "in_view"],
    "Joint": [],
    "TrackState": [],
    "Mode": [],
    "PopNetError": [],
}
FUNCTIONS = ("find_masks", "without_people")
CONSTANTS = {
    "JOINT_NAMES": "The joints' names in lower case, in the order of `Joint`.",
    "BONES": "A pair of joints for each of the 20 bones: the parent, and then the child.",
}
_INTRODUCTION = """# Python reference

Everything here is imported from `pop_net_ros.api`. [Python](python.md) has examples.
`python docs/make_reference.py` makes this page from the docstrings."""
_SECTION = re.compile(r"(Args|Attributes|Returns|Yields|Raises):\n(.*)", re.DOTALL)
_COMMENTED_FIELD = re.compile(r"^    (\w+): .*  # (.*)$", re.MULTILINE)


def page() -> str:
    """The whole page, as Markdown."""
    blocks = [_INTRODUCTION]
    for name, members in CLASSES.items():
        kind = getattr(api, name)
        blocks += [f"## {name}", *_outline(kind), *_markdown(kind), *_commented_fields(kind)]
        for member_name in members:
            member = getattr(kind, member_name)
            heading = f"{name}.{member_name}"
            blocks.append(f"### {heading}")
            if callable(member):
                blocks.append(_call(heading, member))
            blocks += _markdown(member)
    for name in FUNCTIONS:
        function = getattr(api, name)
        blocks += [f"## {name}", _call(name, function), *_markdown(function)]
    blocks += ["## Constants", "\n".join(f"- `{name}`: {text}" for name, text in CONSTANTS.items())]
    return "\n\n".join(blocks) + "\n"


def _outline(kind: type) -> list[str]:
    """An enumeration's members, or how a class is called."""
    if issubclass(kind, Enum):
        return [", ".join(f"`{member.name}`" for member in kind)]
    if issubclass(kind, Exception) or inspect.isabstract(kind):
        return []
    return [_call(kind.__name__, kind)]


def _call(name: str, function: object) -> str:
    """A signature without its annotations, which each version of Python prints differently."""
    arguments = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in arguments:
            arguments.append("*")
        if parameter.name != "self":
            arguments.append(parameter.name + _default(parameter.default))
    return f"`{name}({', '.join(arguments)})`"


def _default(value: object) -> str:
    if value is inspect.Parameter.empty:
        return ""
    if isinstance(value, Enum) and isinstance(value, str):
        return f"={value.value!r}"
    if isinstance(value, str | int | float | tuple | None):
        return f"={value!r}"
    return "=..."


def _markdown(documented: object) -> list[str]:
    """A docstring's paragraphs. A section such as "Args:" becomes a list."""
    blocks = []
    for paragraph in inspect.getdoc(documented).split("\n\n"):
        section = _SECTION.fullmatch(paragraph)
        if section is None:
            blocks.append(paragraph)
            continue
        title, body = section.groups()
        if title in ("Returns", "Yields"):
            blocks.append(f"**{title}:** {' '.join(body.split())}")
        else:
            entries = re.split(r"\n    (?=\S)", body)  # an entry's further lines are indented further
            blocks += [f"**{title}:**", "\n".join(map(_bullet, entries))]
    return blocks


def _commented_fields(kind: type) -> list[str]:
    """A list of the fields that a class describes in comments, if it has any."""
    fields = _COMMENTED_FIELD.findall(inspect.getsource(kind))
    return ["\n".join(f"- `{name}`: {comment}" for name, comment in fields)] if fields else []


def _bullet(entry: str) -> str:
    name, _, text = entry.strip().partition(": ")
    return f"- `{name}`: {' '.join(text.split())}"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
