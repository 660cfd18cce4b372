"""`--cfg` and `--info`. No key shows in either."""

import contextlib
import io
import logging
from collections.abc import Iterator
from typing import Any

import yaml
from hydra.core.hydra_config import HydraConfig
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from runner.config.foreign import escaped, marked
from runner.config.groups import PRIMARY
from runner.errors import UserError
from runner.planning.plan import Plan
from runner.secrets import scrub
from runner.text import suggest

_PARTS = {"config": ["searchpath", "defaults-tree", "defaults"]}
_PARTS["all"] = ["plugins", *_PARTS["config"]]
TOPICS = sorted([*_PARTS, *_PARTS["all"]])


def config(plan: Plan, kind: str, package: str | None, resolve: bool) -> str:
    """A document for each job. For a search, it shows the first values of the space."""
    shown: list[dict[str, Any]] = [{}]
    if kind != "hydra" or resolve:
        jobs = plan.jobs[:1] if plan.is_search or kind == "hydra" else plan.jobs
        shown = [job.config.model_dump(mode="json") for job in jobs]
    if kind != "job":
        hydra = {"hydra": _hydra(plan, shown[0], resolve)}
        shown = [hydra | (values if kind == "all" else {}) for values in shown]
    if package in (None, "_global_"):
        return scrub(yaml.dump_all(shown, Dumper=_Dumper, sort_keys=False))
    parts = (_select(values, str(package)) for values in shown)
    texts = (yaml.dump(part, Dumper=_Dumper, sort_keys=False) for part in parts)
    return scrub(
        "---\n".join(f"# @package {package}\n{t.removesuffix('...' + chr(10))}" for t in texts)
    )


def info(plan: Plan, topic: str) -> str:
    """For the options of the first job. Hydra's own would end with the config as it was typed."""
    overrides = [*plan.groups.overrides(plan.choices), *plan.hydra_overrides]
    plan.groups.load(plan.choices, plan.hydra_overrides)  # For a short error.
    text = io.StringIO()
    for part in _PARTS.get(topic, [topic]):
        with contextlib.redirect_stdout(text), _leaving_no_trace():
            plan.hydra.show_info(part, PRIMARY, overrides)
    jobs = config(plan, "job", None, resolve=False) if topic in _PARTS else ""
    return scrub(text.getvalue()) + (jobs and f"\nConfig\n******\n{jobs}")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _hydra(plan: Plan, job: dict[str, Any], resolve: bool) -> Any:
    node = plan.groups.load(plan.choices, plan.hydra_overrides).hydra
    whole = OmegaConf.create(escaped(marked(job)))
    whole.hydra = node
    whole.hydra.overrides.task, whole.hydra.job.override_dirname = [], ""
    if resolve:
        with _leaving_no_trace():
            HydraConfig.instance().cfg = whole
            try:
                OmegaConf.resolve(whole.hydra)
            except OmegaConfBaseException as error:
                raise UserError(f"hydra cannot be filled in: {error}") from None
    values: Any = OmegaConf.to_container(whole.hydra, enum_to_str=True)
    return {key: value for key, value in values.items() if key not in ("help", "hydra_help")}


def _select(values: Any, package: str) -> Any:
    for key in package.split("."):
        if not isinstance(values, dict) or key not in values:
            hint = suggest(key, values) if isinstance(values, dict) else "Leave out its end."
            raise UserError(f"the config has no {package}.\n{hint}")
        values = values[key]
    return values


@contextlib.contextmanager
def _leaving_no_trace() -> Iterator[None]:
    """Hydra prints through the root logger, and keeps the config that it printed."""
    root, kept = logging.getLogger(), HydraConfig.instance()
    before = root.handlers[:], root.level, kept.cfg
    root.handlers = []
    try:
        yield
    finally:
        root.handlers, level, kept.cfg = before
        root.setLevel(level)
