"""A simplified texture triangle. Shares are per cent by weight."""

from loam.deprecation import moved

CLASSES = ("sand", "sandy loam", "loam", "silt loam", "clay loam", "clay")


def classify(sand, clay):
    silt = 100 - sand - clay
    if min(sand, silt, clay) < 0:
        raise ValueError("sand and clay must be shares of one sample")
    if clay >= 40:
        return "clay"
    if clay >= 27:
        return "clay loam"
    if sand >= 85:
        return "sand"
    if sand > 52:
        return "sandy loam"
    return "silt loam" if silt >= 50 else "loam"


def from_jar_test(sand_mm, silt_mm, clay_mm):
    """From the layers that settle in a jar of water."""
    total = sand_mm + silt_mm + clay_mm
    if total <= 0:
        raise ValueError("the jar is empty")
    return classify(100 * sand_mm // total, 100 * clay_mm // total)


__getattr__ = moved(
    globals(), {"soil_type": "classify", "TYPES": "CLASSES"}, since=(«series», 3), until=(«series + 1», 0)
)
