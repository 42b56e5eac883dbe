"""Cameras, lenses, image decoding and the canonical view."""
