name: ROS 2

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build-and-test:
    strategy:
      fail-fast: false
      matrix:
        distro: [humble, jazzy]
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
      - name: Install dependencies
        run: |
          apt-get update && apt-get install --yes python3-venv
          rosdep update && rosdep install --yes --from-paths src --ignore-src
          python3 -m venv --system-site-packages venv && touch venv/COLCON_IGNORE
          venv/bin/pip install --index-url https://download.pytorch.org/whl/cpu torch --constraint src/pop_net_ros/constraints.txt
          venv/bin/pip install -r src/pop_net_ros/requirements.txt "numpy<2" "pytest>=8" hypothesis \
            h5py huggingface-hub nncf onnx pybvh safetensors scikit-image tensorboard
      - name: Build
        run: |
          . "/opt/ros/$ROS_DISTRO/setup.bash" && . venv/bin/activate
          colcon build
      - name: Test the installed package
        env:
          PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1"
        run: |
          . install/setup.bash && . venv/bin/activate
          python -m pytest src/pop_net_ros/test
