# What has become of the person whom `people/target` follows. One for each `people` message.

# Values of `state`.
uint8 NONE=0     # nobody is locked
uint8 TRACKED=1  # they are seen in this frame
uint8 HIDDEN=2   # they are not seen, or not yet recognised, and have not been seen to leave
uint8 LOST=3     # they have left. If they come back and are recognised, they are TRACKED again

std_msgs/Header header  # that of `people`
uint8 state
uint32 id               # 0 for NONE
float32 unseen_for      # seconds since they were last TRACKED
