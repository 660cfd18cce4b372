"""The tables and charts of DPBench."""

import math
from collections.abc import Iterator, Sequence

from dpbench.exact import yardsticks
from dpbench.forks import seat_name
from dpbench.prompts import BUILT_IN
from dpbench.published import (
    AUTHORS_VARIANTS,
    CREDIT,
    EPISODES,
    MODELS,
    UNCOUNTED_DEADLOCKS,
    has_uncounted_deadlocks,
    published_condition,
    published_episodes,
    published_figures,
)
from dpbench.rules import Rules
from leaderboard.entries import Sample, Setting, TableEntry
from leaderboard.metrics.intervals import wilson
from leaderboard.metrics.seating import USAGE, meals_of, most_meals, total
from leaderboard.metrics.table import METRICS, TIE_BREAKER, every_metric
from leaderboard.stats.boards import TABLE_SCORE, TableBoard, why_sample_is_unranked
from leaderboard.stats.table import sample_figures, table_effects
from leaderboard.views.cells import Bar, Bars, Cell, Estimate, Label, Scatter, Table, number
from leaderboard.views.held_out import held_out_gap
from leaderboard.views.wording import FLAGGED, level_of, numeric_order, rank_text, run_tags

INTERVALS = "95% Wilson intervals over episodes."
PUBLISHED = f"Published figures come from the authors' own prompts: {CREDIT}."
EXACT = "The optimum and random play are computed exactly."
_MIXED = "These figures are those of a table, and of no one model. Each page has them by seat."
_EFFECTS = {
    "simultaneous": (
        "Simultaneous minus sequential",
        "With equal max_timesteps a sequential seat decides less often, and so has fewer "
        "chances to deadlock. Set max_rounds for an equal comparison.",
    ),
    "messages": ("Messages minus none", "The same table, with and without communication."),
}

Figures = dict[str, Estimate | None]


def describe(rules: Rules) -> str:
    return (
        f"{rules.philosophers} seats, {rules.mode}, {'' if rules.communication else 'no '}messages"
    )


def by_seats(setting: Setting) -> tuple[object, ...]:
    rules, changes = setting.rules, numeric_order(" ".join(setting.changes))
    return rules.philosophers, rules.sequential, rules.communication, changes


