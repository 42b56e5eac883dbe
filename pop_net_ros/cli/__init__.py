"""The pop-net command."""
