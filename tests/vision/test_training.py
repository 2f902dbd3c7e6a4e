"""The scenes that the networks learn from are still drawn, and the chances mean what they say."""

import numpy as np

from akari.vision import context
from akari.vision.survey import survey
from tests.vision.scenes import KNOWN_FONTS
from training.scenes import scene


def test_on_fresh_scenes_the_network_is_right_as_often_as_it_is_sure():
    sure, right = [], []
    for seed in range(60):
        made = scene(seed, KNOWN_FONTS)
        chances = context.classify(survey(made.picture, made.nodes)).reshape(len(made.kinds), -1)
        sure += chances.max(axis=1).tolist()
        right += [
            context.KINDS[at] == kind
            for at, kind in zip(chances.argmax(1), made.kinds, strict=True)
        ]
    sure, right = np.array(sure), np.array(right)
    assert right.mean() > 0.97
    assert right[sure > 0.99].mean() > 0.998
    assert abs(right[sure < 0.9].mean() - sure[sure < 0.9].mean()) < 0.12
