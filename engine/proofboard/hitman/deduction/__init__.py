"""What the reports of phase 1 prove about the map, and from which observations."""

from proofboard.hitman.deduction.explanation import Explanation
from proofboard.hitman.deduction.facts import Fact
from proofboard.hitman.deduction.knowledge import Knowledge
from proofboard.hitman.deduction.observations import Observation

__all__ = ["Explanation", "Fact", "Knowledge", "Observation"]
