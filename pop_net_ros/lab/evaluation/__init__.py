"""Scores against labels. Each family of metrics is a `tallies.Tally`, and a `scorecard.Scorecard` has one of each."""
