"""Runs the job night after night, with scripted mishaps. A page's name is its issue and its number."""

from ocr import job
from ocr.engine import Illegible
from ocr.manifest import Page


class Machine:
    """The engine, the index and the state in one. Only the last two outlive a night."""

    def __init__(self):
        self.texts, self.pages = {}, {}

    def read(self, page):
        self.tried.append(page.scan)
        if page.scan == self.night.get("cut"):
            raise OSError("power cut")
        if page.scan == self.night.get("bad"):
            raise Illegible(page.id)
        return "ſ" * 4000 + " \n"

    def add(self, page_id, text, engine_version):
        self.waiting[page_id] = [text[0], len(text), engine_version]

    def flush(self):
        if self.night.get("disk_full"):
            raise OSError("disk full")
        self.pages.update(self.waiting)

    def stored(self):
        return set(self.pages)

    def load(self, name):
        return self.texts.get(name)

    def save(self, name, text):
        self.texts[name] = text


def play(names, *nights):
    m, log = Machine(), []
    for m.night in nights:
        m.tried, m.waiting, m.version = [], {}, m.night.get("version", "1")
        if m.night.get("damage"):
            m.texts["checkpoint"] = m.texts["checkpoint"][:-1] + "\0"
        m.pages.pop(m.night.get("lose"), None)
        pages = [Page(name[0], int(name[1:]), name) for name in m.night.get("pages", names).split()]
        try:
            report = job.run(pages, m, m, m, m.night.get("limit"))
            end = "finished" if report.finished else "paused"
        except (OSError, Illegible, job.CannotResume) as error:
            report, end = None, type(error).__name__
        log.append(" ".join([*m.tried, end]))
    return {"nights": log, "stored": len(m.pages), "first": m.pages.get("a/1"), "last_report": report}
