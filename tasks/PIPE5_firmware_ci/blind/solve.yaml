format_version: 1
label: model-labelled
seed: 2
rules:
  unmatched: everything
  downstream: one_step
  cached: except_on_main
  renames: new_path
  hardware: main_only
  order: longest_first
executable: []
patch:
  ci/patterns.py: |
    import re


    def matches(pattern, path):
        parts = pattern.split("/")
        regex = ""
        for number, part in enumerate(parts, 1):
            last = number == len(parts)
            if part == "**":
                regex += ".+" if last else "(?:[^/]+/)*"
            else:
                regex += "[^/]*".join(map(re.escape, part.split("*"))) + ("" if last else "/")
        return re.fullmatch(regex, path) is not None


    def matches_any(patterns, path):
        return any(matches(pattern, path) for pattern in patterns)
  ci/planner.py: |
    from graphlib import TopologicalSorter

    from ci.patterns import matches_any


    def _selected(pipeline, push):
        jobs, touched = pipeline.jobs, set()
        for change in push.changes:
            if not matches_any(pipeline.ignore, change.path):
                touched |= {n for n in jobs if matches_any(jobs[n].paths, change.path)} or set(jobs)
        selected = touched | {n for n in jobs if touched.intersection(jobs[n].needs)}
        barred = set()
        if push.branch != "main":
            for n in TopologicalSorter({n: jobs[n].needs for n in jobs}).static_order():
                if jobs[n].rig or barred.intersection(jobs[n].needs):
                    barred.add(n)
        return selected - barred


    def plan(pipeline, push):
        jobs = pipeline.jobs
        waiting = set(jobs) if push.full else _selected(pipeline, push)
        cached = () if push.branch == "main" else push.cached
        restore, todo, run = set(), list(waiting), []
        while todo:
            for need in set(jobs[todo.pop()].needs) - waiting:
                if need in cached:
                    restore.add(need)
                else:
                    waiting.add(need)
                    todo.append(need)
        while waiting:
            ready = [n for n in waiting if waiting.isdisjoint(jobs[n].needs)]
            run.append(min(ready, key=lambda n: (-jobs[n].minutes, n)))
            waiting.remove(run[-1])
        return {"run": run, "restore": sorted(restore)}
