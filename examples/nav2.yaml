# Merge into your Nav2 parameters. Run the pose node with target_frame:=base_link.
#
# A list here replaces yours, so each one repeats what Nav2's own nav2_params.yaml has: the laser `scan`,
# `voxel_layer` and `inflation_layer`. If your names differ, put yours in.
collision_monitor:
  ros__parameters:
    source_timeout: 0.5  # a blind camera sends nothing; from Jazzy on, that stops the robot
    observation_sources: [scan, people]
    scan:
      type: scan
      topic: scan
    people:
      type: pointcloud
      topic: people/cloud
      min_height: 0.0
      max_height: 2.2

local_costmap:
  local_costmap:
    ros__parameters:
      plugins: [voxel_layer, people_layer, inflation_layer]  # inflation comes last, so that it covers people too
      # A flat layer of its own: in a voxel layer, the laser would clear people only at its own height.
      people_layer:
        plugin: nav2_costmap_2d::ObstacleLayer
        max_obstacle_height: 2.2
        observation_sources: people scan
        people:
          topic: /people/cloud
          data_type: PointCloud2
          marking: true
          clearing: false
          max_obstacle_height: 2.2
          obstacle_max_range: 6.0
          # Humble's collision monitor ignores a stale source. This makes the controller fall silent instead.
          expected_update_rate: 0.5
        scan:  # clears where people have been
          topic: /scan
          data_type: LaserScan
          marking: false
          clearing: true
          inf_is_valid: true
          max_obstacle_height: 2.2
          raytrace_max_range: 6.5

velocity_smoother:
  ros__parameters:
    velocity_timeout: 0.3  # seconds of silence from the controller, after which the robot brakes
