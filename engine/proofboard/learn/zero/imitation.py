"""Teach a net the moves and opinions of a searcher."""

import copy
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from time import process_time

import torch

from proofboard.learn.zero.architectures import Net
from proofboard.learn.zero.fitting import Fit, Fitter, mean_fit, scheduled_rate
from proofboard.learn.zero.lessons import Lessons
from proofboard.learn.zero.positions import Positions

_CHECKED_POSITIONS = 4096


@dataclass(frozen=True, kw_only=True)
class Course:
    """It ends after `epochs`, after `core_minutes` of training, or by early stopping."""

    epochs: float = 10
    core_minutes: float = math.inf
    batch: int = 64
    rate: float = 0.003
    warm_up: float = 0.02  # as a share of the course
    checks: int = 20  # against the validation games, evenly spread
    patience: int = 5  # checks in a row with no progress, before stopping
    seed: int = 0


@dataclass(frozen=True)
class Check:
    samples: int
    core_seconds: float  # of training alone
    training: Fit
    validation: Fit
    is_best: bool


def imitate(
    fitter: Fitter,
    lessons: Lessons,
    course: Course,
    report: Callable[[Check], None],
    progress: Callable[[float], None] = lambda share: None,
    past: Sequence[Check] = (),
) -> Net:
    """The net as it was at its best check. `report` sees each check before training goes on.

    A course goes on after its `past` checks. Their nets are the caller's to keep.
    """
    batches = _batches(lessons.training, course)
    planned = course.epochs * len(lessons.training)
    best, best_loss, best_check = fitter.net, math.inf, 0
    samples, seconds, done = 0, 0.0, 0.0
    for number, check in enumerate(past, 1):
        if check.is_best:
            best_loss, best_check = _loss(check.validation), number
        while samples < check.samples:
            samples += len(next(batches))
        seconds = check.core_seconds
        done = max(samples / planned, seconds / 60 / course.core_minutes)
    for number in range(len(past) + 1, course.checks + 1):
        if done >= 1 or number - best_check > course.patience:
            break
        fits: list[Fit] = []
        while not fits or done < number / course.checks:
            started, batch = process_time(), next(batches)
            samples += len(batch)
            done = max(samples / planned, seconds / 60 / course.core_minutes)
            fits.append(fitter.step(batch, scheduled_rate(course.rate, done, course.warm_up)))
            seconds += process_time() - started
            progress(min(done, 1.0))
        validation = fitter.judge(lessons.validation[:_CHECKED_POSITIONS])
        if (loss := _loss(validation)) < best_loss:
            best, best_loss, best_check = copy.deepcopy(fitter.net), loss, number
        report(Check(samples, seconds, mean_fit(fits), validation, best_check == number))
    return best


def _loss(fit: Fit) -> float:
    return fit.policy_loss + fit.value_loss


def _batches(positions: Positions, course: Course) -> Iterator[Positions]:
    luck = torch.Generator().manual_seed(course.seed)
    while True:
        for chosen in torch.split(torch.randperm(len(positions), generator=luck), course.batch):
            yield positions[chosen].mirrored_at_random(luck)
