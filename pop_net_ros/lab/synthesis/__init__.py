"""Synthetic people in synthetic rooms, seen by imperfect sensors."""
