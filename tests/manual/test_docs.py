"""Runs the code blocks of each page in order, in one scratch folder and one namespace, and follows its links.

The first line of a block says what is done with it:

    console          Each `$ command` must print what follows it, where `...` is any text.
                     It must fail if it reports an `error:`, and succeed otherwise.
    python, pycon    Run; `pycon` as a doctest.
    ANY needs=TOOL   Run as without it, if that program of LLVM is installed. No plain block may depend on it.
    ANY file=PATH    Written to that file.
    ANY append=PATH  Added to its end.
    yaml add=PATH    A top-level key with entries, which are put first under that key.
    diff edit=PATH   Applied to that file.
    yaml             Must pass `opweave check`, with a `dialect` key if it has none, and stand-ins for its hooks.
    mlir             Must pass `opweave opt`.
    sh, text         Not run: commands that install, build or measure opweave itself, and text that is no code.

Any other block fails the test.
"""

import doctest
import importlib
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import opweave

ROOT = Path(__file__).resolve().parents[2]
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "examples" / "README.md",
    *sorted((ROOT / "docs").glob("*.md")),
]
# tests/oracle/test_import_td.py runs it.
NEEDS_TABLEGEN = ROOT / "docs" / "importing.md"

FENCE = re.compile(r"^( *)```(.*)\n((?:.*\n)*?)\1```$", re.MULTILINE)
# The op to which a block that is only a syntax belongs.
OP_AROUND_SYNTAX = """\
ops:
  op:
    operands: {sizes: {type: index, variadic: true}}
    attributes: {static_sizes: DenseI64ArrayAttr}
    syntax:
"""


def blocks(page):
    text = page.read_text(encoding="utf-8")
    assert "```" not in FENCE.sub("", text), "a code block is not closed"
    return [(text.count("\n", 0, m.start()) + 1, m[2].split(), textwrap.dedent(m[3])) for m in FENCE.finditer(text)]


class Reader:
    """Does what a page says, in the current folder."""

    def __init__(self, page):
        self.page = page
        self.folder = Path.cwd()
        self.namespace = {"__name__": "page"}
        self.dialect_flags = ""

    def follow(self):
        for line, (language, *target), text in (
            (n, words or ["unmarked"], text) for n, words, text in blocks(self.page)
        ):
            self.place = f"{self.page.name}:{line}"
            if target and target[0].startswith("needs="):
                if shutil.which(target[0].removeprefix("needs=")):
                    getattr(self, f"run_{language}")(text)
            elif target:
                action, _, name = target[0].partition("=")
                getattr(self, f"on_{action}")(self.folder / name, text)
            elif language not in ("sh", "text"):
                assert hasattr(self, f"run_{language}"), f"{self.place}: no way to run a block that is {language}"
                getattr(self, f"run_{language}")(text)

    def on_file(self, path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def on_append(self, path, text):
        self.on_file(path, path.read_text(encoding="utf-8") + "\n\n" + text)

    def on_add(self, path, text):
        self.replace(path, "\n" + text.partition("\n")[0] + "\n", f"\n{text}\n")

    def on_edit(self, path, text):
        lines = text.splitlines(keepends=True)
        self.replace(path, *("".join(line[1:] for line in lines if line[0] != other) for other in "+-"))

    def replace(self, path, old, new):
        text = path.read_text(encoding="utf-8")
        assert text.count(old) == 1, f"{self.place}: {path.name} should have this once:\n{old}"
        self.on_file(path, text.replace(old, new))

    def shell(self, command, fails=False, input=""):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        # An outer make would have the inner one announce its folder.
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("MAKE", "MFLAGS"))}
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8", "input": input}
        done = subprocess.run(command, shell=True, cwd=self.folder, env=environment | {"PATH": path}, **options)
        assert bool(done.returncode) == fails, f"{self.place}: {command}\n{done.stdout}"
        return done.stdout

    def run_console(self, text):
        before, *steps = re.split(r"^\$ ", text, flags=re.MULTILINE)
        assert not before, f"{self.place}: expected a command"
        for command, _, expected in (step.partition("\n") for step in steps):
            if command.startswith("cd "):
                self.folder /= command.removeprefix("cd ")
                continue
            printed = self.shell(command, fails="error:" in expected and not command.startswith("cat "))
            matches = doctest.OutputChecker().check_output(expected.rstrip(), printed.rstrip(), doctest.ELLIPSIS)
            assert matches, f"{self.place}: {command} printed:\n{printed}"

    def enter_folder(self):
        os.chdir(self.folder)
        sys.path.insert(0, str(self.folder))
        importlib.invalidate_caches()

    def run_python(self, text):
        self.enter_folder()
        exec(compile(text, self.place, "exec"), self.namespace)

    def run_pycon(self, text):
        self.enter_folder()
        test, report = doctest.DocTestParser().get_doctest(text, {}, self.place, self.place, 0), []
        test.globs = self.namespace
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
        assert not runner.run(test, out=report.append, clear_globs=False).failed, "".join(report)

    def run_yaml(self, text):
        if text.startswith("- "):
            text = OP_AROUND_SYNTAX + textwrap.indent(text, " " * 6)
        header = "" if re.search("^dialect:", text, re.MULTILINE) else "dialect: example\n"
        if hooks := re.findall(r"hook: (\w+)", text):
            header += "hooks: stand_ins.py\n"
            parameters = "op: object, value: object" if "annotations:" in text else "it: object"
            stand_ins = "".join(f"def {name}({parameters}) -> None: ...\n" for name in hooks)
            self.on_file(self.folder / "block" / "stand_ins.py", stand_ins)
        self.on_file(self.folder / "block" / "example.yaml", header + text)
        self.shell("opweave check block/example.yaml")

    def run_mlir(self, text):
        self.shell(f"opweave opt {self.dialect_flags}", input=text)


def follow(page, folder, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", list(sys.path))
    reader = Reader(page)
    specs = [text for _, words, text in blocks(page) if words[:1] == ["yaml"]]
    if page == ROOT / "README.md" and specs:
        reader.place, reader.dialect_flags = page.name, "--dialect toy_dialect"
        reader.on_file(folder / "toy.yaml", specs[0])
        reader.shell("opweave generate toy.yaml -o toy_dialect")
    try:
        reader.follow()
    finally:
        for name, module in list(sys.modules.items()):
            if Path(getattr(module, "__file__", None) or ROOT).is_relative_to(folder):
                del sys.modules[name]


def page_name(page):
    return page.relative_to(ROOT).as_posix()


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [page for page in PAGES if page != NEEDS_TABLEGEN], ids=page_name)
def test_code(page, tmp_path, monkeypatch):
    follow(page, tmp_path, monkeypatch)


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links(page):
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_every_public_name_is_documented():
    quoted = " ".join(re.findall(r"`[^`\n]*`", prose(ROOT / "docs" / "python-api.md")))
    assert set(opweave.__all__) <= set(re.findall(r"\w+", quoted))


@pytest.mark.parametrize("command", "new check generate test docs schema import-td export opt survey".split())
def test_every_flag_is_documented(command, opweave):
    section = prose(ROOT / "docs" / "commands.md").partition(f"\n## {command}\n")[2].partition("\n## ")[0]
    flags = re.findall(r"^  (--?[\w-]+)", opweave(command, "--help").stdout, re.MULTILINE)
    assert section and not [flag for flag in flags if flag != "-h" and not re.search(rf"`{flag}[` ]", section)]
