from dataclasses import replace

import numpy as np
import pytest
from helpers import KINECT, scene_of

from pop_net_ros.api import Camera, Pipeline, PopNetError, find_masks, without_people
from pop_net_ros.lab.synthesis.labelling import to_frame
from pop_net_ros.sensors.rays import pixel_rays

SCENE = scene_of([(-0.3, 2.5), (0.2, 3.2)])
FRAME = to_frame(SCENE, 0, 30)


@pytest.mark.parametrize("target_frame", ["", "detected_floor"])
def test_each_person_gets_their_own_pixels(estimator, target_frame):
    observation = Pipeline(estimator, target_frame=target_frame).process(FRAME)
    masks = find_masks(FRAME, observation)
    for owner in range(2):
        true = SCENE.canvas.owner == owner
        found = masks == np.median(masks[true])
        assert (found & true).sum() > 0.93 * max(true.sum(), found.sum())
    assert set(np.unique(masks)) == {0, 1, 2}

    background = without_people(FRAME.depth, masks)
    assert np.count_nonzero(background[SCENE.canvas.owner >= 0]) < 20
    assert background.dtype == np.uint16
    assert (background[:, :80] == FRAME.depth[:, :80]).all()


def test_nobody_gives_an_empty_mask_and_no_depth_an_error(estimator):
    observation = replace(Pipeline(estimator).process(FRAME), people=[])
    assert not find_masks(FRAME, observation).any()
    with pytest.raises(PopNetError, match="depth"):
        find_masks(replace(FRAME, depth=None), observation)


@pytest.mark.parametrize("camera", [KINECT, Camera(160, 120, 90, 90, 80, 60, (0.05, -0.01, 0, 0), fisheye=True)])
def test_rays_lead_back_to_their_pixels(camera):
    v, u = np.indices((camera.height, camera.width))[:, ::9, ::9]
    points = np.dstack([pixel_rays(camera)[v, u], np.ones(u.shape)])
    assert np.percentile(np.abs(camera.project(points) - np.dstack([u, v])), 99) < 0.1
