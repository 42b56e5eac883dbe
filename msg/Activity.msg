# What one person is doing.

# Values of `posture`.
string STANDING=standing  # walking too
string SITTING=sitting
string CROUCHING=crouching
string LYING=lying

# Entries of `gestures`.
string HAND_RAISED=hand_raised
string WAVING=waving
string POINTING=pointing

uint32 id          # as in `people`
string posture     # empty while it is not known
bool fallen        # from a fall to the floor until they are up again
string[] gestures

# These three hold only while `gestures` has POINTING. They are in the array's frame.
geometry_msgs/Point pointing_origin       # the hand
geometry_msgs/Vector3 pointing_direction  # a unit vector
geometry_msgs/Point[<=1] pointed_at       # where that ray meets the floor; empty if it does not, or no floor is known
