"""What the commands print. Users' text is never read as markup."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.table import Table

_T = TypeVar("_T")
_messages = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def say(text: str) -> None:
    """A line for the user, apart from a command's results."""
    _messages.print(text)


def progress_bar() -> Progress:
    """A bar that shows on a terminal, and nowhere else."""
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    return Progress(
        *columns, console=_messages, transient=True, refresh_per_second=4, disable=not _messages.is_terminal
    )


def watch(items: Iterable[_T], description: str, total: int | None = None) -> Iterator[_T]:
    """The items, with a progress bar."""
    with progress_bar() as bar:
        yield from bar.track(items, total=total, description=description)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """A header and its rows. A table wider than the terminal is split, so that no figure is cut."""
    console = Console(markup=False, emoji=False, highlight=False)
    titles, *columns = zip(*rows, strict=True)
    fit = max(
        1, (console.width - max(map(len, titles)) - 2) // (max(len(cell) for column in columns for cell in column) + 3)
    )
    for start in range(0, len(columns), fit):
        header, *body = zip(titles, *columns[start : start + fit], strict=True)
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
        for index, name in enumerate(header):
            table.add_column(name, justify="right" if index else "left", overflow="fold", no_wrap=not index)
        for row in body:
            table.add_row(*row)
        console.print(table)