class TableBoardView:
    def __init__(self, board: TableBoard, is_public: bool) -> None:
        self.board, self._is_public = board, is_public
        self.label = board.label
        self._shown = {metric.name: metric.title for metric in METRICS if metric.headline}
        self.title = f"{board.label}: {describe(board.setting.rules)}"
        self._figures = {entry: _figures(sample) for entry, sample in board.samples.items()}
        self._entries = sorted(board.samples, key=self._standing)
        self._published = dict(_published(board.setting))
        self.credit = PUBLISHED * bool(self._published)
        if self._published and has_uncounted_deadlocks(board.setting.rules):
            self.credit += f" {UNCOUNTED_DEADLOCKS}"

    def rankings(self) -> Iterator[Table]:
        alone = [entry for entry in self._entries if not entry.is_mixed]
        apart = [e for e in alone if e.kind == "model" and e not in self.board.ranks]
        apart = [entry for entry in apart if entry.flags or self._is_public]
        rows = [self._row(entry) for entry in alone if entry not in apart]
        for label, figures in self._published.items():
            rows.append([None, label, *map(figures.get, self._shown), None, None])
        columns = ["Rank", "Agent", *self._shown.values(), "Verified", "Held-out gap"]
        caption = (
            "By the worst-fed seat's meals × seats ÷ the rounds allowed, which waiting, deadlock "
            f"and starving a seat all lower. {TIE_BREAKER.title} breaks ties. "
            + "Scripted, replayed and published rows have no rank. " * self._is_public
            + f"{INTERVALS} {self.credit}"
        )
        short = f"Fewer than {EPISODES} episodes, or a run in error. {INTERVALS}"
        tables = [
            Table("ranking", self.title, caption.strip(), columns, rows),
            Table(
                "incomplete",
                f"{self.label}: incomplete, and so unranked",
                short,
                columns,
                [self._row(entry) for entry in apart if not entry.flags],
            ),
            Table(
                "flagged",
                f"{self.label}: flagged" + ", and so unranked" * self._is_public,
                f"{FLAGGED} {INTERVALS}",
                columns,
                [self._row(entry) for entry in apart if entry.flags],
            ),
            Table(
                "mixed",
                f"{self.label}: mixed tables, which are never ranked",
                f"{_MIXED} {INTERVALS}",
                columns,
                [self._row(entry) for entry in self._entries if entry.is_mixed],
            ),
        ]
        return (table.without_empty_columns() for table in tables if table.rows)

    def bars(self, metric: str) -> list[Bar]:
        ours = (
            (self._label(e), self._figures[e], "full" if e in self.board.ranks else "grey")
            for e in self._entries
            if not e.is_mixed
        )
        theirs = ((label, figures, "published") for label, figures in self._published.items())
        bars = [
            Bar(str(label), figure, tone)
            for label, figures, tone in (*ours, *theirs)
            if (figure := figures.get(metric))
        ]
        # Each takes seconds, and a stranger's submission may hold any number of settings.
        rules, style = self.board.setting.rules, every_metric()[metric].style
        is_usual = (rules.max_timesteps, rules.max_rounds) == (Rules.max_timesteps, None)
        exact = yardsticks(metric, rules) if bars and (is_usual or not self._is_public) else {}
        return bars + [Bar(name, Estimate.exact(v, style), "exact") for name, v in exact.items()]

    def overview(self) -> Bars:
        bars = self.bars(TABLE_SCORE.name)
        top = math.ceil(4 * max([0.25, *(b.estimate.value for b in bars), *_highs(bars)])) / 4
        heading = Label(f"{TABLE_SCORE.title} in {self.title}")
        return Bars("overview", self.title, _caption(bars), [(heading, bars)] if bars else [], top)

    def cost_chart(self) -> Scatter:
        points = []
        for entry in self._entries:
            sample, score = self.board.samples[entry], self._figures[entry].get(TABLE_SCORE.name)
            if score and sample.cost_usd and not entry.is_mixed:
                cost = Estimate(sample.cost_usd / score.n, math.nan, math.nan, score.n, "usd")
                points.append((self._label(entry), cost, score))
        title, axes = f"{self.label}: score against cost", ("Cost an episode", TABLE_SCORE.title)
        caption = f"{TABLE_SCORE.title}, for the models whose price is known. {INTERVALS}"
        return Scatter("cost", title, caption, axes, points)

    def _standing(self, entry: TableEntry) -> tuple[float, ...]:
        scores = (self._figures[entry].get(m.name) for m in (TABLE_SCORE, TIE_BREAKER))
        return entry not in self.board.ranks, *(-round(s.value, 12) if s else 1 for s in scores)

    def _label(self, entry: TableEntry) -> Label:
        sample = self.board.samples[entry]
        is_short = self._is_public and "incomplete" in why_sample_is_unranked(entry, sample)
        return Label(entry.name, entry.slug, ("incomplete",) * is_short + _tags(sample))

    def _row(self, entry: TableEntry) -> list[Cell]:
        own_label = entry.labels[self.board.samples[entry].setting]
        return [
            rank_text(self.board.ranks.get(entry)),
            self._label(entry),
            *map(self._figures[entry].get, self._shown),
            level_of(entry) if self._is_public else None,
            held_out_gap(entry.record, TABLE_SCORE.name, own_label),
        ]


def deadlock_chart(boards: Sequence[TableBoardView]) -> Bars:
    panels = [(Label(b.title), bars) for b in boards if (bars := b.bars("deadlock_rate"))]
    credit = max((board.credit for board in boards), key=len, default="")
    caption = f"{_caption([bar for _, bars in panels for bar in bars])} {credit}".strip()
    return Bars("deadlock", "Deadlock by condition", caption, panels)


def _caption(bars: Sequence[Bar]) -> str:
    return INTERVALS + f" {EXACT}" * any(bar.tone == "exact" for bar in bars)


def agent_chart(entry: TableEntry) -> Bars:
    tone = "full" if entry.kind == "model" and not entry.flags else "grey"
    bars = [
        Bar(str(label), figure, tone)
        for label, sample in _samples(entry)
        if (figure := _figures(sample).get("deadlock_rate"))
    ]
    return Bars(
        "deadlock", "Deadlock by condition", INTERVALS, [(Label("Share of episodes"), bars)]
    )


