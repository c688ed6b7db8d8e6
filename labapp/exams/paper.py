"""Which exercises an exam asks, what each is worth, and the values that one learner gets."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations

from graders.content.exercise import Exercise, Source
from graders.content.schema import DOMAIN_OF
from graders.messages import Problem, say

WEIGHTS = {"design": 20, "deployment": 20, "observability": 15, "environment": 25, "networking": 20}
MINUTES, FEWEST_TASKS, MOST_TASKS, LONGEST_TASK = 120, 15, 20, 12
HARD_EVERY, FEWEST_HARD_TASKS, HARD_MINUTES = 3, 17, 170
"""Every third mock exam has harder tasks, and more work than there is time for."""
LIKELIHOOD = {"intro": 2, "practice": 3, "exam": 4, "hard": 3}
WORTH = {"intro": 2, "practice": 3, "exam": 4, "hard": 5}
TRIES = 200

Paper = dict[str, float]
"""Each task's exercise, in order, and its share of the 100."""


def domain_of(exercise: Exercise) -> str:
    return DOMAIN_OF[exercise.spec.competencies[0]]


def eligible(exercise: Exercise) -> bool:
    spec, requires = exercise.spec, exercise.spec.requires
    own_nodes = requires.model_fields_set & {"cgroups", "control_plane", "kubelet", "node_disk_mib", "node_memory_mib"}
    fits = spec.minutes <= LONGEST_TASK and not own_nodes and "mesh" not in requires.addons
    return spec.shares_lab and not spec.beyond_exam and fits


def footprint(exercise: Exercise) -> set[str]:
    """What no other task of the exam may use."""
    files = {*exercise.starter_files(), *exercise.checked_files()}
    namespaces = {exercise.spec.namespace, *filter(None, (each.namespace for each in exercise.observations()))}
    return {f"file {name}" for name in files} | {f"namespace {name}" for name in namespaces}


def quotas(count: int) -> dict[str, int]:
    """Tasks for each domain, by its weight and then by the largest remainder."""
    exact = {domain: count * weight / 100 for domain, weight in WEIGHTS.items()}
    spare = count - sum(map(int, exact.values()))
    lucky = sorted(exact, key=lambda domain: -(exact[domain] % 1))[:spare]
    return {domain: int(share) + (domain in lucky) for domain, share in exact.items()}


def draw(
    samples: Sequence[Exercise], seed: int, hard: bool = False, rank: Callable[[Exercise], float] = lambda exercise: 0
) -> Paper:
    """`samples` are the exercises to choose from, as seed 0 gives them. In each domain the lowest ranks go first."""
    pool, dice = sorted(filter(eligible, samples), key=lambda exercise: exercise.id), random.Random(seed)
    footprints = {exercise.id: footprint(exercise) for exercise in pool}
    fewest, work = (FEWEST_HARD_TASKS, HARD_MINUTES) if hard else (FEWEST_TASKS, MINUTES)
    for _ in range(TRIES):
        count, chosen = dice.randint(fewest, MOST_TASKS), list[Exercise]()
        for domain, quota in quotas(count).items():
            candidates = _in_turn([exercise for exercise in pool if domain_of(exercise) == domain], dice, rank)
            wanted = len(chosen) + quota
            while len(chosen) < wanted and (exercise := next(candidates, None)):
                if not any(footprints[exercise.id] & footprints[other.id] for other in chosen):
                    chosen.append(exercise)
        if len(chosen) == count and sum(exercise.spec.minutes for exercise in chosen) <= work:
            dice.shuffle(chosen)
            return weighted(chosen)
    raise Problem(say("The catalog has too few exercises that can share a lab, so no exam can be drawn."))


def _in_turn(exercises: list[Exercise], dice: random.Random, rank: Callable[[Exercise], float]) -> Iterator[Exercise]:
    """Within a rank, in a random order that favours the exam's difficulty and repeats no competency before it must."""
    drawn = sorted(exercises, key=lambda each: (rank(each), dice.expovariate(LIKELIHOOD[each.spec.difficulty])))
    subjects = [exercise.spec.competencies[0] for exercise in drawn]
    order = sorted(range(len(drawn)), key=lambda at: (rank(drawn[at]), subjects[:at].count(subjects[at])))
    return (drawn[at] for at in order)


def weighted(chosen: Sequence[Exercise]) -> Paper:
    """A domain is worth its weight, however many tasks it has. The marks of one that has none go to the others."""
    worth = Counter[str]()
    for exercise in chosen:
        worth[domain_of(exercise)] += WORTH[exercise.spec.difficulty]
    scale = 100 / sum(WEIGHTS[domain] for domain in worth)
    return {
        each.id: scale * WEIGHTS[domain_of(each)] * WORTH[each.spec.difficulty] / worth[domain_of(each)]
        for each in chosen
    }


def of_chosen(chosen: Sequence[Exercise]) -> Paper:
    """Of tasks that an instructor picked."""
    if not 1 <= len(chosen) <= MOST_TASKS:
        raise Problem(say("Choose from 1 to {count} tasks.", count=MOST_TASKS))
    for one, other in combinations(chosen, 2):
        if footprint(one) & footprint(other):
            raise Problem(
                say("{one} and {other} use the same namespace or file. Leave one out.", one=one.id, other=other.id)
            )
    return weighted(chosen)


def deal(paper: Paper, sources: Mapping[str, Source], seed: int, cgroups: bool) -> list[Exercise]:
    """One learner's tasks. Drawn names can collide, and then the next seed is tried."""
    for each in (*range(seed, seed + 20), 0):
        tasks = [sources[name].draw(each, cgroups) for name in paper]
        footprints = list(map(footprint, tasks))
        if sum(map(len, footprints)) == len(set().union(*footprints)):
            return tasks
    raise Problem(say("The exercises of this exam have changed, and can no longer share a lab."))
