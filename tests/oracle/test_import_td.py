"""Imports toy/ToyOps.td with the real `llvm-tblgen`."""

import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from opweave import Error
from opweave_gen.testing.loading import temporary_context
from tests.manual.test_docs import NEEDS_TABLEGEN, follow

TOY = Path(__file__).parent / "toy" / "ToyOps.td"

SOUND = """\
module {
  func.func @f(%arg0: f32) {
    %0 = toy.tone square(%arg0) : !toy.signal<2>
    %1 = toy.modulate %0, %0 : !toy.signal<2>
    %2 = "toy.delay"(%1) <{time = 5 : i32}> : (!toy.signal<2>) -> !toy.signal<2>
    %3 = toy.channel %2[1] : (!toy.signal<2>) -> !toy.signal<1>
    return
  }
}
"""

STUDIO = """\
include "ToyOps.td"

def Studio_Dialect : Dialect { let name = "studio"; let cppNamespace = "::studio"; }
def Studio_Stereo : Type<CPred<"hasTwoChannels($_self)">>;
def Studio_Even : Type<CPred<"::studio::getChannelCount($_self) % 2 == 0">>;
def Studio_Tape : TypeDef<Studio_Dialect, "Tape"> {
  let mnemonic = "tape";
  let parameters = (ins "unsigned":$length);
  let hasCustomAssemblyFormat = 1;
}
def Studio_PlayOp : Op<Studio_Dialect, "play", [NativeOpTrait<"SameRate">]> {
  let arguments = (ins Toy_Signal:$any, Studio_Stereo:$stereo, Studio_Even:$even);
}
def Studio_StopOp : Op<Studio_Dialect, "stop">;
"""

STUDIO_PART = """\
constraints:
  Stereo: {is: VectorType, where: size(self) == 2}
functions:
  channel_count: {takes: [t], value: size(t)}
traits:
  same_rate: {summary: All its signals have one rate.}
ops:
  stop: {syntax: " now {...}"}
"""


@pytest.fixture
def includes():
    return Path(shutil.which("llvm-tblgen-22")).resolve().parent.parent / "include"


@pytest.fixture
def spec(tmp_path):
    return tmp_path / "toy.yaml"


@pytest.fixture
def import_toy(opweave, includes, spec):
    return lambda *flags, status=0: opweave("import-td", TOY, "-I", includes, "-o", spec, *flags, status=status)


def test_import_generate_and_use(import_toy, opweave, spec):
    assert "5 ops: 4 with custom syntax, 3 complete" in import_toy().stdout
    opweave("generate", "-o", "toy_dialect")
    assert opweave("opt", "--dialect", "toy_dialect", input=SOUND).stdout == SOUND + "\n"
    assert "no example" not in opweave("test").stdout
    with temporary_context([spec]) as make_context:
        [tone] = [op for op in make_context().parse(SOUND).walk() if op.name == "toy.tone"]
        assert tone.wave.name == "square" and tone.result.type.channels == 2
        with pytest.raises(Error, match="pitch|f32"):
            make_context().parse(SOUND.replace("f32", "f64"))


def test_only_an_unedited_spec_is_overwritten(import_toy, spec):
    import_toy()
    import_toy()
    first = spec.read_text()
    spec.write_text(first + "# Mine.\n")
    assert "--force" in import_toy(status=1).stderr
    assert spec.read_text() == first + "# Mine.\n"
    import_toy("--force")
    assert spec.read_text() == first


def test_docs_are_kept_only_on_request(import_toy, spec):
    import_toy()
    assert "summary" not in spec.read_text() and "hertz" not in spec.read_text()
    import_toy("--keep-docs")
    kept = yaml.safe_load(spec.read_text())
    assert kept["summary"] == "Audio signals." and kept["ops"]["tone"]["summary"] == "A steady tone."
    assert kept["ops"]["tone"]["description"].strip() == "The pitch is in hertz."


def test_json_gives_the_same_spec(import_toy, opweave, includes, spec, tmp_path):
    import_toy()
    subprocess.run(["llvm-tblgen-22", "--dump-json", TOY, "-I", includes, "-o", tmp_path / "toy.json"], check=True)
    opweave("import-td", "toy.json", "-o", "again.yaml")
    assert (tmp_path / "again.yaml").read_text() == spec.read_text()


def test_a_missing_include_is_explained(opweave):
    assert "add its folder with -I" in opweave("import-td", TOY, "-o", "toy.yaml", status=1).stderr


def test_a_byte_order_mark_is_explained(opweave, tmp_path):
    (tmp_path / "marked.td").write_text("class Empty;\n", encoding="utf-8-sig")
    assert "byte order mark" in opweave("import-td", "marked.td", "-o", "marked.yaml", status=1).stderr


def test_names_are_found_in_parts_and_in_specs_beside_the_output(import_toy, opweave, includes, tmp_path):
    import_toy()
    (tmp_path / "Studio.td").write_text(STUDIO)
    (tmp_path / "part.yaml").write_text(STUDIO_PART)
    flags = ["-I", includes, "-I", TOY.parent, "--dialect", "studio", "--include", "part.yaml"]
    opweave("import-td", "Studio.td", *flags, "-o", "studio.yaml")
    studio = yaml.safe_load((tmp_path / "studio.yaml").read_text())
    assert studio["imports"] == ["toy"] and studio["types"]["tape"]["opaque"]
    assert studio["ops"] == {
        "play": {"operands": {"any": "toy.SignalType", "stereo": "Stereo", "even": "Even"}, "traits": ["same_rate"]}
    }
    assert "channel_count(self)" in str(studio["constraints"]["Even"])
    assert "studio: 2 ops" in opweave("check").stdout


def test_the_page_on_importing(includes, tmp_path, monkeypatch):
    shutil.copy(TOY, tmp_path)
    monkeypatch.setenv("MLIR_INCLUDE", str(includes))
    follow(NEEDS_TABLEGEN, tmp_path, monkeypatch)
