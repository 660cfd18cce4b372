from copy import deepcopy

from catalogue.store import Catalogue
from exchange.convert import merge, to_sheet
from exchange.sync import pull, push


def plug_in(specimen, edits):
    """Pulls a specimen, and sends its sheet back with the edits."""
    if specimen is None:
        return push(Catalogue(), [edits], "guest", "2026-05-01")
    given, pulled = deepcopy(specimen), pull(Catalogue([specimen]))
    sheet = to_sheet(specimen)
    merged = merge(specimen, {**(sheet or {}), **edits}, "guest", "2026-05-01")
    return {"sheet": sheet, "pulled": pulled, "merged": merged, "intact": given == specimen}
