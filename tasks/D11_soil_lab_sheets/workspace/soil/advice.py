from bisect import bisect_right
from collections import defaultdict
from statistics import median

# The lowest value, in mg/l, of the indices 1, 2, 3 and 4.
INDEX_STEPS = {
    "phosphorus": (10, 16, 26, 46),
    "potassium": (61, 121, 241, 401),
    "magnesium": (26, 51, 101, 176),
}
TARGET_PH = 6.7
TONNES_OF_LIME_PER_PH = 7


def _typical(samples, name):
    values = [sample[name] for sample in samples if sample[name] is not None]
    return median(values) if values else None


def by_field(samples):
    fields = defaultdict(list)
    for sample in samples:
        fields[sample["field"]].append(sample)
    advice = {}
    for field, own in sorted(fields.items()):
        advice[field] = {}
        for name, steps in INDEX_STEPS.items():
            if (value := _typical(own, name)) is not None:
                advice[field][f"{name} index"] = bisect_right(steps, value)
        if (ph := _typical(own, "ph")) is not None:
            advice[field]["lime t/ha"] = round(max(0, TARGET_PH - ph) * TONNES_OF_LIME_PER_PH)
    return advice
