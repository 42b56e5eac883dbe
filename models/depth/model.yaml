format: 1
focal: 200.0
network:
  kind: compact
  widths: [48, 64, 96, 128]
  blocks: [1, 1, 2]
  pose_width: 192
