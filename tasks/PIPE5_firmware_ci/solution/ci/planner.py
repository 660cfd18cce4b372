from ci.patterns import matches_any


def _paths(change):
«% if renames == "old_if_unedited" %»
    if change.similarity == 100:
        return [change.old_path]
«% endif %»
    return «"[change.path]" if renames == "new_path" else "filter(None, [change.path, change.old_path])"»


def _touched(pipeline, push):
    touched = set()
    for path in (path for change in push.changes for path in _paths(change)):
        if not matches_any(pipeline.ignore, path):
            found = {name for name, job in pipeline.jobs.items() if matches_any(job.paths, path)}
            touched |= found«{"everything": " or set(pipeline.jobs)", "nothing": "", "smoke": " or {name for name, job in pipeline.jobs.items() if job.smoke}"}[unmatched]»
    return touched


def _children(jobs, names):
    return {name for name, job in jobs.items() if names.intersection(job.needs)}


def _below(jobs, names):
    children = _children(jobs, names)
    return children | _below(jobs, children) if children else set()


def _ordered(jobs, waiting):
    def weight(name):
        return «{
          "alphabetical": "0",
          "longest_first": "jobs[name].minutes",
          "critical_path": "jobs[name].minutes + max(map(weight, _children(jobs, {name}) & waiting), default=0)",
        }[order]»

    run = []
    while waiting:
        run.append(max(sorted(n for n in waiting if waiting.isdisjoint(jobs[n].needs)), key=weight))
        waiting = waiting - {run[-1]}
    return run


def plan(pipeline, push):
    jobs = pipeline.jobs
    if push.full:
        return {"run": _ordered(jobs, set(jobs)), "restore": []}
    touched = _touched(pipeline, push)
    run = touched | «{
      "all": "_below(jobs, touched)",
      "one_step": "_children(jobs, touched)",
      "tests_only": '{name for name in _below(jobs, touched) if jobs[name].kind == "test"}',
    }[downstream]»
    if «{"main_only": 'push.branch != "main"', "labelled": '"rig" not in push.labels', "unless_draft": "push.draft"}[hardware]»:
        rig = {name for name, job in jobs.items() if job.rig}
        run -= rig | _below(jobs, rig)
    cached = «{"restored": "set(push.cached)", "except_on_main": 'set() if push.branch == "main" else set(push.cached)', "rebuilt": "set()"}[cached]»
    while (needed := {need for name in run for need in jobs[name].needs} - run) - cached:
        run |= needed - cached
    return {"run": _ordered(jobs, run), "restore": sorted(needed)}
