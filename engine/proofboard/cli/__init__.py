"""The `proofboard` command: a thin adapter over the service."""
