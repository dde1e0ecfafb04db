import subprocess

import pytest

from tests.promises.releases import CHECKOUT, RELEASES


@pytest.fixture(scope="session", params=RELEASES)
def commit(request):
    return request.param


@pytest.fixture(scope="session")
def released(commit, tmp_path_factory):
    """The tree of a released commit, outside the checkout."""
    tree = tmp_path_factory.mktemp(commit)
    archive = subprocess.run(["git", "archive", commit], cwd=CHECKOUT, stdout=subprocess.PIPE, check=True)
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=tree, check=True)
    return tree
