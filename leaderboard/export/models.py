"""The model in each seat of a submission, as its runs show it."""

from collections.abc import Mapping, Sequence

from generators.digest import digest
from leaderboard.export.public import public_model
from leaderboard.export.sent import limits_in
from leaderboard.export.stored import StoredRun
from leaderboard.reading import Json
from leaderboard.seats import seated


def seat_models(
    configs: Mapping[str, Json], identities: Mapping[str, str], runs: Sequence[StoredRun]
) -> dict[str, Json]:
    """The runs are one pool, so they agree on each setting that they know."""
    models = {}
    for seat, config in configs.items():
        # A seat that never worked is described by another that has the same model.
        twins = [seat, *(other for other in configs if identities[other] == identities[seat])]
        sent = next((r.settings_sent[s] for s in twins for r in runs if s in r.settings_sent), {})
        met = (seated(r.result).get(s) for s in twins for r in runs if not r.format_1.is_whole)
        cap = next(filter(None, met), config).get("max_tokens_cap")
        model = _described(config, identities[seat], cap, sent)
        limits = limits_in([request for run in runs for request in run.requests.get(seat, [])])
        if limits - {model["max_tokens"]}:
            model["max_tokens_sent"] = [min(limits), max(limits)]
        models[seat] = model
    return models


def _described(config: Json, identity: str, cap: int | None, sent: Json) -> Json:
    """A cap, or a setting that was not sent as asked, makes it another model."""
    asked = public_model(config | {"max_tokens_cap": None})
    real = config | sent | {"params": config["params"] | sent.get("params", {})}
    real["max_tokens_cap"] = cap if real["max_tokens"] else None
    model = public_model(real)
    changes = {key: value for key, value in model.items() if value != asked[key]}
    stated = {key: sent[key] for key in ("seed_sent", "not_sent", "varied") if key in sent}
    if changes or sent.get("not_sent") or sent.get("varied"):
        identity = digest([identity, changes, stated])
    return model | stated | {"identity": identity}
