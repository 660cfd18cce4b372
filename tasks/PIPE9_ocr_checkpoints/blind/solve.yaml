format_version: 1
label: model-labelled
seed: 0
rules:
  cadence: characters
  bad_page: skip_page
  new_manifest: by_id
  new_engine: restart
  damaged: ask_index
  finished: nothing
executable: []
patch:
  ocr/job.py: |
    import json
    from dataclasses import dataclass

    from ocr.engine import Illegible
    from ocr.text import tidy


    class CannotResume(Exception):
        pass


    @dataclass
    class Report:
        read: list
        failed: list
        finished: bool


    def run(pages, engine, index, state, limit=None):
        ids, saved, done = [page.id for page in pages], state.load("checkpoint"), set()
        if saved is not None:
            try:
                last = json.loads(saved)
            except ValueError:
                done = set(index.stored())
            else:
                done = set(last["done"])
                if last["ids"] == ids:
                    if done.issuperset(ids):
                        return Report([], [], True)
                    if last["version"] != engine.version:
                        done = set()

        def commit():
            index.flush()
            state.save("checkpoint", json.dumps({"ids": ids, "done": sorted(done), "version": engine.version}))

        read, failed, characters = [], [], 0
        todo = [page for page in pages if page.id not in done][:limit]
        for page in todo:
            done.add(page.id)
            try:
                text = tidy(engine.read(page))
            except Illegible:
                failed.append(page.id)
                continue
            index.add(page.id, text, engine.version)
            read.append(page.id)
            characters += len(text)
            if characters >= 40000 and page is not todo[-1]:
                commit()
                characters = 0
        commit()
        return Report(read, failed, done.issuperset(ids))
