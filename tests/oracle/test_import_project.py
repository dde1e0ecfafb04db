"""`opweave import-td FOLDER`, on flang's dialects and on a small project with the usual kinds of op."""

import shutil
from pathlib import Path

import pytest
import yaml

from tests.oracle.plugins import LLVM, output

DATA = Path(__file__).parent / "other_projects"


def test_flang_in_one_command(opweave, tmp_path):
    shutil.copytree(DATA / "fir", tmp_path / "specs" / "fir")
    report = opweave("import-td", LLVM / "include" / "flang", "-o", "specs").stdout
    assert report.index("specs/fir.yaml") < report.index("specs/hlfir.yaml")
    output("flang-22", "-fc1", "-emit-hlfir", "-fopenacc", DATA / "openacc.f90", "-o", "a.mlir", cwd=tmp_path)
    generic = output("fir-opt-22", "--mlir-print-op-generic", tmp_path / "a.mlir")
    again = opweave("opt", "--dialect", "specs", "--mlir-print-op-generic", input=generic).stdout
    assert "acc.copyin" in again and output("fir-opt-22", input=again) == output("fir-opt-22", input=generic)


BASE = """
#ifndef SHOP_BASE
#define SHOP_BASE
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
def Shop_Dialect : Dialect { let name = "shop"; let cppNamespace = "::shop"; }
class Shop_Op<string name, list<Trait> traits = []> : Op<Shop_Dialect, name, traits>;
#endif
"""
TYPES = """
include "shop/Base.td"
def Shop_Size : AttrDef<Shop_Dialect, "Size"> {
  let mnemonic = "size"; let parameters = (ins "int":$n); let hasCustomAssemblyFormat = 1;
}
def Shop_Box : TypeDef<Shop_Dialect, "Box"> {
  let mnemonic = "box"; let parameters = (ins Shop_Size:$size); let assemblyFormat = "`<` $size `>`";
}
"""
OPS = """
include "shop/Base.td"
let hasCustomAssemblyFormat = 1 in {
def Shop_ModuleOp : Shop_Op<"module", [SymbolTable, Symbol, NoTerminator, SingleBlock]> {
  let arguments = (ins SymbolNameAttr:$sym_name); let regions = (region AnyRegion:$body);
}
def Shop_GlobalOp : Shop_Op<"global", [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$type, UnitAttr:$is_mutable, OptionalAttr<AnyAttr>:$initial_value);
}
def Shop_CallOp : Shop_Op<"call", [CallOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$inputs); let results = (outs Variadic<AnyType>:$outputs);
}
def Shop_JumpOp : Shop_Op<"jump", [CallOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$inputs); let results = (outs Variadic<AnyType>:$outputs);
}
}
def Shop_ShelfOp : Shop_Op<"shelf", [Symbol]> {
  let arguments = (ins OptionalAttr<StrAttr>:$sym_visibility, SymbolNameAttr:$sym_name, IntArrayProp<I64Prop>:$sizes);
  let assemblyFormat = "custom<SymbolVisibility>($sym_visibility) $sym_name $sizes attr-dict";
}
"""
SAMPLE = """module {
  shop.module private @m {
    shop.global private mutable @g : i32 = 4 : i32
    shop.shelf public @s [1, 2]
    shop.shelf private @t []
    %0 = shop.call @g() : () -> !shop.box<4>
  }
}
"""


@pytest.fixture
def project(tmp_path):
    (folder := tmp_path / "src" / "lib" / "shop").mkdir(parents=True)
    files = {"Base": BASE, "Types": TYPES, "Ops": OPS, "Broken": 'include "gone.td"\ndef X : Shop_Op<"x">;'}
    for name, text in files.items():
        (folder / f"{name}.td").write_text(text)
    (tmp_path / "a.mlir").write_text(SAMPLE)
    (tmp_path / "b.mlir").write_text("shop.jump to @g")
    return tmp_path


def test_the_usual_kinds_of_op_get_their_syntax(opweave, project):
    done = opweave("import-td", "src", "-o", "specs")
    assert "refused" in done.stderr and "Broken.td" in done.stderr and "gone.td" in done.stderr
    assert opweave("opt", "--dialect", "specs", "a.mlir").stdout.strip() == SAMPLE.strip()
    spec = yaml.safe_load((project / "specs" / "shop.yaml").read_text())
    assert spec["types"]["box"]["unfinished"] == ["C++ syntax of size"]


def test_a_guess_stays_only_if_it_reads_the_samples(opweave, project):
    opweave("import-td", "src", "-o", "specs", "--samples", ".")
    ops = yaml.safe_load((project / "specs" / "shop.yaml").read_text())["ops"]
    assert "unfinished" not in ops["global"] and ops["jump"]["unfinished"] == ["C++ syntax"]
    assert "jump has no custom form" in opweave("opt", "--dialect", "specs", "b.mlir", status=1).stderr
