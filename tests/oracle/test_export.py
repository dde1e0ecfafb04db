"""MLIR's own tools judge what `opweave export` writes."""

import json
import re
import shutil
import subprocess
from enum import Enum
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from opweave import Error
from opweave.cli.opt import split_parts
from opweave_gen.checking.dialect import check_dialect
from opweave_gen.cli import main
from opweave_gen.export.irdl import irdl_file
from opweave_gen.export.tablegen import tablegen_file
from opweave_gen.export.translation import Translation
from opweave_gen.loading.library import Library, dialect_in
from opweave_gen.problems import Report
from opweave_gen.resources import SPECS
from opweave_gen.testing.derived import derived_results
from opweave_gen.testing.loading import temporary_context
from tests.oracle.plugins import GENERATORS, LLVM, mlir_opt_with, output, tblgen

DATA = Path(__file__).parent / "export"
UNITS = Path(__file__).parents[2] / "examples" / "units"
OWN = ["demo", "units", "loom"]


def shipped(release):
    return [path for path in sorted((SPECS / f"mlir{release}").glob("*.yaml")) if dialect_in(path)]


def run(*arguments):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def parts(text):
    return [part.strip() for _, part in split_parts(text)]


def complaint(command, text):
    """What mlir-opt says against the text, if anything. A crash is no refusal."""
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
    assert done.returncode in (0, 1), done.stderr[:3000]
    return done.stderr if done.returncode else ""


@pytest.fixture(scope="module")
def translate():
    """Checks each spec once, which is most of the time that an export takes."""
    report = Report()
    library = cache(lambda folder: Library(report, sorted(path for path in folder.glob("*.yaml") if dialect_in(path))))
    checked = cache(lambda spec: check_dialect(spec, report))

    def translation(path):
        spec = library(path.parent).load(path)
        dialects = {name: checked(other) for name, other in spec.reachable().items()}
        report.raise_if_any()
        return Translation(dialects[spec.name], dialects)

    return translation


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """The spec of each dialect that is not shipped, in a folder with its golden files."""
    folder = tmp_path_factory.mktemp("own")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        run("new", "demo")
    shutil.copytree(UNITS, folder / "units")
    shutil.copytree(DATA, folder / "loom")
    return {name: folder / name / f"{name}.yaml" for name in OWN}


