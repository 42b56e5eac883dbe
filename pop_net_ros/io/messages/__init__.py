"""ROS messages to and from our own types, the same for rclpy and for bags."""
