"""`opweave ir diff`, on two files and on a log."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opweave import is_equivalent
from opweave_tools.ir.alignment import align
from opweave_tools.ir.diff import differences
from opweave_tools.ir.reading import Input, Reader


def read(text):
    return Reader().parse(Input("test", text))


def changed(old, new):
    lines = differences(read(old), read(new), 2)
    return [line[0] + line[1:].strip() for line in lines if line[0] in "+-"]


def function(*lines):
    return "\n".join(["func.func @f(%a: i32, %b: i32, %c: i1) {", *lines, "return", "}"])


def chain(count):
    return ["%x0 = arith.addi %a, %b : i32", *(f"%x{n + 1} = arith.addi %x{n}, %b : i32" for n in range(count))]


def test_names_of_values_blocks_and_aliases_do_not_count():
    old = """#one = affine_map<(d0) -> (d0 + 1)>
    func.func @f(%a: index) { %r = job.apply #one(%a) : index
      cf.br ^next
    ^next: return }"""
    new = old.replace("#one", "#other").replace("%a", "%input").replace("%r", "%7").replace("^next", "^bb9")
    inline = old.partition("\n")[2].replace("#one", "affine_map<(d0) -> (d0 + 1)>")
    assert changed(old, new) == changed(old, inline) == []
    assert changed(old, old.replace("+ 1", "+ 2"))[:2] == [
        "-#map = affine_map<(d0) -> (d0 + 1)>",
        "+#map = affine_map<(d0) -> (d0 + 2)>",
    ]


@pytest.mark.parametrize("at", [1, 150, 399])
@pytest.mark.parametrize("operands", ["%b, %a", "%x{}, %b"])
def test_one_new_op_is_one_line_even_among_its_like(at, operands):
    lines, new = chain(400), f"%new = arith.addi {operands.format(at - 1)} : i32"
    assert changed(function(*lines), function(*lines[:at], new, *lines[at:])) == [f"+{new}"]


def test_an_op_that_is_put_between_two_also_changes_its_user():
    lines = chain(50)
    new = [*lines[:20], "%new = arith.muli %x19, %a : i32", "%x20 = arith.addi %new, %b : i32", *lines[21:]]
    assert changed(function(*lines), function(*new)) == [f"-{lines[20]}", f"+{new[20]}", f"+{new[21]}"]


def test_a_changed_or_moved_op_leaves_its_users_alone():
    lines, constant = chain(5), "%k = arith.constant 1 : i32"
    new = [lines[0].replace("addi", "subi"), *lines[1:]]
    assert changed(function(*lines), function(*new)) == [f"-{lines[0]}", f"+{new[0]}"]
    user = "%u = arith.muli %k, %x5 : i32"
    assert changed(function(*lines, constant, user), function(constant, *lines, user)) == [
        f"+{constant}",
        f"-{constant}",
    ]


def test_swapped_operands_and_successors_show():
    assert len(changed(function("%r = arith.subi %a, %b : i32"), function("%r = arith.subi %b, %a : i32"))) == 2
    blocks = ["^x:", "job.left", "return", "^y:"]
    old, new = (function(f"cf.cond_br %c, {targets}", *blocks) for targets in ("^x, ^y", "^y, ^x"))
    assert changed(old, new) == ["-cf.cond_br %c, ^bb1, ^bb2", "+cf.cond_br %c, ^bb2, ^bb1"]


def test_a_new_block_does_not_change_the_later_ones():
    rest = ["^x:", "cf.br ^y", "^y:"]
    lines = changed(function("cf.br ^x", *rest), function("cf.br ^x", "^new:", "job.stop", *rest))
    assert lines == ["+^bb1:", "+job.stop"]


def test_what_looks_like_a_name_in_a_string_is_text():
    assert len(changed(function('job.say "%v1 ^bb1"'), function('job.say "%v0 ^bb1"'))) == 2


def test_a_fault_that_the_custom_form_would_hide_shows():
    old, new = (function(f'%r = "arith.addi"(%a, %b) : (i32, i32) -> {type}') for type in ("i32", "i64"))
    assert [line[-3:] for line in changed(old, new)] == ["i32", "i64"]


def test_the_data_of_a_resource_counts_and_its_place_is_shown():
    text = 'memref.global @g : memref<2000xi8> = dense_resource<w>\n{-# dialect_resources: {builtin: {w: "0x01000000%s"}} #-}'
    old, new = changed(text % ("00" * 2000), text % ("00" * 1500 + "AB" + "00" * 499))
    assert "AB" in new and "AB" not in old and len(new) < 1100


_PROGRAMS = st.lists(st.tuples(st.sampled_from(["addi", "subi"]), st.integers(0, 2), st.integers(0, 1)), max_size=4)


@settings(max_examples=60)
@given(_PROGRAMS, st.data())
def test_there_is_a_difference_just_if_the_two_are_not_equivalent(steps, data):
    def text(steps):
        names = ["%a", "%b", "%a"]
        for number, (name, left, right) in enumerate(steps):
            yield f"%x{number} = arith.{name} {names[-1 - left]}, {names[-1 - right]} : i32"
            names.append(f"%x{number}")

    old, new = (function(*text(own)) for own in (steps, data.draw(st.permutations(steps))))
    assert (changed(old, new) == []) == is_equivalent(read(old), read(new))


def test_long_texts_whose_lines_all_repeat_are_aligned():
    old = [number % 3 for number in range(3000)]
    new = [1, *old[:1000], 0, *old[1000:2000], 0, *old[2000:], 0]
    pairs = align((old, new), (old, new))
    assert all(old[a] == new[b] for a, b in pairs) and len(pairs) == len(old)
    assert all(a < c and b < d for (a, b), (c, d) in zip(pairs, pairs[1:]))


def test_statuses_and_encodings(opweave, tmp_path):
    text = function('job.say "déjà"')
    (tmp_path / "à.mlir").write_text(text, encoding="utf-8")
    (tmp_path / "b.mlir").write_bytes(("\ufeff" + text.replace("\n", "\r\n")).encode())
    assert opweave("ir", "diff", "à.mlir", "b.mlir").stdout == ""
    shown = opweave("ir", "diff", "à.mlir", "-", "-U0", input=text.replace("déjà", "vu"), status=1).stdout
    assert shown == '--- à.mlir\n+++ <stdin>\n@@ func.func @f @@\n-    job.say "déjà"\n+    job.say "vu"\n'
    assert "absent: No such file" in opweave("ir", "diff", "absent", "b.mlir", status=2).stderr
    assert "<stdin>:1:1: error" in opweave("ir", "diff", "-", "b.mlir", input="}", status=2).stderr
    assert "a second file" in opweave("ir", "diff", "b.mlir", status=2).stderr


def test_a_closed_pipe_is_quiet(tmp_path):
    (tmp_path / "a.mlir").write_text(function(*chain(3000)))
    command = [sys.executable, "-m", "opweave", "ir", "diff", "/dev/null", tmp_path / "a.mlir"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
