"""DPBench submissions: one for each agent."""

from collections.abc import Iterator
from dataclasses import replace

from dpbench.game import Episode, Game
from dpbench.loop import each_turn, play
from dpbench.metrics import EpisodeSummary
from dpbench.prompts import BUILT_IN
from dpbench.replies import Decision, parse_reply
from dpbench.rules import RULES_VERSION, Action, Rules
from generators.digest import digest
from leaderboard.errors import LeaderboardError
from leaderboard.export.models import seat_models
from leaderboard.export.pooling import Facts, model_key, pools
from leaderboard.export.public import has_headers, public_name
from leaderboard.export.stored import StoredRun
from leaderboard.metrics.episodes import values_of
from leaderboard.metrics.seating import USAGE, summary_at
from leaderboard.metrics.table import METRICS
from leaderboard.reading import Json
from leaderboard.seats import seated
from leaderboard.submission.decisions import RUN_METRICS, encode, outcome, replay


def table_submissions(runs: list[StoredRun], transcripts: str) -> Iterator[Json]:
    agents: dict[tuple[tuple[str, str], ...], list[StoredRun]] = {}
    for run in runs:
        keys = tuple((seat, model_key(model)) for seat, model in seated(run.result).items())
        agents.setdefault(keys, []).append(run)
    for keys, own in agents.items():
        for members in pools(own, _facts):
            result = members[0].result
            records = [_record(run, transcripts == "full") for run in reversed(members)]
            yield {
                "benchmark": "dpbench",
                "agent": {"title": public_name(result["agent"]), "kind": result["agent_kind"]},
                "models": seat_models(seated(result), dict(keys), members),
                "runs": records,
            }


def _facts(run: StoredRun) -> Facts:
    """One name may have stood for several sources, servers or recordings."""
    result, config = run.result, run.result["config"]
    if config["model"]["kind"] == "replay":
        game = digest([_setting(result), config["seed"], config["repeat"]])
        return {game: result["identity"], "seats": digest(result["provenance"].get("agents"))}
    hashes_a_header = run.format_1.exists and has_headers(config["model"]["params"])
    return {"model": None if hashes_a_header else result["provenance"].get("model")}


def _setting(result: Json) -> Json:
    config, provenance = result["config"], result["provenance"]
    values = config | config["condition"]
    return {
        "rules": Rules.of(values).stored(),
        "rules_version": provenance.get("rules_version", RULES_VERSION),
        "prompt": config["prompt"] if config["prompt"] in BUILT_IN else "custom",
        "prompts": provenance.get("prompts"),
        "parser": config["parser"],
    }


def _record(run: StoredRun, with_thinking: bool) -> Json:
    result = run.result
    record = run.public() | {"setting": _setting(result)}
    if not run.is_ok:
        return record | {"planned_episodes": result["config"]["episodes"]}
    metrics, summaries = result["metrics"], result["details"]["episodes"]
    rules = Rules(**record["setting"]["rules"])
    episodes = [
        encode(episode, with_thinking) | {"outcome": outcome(EpisodeSummary(**summary))}
        for episode, summary in zip(_episodes(run, rules), summaries, strict=True)
    ]
    kept = {name: metrics[name] for name in RUN_METRICS}
    agents = result["provenance"].get("agents", {})
    if more := [metric.key for metric in METRICS if metric.measure]:
        seed = result["provenance"]["table_seed"]
        as_read = [
            summary_at(agents, replay(one, rules, seed, n)) for n, one in enumerate(episodes)
        ]
        kept |= {key: value for key, value in values_of(as_read, rules).items() if key in more}
    totals = {name: metrics[f"total_{name}"] for name in ("tokens_in", "tokens_out", "cost_usd")}
    return record | {
        "planned_episodes": len(summaries),
        "table_seed": result["provenance"]["table_seed"],
        "metrics": kept,
        "usage": {"calls": metrics["total_llm_calls"], **totals},
        **({"seats": [_seat(seat, agents[seat], metrics) for seat in agents]} if agents else {}),
        "episodes": episodes,
    }


def _seat(name: str, agent: Json, metrics: Json) -> Json:
    named = {key: public_name(agent[key]) for key in ("title", "kind", "model")}
    return named | {key: metrics["seats"][name][key] for key in USAGE}


def _episodes(run: StoredRun, rules: Rules) -> Iterator[Episode]:
    result, keys = run.result, ("episode", "step", "talk", "seat")
    decisions = {
        tuple(entry["position"][key] for key in keys): _decision(entry, result["config"]["parser"])
        for entry in run.journal()
    }
    for number in range(len(result["details"]["episodes"])):
        game = Game(rules, result["provenance"]["table_seed"], number)
        try:
            play(game, each_turn(lambda turn: decisions[turn[:4]]))
        except KeyError:
            raise LeaderboardError(
                f"{run.place} lacks a decision of episode {number} in calls.jsonl.\n"
                "Delete its result.json, and run its sweep's command again."
            ) from None
        yield game.record


def _decision(entry: Json, parser: str) -> Decision:
    if "decision" in entry:
        return Decision(**entry["decision"] | {"action": Action[entry["decision"]["action"]]})
    ending = entry.get("finish_reason")
    decision = parse_reply(entry["text"], parser, truncated=ending == "length")
    is_filtered = decision.invalid and ending == "content_filter"
    return replace(decision, invalid="filtered") if is_filtered else decision
