"""The maker's model of the embosser, for trying a client without one."""

from dataclasses import dataclass, field

CELLS_A_PAGE = 1000
MOST_PAGES = 60


def fault(code, detail, clears_in_ms=None, level="error"):
    return {"code": code, "level": level, "detail": detail, "clears_in_ms": clears_in_ms}


@dataclass
class Bench:
    sheets: int = 500
    quota: int = 200
    jammed: bool = False
    jobs: dict = field(default_factory=dict)

    def __call__(self, request):
        if request["op"] == "find":
            return {"job": self.jobs.get(request["ref"])}
        pages = -(-len(request["cells"]) // CELLS_A_PAGE) * request["copies"]
        faults = list(self._faults(pages))
        if any(entry["level"] == "error" for entry in faults):
            return {"ok": False, "faults": faults}
        self.sheets -= pages
        self.quota -= pages
        self.jobs[request["ref"]] = len(self.jobs) + 1
        return {"ok": True, "job": self.jobs[request["ref"]]}

    def _faults(self, pages):
        if pages > self.sheets:
            yield fault("E_PAPER", "tray 1 is empty", 900_000)
        elif self.sheets < 100:
            yield fault("E_PAPER", "tray 1 is low", level="notice")
        if self.jammed:
            yield fault("E_JAM", f"behind {next(reversed(self.jobs), 'nothing')}", 240_500)
        if pages > self.quota:
            yield fault("E_QUOTA", f"{self.quota} pages left this hour", 1_234_567)
        if pages > MOST_PAGES:
            yield fault("E_PAGES", f"{pages} pages will not bind")
