"""Walks through a JSON file that is too large to parse at once."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from pop_net_ros.core.files import encoding_of

_BLOCK = 65536  # characters that are read at a time; no number is this long
_SPACE = re.compile(r"[ \t\r\n]*")


class JsonScanner:
    """Reads one value at a time, and knows where in the file it is. Bad JSON raises ValueError.

    Attributes:
        offset: The bytes of the file that have been passed.
    """

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._encoder = codecs.getincrementalencoder(file.encoding)()
        self._decoder = json.JSONDecoder()
        self._text = ""  # read, and from `_position` on not yet passed
        self._position = 0
        self._line = 1
        self.offset = len(self._encoder.encode(""))  # the byte order mark, if there is one

    def keys(self) -> Iterator[str]:
        """The keys of the object that comes next. After each, the caller reads its value."""
        self._expect("{")
        more = self.peek() != "}"
        while more:
            if self.peek() != '"':
                raise ValueError(f"line {self._line}: expected a name in double quotes")
            key = self.value()
            self._expect(":")
            self.peek()
            yield key
            if more := self.peek() == ",":
                self._expect(",")
        self._expect("}")

    def value(self) -> Any:
        """The whole value that comes next."""
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._position)
            except json.JSONDecodeError as error:
                if self._read_more():
                    continue
                line = self._line + self._text.count("\n", self._position, error.pos)
                raise ValueError(f"line {line}: {error.msg}") from error
            self._pass(end)
            return value

    def peek(self) -> str:
        """Pass any white space, and give the character after it; at the end, an empty string."""
        while True:
            space = _SPACE.match(self._text, self._position)
            assert space
            self._pass(space.end())
            if len(self._text) - self._position >= _BLOCK or not self._read_more():
                return self._text[self._position : self._position + 1]

    def finish(self) -> None:
        """Check that nothing is left."""
        if self.peek():
            raise ValueError(f"line {self._line}: there is more after the last bracket")

    def _expect(self, character: str) -> None:
        if self.peek() != character:
            raise ValueError(f"line {self._line}: expected '{character}'")
        self._pass(self._position + 1)

    def _pass(self, end: int) -> None:
        passed = self._text[self._position : end]
        self.offset += len(self._encoder.encode(passed))
        self._line += passed.count("\n")
        self._position = end

    def _read_more(self) -> bool:
        """Read at least as much again as is left, so that a long value is parsed only a few times."""
        left = self._text[self._position :]
        more = self._file.read(max(_BLOCK, len(left)))
        if more:
            self._text = left + more
            self._position = 0
        return bool(more)


@contextmanager
def scanning(path: Path) -> Iterator[JsonScanner]:
    """Open a JSON file in UTF-8, UTF-16 or UTF-32."""
    with path.open(encoding=encoding_of(path), newline="") as text:
        yield JsonScanner(text)
