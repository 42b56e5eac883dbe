"""The networks, their decoders, and the engines that run them.

Each kind of network is one folder with a `family.py`, and one entry in `catalogue.py`. What several families share
is in `decoding/`, `layers/`, `teaching/` and `engines/`.
"""
