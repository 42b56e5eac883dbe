# The ORPM network as published. No weights ship for it. depth.yaml explains the fields.
network:
  kind: orpm
  width: 256      # channels in each stream
pretrained: timm/resnet50.a1_in1k
focal: 320
crop: 384
batch: 8
minutes: 2880
muon_rate: 0.006
adam_rate: 0.001
variety: 900
compile: false
seed: 0
recorded_share: 1.0
