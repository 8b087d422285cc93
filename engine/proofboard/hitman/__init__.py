"""The Hitman grid game of UTC's course IA02: its rules, an explorer and an optimal planner."""

from proofboard.hitman.course import CourseReferee
from proofboard.hitman.exploration import Exploration, explore
from proofboard.hitman.generator import generate
from proofboard.hitman.maps import Map
from proofboard.hitman.planning.planner import Plan, plan
from proofboard.hitman.reports import Referee, Report
from proofboard.hitman.tiles import Action, Heading, Tile
from proofboard.hitman.world import World

__all__ = [
    "Action",
    "CourseReferee",
    "Exploration",
    "Heading",
    "Map",
    "Plan",
    "Referee",
    "Report",
    "Tile",
    "World",
    "explore",
    "generate",
    "plan",
]
