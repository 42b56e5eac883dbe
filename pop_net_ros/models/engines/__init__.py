"""The engines that run a network: OpenVINO on a CPU, and torch on a GPU or as the reference."""
