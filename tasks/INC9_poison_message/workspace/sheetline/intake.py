import csv
import json
import re

BARCODE = re.compile(r"[A-Z]{1,3}\d{7}")


def take_in(queue, export, now):
    """Queues a camera station's CSV export. Returns the numbers of the lines that were left out.

    A row with a `cover` is the photograph of a folder's cover, and the sheets after it are its own.
    """
    folder, left_out = None, []
    for number, row in enumerate(csv.DictReader(export.splitlines()), 2):
        if row["cover"]:
            folder = row["cover"]
        elif folder and BARCODE.fullmatch(row["barcode"]):
            queue.put(folder, json.dumps({"barcode": row["barcode"], "image": row["image"]}), now)
        else:
            left_out.append(number)
    return left_out
