"""The public datasets, as frames."""
