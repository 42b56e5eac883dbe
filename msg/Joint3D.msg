# One joint of a person. Hidden and out-of-view joints are inferred, so every field is finite.

geometry_msgs/Point position          # the joint's centre, in metres, in the array's frame
geometry_msgs/Quaternion orientation  # in the array's frame; the body's own for a person at rest, arms hanging
float32[2] pixel                      # column and row in the input image; may lie outside it
float32 confidence                    # about the chance that it is within 10 cm of the truth
float32 error                         # metres: about nine joints in ten lie within this of the truth
bool measured                         # true if the sensor saw the joint, false if it is inferred
