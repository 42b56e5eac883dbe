"""The analysers that a pipeline runs unless it is given others, in their order."""

from pop_net_ros.perception.analysis.analyser import Analyser

ANALYSERS: tuple[type[Analyser], ...] = ()
