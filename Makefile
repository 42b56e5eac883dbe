# For machines without ROS. With ROS 2, use colcon: see docs/robot.md.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
BUILD_INPUTS := pyproject.toml setup.py CMakeLists.txt constraints.txt $(wildcard requirements*.txt msg/* srv/*)

# A sourced ROS distribution must not leak into an environment that has its own.
unexport PYTHONPATH AMENT_PREFIX_PATH CMAKE_PREFIX_PATH LD_LIBRARY_PATH RMW_IMPLEMENTATION _ROS_WHEELS_BOOTSTRAP_COMPLETE
# The shell reads the path from the environment, so that any character in it stays text.
override INPUT := $(value INPUT)
export INPUT

.PHONY: demo install test lint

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

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# The demo needs no torch, which is a download of gigabytes on most machines.
$(VENV)/.demo: $(BUILD_INPUTS) | $(BIN)/python
	$(BIN)/pip install --editable .
	touch $@

$(VENV)/.all: $(BUILD_INPUTS) | $(BIN)/python
	$(BIN)/pip install --constraint constraints.txt --editable '.[train,datasets,dev]'
	touch $(VENV)/.demo $@
