"""A benchmark that takes no default: a direct subclass of `Job`, which declares no metric."""

from runner.config.schema import JobConfig
from runner.job import Job, Tracked
from runner.store.result import Outcome


class Config(JobConfig):
    condition: dict


class Summary:
    def add(self, job, result):
        self.last = result.metrics

    def print(self, console):
        console.print(f"own summary: {self.last['distance']}")


class WholeJob(Job):
    benchmark = "whole"
    config_type = Config
    default_condition = condition = name = "whole"

    def content(self):
        return {}

    def call_bounds(self):
        return []

    def reuse(self, result):
        return result

    async def run(self, run):
        return Outcome(metrics={"distance": self.config.seed - 1.5})

    def costs(self, folder, metrics):
        return {}

    @classmethod
    def summary(cls):
        return Summary()

    @classmethod
    def track(cls, folder, result, artifacts):
        return Tracked(series={"own": [7]})

    @classmethod
    def jobs_in_flight(cls, jobs):
        return 1
