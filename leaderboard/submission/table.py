"""From a DPBench submission to its entry, by playing every decision again."""

from dpbench.forks import seat_name
from dpbench.game import Episode
from dpbench.metrics import EpisodeSummary
from dpbench.rules import RULES_VERSION, Rules
from leaderboard.entries import Sample, Setting, TableEntry
from leaderboard.metrics.episodes import values_of
from leaderboard.metrics.seating import USAGE, summary_at, total
from leaderboard.metrics.table import METRICS
from leaderboard.reading import Json
from leaderboard.submission.decisions import RUN_METRICS, outcome, replay
from leaderboard.submission.faults import FaultError, require_equal


def setting_of(run: Json) -> Setting:
    stored = run["setting"]
    parser = stored["parser"] if stored["prompts"] else "default"
    return Setting(Rules(**stored["rules"]), stored["prompt"], stored["prompts"], parser)


def seats_of(run: Json) -> dict[str, Json]:
    """Empty unless the table is mixed."""
    return {seat_name(seat): own for seat, own in enumerate(run.get("seats", ()))}


def replayed(run: Json, number: int) -> Episode:
    return replay(run["episodes"][number], setting_of(run).rules, run["table_seed"], number)


def table_entry(document: Json, digest: str) -> TableEntry:
    samples: dict[Setting, Sample] = {}
    seen: set[tuple[object, ...]] = set()
    for index, run in enumerate(document["runs"]):
        try:
            setting = setting_of(run)
        except ValueError as error:
            raise FaultError(f"runs[{index}].setting.rules: {error}") from None
        _check_seats(document, run, setting.rules, f"runs[{index}]")
        sample = samples.setdefault(setting, Sample(setting))
        if run["status"] != "ok":
            sample.errors += 1
            sample.filtered += run.get("cause") == "filtered"
            sample.lost_episodes += run["planned_episodes"]
            continue
        sample.runs += 1
        sample.cut_replies += run.get("cut_replies", 0)
        sample.cost_usd = total([sample.cost_usd, run["usage"]["cost_usd"]])
        for seat, own in seats_of(run).items():
            before = sample.seats.get(seat, dict.fromkeys(USAGE, 0))
            sample.seats[seat] = own | {key: total([before[key], own[key]]) for key in USAGE}
        for summary in checked_episodes(run, f"runs[{index}]"):
            # A script or a recording plays the same game at each attempt, which is no new sample.
            game = setting, run["seed"], run["repeat"], summary.episode
            if document["agent"]["kind"] == "model" or game not in seen:
                sample.episodes.append(summary)
            seen.add(game)
    return TableEntry(
        **document["agent"], digest=digest, models=document["models"], samples=samples
    )


def _check_seats(document: Json, run: Json, rules: Rules, place: str) -> None:
    models, seats = document["models"], seats_of(run)
    if seats:
        require_equal(len(seats), rules.philosophers, f"the seats of {place}", "its table has")
    if len(models) > 1:
        if len(models) != rules.philosophers or any(
            seat_name(n) not in models for n in range(len(models))
        ):
            raise FaultError(f"models does not name each seat of {place}")
        kinds = {
            s: "scripted" if one["kind"] == "scripted" else "model" for s, one in models.items()
        }
        if run["status"] == "ok" and kinds != {seat: one["kind"] for seat, one in seats.items()}:
            raise FaultError(f"{place}.seats does not agree with models")


def checked_episodes(run: Json, place: str) -> list[EpisodeSummary]:
    version, source = run["setting"]["rules_version"], "its decisions give"
    require_equal(version, RULES_VERSION, f"{place}.setting.rules_version", "this release plays")
    require_equal(run["table_seed"], run["seed"], f"{place}.table_seed", "its seed is")
    planned, held = run["planned_episodes"], len(run["episodes"])
    require_equal(planned, held, f"{place}.planned_episodes", "it holds")
    summaries = []
    for number, episode in enumerate(run["episodes"]):
        within = f"{place}.episodes[{number}]"
        try:
            summaries.append(summary_at(seats_of(run), replayed(run, number)))
        except ValueError as error:
            raise FaultError(f"{within} is no whole game: {error}") from None
        require_equal(episode["outcome"], outcome(summaries[-1]), f"{within}.outcome", source)
    # A metric that this reader does not declare is never shown, and so needs no check.
    declared = [metric.key for metric in METRICS if metric.key in run["metrics"]]
    values = values_of(summaries, setting_of(run).rules)
    found = run["metrics"] | {name: values[name] for name in (*RUN_METRICS, *declared)}
    require_equal(run["metrics"], found, f"{place}.metrics", source)
    return summaries
