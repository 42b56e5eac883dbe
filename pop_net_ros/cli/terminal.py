"""What the commands print. Users' text is never read as markup."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.table import Table

_T = TypeVar("_T")
# The characters that Rich adds around a table's cells.
_TITLE_MARGIN = 2
_COLUMN_MARGIN = 3
_messages = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def say(text: str) -> None:
    """A line for the user, apart from a command's results."""
    _messages.print(text)


def progress_bar() -> Progress:
    """A bar that shows on a terminal, and nowhere else."""
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=_messages,
        transient=True,
        refresh_per_second=4,
        disable=not _messages.is_terminal,
    )


def watch(items: Iterable[_T], description: str, total: int | None = None) -> Iterator[_T]:
    """The items, with a progress bar."""
    with progress_bar() as bar:
        yield from bar.track(items, total=total, description=description)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """A header and its rows, each with its title first. A wide table is split, so that no figure is cut."""
    console = Console(markup=False, emoji=False, highlight=False)
    titles, *columns = zip(*rows, strict=True)
    title_width = max(map(len, titles)) + _TITLE_MARGIN
    column_width = max(len(cell) for column in columns for cell in column) + _COLUMN_MARGIN
    columns_that_fit = max(1, (console.width - title_width) // column_width)
    for start in range(0, len(columns), columns_that_fit):
        (corner, *names), *body = zip(titles, *columns[start : start + columns_that_fit], strict=True)
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
        table.add_column(corner, overflow="fold", no_wrap=True)
        for name in names:
            table.add_column(name, justify="right", overflow="fold")
        for row in body:
            table.add_row(*row)
        console.print(table)
