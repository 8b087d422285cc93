"""Hitman's operations: "hitman plan" is `hitman_plan` in `plan.py`."""
