"""Programs around the node: the player, the demo and the doctor."""
