# Everybody in one camera frame. No people means that nobody is there: a blind camera sends nothing.

# Values of `mode`.
string MODE_DEPTH=depth
string MODE_RGB=rgb
string MODE_RGBD=rgbd

std_msgs/Header header  # the image's stamp, and the frame that positions are in
Person3D[] people
string mode             # the streams that produced this message
float32 depth_coverage  # 0 to 1: the share of the depth image that held readings; 0 without one
