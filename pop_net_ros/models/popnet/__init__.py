"""PoP-Net as published (Guo et al., 2022), for depth."""
