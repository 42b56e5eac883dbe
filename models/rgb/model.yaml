format: 1
focal: 240.0
network: {kind: color, width: 96, hourglass: 2}
