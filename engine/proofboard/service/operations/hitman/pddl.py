"""The mission for other planners."""

from proofboard.core.limits import Limits
from proofboard.core.steps import Steps
from proofboard.hitman import maps
from proofboard.hitman.planning import pddl
from proofboard.hitman.planning.planner import planning
from proofboard.service.dispatch import Data, operation


@operation
def hitman_pddl(map: str, seconds: float | None = None, nodes: int | None = None) -> Steps[Data]:
    """The texts of the domain, the problem and our plan, if the mission is possible."""
    building = maps.load(map)
    problem = pddl.Problem(building)
    found = yield from planning(building, Limits(seconds=seconds, nodes=nodes))
    plan = None if found.reason else problem.plan(found.actions)
    return {"domain": pddl.domain(), "problem": str(problem), "plan": plan}
