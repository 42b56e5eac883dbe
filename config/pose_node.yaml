# The launch files' parameters. docs/node.md lists them all.
/**:
  ros__parameters:
    mode: auto  # depth alone takes a fraction of the CPU
    device: auto
    threads: 1
    target_frame: ""  # odom or base_link on a robot
    # exclusion_boxes: [-0.4, -0.4, 0.0, 0.4, 0.4, 1.5]
