import pytest


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    """A path that each example of a property writes over."""
    return tmp_path_factory.mktemp("damaged") / "file"
