"""The XML that the tourist board and the ski apps fetch."""

from xml.etree.ElementTree import Element, SubElement, tostring

DIFFICULTY = {"green": "1", "blue": "2", "red": "3", "black": "4"}


def feed(pages):
    front = pages.resort()
    root = Element("resort", name="«resort»", open=str(front["open"]), total=str(front["total"]))
    for zone in front["zones"]:
        area = SubElement(root, "area", id=zone["zone"], snow=str(zone["depth_cm"]))
        for run in zone["runs"]:
            slope = SubElement(
                area,
                "slope",
                id=run["id"],
                difficulty=DIFFICULTY[run["grade"]],
                metres=str(round(run["km"] * 1000)),
                # The schema has no word for a run that is being groomed.
                state="open" if run["status"] == "open" else "closed",
            )
            slope.text = run["name"]
    return tostring(root, encoding="unicode")
