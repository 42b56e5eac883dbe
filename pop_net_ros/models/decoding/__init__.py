"""From the network's maps to 3D poses."""
