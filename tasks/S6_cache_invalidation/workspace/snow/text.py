"""The pages as text."""


def run(page):
    line = f"{page['name']} ({page['grade']}, {page['km']} km): {page['status']}"
    if page["checked_by"]:
        hours, seconds = divmod(page["checked_at"] % 86400, 3600)
        line += f", checked by {page['checked_by']} at {hours:02}:{seconds // 60:02}"
    return line


def _heading(page):
    summary = f"{page['open']} of {len(page['runs'])} runs open, {page['depth_cm']} cm of snow"
    return f"{page['zone'].title()}: {summary}"


def zone(page):
    return "\n".join([_heading(page), *(f"  {run(each)}" for each in page["runs"])])


def resort(page):
    title = f"«resort»: {page['open']} of {page['total']} runs open"
    return "\n".join([title, *map(_heading, page["zones"])])
