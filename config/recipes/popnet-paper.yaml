# PoP-Net as published. No weights ship for it. depth.yaml explains the fields.
network:
  kind: popnet
  width: 145      # channels in a branch, chosen to give the published 6.2 GMAC
focal: 235        # MP-3DHP's camera, at the published 224 pixels
crop: 224
batch: 30
minutes: 1440
muon_rate: 0.01
adam_rate: 0.001
variety: 900
compile: false
seed: 0
recorded_share: 1.0
