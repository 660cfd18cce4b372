import json
from dataclasses import dataclass

«% block imports %»
«% endblock %»
from ocr.text import tidy


class CannotResume(Exception):
    pass


@dataclass
class Report:
    read: list
    failed: list
    finished: bool


«% block run %»
def run(pages, engine, index, state, limit=None):
    start = json.loads(state.load("checkpoint") or '{"next": 0}')["next"]
    read = []
    for position, page in enumerate(pages[start:], start):
        index.add(page.id, tidy(engine.read(page)), engine.version)
        state.save("checkpoint", json.dumps({"next": position + 1}))
        read.append(page.id)
    index.flush()
    return Report(read, [], True)
«% endblock %»
