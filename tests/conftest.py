import itertools
import subprocess
import sys
import textwrap
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from opweave import Context
from opweave_dialects import mlir22
from opweave_gen.packages import checked_packages, package_files
from opweave_gen.problems import Refused
from opweave_gen.testing.loading import temporary_package

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-goldens", action="store_true", help="rewrite the expected files in tests/golden")


@pytest.fixture
def update(request):
    return request.config.getoption("--update-goldens")


@pytest.fixture
def root():
    return Path(__file__).resolve().parent.parent


@pytest.fixture
def context():
    return Context(mlir22, allow_unregistered=True)


@pytest.fixture
def write_spec(tmp_path):
    """Writes the body of a spec for the dialect `t`. Its first line is line 2 of the file."""
    numbers = itertools.count()

    def write(body, hooks=None):
        folder = tmp_path / f"spec{next(numbers)}"
        folder.mkdir()
        text = "dialect: t\n" + textwrap.dedent(body).lstrip("\n")
        if hooks is not None:
            (folder / "t_hooks.py").write_text(textwrap.dedent(hooks), encoding="utf-8")
            text += "\nhooks: t_hooks.py\n"
        (folder / "t.yaml").write_text(text, encoding="utf-8")
        return folder / "t.yaml"

    return write


@pytest.fixture
def dialect(write_spec):
    """Generates and imports the dialect `t`."""
    with ExitStack() as stack:

        def load(body, hooks=None):
            packages, plans = checked_packages([write_spec(body, hooks)])
            return stack.enter_context(temporary_package(package_files(packages[Path()], plans[Path()]))).t

        yield load


@pytest.fixture
def problems(write_spec):
    def find(body, hooks=None):
        with pytest.raises(Refused) as caught:
            checked_packages([write_spec(body, hooks)])
        return caught.value.problems

    return find


@pytest.fixture
def opweave(tmp_path):
    """Runs the command in a process of its own, in the test's folder."""

    def run(*arguments, input=None, status=0, cwd=tmp_path, **options):
        command = [sys.executable, "-m", "opweave", *map(str, arguments)]
        done = subprocess.run(command, input=input, capture_output=True, encoding="utf-8", cwd=cwd, **options)
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run
