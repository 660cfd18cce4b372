import json
from dataclasses import dataclass


class Unreadable(ValueError):
    pass


@dataclass(frozen=True)
class Job:
    source: str  # The path of the volume's braille file.
    copies: int
    needed_by: int | None


def parse(body):
    try:
        fields = json.loads(body)
        job = Job(fields["source"], fields.get("copies", 1), fields.get("needed_by"))
    except (ValueError, KeyError, TypeError) as error:
        raise Unreadable(f"not a job: {error}") from error
    if not isinstance(job.source, str) or not job.source.endswith(".brf"):
        raise Unreadable("the source is not a braille file")
    if type(job.copies) is not int or job.copies < 1:
        raise Unreadable("copies is not a count")
    return job
