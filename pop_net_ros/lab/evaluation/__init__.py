"""Scores against labels.

Each family of metrics is a tally: `add` takes one frame's `Sample`, and `scores` gives the figures so far. A tally
keeps sums, not samples, so a recording of any length can be scored. `scorecard.Scorecard` holds one of each.
"""
