# Merge into your Nav2 parameters. Run the pose node with target_frame:=base_link.
collision_monitor:
  ros__parameters:
    source_timeout: 0.5  # a blind camera sends nothing, and that stops the robot
    observation_sources: [people]
    people:
      type: pointcloud
      topic: people/cloud
      min_height: 0.0
      max_height: 2.2

local_costmap:
  local_costmap:
    ros__parameters:
      obstacle_layer:
        plugin: nav2_costmap_2d::ObstacleLayer
        observation_sources: people  # list your laser too: it clears where people have been
        people:
          topic: /people/cloud
          data_type: PointCloud2
          marking: true
          clearing: false
          max_obstacle_height: 2.2
          obstacle_max_range: 6.0
          expected_update_rate: 0.5
