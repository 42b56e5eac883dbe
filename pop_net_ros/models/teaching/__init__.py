"""What the families share in training: examples, targets and losses."""
