"""The file formats of results. A new one is an `Output` in a file of its own, and a line in `formats.FORMATS`."""
