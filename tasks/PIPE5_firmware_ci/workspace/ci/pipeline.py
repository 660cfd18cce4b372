from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter


class PipelineError(Exception):
    pass


@dataclass(frozen=True)
class Job:
    name: str
    kind: str = "build"
    needs: list = field(default_factory=list)
    paths: list = field(default_factory=list)
    minutes: int = 1
    smoke: bool = False
    rig: bool = False


@dataclass(frozen=True)
class Pipeline:
    jobs: dict
    ignore: list


def load(config):
    jobs = {name: Job(name, **fields) for name, fields in config["jobs"].items()}
    for job in jobs.values():
        if unknown := set(job.needs) - jobs.keys():
            raise PipelineError(f"{job.name} needs {', '.join(sorted(unknown))}, which is no job")
    try:
        TopologicalSorter({job.name: job.needs for job in jobs.values()}).prepare()
    except CycleError as error:
        raise PipelineError(f"a cycle: {' > '.join(error.args[1])}") from error
    return Pipeline(jobs, config.get("ignore", []))
