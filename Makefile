# For machines without ROS. With ROS 2, use colcon: see docs/robot.md.
VENV := .venv
BIN := $(VENV)/bin
BUILD_INPUTS := $(VENV)/.origin pyproject.toml setup.py CMakeLists.txt $(wildcard requirements*.txt msg/* srv/*)

# The version in .python-version is preferred. PYTHON=python3.12 asks for another.
FOUND_PYTHON := $(shell sh scripts/find-python "$(PYTHON)")
ifeq ($(FOUND_PYTHON),)
  $(error $(if $(PYTHON),$(PYTHON) will not do: )ROS needs Python 3.10 to 3.14, with venv and headers. \
    Get it with `uv python install 3.14`, `pyenv install 3.14` or `apt install python3.14-venv python3.14-dev`)
endif

# A sourced ROS distribution must not leak into an environment that has its own.
unexport PYTHONPATH AMENT_PREFIX_PATH CMAKE_PREFIX_PATH LD_LIBRARY_PATH RMW_IMPLEMENTATION _ROS_WHEELS_BOOTSTRAP_COMPLETE
# The shell reads the path from the environment, so that any character in it stays text.
override INPUT := $(value INPUT)
export INPUT

.PHONY: demo install test lint always

demo: $(VENV)/.demo
	$(BIN)/pop-net demo $${INPUT:+"$$INPUT"} --out out/demo.mp4

install: $(VENV)/.all

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# pip cannot move a venv to another folder, Python or ROS distribution, so it is made anew when one of them changes.
ORIGIN := $(CURDIR) $(FOUND_PYTHON) $(shell grep ^ros-rclpy requirements-ros.txt)
export ORIGIN
$(VENV)/.origin: always
	@if [ "$$ORIGIN" != "$$(cat $@ 2>/dev/null)" ]; then \
	  echo "Making $(VENV) with $(FOUND_PYTHON)"; \
	  "$(FOUND_PYTHON)" -m venv --clear $(VENV) && echo "$$ORIGIN" >$@; \
	fi

# The demo needs no torch, which is a download of gigabytes on most machines.
$(VENV)/.demo: $(BUILD_INPUTS)
	$(BIN)/pip install --editable .
	touch $@

$(VENV)/.all: $(BUILD_INPUTS)
	$(BIN)/pip install --editable '.[train,datasets,dev]'
	touch $(VENV)/.demo $@
