"""Scores against labels, and timing."""
