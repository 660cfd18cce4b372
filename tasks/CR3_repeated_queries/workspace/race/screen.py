COLUMNS = [
    ("bib", "Bib", 4),
    ("musher", "Musher", 18),
    ("checkpoint", "At", 14),
    ("at", "Since", 9),
    ("dogs", "Dogs", 5),
    ("penalty", "Pen.", 4),
]


def _cell(key, value):
    if value is None:
        return "-"
    if key == "at":
        return f"{value // 1440}/{value // 60 % 24:02}:{value % 60:02}"
    return str(value)


def draw(rows):
    lines = [[title.ljust(width) for _, title, width in COLUMNS]]
    for row in rows:
        lines.append([_cell(key, row[key])[:width].ljust(width) for key, _, width in COLUMNS])
    return "\n".join(" ".join(cells).rstrip() for cells in lines)
