"""The cover sheet that goes with a return."""

from collections import Counter


def cover_sheet(station, result):
    seconds = Counter()
    for line in result["lines"]:
        seconds[line["day"]] += line["seconds"]
    recordings = {line["isrc"] for line in result["lines"]}
    text = [f"Station: {station}", f"Different recordings: {len(recordings)}"]
    for day, total in sorted(seconds.items()):
        minutes, rest = divmod(total, 60)
        text.append(f"{day}: {minutes} min {rest} s of music")
    if result["queries"]:
        text.append(f"Plays still to be looked into: {len(result['queries'])}")
    return "\n".join(text)
