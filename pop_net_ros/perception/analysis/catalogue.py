"""The analysers that a pipeline runs unless it is given others, in their order."""

from pop_net_ros.perception.analysis.analyser import Analyser
from pop_net_ros.perception.analysis.falls import Fallen
from pop_net_ros.perception.analysis.gestures import Gestures
from pop_net_ros.perception.analysis.pointing import Pointing
from pop_net_ros.perception.analysis.posture import Posture

ANALYSERS: tuple[type[Analyser], ...] = (Posture, Fallen, Pointing, Gestures)
