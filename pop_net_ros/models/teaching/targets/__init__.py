"""The maps that a perfect network would give, and how much each cell matters. NaN marks what is not labelled."""