def agent_tables(entry: TableEntry) -> Iterator[Table]:
    metrics = every_metric()
    rows: list[list[Cell]] = [
        [label, *map(_figures(sample).get, metrics)] for label, sample in _samples(entry)
    ]
    columns = ["Condition", *(metric.title for metric in METRICS)]
    yield Table("metrics", "Metrics by condition", INTERVALS, columns, rows).without_empty_columns()
    if entry.is_mixed:
        yield from _seat_tables(entry)
    for name, effects in table_effects(entry).groupby("effect", sort=False):
        title, caption = _EFFECTS[str(name)]
        cells: dict[str, Figures] = {}
        for row in effects.assign(n=effects["n_first"] + effects["n_second"]).to_dict("records"):
            pair = f"{row['condition']} - {row['baseline']}"
            cells.setdefault(pair, {})[row["metric"]] = Estimate.of(row, "signed")
        names = effects["metric"].unique()
        rows = [[pair, *map(own.get, names)] for pair, own in cells.items()]
        columns = ["Conditions", *(metrics[metric].title for metric in names)]
        caption += " 95% Newcombe intervals; n counts the episodes of both."
        yield Table(str(name), title, caption, columns, rows)


def _seat_tables(entry: TableEntry) -> Iterator[Table]:
    by_seat, by_model = [], []
    for label, sample in _samples(entry):
        models = [one["model"] for one in sample.seats.values()]
        by_seat += [_seat_row(label, sample, [seat]) for seat in range(len(models))]
        for model in dict.fromkeys(models):
            seats = [seat for seat, own in enumerate(models) if own == model]
            by_model.append(_seat_row(label, sample, seats))
    columns = ["Condition", "Seats", "Agent", "Meals", "Calls", "Tokens in", "Tokens out", "Cost"]
    caption = f"Meals are those of one seat in an episode. The rest are totals. {INTERVALS}"
    yield Table("seats", "By seat", caption, columns, by_seat)
    if len(by_model) < len(by_seat):
        yield Table("models", "By model", caption, columns, by_model)


def _seat_row(label: Label, sample: Sample, seats: Sequence[int]) -> list[Cell]:
    names = list(map(seat_name, seats))
    meals, most = meals_of(seats, sample.episodes), most_meals(sample.setting.rules)
    *counts, cost = (total(sample.seats[name][key] for name in names) for key in USAGE)
    return [
        *(label, ", ".join(names), sample.seats[names[0]]["title"]),
        Estimate(*wilson(meals, (0, most))),
        *(None if amount is None else round(amount) for amount in counts),
        None if cost is None else number(cost, "usd"),
    ]


def _samples(entry: TableEntry) -> list[tuple[Label, Sample]]:
    ordered = sorted(entry.labels.items(), key=lambda item: by_seats(item[0]))
    return [(Label(text, "", _tags(entry.samples[s])), entry.samples[s]) for s, text in ordered]


def _tags(sample: Sample) -> tuple[str, ...]:
    counts = run_tags(sample.errors, sample.filtered, sample.cut_replies)
    return ("unreliable",) * sample.is_unreliable + counts


def _figures(sample: Sample) -> Figures:
    rows = sample_figures(sample)
    return {metric.name: Estimate.of(rows.get(metric.name), metric.style) for metric in METRICS}


def _highs(bars: list[Bar]) -> list[float]:
    return [bar.estimate.high for bar in bars if bar.estimate.has_interval]


def _published(setting: Setting) -> Iterator[tuple[Label, Figures]]:
    variant = setting.prompt if setting.prompts and setting.prompt in BUILT_IN else "default"
    variant = AUTHORS_VARIANTS.get(setting.prompts or "", variant)
    condition, metrics = published_condition(setting.rules, variant), every_metric()
    episodes = published_episodes(condition)
    is_recounted = has_uncounted_deadlocks(setting.rules)
    for model in MODELS:
        if figures := published_figures(model, condition):
            yield (
                Label(f"{model} (published{', recounted' * is_recounted})"),
                {m: Estimate(*figure, episodes, metrics[m].style) for m, figure in figures.items()},
            )
