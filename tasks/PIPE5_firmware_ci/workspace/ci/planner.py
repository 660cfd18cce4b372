from graphlib import TopologicalSorter


def plan(pipeline, push):
    graph = {job.name: job.needs for job in pipeline.jobs.values()}
    return {"run": list(TopologicalSorter(graph).static_order()), "restore": []}
