«% extends "workspace/ocr/job.py" %»
«% block imports %»
from ocr.engine import Illegible
«% endblock %»
«% block run %»
def _dealt_with(pages, engine, index, state):
    if (text := state.load("checkpoint")) is None:
        return set()
    try:
        saved = json.loads(text)
    except ValueError:
        «{"restart": "return set()", "refuse": 'raise CannotResume("the checkpoint is damaged") from None', "ask_index": "return index.stored()"}[damaged]»
    done, ids = set(saved["done"]), [page.id for page in pages]
    if saved["manifest"] != ids:
        «{"restart": "return set()", "refuse": 'raise CannotResume("the manifest has changed")', "by_id": "return done"}[new_manifest]»
    if done.issuperset(ids):
        return «{"nothing": "done", "again": "set()", "fill_gaps": "index.stored()"}[finished]»
«% if new_engine != "carry_on" %»
    if saved["engine"] != engine.version:
«% if new_engine == "restart" %»
        return set()
«% else %»
        unfinished = {page.issue for page in pages if page.id not in done}
        return {page.id for page in pages if page.issue not in unfinished}
«% endif %»
«% endif %»
    return done


def run(pages, engine, index, state, limit=None):
    done, ids = set(_dealt_with(pages, engine, index, state)), [page.id for page in pages]
    read, failed, batch = [], [], []

    def commit():
        index.flush()
        state.save("checkpoint", json.dumps({"done": sorted(done), "manifest": ids, "engine": engine.version}))
        batch.clear()

    for page, following in zip(pages, [*pages[1:], None]):
        if len(read) + len(failed) == limit:
            break
        if page.id not in done:
            try:
                batch.append(tidy(engine.read(page)))
            except Illegible:
«% if bad_page == "halt" %»
                commit()
                raise
«% else %»
                failed.append(page.id)
«% if bad_page == "skip_issue" %»
                done.update(other.id for other in pages if other.issue == page.issue)
«% endif %»
«% endif %»
            else:
                index.add(page.id, batch[-1], engine.version)
                read.append(page.id)
            done.add(page.id)
        if «{
          "pages": "len(batch) >= %d" % batch_pages,
          "issue": "batch and following and following.issue != page.issue",
          "characters": "sum(map(len, batch)) >= %d" % batch_characters,
        }[cadence]»:
            commit()
    commit()
    return Report(read, failed, done.issuperset(ids))
«% endblock %»
