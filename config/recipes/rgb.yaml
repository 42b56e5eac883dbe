# The recipe of the shipped colour model. depth.yaml explains the fields that it shares.
network:
  kind: color
  width: 96       # channels after the trunk
  hourglass: 2    # residual blocks in a further pass at stride 32; 0 for none
pretrained: timm/mobilenetv4_conv_small.e2400_r224_in1k  # on Hugging Face, or a safetensors file
focal: 240        # a picture's shorter side is scaled to 1.2 times this
crop: 224
batch: 20
minutes: 106
muon_rate: 0.012
adam_rate: 0.002
variety: 900
compile: true
seed: 0
