"""The TableGen importer, on records that are built here in the shape of `llvm-tblgen --dump-json`."""

import json

import pytest
import yaml

from opweave import Error
from opweave_gen.tablegen.importer import Options, import_dialect, is_unedited
from opweave_gen.tablegen.records import parse_records


def reference(name):
    return {"def": name, "kind": "def"}


def dag(fields):
    return {"kind": "dag", "args": [[reference(constraint), name] for name, constraint in fields.items()]}


def type_constraint(bits):
    return {
        f"I{bits}": {"!superclasses": ["TypeConstraint"], "predicate": reference(f"IsI{bits}")},
        f"IsI{bits}": {"!superclasses": ["Pred", "CPred"], "predExpr": f"$_self.isSignlessInteger({bits})"},
    }


def op(name, format, bits=32, dialect="T", base="T_PairOp", **more):
    """It has the operands `a` and `b`, and the result `r`."""
    record = {
        "!superclasses": ["Op", base],
        "opDialect": reference(dialect),
        "opName": name,
        "arguments": dag({"a": f"I{bits}", "b": f"I{bits}"}),
        "results": dag({"r": f"I{bits}"}),
        "assemblyFormat": format,
    }
    return {f"{dialect}_{name.title()}Op": record | more}


def dump(*groups):
    records = {name: {"!superclasses": ["Dialect"], "name": name.lower(), "cppNamespace": name} for name in "TU"}
    for group in (type_constraint(32), type_constraint(64), *groups):
        records |= group
    instances = {}
    for name, record in records.items():
        for superclass in record["!superclasses"]:
            instances.setdefault(superclass, []).append(name)
    return json.dumps(records | {"!instanceof": instances})


@pytest.fixture
def imported(tmp_path):
    def run(*groups, **options):
        records = parse_records(dump(*groups).encode())
        return yaml.safe_load(import_dialect(records, Options(tmp_path / "t.yaml", 22, **options)).text)

    return run


@pytest.mark.parametrize(
    ("format", "syntax"),
    [
        ("$a `,` $b attr-dict", " $a, $b {...}"),
        ("`(` $a `,` $b `)` attr-dict", "($a, $b) {...}"),
        ("$a `[` $b `]` attr-dict `:` type($r)", " $a[$b] {...} : $r.type"),
        ("$a `to` $b attr-dict-with-keyword", " $a to $b attributes {...}"),
        ("`from` `<` $a `>` `->` $b attr-dict", " from<$a> -> $b {...}"),
        ("$a `` `:` `` $b attr-dict", " $a:$b {...}"),
        ("$a ` ` `(` $b `)` attr-dict", " $a ($b) {...}"),
        (
            "operands attr-dict `:` functional-type(operands, results)",
            " $operands {...} : ($operands.type) -> $results.type.wrapped",
        ),
    ],
)
def test_format_spacing(imported, format, syntax):
    assert imported(op("x", format))["ops"]["x"]["syntax"] == syntax


PLAIN = "$a `,` $b attr-dict"


def test_equal_ops_share_a_family(imported):
    spec = imported(op("add", PLAIN), op("sub", PLAIN), op("other", "$a `to` $b attr-dict"))
    assert spec["ops"]["add"] == spec["ops"]["sub"] == {"like": "Pair"}
    assert spec["families"]["Pair"]["operands"] == {"a": "i32", "b": "i32"}
    assert "like" not in spec["ops"]["other"]


def test_a_family_takes_the_type_in_which_its_ops_differ(imported):
    spec = imported(op("narrow", PLAIN), op("wide", PLAIN, bits=64))
    assert spec["ops"] == {"narrow": {"like": "Pair", "with": ["i32"]}, "wide": {"like": "Pair", "with": ["i64"]}}
    assert spec["families"]["Pair"]["takes"] == ["T"] and spec["families"]["Pair"]["results"] == {"r": "T"}


def test_what_is_cpp_is_listed(imported):
    ops = imported(
        op("checked", PLAIN, hasVerifier=1),
        op("manual", None, hasCustomAssemblyFormat=1),
        op("partly", "custom<Both>($a, $b) attr-dict"),
    )["ops"]
    assert [node["unfinished"] for node in ops.values()] == [["C++ verifier"], ["C++ syntax"], ["directive Both"]]
    assert "draft_syntax" in ops["partly"] and "syntax" not in ops["partly"]


def test_one_of_several_dialects_must_be_chosen(imported):
    both = op("x", PLAIN), op("y", PLAIN, dialect="U")
    with pytest.raises(Error, match="--dialect; this file has t, u"):
        imported(*both)
    with pytest.raises(Error, match="no dialect 'v'"):
        imported(*both, dialect="v")
    assert list(imported(*both, dialect="u")["ops"]) == ["y"]


def test_the_command_writes_a_spec_that_works(tmp_path, opweave):
    (tmp_path / "t.json").write_text(dump(op("add", PLAIN), op("wide", PLAIN, bits=64)))
    assert "2 complete" in opweave("import-td", "t.json", "-o", "t.yaml").stdout
    assert is_unedited(tmp_path / "t.yaml")
    assert "t: 2 derived round trips, 0 failures" in opweave("test").stdout


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param("", "not the JSON", id="empty"),
        pytest.param('{"T": ', "not the JSON", id="cut off"),
        pytest.param("[" * 100_000, "not the JSON", id="deep"),
        pytest.param("[]", "no '!instanceof'", id="a list"),
        pytest.param('{"!instanceof": {}}', "this file has none", id="no dialect"),
        pytest.param('{"!instanceof": 3}', "form of an MLIR dialect", id="no index"),
        pytest.param('{"!instanceof": {"Dialect": ["Gone"]}}', "form of an MLIR dialect", id="missing record"),
    ],
)
def test_malformed_json(tmp_path, opweave, text, message):
    (tmp_path / "t.json").write_text(text)
    assert message in opweave("import-td", "t.json", "-o", "t.yaml", status=1).stderr
    assert not (tmp_path / "t.yaml").exists()


@pytest.mark.parametrize("broken", [op("x", PLAIN, arguments=[1]), op("x", "custom<")], ids=["no dag", "cut format"])
def test_a_malformed_op_is_a_stand_in(tmp_path, opweave, broken):
    (tmp_path / "t.json").write_text(dump(broken))
    assert "1  not imported (" in opweave("import-td", "t.json", "-o", "t.yaml").stdout
