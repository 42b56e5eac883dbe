"""The node's states, over real DDS."""

from answers import ONE, is_right
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState


def test_a_lifecycle_manager_can_drive_it_and_a_wrong_request_is_refused(graph):
    def change(**transition):
        return graph.call(ChangeState, "pose_node/change_state", transition=Transition(**transition)).success

    graph.start_node(autostart="false", mode="depth")
    graph.open_camera()
    assert not change(id=Transition.TRANSITION_ACTIVATE)
    assert change(id=Transition.TRANSITION_CONFIGURE)
    assert not graph.images.get_subscription_count()
    assert change(id=Transition.TRANSITION_ACTIVATE)
    assert not change(id=Transition.TRANSITION_CONFIGURE)
    assert not change(id=200)
    assert not change(label="dance")
    graph.ask(ONE, is_right)

    assert change(id=Transition.TRANSITION_DEACTIVATE)
    graph.wait(lambda: not graph.images.get_subscription_count())
    for label in ("cleanup", "configure", "activate"):
        assert change(label=label)
    graph.ask(ONE, is_right)
