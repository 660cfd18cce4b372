from dataclasses import dataclass, field


@dataclass
class Report:
    """Lists of names."""

    copied: list = field(default_factory=list)
    failed: list = field(default_factory=list)
    left: list = field(default_factory=list)


def slip(camera, report):
    lines = [f"{camera}: {len(report.copied)} copied"]
    if report.failed:
        lines.append(f"Failed: {', '.join(report.failed)}")
    if report.left:
        lines.append(f"Not copied: {len(report.left)}")
    trouble = report.failed or report.left
    return [*lines, "DO NOT REUSE THIS CARD" if trouble else "Ready for the hill"]
