from collections import defaultdict

from vault.walking import every_item


def duration(seconds):
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def finding_aid(store):
    """Only the open shelf: even the names on the closed one are confidential."""
    by_speaker = defaultdict(list)
    for item in every_item(store, "open"):
        by_speaker[item.tags["speaker"]].append(item)
    lines = []
    for speaker, items in sorted(by_speaker.items()):
        lines.append(speaker)
        for item in sorted(items, key=lambda item: item.name):
            lines.append(f"  {item.name}  {duration(int(item.tags['seconds']))}")
    return lines
