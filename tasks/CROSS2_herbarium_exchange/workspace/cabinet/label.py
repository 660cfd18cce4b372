import textwrap

WIDTH = 44


def _degrees(value, positive, negative):
    minutes = round(abs(value) * 60)
    return f"{minutes // 60}°{minutes % 60:02}'{positive if value >= 0 else negative}"


def label(sheet):
    """The lines of the label that is glued to the folder."""
    lines = ["«garden|upper» HERBARIUM".center(WIDTH), sheet["name"]]
    if sheet["lat"] is not None:
        lines.append(f"{_degrees(sheet['lat'], 'N', 'S')} {_degrees(sheet['lon'], 'E', 'W')}")
    if sheet["altitude_ft"] is not None:
        lines.append(f"Alt. {sheet['altitude_ft']:d} ft")
    lines += textwrap.wrap(sheet["notes"], WIDTH)
    lines.append(f"Leg. {sheet['collector']}")
    lines.append(sheet["barcode"].rjust(WIDTH))
    return lines
