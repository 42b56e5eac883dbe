"""The kinds of scene. Each is a function that fills a room, and a line in `catalogue.py`."""
