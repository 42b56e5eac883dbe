"""The node: its lifecycle, its parameters and its inputs."""
