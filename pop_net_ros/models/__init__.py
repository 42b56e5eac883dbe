"""The networks, their decoders, and the engines that run them."""
