"""ROS 1 and ROS 2 bags, without ROS.

`storage` gives a bag's messages, `survey` and `topics` find the camera among them, and `assembly` makes frames.
"""
