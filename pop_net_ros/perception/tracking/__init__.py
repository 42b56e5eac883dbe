"""Identities and motion over time."""
