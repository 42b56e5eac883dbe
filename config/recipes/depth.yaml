# The depth recipe. `network` is the shipped model's.
network:
  kind: compact
  widths: [48, 64, 96, 128]  # channels at strides 4, 8, 16 and 32
  blocks: [1, 1, 2]          # residual blocks at strides 8, 16 and 32
  pose_width: 192
second_stage:
  network:
    widths: [48, 64, 128]    # channels at strides 4, 8 and 16
    body_width: 256
  batch: 80                  # crops
  steps: 3                   # for each batch of scenes
  muon_rate: 0.012
  adam_rate: 0.003
focal: 200        # of the canonical view, in pixels
crop: 192         # side of a training image; a multiple of 32
batch: 32         # scenes
minutes: 1200     # in all, over every resumption
muon_rate: 0.006  # hidden layers
adam_rate: 0.001  # stem, heads and normalisation
variety: 900      # distinct dressed bodies; furniture scales with it
compile: true     # torch.compile: faster steps after a slow first one; needs a C++ compiler
seed: 0
recorded_share: 0.3  # of the examples, where --data has labelled people
