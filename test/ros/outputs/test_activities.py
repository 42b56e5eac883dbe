"""The floor, masks, activities and other packages' topics, over real DDS."""

import numpy as np
import pytest
from answers import ONE, TWO, tracked
from helpers import frame_of, scene_of
from sensor_msgs.msg import CameraInfo, Image
from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from pop_net_ros.msg import Activity, ActivityArray, Person3D, TargetState
from pop_net_ros.ros.types import TYPES, is_installed
from tf2_msgs.msg import TFMessage

ON_THE_PERSON = scene_of([(0.4, 2.8)]).canvas.owner == 0


def pixels(image, dtype):
    return np.frombuffer(image.data, dtype).reshape(image.height, image.width)


def links_named(transforms, child):
    return [link for message in transforms for link in message.transforms if link.child_frame_id == child]


def test_the_floors_frame_masks_and_the_kinects_topics(graph):
    graph.start_node(mode="depth", target_frame="detected_floor", body_tracking_enabled="true")
    transforms = graph.listen(TFMessage, "/tf")
    heard = masks, background, info, bodies, index_map = [
        graph.listen(Image, "people/masks"),
        graph.listen(Image, "people/background/image_raw"),
        graph.listen(CameraInfo, "people/background/camera_info"),
        graph.listen(MarkerArray, "body_tracking_data"),
        graph.listen(Image, "body_index_map/image_raw"),
    ]
    floor_frame = f"{graph.get_namespace()[1:]}/detected_floor"
    answer = graph.ask(ONE, lambda answer: answer.people and all(heard) and links_named(transforms, floor_frame))

    (person,) = answer.people
    pelvis = person.joints[Person3D.PELVIS].position
    assert answer.header.frame_id == floor_frame
    assert (pelvis.x, pelvis.y) == pytest.approx((2.8, -0.4), abs=0.08)
    link = links_named(transforms, floor_frame)[-1]
    assert (link.header.frame_id, link.transform.translation.y) == (ONE.frame_id, pytest.approx(1, abs=0.02))

    assert (pixels(masks[-1], np.uint8) == ON_THE_PERSON).mean() > 0.995
    assert not pixels(background[-1], np.uint16)[ON_THE_PERSON].any()
    assert info[-1].k[0] == ONE.camera.fx
    assert set(np.unique(pixels(index_map[-1], np.uint8))) == {person.id, 255}
    assert [marker.id for marker in bodies[-1].markers] == [100 * person.id + joint for joint in range(32)]
    assert bodies[-1].markers[0].pose.position.z == pytest.approx(2.8, abs=0.08)


def test_activities_and_the_lock_on_a_raised_hand(graph):
    graph.start_node(mode="depth")
    activities = graph.listen(ActivityArray, "people/activities")
    states = graph.listen(TargetState, "people/target/state")
    graph.ask(frame_of((0.4, 2.8), left_arm=-25), lambda _: activities and activities[-1].people[0].pointed_at)
    (pointing,) = activities[-1].people
    assert (pointing.posture, pointing.fallen, pointing.gestures) == (Activity.STANDING, False, [Activity.POINTING])
    assert pointing.pointed_at[0].y == pytest.approx(1, abs=0.02)

    assert graph.call(Trigger, "people/target/lock_raised_hand").success
    states.clear()
    graph.ask(ONE, lambda _: len(states) > 25)
    assert states[-1].state == TargetState.NONE
    graph.ask(frame_of((0.4, 2.8), left_arm=70), lambda _: states[-1].state == TargetState.TRACKED)
    assert states[-1].id == pointing.id


@pytest.mark.skipif(not is_installed("people_msgs"), reason="people_msgs is not installed")
def test_people_for_nav2(graph):
    graph.start_node(mode="depth")
    heard = graph.listen(TYPES["people_msgs/People"], "people/nav")
    graph.ask(TWO, lambda answer: tracked(2)(answer) and heard)
    assert sorted(person.position.z for person in heard[-1].people) == pytest.approx([2.8, 3.5], abs=0.1)


@pytest.mark.skipif(not is_installed("hri_msgs"), reason="hri_msgs is not installed")
def test_bodies_for_ros4hri(graph):
    raising = frame_of((0.4, 2.8), left_arm=70)
    graph.start_node(mode="depth")
    lists = graph.listen(TYPES["hri_msgs/IdsList"], "/humans/bodies/tracked")
    transforms = graph.listen(TFMessage, "/tf")
    graph.ask(raising, lambda _: lists)
    (name,) = lists[-1].ids
    kinds = {"roi": "NormalizedRegionOfInterest2D", "skeleton2d": "Skeleton2D", "posture": "BodyPosture"}
    heard = regions, skeletons, postures, gestures, crops = [
        *(graph.listen(TYPES[f"hri_msgs/{kind}"], f"/humans/bodies/{name}/{topic}") for topic, kind in kinds.items()),
        graph.listen(TYPES["hri_msgs/Gesture"], f"/humans/bodies/{name}/gesture"),
        graph.listen(Image, f"/humans/bodies/{name}/cropped"),
    ]
    graph.ask(raising, lambda _: all(heard) and links_named(transforms, f"l_wrist_{name}"))

    region, skeleton = regions[-1], skeletons[-1]
    assert all(
        region.xmin < point.x < region.xmax and region.ymin < point.y < region.ymax for point in skeleton.skeleton
    )
    assert skeleton.skeleton[skeleton.LEFT_WRIST].y < skeleton.skeleton[skeleton.NOSE].y
    assert (postures[-1].posture, gestures[-1].gesture) == (postures[-1].STANDING, gestures[-1].LEFT_HAND_RAISED)
    assert crops[-1].height > crops[-1].width > 10
    wrist = links_named(transforms, f"l_wrist_{name}")[-1]
    assert wrist.header.frame_id == f"body_{name}"
    assert wrist.transform.translation.z > 0.6
