"""Runs a long job as numbered tasks, whose results always come back in order.

A task depends on its own data alone, and a job decides from results in order alone. So neither
the number of workers nor a kill and a resume can change what a job finds, or where it stops.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from proofboard.core.limits import require_range
from proofboard.lab.journal import Journal, open_journal
from proofboard.lab.workers import Pool, cluster_pool, local_pool

Task = TypeVar("Task")

_MAX_WORKERS = 256


def _say_nothing(done: int, total: int, news: str) -> None:
    """The progress of a job that nobody watches."""


@dataclass(frozen=True, kw_only=True)
class Runner:
    """How a job is run, which has no bearing on its result when searches are node-limited."""

    workers: int = 1
    scheduler: str | None = None  # a Dask scheduler's address, used instead of `workers`
    checkpoint: str | Path | None = None
    part: str = "main"  # of the checkpoint
    progress: Callable[[int, int, str], None] = _say_nothing  # done, total, a few words

    def __post_init__(self) -> None:
        require_range("workers", self.workers, 1, _MAX_WORKERS)

    def pool(self) -> AbstractContextManager[Pool]:
        """The workers alone, for a job that keeps them through many stages and saves its own."""
        return cluster_pool(self.scheduler) if self.scheduler else local_pool(self.workers)

    @contextmanager
    def results(
        self,
        settings: Mapping[str, Any],
        work: Callable[[Task], Any],
        tasks: Iterable[Task],
        ahead: float = math.inf,
    ) -> Iterator[Iterator[Any]]:
        """`work(task)` for each task, as JSON data. Leaving the block drops unfinished tasks.

        `settings` is all that the results depend on: a checkpoint made with others is refused.
        Task n is not drawn from `tasks` before result n - `ahead` has been handled.
        """
        with open_journal(self.checkpoint, self.part) as journal:
            journal.claim(settings)
            with self.pool() as pool:
                yield _in_order(journal, pool, work, iter(tasks), ahead)


def _in_order(
    journal: Journal, pool: Pool, work: Callable[[Task], Any], tasks: Iterator[Task], ahead: float
) -> Iterator[Any]:
    finished = set(journal.tasks())
    running: dict[Future[Any], int] = {}
    drawn = handled = 0
    while True:
        if handled < drawn and handled in finished:
            yield journal.get(handled)
            handled += 1
        elif (
            len(running) < pool.capacity
            and drawn - handled < ahead
            and (task := next(tasks, None)) is not None
        ):
            if drawn not in finished:
                running[pool.submit(work, task)] = drawn
            drawn += 1
        elif running:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                journal.put(running[future], future.result())
                finished.add(running.pop(future))
        else:
            return
