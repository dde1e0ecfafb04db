"""Large input works, and absurd input is refused within 2 GB and without a traceback."""

import resource

import pytest


def nested(depth):
    return '"a.b"() ({\n' * depth + "}) : () -> ()\n" * depth


def doubling(sigil, first, pair):
    lines = [f"{sigil}a{n + 1} = " + pair.format(f"{sigil}a{n}") for n in range(80)]
    return "\n".join([f"{sigil}a0 = {first}", *lines, f'"a.b"() {{x = {sigil}a80}} : () -> ()'])


def attribute(text):
    return f'"a.b"() {{x = {text}}} : () -> ()'


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2 * 2**30, 2 * 2**30))


def test_deep_regions(context):
    module = context.parse(nested(900))
    assert context.parse(module.clone().to_text()).to_text() == module.to_text()


def test_many_blocks(context):
    blocks = "".join(f"^b{n}:\n%v{n + 1} = arith.addi %v{n}, %v0 : i32\ncf.br ^b{n + 1}\n" for n in range(20_000))
    module = context.parse(f"func.func @f(%v0: i32) {{\ncf.br ^b0\n{blocks}^b20000:\nreturn\n}}")
    assert "^bb20001:  // pred: ^bb20000" in module.to_text()


def test_huge_splat(context):
    assert (
        "dense<1> : tensor<1000000x1000000xi8>"
        in context.parse(attribute("dense<1> : tensor<1000000x1000000xi8>")).to_text()
    )


ABSURD = {
    "regions": (nested(100_000), "nest at most"),
    "arrays": (attribute("[" * 100_000 + "]" * 100_000), "nest at most"),
    "types": (attribute("tuple<" * 100_000 + ">" * 100_000), "nest at most"),
    "function types": (attribute("(" * 100_000), "nest at most"),
    "dialect types": (attribute("!llvm.array<1 x " * 100_000 + "i8" + ">" * 100_000), "nest at most"),
    "elements": (attribute("dense<" + "[" * 100_000), "nest at most"),
    "affine": (attribute("affine_map<(d) -> (" + "(" * 100_000), "nest at most"),
    "locations": (attribute("loc(" + '"a"(' * 100_000), "nest at most"),
    "pack": ('%a:4000000000 = "a.b"() : () -> ()', "a pack has"),
    "pack of a variadic result": ("%a:2000000000 = memref.extract_strided_metadata", "a pack has"),
    "attribute aliases": (doubling("#", "1", "[{0}, {0}]"), "expands to more than"),
    "type aliases": (doubling("!", "i1", "tuple<{0}, {0}>"), "expands to more than"),
    "aliases of long strings": (
        doubling("#", f'"{"x" * 100_000}"', "[{0}, {0}]").replace("#a80}", "#a18}").split("#a19 =")[0]
        + attribute("#a18"),
        "expands to more than",
    ),
    "alias chain": ("#a0 = 1\n" + "".join(f"#a{n + 1} = [#a{n}]\n" for n in range(100_000)), "nest at most"),
    "integer width": (attribute("i99999999"), "at most"),
}


@pytest.mark.parametrize(("text", "reason"), ABSURD.values(), ids=ABSURD)
def test_absurd_input_is_refused(opweave, text, reason):
    done = opweave("opt", "--allow-unregistered-dialect", input=text, status=1, preexec_fn=cap_memory, timeout=120)
    assert reason in done.stderr and len(done.stderr) < 1000
