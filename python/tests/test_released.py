"""Pins what programs can rely on. Add to these lists, and never remove from them."""

import dataclasses
import inspect

import haarscope

SEARCH = (
    "cascade model preset scale_factor min_neighbors min_size max_size max_angle mirror min_confidence backend device "
    "threads"
)
ARGUMENTS = {
    haarscope.Detector: SEARCH,
    haarscope.Detector.detect: "self image order",
    haarscope.Detector.detect_many: "self images order",
    haarscope.Detector.hide: "self image order style shape margin",
    haarscope.Detector.hide_file: "self source target style shape margin",
    haarscope.Detector.crop: "self image order size margin largest align",
    haarscope.detect: "image order",
    haarscope.hide: "image order style shape margin",
    haarscope.hide_file: "source target style shape margin",
    haarscope.crop: "image order size margin largest align",
    haarscope.train: (
        "output truth positives backgrounds images category only_backgrounds window features stages num_positives "
        "num_negatives min_hit_rate max_false_alarm_rate mirror seed backend device threads progress"
    ),
    haarscope.Stage: "number trees hit_rate false_alarm_rate",
    haarscope.Training: "path stages window ending objects found backgrounds false_positives",
}


def test_arguments_and_fields_stay():
    for function, names in ARGUMENTS.items():
        assert list(inspect.signature(function).parameters)[: len(names.split())] == names.split()
    fields = [field.name for field in dataclasses.fields(haarscope.Detection)]
    assert fields[:10] == [
        "x",
        "y",
        "width",
        "height",
        "neighbors",
        "score",
        "angle",
        "confidence",
        "landmarks",
        "label",
    ]
