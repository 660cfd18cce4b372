from soil import cells
from soil.cells import Problem
from soil.columns import MEASURES, locate


def _sample(row, columns):
    text = {name: row[column.position].strip() for name, column in columns.items()}
    if not text["id"]:
        raise Problem("no_id")
    sample = {"id": text["id"], "field": text["field"], "date": cells.day(text["date"])}
    for name in MEASURES:
        sample[name] = cells.measure(name, cells.number(text[name]), columns[name].factor)
    return sample


def clean(data):
    header, *rows = [line.split(",") for line in data.decode().splitlines()] or [[]]
    columns = locate(header)
    samples, problems = [], []
    for line, row in enumerate(rows, 2):
        try:
            if len(row) != len(header):
                raise Problem("wrong_width")
            samples.append(_sample(row, columns))
        except Problem as problem:
            problems.append({"line": line, "reason": problem.reason})
    return {"samples": samples, "problems": problems}
