"""Targets, losses, the loop and export."""
