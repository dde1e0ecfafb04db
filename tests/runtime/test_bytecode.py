"""Bytecode: what is written is read back, and a file that cannot be read is refused with its cause."""

import tracemalloc
from pathlib import Path

import pytest

from opweave import Context, DenseElementsAttr, DenseResourceElementsAttr, Error
from opweave.cli.opt import split_parts
from opweave_dialects import mlir15, mlir22
from opweave_gen.testing.golden import is_invalid, read
from opweave_gen.testing.loading import temporary_context

GOLDEN = Path(__file__).parents[1] / "golden"
VALID = [path for path in sorted(GOLDEN.glob("ir/mlir22/*.mlir")) if not is_invalid(path)]
SMALL = """
func.func @f(%n: i32 loc("n"), %c: i1) -> i32 attributes {w = dense_resource<w> : tensor<2xi8>} {
  %0 = "user.op"(%n) <{p = [1.5, @f]}> {d = dense<[1, 2]> : vector<2xi8>} : (i32) -> i32 loc(fused["a":1:2, "b"])
  cf.cond_br %c, ^next(%0 : i32), ^next(%n : i32)
^next(%m: i32):
  return %m : i32
}
{-# dialect_resources: {builtin: {w: "0x040000000102"}} #-}
"""
# Follows the mark of four bytes.
VERSION_AT = 4
BLOB = 2**22


def fresh():
    return Context(mlir22, allow_unregistered=True)


def whole_text(module):
    return module.to_text(generic=True, debuginfo=True, assume_verified=True)


@pytest.fixture(scope="module")
def small():
    return fresh().parse(SMALL).to_bytecode()


@pytest.mark.parametrize("path", VALID, ids=lambda path: path.name)
def test_golden_files_come_back(path):
    for line, text in split_parts(read(path)):
        module = fresh().parse(text, verified=False)
        back = fresh().parse_bytecode(module.to_bytecode(), verified=False)
        assert whole_text(back) == whole_text(module), f"the part that starts on line {line}"


def test_a_spec_declares_encodings():
    with temporary_context([GOLDEN / "features" / "bytecode.yaml"]) as make_context:
        module = make_context().parse(read(GOLDEN / "features" / "bytecode.mlir"))
        data = module.to_bytecode()
        assert whole_text(make_context().parse_bytecode(data)) == whole_text(module)
    # Only the type that no encoding fits is text.
    assert (data.count(b"!t.fixed<12, 1>"), data.count(b"!t."), data.count(b"#t.")) == (1, 1, 0)


def test_writing_what_was_read_gives_the_same_bytes(small):
    assert fresh().parse_bytecode(small).to_bytecode() == small


def test_a_file_may_have_either_form(small, tmp_path):
    (tmp_path / "a").write_bytes(small)
    (tmp_path / "b").write_text(SMALL, encoding="utf-8")
    assert str(fresh().parse_file(tmp_path / "a")) == str(fresh().parse_file(tmp_path / "b"))


def test_opt_writes_and_reads_it(opweave, tmp_path):
    opweave("opt", "--allow-unregistered-dialect", "--emit-bytecode", "-o", "a.mlirbc", input=SMALL)
    assert (tmp_path / "a.mlirbc").read_bytes().startswith(b"ML\xefR")
    printed = opweave("opt", "--allow-unregistered-dialect", "a.mlirbc").stdout
    assert printed.strip() == fresh().parse(SMALL).to_text().strip()


def test_every_cut_is_refused(small):
    for size in range(VERSION_AT, len(small)):
        with pytest.raises(Error, match="cut.mlirbc: this bytecode is cut or damaged: "):
            fresh().parse_bytecode(small[:size], "cut.mlirbc")


@pytest.mark.parametrize("change", [0x01, 0x02, 0xF0])
def test_a_damaged_byte_gives_an_error_or_a_module(small, change):
    causes = []
    for at, byte in enumerate(small):
        try:
            whole_text(fresh().parse_bytecode(small[:at] + bytes([byte ^ change]) + small[at + 1 :]))
        except Error as error:
            causes.append(error.message)
    assert sum("cut or damaged" in cause for cause in causes) > len(small) // 4


def test_a_length_is_not_believed(small):
    header = small[: small.index(b"\0") + 1]
    with pytest.raises(Error, match=f"{2**60} bytes are needed"):
        fresh().parse_bytecode(header + b"\4\0" + (2**60).to_bytes(8, "little"))


def test_a_splat_of_scales_is_not_expanded_without_end():
    data = fresh().parse('"a.b"() : () -> !quant.uniform<i8:f32:{0:1}, {{{{1.0}}}}>').to_bytecode()
    # The shape 1x1x1x1 becomes 63x63x63x63.
    with pytest.raises(Error, match="at most 1048576 blocks"):
        fresh().parse_bytecode(data.replace(b"\x09\x05\x05\x05\x05", b"\x09\xfd\xfd\xfd\xfd"))


def test_text_is_no_bytecode():
    with pytest.raises(Error, match="is no MLIR bytecode"):
        fresh().parse_bytecode(SMALL.encode())


def test_a_newer_version_is_named(small):
    with pytest.raises(Error, match="version 7, and opweave reads up to version 6"):
        fresh().parse_bytecode(small[:VERSION_AT] + bytes([7 << 1 | 1]) + small[VERSION_AT + 1 :])


def test_mlir_15_has_none(small):
    with pytest.raises(Error, match="MLIR 15 does not have"):
        Context(mlir15).parse_bytecode(small)
    with pytest.raises(Error, match="MLIR 15 has no bytecode"):
        Context(mlir15).parse("module {}").to_bytecode()


@pytest.mark.parametrize(
    "text, dialect, other, cause",
    [
        ('"a.b"() {c = #chlo<comparison_type FLOAT>} : () -> ()', "chlo", "vhlo", "attribute in an encoding.*'vhlo'"),
        ('"a.b"() {c = #chlo<comparison_type FLOAT>} : () -> ()', "chlo", "math", "'math'.*declares no code 1"),
        ('"a.b"() : () -> !quant.any<i8>', "quant", "other", "type in an encoding.*'other'"),
    ],
)
def test_an_unknown_encoding_is_named(text, dialect, other, cause):
    data = fresh().parse(text).to_bytecode().replace(dialect.encode(), other.encode())
    with pytest.raises(Error, match=cause):
        fresh().parse_bytecode(data)


@pytest.mark.parametrize(
    "make",
    [DenseElementsAttr, lambda data: DenseResourceElementsAttr.from_values("w", data)],
    ids=["dense", "resource"],
)
def test_large_blobs_are_not_copied(make):
    blob, module = bytes(range(256)) * (BLOB // 256), fresh().parse("module {}")
    module.attributes["user.w"] = make(memoryview(blob))
    # Other contents, so that reading cannot find the attribute among those that exist.
    data = module.to_bytecode().replace(blob, blob[::-1])
    tracemalloc.start()
    try:
        back = fresh().parse_bytecode(data)
        _, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most < BLOB // 4 and bytes(back.attributes["user.w"].data) == blob[::-1]
