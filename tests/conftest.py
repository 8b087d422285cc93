from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of outside test data, which stands beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "abalone").is_dir():
        pytest.skip("the outside test data (../shared) is absent")
    return folder
