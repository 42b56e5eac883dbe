"""ORPM as published (Mehta et al., 2018), for colour."""
