image_width: 320
image_height: 288
camera_name: camera
camera_matrix:
  rows: 3
  cols: 3
  data: [252.0, 0.0, 159.5, 0.0, 252.0, 143.5, 0.0, 0.0, 1.0]
distortion_model: rational_polynomial
distortion_coefficients:
  rows: 1
  cols: 8
  data: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
rectification_matrix:
  rows: 3
  cols: 3
  data: [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]
projection_matrix:
  rows: 3
  cols: 4
  data: [252.0, 0.0, 159.5, 0.0, 0.0, 252.0, 143.5, 0.0, 0.0, 0.0, 1.0, 0.0]
