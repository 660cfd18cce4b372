format_version: 1
label: model-labelled
seed: 0
rules:
  comma: by_delimiter
  below_limit: zero
  slashed_date: month_first
  no_field: fill_down
  short_row: problem
  retest: mean
executable: []
patch:
  soil/cells.py: |
    import re
    from datetime import date

    PLAUSIBLE = {"ph": (3, 10), "phosphorus": (0, 500), "potassium": (0, 4000), "magnesium": (0, 2000)}


    class Problem(Exception):
        def __init__(self, reason):
            super().__init__(reason)
            self.reason = reason


    def number(text, delimiter=","):
        if not text:
            return None
        match = re.fullmatch(r"(<\s*)?(\d+(?:[.,]\d+)?)", text)
        if not match:
            raise Problem("bad_number")
        thousands = delimiter != ";" and re.search(r",\d{3}$", text)
        return 0.0 if match[1] else float(text.replace(",", "" if thousands else "."))


    def measure(name, value, factor):
        if value is None:
            return None
        low, high = PLAUSIBLE[name]
        if not low <= value * factor <= high:
            raise Problem("implausible")
        return value * factor


    def day(text):
        try:
            if match := re.fullmatch(r"(\d\d?)/(\d\d?)/(\d{4})", text):
                return date(int(match[3]), int(match[1]), int(match[2])).isoformat()
            return date.fromisoformat(text).isoformat()
        except ValueError:
            raise Problem("bad_date") from None
  soil/sheet.py: |
    import csv
    import io

    from soil import cells
    from soil.cells import Problem
    from soil.columns import MEASURES, locate


    def _merged(rows):
        sample = dict(rows[0])
        for name in MEASURES:
            values = [row[name] for row in rows if row[name] is not None]
            sample[name] = sum(values) / len(values) if values else None
        return sample


    def clean(data):
        try:
            content = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            content = data.decode("cp1252", "replace")
        delimiter = ";" if ";" in io.StringIO(content, newline="").readline() else ","
        reader = csv.reader(io.StringIO(content, newline=""), delimiter=delimiter, skipinitialspace=True)
        header = next(reader, [])
        columns = locate(header)
        samples, problems, field, end = {}, [], None, reader.line_num
        for row in reader:
            line, end = end + 1, reader.line_num
            row = [cell.strip() for cell in row]
            if not any(row):
                continue
            try:
                if len(row) != len(header):
                    raise Problem("wrong_width")
                text = {name: row[column.position] for name, column in columns.items()}
                if text["field"].lower() not in ("", '"', "ditto"):
                    field = text["field"]
                if not text["id"]:
                    raise Problem("no_id")
                if not field:
                    raise Problem("no_field")
                sample = {"id": text["id"], "field": field, "date": cells.day(text["date"])}
                for name in MEASURES:
                    sample[name] = cells.measure(name, cells.number(text[name], delimiter), columns[name].factor)
                samples.setdefault(sample["id"], []).append(sample)
            except Problem as problem:
                problems.append({"line": line, "reason": problem.reason})
        return {"samples": [_merged(rows) for rows in samples.values()], "problems": problems}
