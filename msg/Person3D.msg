# One person.

# Indices into `joints`. Left is the person's left.
uint8 PELVIS=0
uint8 TORSO=1
uint8 NECK=2
uint8 HEAD=3
uint8 HEAD_TOP=4
uint8 LEFT_SHOULDER=5
uint8 LEFT_ELBOW=6
uint8 LEFT_WRIST=7
uint8 LEFT_HAND=8
uint8 RIGHT_SHOULDER=9
uint8 RIGHT_ELBOW=10
uint8 RIGHT_WRIST=11
uint8 RIGHT_HAND=12
uint8 LEFT_HIP=13
uint8 LEFT_KNEE=14
uint8 LEFT_ANKLE=15
uint8 LEFT_FOOT=16
uint8 RIGHT_HIP=17
uint8 RIGHT_KNEE=18
uint8 RIGHT_ANKLE=19
uint8 RIGHT_FOOT=20

# Values of `state`.
uint8 TENTATIVE=0  # just appeared
uint8 TRACKED=1
uint8 COASTING=2   # not seen in this frame: the pose is carried forward

uint32 id                       # from 1, and never reused while the node runs
float32 confidence              # 0 to 1: that this is a person
uint8 state
geometry_msgs/Pose pose         # REP-155: between the hips, x out of the chest, z toward the head
geometry_msgs/Vector3 velocity  # metres a second, in the array's frame
Joint3D[] joints                # one for each index above
