"""Recordings in, results out.

`recording.open_recording` is the way in: it gives a `source.Recording` of `bags/`, `folders/` or `media/`.
`writers.formats.writer_for` is the way out. `datasets/` converts the public datasets to frame folders.
"""
