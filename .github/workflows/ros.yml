name: ROS 2

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build-and-test:
    strategy:
      fail-fast: false
      matrix:
        distro: [humble, jazzy, lyrical]
    runs-on: ubuntu-latest
    container:
      image: ros:${{ matrix.distro }}-ros-base
      options: --shm-size=1g
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          path: src/pop_net_ros
      - name: Build as in docs/robot.md
        run: |
          . "/opt/ros/$ROS_DISTRO/setup.bash"
          apt-get update && apt-get install --yes python3-venv
          rosdep update && rosdep install --yes --from-paths src --ignore-src
          python3 -m venv --system-site-packages venv && touch venv/COLCON_IGNORE
          venv/bin/pip install --upgrade -r src/pop_net_ros/requirements-robot.txt
          colcon build
      - name: Test the node and the launch files
        env:
          PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1"
        run: |
          . install/setup.bash
          venv/bin/pip install --upgrade pytest hypothesis
          venv/bin/python -m pytest src/pop_net_ros/test/ros
