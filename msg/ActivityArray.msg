# What everybody in one `people` message is doing, in the same order.

std_msgs/Header header  # that of `people`
Activity[] people
