"""Timing, for `pop-net bench`."""