def golden(spec, name):
    return (spec.parent / "golden" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("spec", shipped(22), ids=lambda path: path.stem)
def test_mlir_tblgen_accepts_a_shipped_dialect(translate, tmp_path, spec):
    translation = translate(spec)
    (tmp_path / "Ops.td").write_text(tablegen_file(translation), encoding="utf-8")
    made = {name: tblgen(name, tmp_path / "Ops.td") for name in GENERATORS if name.endswith("defs")}
    dialect = translation.dialect
    expected = {"op": dialect.ops, "typedef": dialect.types, "attrdef": dialect.attributes, "enum": dialect.enums}
    assert [
        item.ref
        for key, items in expected.items()
        for item in items
        if item.ref.name not in made[f"{key}-defs"]
        and "unknown op" not in str(translation.gaps.get(getattr(item, "title", None)))
    ] == []


@pytest.mark.parametrize("spec", shipped(22), ids=lambda path: path.stem)
def test_mlir_opt_loads_a_shipped_dialect(translate, tmp_path, spec):
    translation = translate(spec)
    text = irdl_file(translation)
    printed = output("mlir-opt-22", input=text)
    assert len(re.findall(r"irdl\.(?:operation|type|attribute) @", printed)) == len(translation.dialect.definitions)
    # Under another name, since mlir-opt has most of them built in.
    renamed = re.sub(r"(irdl\.(?:dialect|base) @)(\w+)", r"\1my_\2", text)
    (tmp_path / "dialect.mlir").write_text(renamed, encoding="utf-8")
    assert complaint(["mlir-opt-22", f"--irdl-file={tmp_path / 'dialect.mlir'}"], "") == ""


@pytest.mark.parametrize("spec", shipped(15), ids=lambda path: path.stem)
def test_a_dialect_of_mlir_15_exports(translate, spec):
    for write in (irdl_file, tablegen_file):
        translation = translate(spec)
        text = write(translation)
        assert text.count("// Not expressed: ") == sum(map(len, translation.gaps.values()))


@pytest.fixture(scope="module")
def plugin(own):
    """The command of an mlir-opt with this dialect compiled in."""

    @cache
    def compiled(name):
        folder = own[name].parent
        run("export", own[name], "--to", "td", "-o", folder / "Ops.td")
        run("export", own[name], "--to", "plugin", "-o", folder / "plugin.cpp")
        return mlir_opt_with(folder / "Ops.td", folder, folder / "plugin.cpp")

    return compiled


def test_all_of_loom_is_complete(own, tmp_path):
    assert run("export", own["loom"], "--to", "td", "-o", tmp_path / "Ops.td").endswith(
        "25 of 25 definitions complete\n"
    )
    assert "2 inputs, 0 failures" in run("test", own["loom"])


@pytest.mark.parametrize("source", ["ops.mlir", "ops.custom.txt", "ops.generic.txt"])
@pytest.mark.parametrize("name", OWN)
def test_the_plugin_prints_the_golden_files(own, plugin, name, source):
    for expected, flags in (("ops.custom.txt", []), ("ops.generic.txt", ["--mlir-print-op-generic"])):
        printed = output(*plugin(name), "--split-input-file", *flags, input=golden(own[name], source))
        assert parts(printed) == parts(golden(own[name], expected))


@pytest.mark.parametrize("name", OWN)
def test_the_plugin_prints_the_derived_examples(own, plugin, name):
    [result] = derived_results([own[name]])
    assert result.examples
    for form in ("generic", "custom"):
        text = "// -----\n".join(getattr(example, form) for example in result.examples)
        printed = output(*plugin(name), "--split-input-file", input=text)
        assert parts(printed) == [example.custom.strip() for example in result.examples]


@pytest.mark.parametrize("name", OWN)
def test_the_plugin_refuses_the_invalid_golden_files(own, plugin, name):
    accepted = [part for part in parts(golden(own[name], "ops.invalid.mlir")) if not complaint(plugin(name), part)]
    # Only a hook knows that a third has no fixed-point form.
    assert accepted == ["%third = demo.constant 0.3 : !demo.fixed<16, scale = 8>"] * (name == "demo")


def test_the_plugin_has_the_effects(own, plugin, opweave):
    text = parts(golden(own["loom"], "ops.mlir"))[-1]
    opweave("generate", own["loom"], "-o", "loom_dialect")
    ours = opweave("opt", "--dialect", "loom_dialect", "--cse", input=text).stdout
    assert [ours.count(f"loom.{name} ") for name in ("reserve", "peek", "load", "join")] == [1, 2, 1, 1]
    assert output(*plugin("loom"), "--cse", input=text) == ours


def test_text_from_the_spec_stays_text_in_the_plugin(own, plugin):
    invalid = parts(golden(own["loom"], "ops.invalid.mlir"))
    assert 'is no "thread" } ] $$cppClass \\' in complaint(plugin("loom"), invalid[0])
    assert "a 'number' / {0} $_self }] é" in complaint(plugin("loom"), invalid[2])


@pytest.fixture
def irdl(own, tmp_path):
    def command(name):
        run("export", own[name], "--to", "irdl", "-o", tmp_path / "dialect.mlir")
        return ["mlir-opt-22", f"--irdl-file={tmp_path / 'dialect.mlir'}"]

    return command


def as_attribute(value, name):
    if isinstance(value, Enum | str):
        return json.dumps(getattr(value, "name", value))
    if isinstance(value, int):
        return json.dumps(value)
    if not getattr(value, "NAME", "").startswith(f"{name}.") or not value.PARAMETERS:
        return str(value)
    return (
        f"{value.SIGIL}{value.NAME}<{', '.join(as_attribute(getattr(value, key), name) for key in value.PARAMETERS)}>"
    )


def for_irdl(generic, name, context):
    """The generic form with no properties, and with the dialect's parameters as a list of attributes."""

    def parameters(match):
        return as_attribute((context.parse_type if match[0][0] == "!" else context.parse_attribute)(match[0]), name)

    text = re.sub(rf"[!#]{name}\.\w+<(?:[^<>]|<[^<>]*>)*>", parameters, generic)
    with_properties = rf'("{name}\.\w+"\([^)]*\)) <\{{(.*?)\}}>(?: \{{(.*?)\}})? :'
    return re.sub(with_properties, lambda m: f"{m[1]} {{{', '.join(filter(None, m.groups()[1:]))}}} :", text)


def irdl_complaints(spec, command, texts):
    with temporary_context([spec]) as make_context:
        return [complaint(command, for_irdl(text, spec.stem, make_context())) for text in texts]


@pytest.mark.parametrize("name", ["demo", "units"])
def test_irdl_accepts_the_golden_files(own, irdl, name):
    assert set(irdl_complaints(own[name], irdl(name), parts(golden(own[name], "ops.generic.txt")))) == {""}


def test_irdl_accepts_loom_but_for_what_it_lists(own, irdl):
    types, groups, attributes, spaces, control, effects = irdl_complaints(
        own["loom"], irdl("loom"), parts(golden(own["loom"], "ops.generic.txt"))
    )
    assert (types, attributes, effects) == ("", "", "")
    assert "expected 'i32' but got 'f32'" in groups and "expected 'i32' but got 'index'" in spaces
    assert "terminator" in control


def function(arguments, line):
    return f"func.func @f({arguments}) {{\n  {line}\n  return\n}}"


MARK = '%0 = "loom.mark"(%x) {count = 2 : i32} : (i32) -> i32'
LABEL = '"loom.label"() {maker = @a, path = @a::@b, kind = i1, sizes = array<i64>, extra} : () -> ()'
REPEAT = '"loom.repeat"(%x) ({"llvm.unreachable"() : () -> ()}, {}) : (index) -> ()'
THREAD, CLOTH = "!loom.thread<1, 0>", '!loom.cloth<!loom.thread<1, 0>, f32, "wool">'
WEAVE = f'%0 = "loom.weave"(%x, %y) {{operandSegmentSizes = array<i32: 1, 0, 1>}} : ({THREAD}, f32) -> {CLOTH}'


@pytest.mark.parametrize(
    ("valid", "old", "new"),
    [
        pytest.param(function("%x: i32", MARK), "i32)", "i8)", id="operand type"),
        pytest.param(function("%x: i32", MARK), "-> i32", "-> f32", id="same type"),
        pytest.param(function("%x: i32", MARK), "{count = 2 : i32}", "", id="required attribute"),
        pytest.param(function("%x: i32", MARK), "2 : i32", '"2"', id="attribute class"),
        pytest.param(LABEL, "kind = i1", "kind = 1", id="type attribute"),
        pytest.param(LABEL, "-> ()", "-> i1", id="result count"),
        pytest.param('"loom.bell"() : () -> ()', "bell", "gong", id="unknown op"),
        pytest.param('"loom.reserve"() : () -> !loom.shuttle', "!loom.shuttle", THREAD, id="own type"),
        pytest.param(function("%x: index", REPEAT), ", {})", ")", id="region count"),
        pytest.param(function("%x: index", REPEAT), '"llvm.unreachable"() : () -> ()', "", id="block count"),
        pytest.param(function(f"%x: {THREAD}, %y: f32", WEAVE), "1, 0, 1", "1, 1, 0", id="segments"),
        pytest.param(function(f"%x: {CLOTH}", ""), THREAD, "i32", id="type parameter"),
        pytest.param(function(f"%x: {THREAD}", ""), "1, 0", '"1", 0', id="integer parameter"),
    ],
)
def test_irdl_refuses_what_breaks_a_constraint(irdl, valid, old, new):
    command = irdl("loom")
    assert complaint(command, valid) == ""
    assert complaint(command, valid.replace(old, new))


def test_irdl_keeps_units_apart(irdl):
    line = '%0 = "units.add"(%x, %y) : (!units.quantity<1, 0, 0>, SECOND) -> !units.quantity<1, 0, 0>'
    text = function("%x: !units.quantity<1, 0, 0>, %y: SECOND", line)
    assert complaint(irdl("units"), text.replace("SECOND", "!units.quantity<1, 0, 0>")) == ""
    assert "expected" in complaint(irdl("units"), text.replace("SECOND", "!units.quantity<0, 0, 1>"))


@pytest.mark.parametrize(
    ("title", "gap", "line"),
    [
        ("loom.mark", "properties", '%0 = "loom.mark"(%i) <{count = 2 : i32}> : (i32) -> i32'),
        ("!loom.thread", "its syntax", "%0 = builtin.unrealized_conversion_cast to !loom.thread<2>"),
        ("#loom.fibre", "its syntax", '"loom.bell"() {a = #loom.fibre<wool>} : () -> ()'),
        ("loom.hang", "values of different types in weights", '"loom.hang"(%i, %n) : (i32, index) -> ()'),
        ("loom.stop", "the trait terminator", '"loom.repeat"(%n) ({"loom.stop"() : () -> ()}, {}) : (index) -> ()'),
    ],
)
def test_valid_text_that_irdl_refuses_is_listed(own, irdl, translate, title, gap, line):
    text, translation = function("%i: i32, %n: index", line), translate(own["loom"])
    with temporary_context([own["loom"]]) as make_context:
        assert title.lstrip("!#") in make_context().parse(text).to_text()
    assert complaint(irdl("loom"), text)
    irdl_file(translation)
    assert any(listed.startswith(gap) for listed in translation.gaps[title])


def mentions(text, titles):
    """Types and attributes are written as `!a.b` or as `!a<b`."""
    return any(re.search(re.escape(title).replace(r"\.", "[.<]", 1) + r"(?![\w.])", text) for title in titles)


@pytest.mark.parametrize("name", [*OWN, "arith", "index", "async", "smt"])
def test_importing_again_gives_the_same_text(own, translate, tmp_path, name):
    spec = own.get(name, SPECS / "mlir22" / f"{name}.yaml")
    there, again = translate(spec), tmp_path / f"{name}.yaml"
    (tmp_path / "Ops.td").write_text(tablegen_file(there), encoding="utf-8")
    run("import-td", tmp_path / "Ops.td", "-I", LLVM / "include", "-o", again)
    back = translate(again).dialect
    assert {item.title for item in back.definitions} == {item.title for item in there.dialect.definitions}
    # A verifier that comes back as unfinished changes no text, and the scaffold's only type has one.
    checks = {"C++ verifier", "C++ predicate"}
    lost = {*there.gaps, *(item.title for item in back.definitions if set(item.docs.unfinished) - checks)}
    [result] = (result for result in derived_results([spec]) if result.dialect == name)
    examples = [example for example in result.examples if not mentions(example.generic, lost)]
    assert examples
    with temporary_context([again]) as make_context:

        def printed(text):
            try:
                return make_context().parse(text).to_text()
            except Error as error:
                return str(error)

        pairs = [(printed(text), example.custom) for example in examples for text in (example.generic, example.custom)]
    assert [pair for pair in pairs if pair[0] != pair[1]] == []
