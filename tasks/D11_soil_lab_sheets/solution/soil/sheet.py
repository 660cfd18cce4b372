import csv
import io
import re

from soil import cells
from soil.cells import Problem
from soil.columns import MEASURES, locate

SLASHED = re.compile(r"(\d\d?)/(\d\d?)/(\d{4})")


def _rows(text, delimiter):
    reader, line = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter), 1
    for row in reader:
        if any(row := [cell.strip() for cell in row]):
            yield line, row
        line = reader.line_num + 1


def _number(text, delimiter):
    if match := re.fullmatch(r"<\s*(\d.*)", text):
        limit = _number(match[1], delimiter)
        return «{"half": "limit / 2", "zero": "limit * 0", "blank": "None"}[below_limit]»
    if re.fullmatch(r"\d+,\d{3}", text)«' and delimiter != ";"' if comma == "by_delimiter" else ""»:
        «'raise Problem("ambiguous_number")' if comma == "problem" else 'text = text.replace(",", "")'»
    return cells.number(text.replace(",", "."))


def _day_first(dates):
«% if slashed_date == "from_file" %»
    found = [match for text in dates if (match := SLASHED.fullmatch(text))]
    if any(int(match[1]) > 12 for match in found):
        return True
    return False if any(int(match[2]) > 12 for match in found) else None
«% else %»
    return «slashed_date == "day_first"»
«% endif %»


def _day(text, day_first):
    if match := SLASHED.fullmatch(text):
        if day_first is None:
            raise Problem("ambiguous_date")
        day, month = match.group(1, 2) if day_first else match.group(2, 1)
        text = f"{match[3]}-{month:0>2}-{day:0>2}"
    return cells.day(text)


def _merged(tests):
«% if retest == "mean" %»
    values = {name: [test[name] for test in tests if test[name] is not None] for name in MEASURES}
    return tests[0] | {name: sum(v) / len(v) if v else None for name, v in values.items()}
«% else %»
    return «"tests" if retest == "last_row" else 'sorted(tests, key=lambda test: test["date"])'»[-1]
«% endif %»


def clean(data):
    try:
        content = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        content = data.decode("cp1252")
    delimiter = ";" if ";" in content.partition("\n")[0] else ","
    (_, header), *rows = list(_rows(content, delimiter)) or [(1, [])]
    columns = locate(header)
    texts = [{name: (row + [""] * len(header))[c.position] for name, c in columns.items()} for _, row in rows]
    day_first = _day_first(text["date"] for text in texts)
    tests, problems, above = {}, [], ""
    for (line, row), text in zip(rows, texts):
        field = text["field"]
        if field.lower() in ("", '"', "ditto"):
            field = «{"fill_down": "above", "marks_only": "field and above", "from_sample": 'text["id"].partition("-")[0] if "-" in text["id"] else ""'}[no_field]»
        else:
            above = field
        try:
            if not 0 <= len(header) - len(row) <= «{"problem": "0", "padded": "len(header)", "one_missing": "1"}[short_row]»:
                raise Problem("wrong_width")
            if not text["id"] or not field:
                raise Problem("no_field" if text["id"] else "no_id")
            sample = {"id": text["id"], "field": field, "date": _day(text["date"], day_first)}
            for name in MEASURES:
                sample[name] = cells.measure(name, _number(text[name], delimiter), columns[name].factor)
            tests.setdefault(sample["id"], []).append(sample)
        except Problem as problem:
            problems.append({"line": line, "reason": problem.reason})
    return {"samples": [_merged(group) for group in tests.values()], "problems": problems}
