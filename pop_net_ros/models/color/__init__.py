"""The shipped colour network: the maps of ORPM on a pretrained MobileNet."""
