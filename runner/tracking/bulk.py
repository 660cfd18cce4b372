"""Filling and ending a new run in one transaction, where the store is a database.

MLflow's client takes four transactions and an object for each row, which is ten times as slow.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any

Point = tuple[str, float, int]
"""A metric's name, value and step."""


class Bulk:
    def __init__(self, uri: str) -> None:
        from sqlalchemy import create_engine

        is_database = uri.startswith(("sqlite", "postgresql", "mysql"))
        self.engine = create_engine(uri) if is_database else None

    def end(
        self,
        run_id: str,
        points: Sequence[Point],
        time: int,
        tags: Mapping[str, str],
        params: Mapping[str, str],
        status: str,
    ) -> bool:
        """If this gives False, nothing was written, and MLflow's client has to do it."""
        if self.engine is None or not all(math.isfinite(value) for _, value, _ in points):
            return False
        from mlflow.store.tracking.dbmodels import models
        from sqlalchemy.exc import SQLAlchemyError

        metrics = [
            {"key": key, "value": float(value), "step": step, "timestamp": time, "is_nan": False}
            for key, value, step in sorted(points, key=lambda point: point[2])
        ]
        rows: dict[Any, list[dict[str, Any]]] = {
            models.SqlMetric: metrics,
            models.SqlLatestMetric: list({metric["key"]: metric for metric in metrics}.values()),
            models.SqlParam: [{"key": key, "value": value} for key, value in params.items()],
            models.SqlTag: [{"key": key, "value": value} for key, value in tags.items()],
        }
        runs: Any = models.SqlRun.__table__
        try:
            with self.engine.begin() as database:
                for model in filter(rows.get, rows):
                    own = [row | {"run_uuid": run_id} for row in rows[model]]
                    database.execute(model.__table__.insert(), own)
                ending = runs.update().where(runs.c.run_uuid == run_id)
                database.execute(ending, {"status": status, "end_time": time})
        except (
            SQLAlchemyError
        ):  # A writer died halfway through the run, or the tables have changed.
            return False
        return True
