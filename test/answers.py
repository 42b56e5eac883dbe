"""Scenes that the node's tests show it, and the answers that they wait for."""

from diagnostic_msgs.msg import DiagnosticStatus
from helpers import frame_of, mean_error

from pop_net_ros.io.messages.people import read_people
from pop_net_ros.msg import Person3D

OK = DiagnosticStatus.OK
WARN = DiagnosticStatus.WARN
ERROR = DiagnosticStatus.ERROR

EMPTY = frame_of()
ONE = frame_of((0.4, 2.8))
TWO = frame_of((-1, 3.5), (0.4, 2.8))
TRUTH = ONE.label.people[0].positions


def tracked(count):
    """The condition that an answer holds this many people, all confirmed."""
    return lambda answer: [person.state for person in answer.people] == [Person3D.TRACKED] * count


def shows(truth):
    """The condition that an answer holds one confirmed person, with those joints."""
    return lambda answer: tracked(1)(answer) and mean_error(read_people(answer)[0].positions, truth) < 0.07


def is_right(answer):
    return shows(TRUTH)(answer)
