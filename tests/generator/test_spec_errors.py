"""One tiny spec for each way in which a spec is refused."""

import pytest

OP_ERRORS = [
    # Complete
    ('{operands: [value], syntax: " $valeu : $value.type"}', "did you mean 'value'"),
    ('{syntax: " %x"}', "cannot be a literal"),
    ('{operands: {a: i32}, syntax: " $a, $a"}', "shown twice"),
    ('{operands: {a: i32}, syntax: ""}', "leaves out the operand 'a'"),
    ('{regions: [body], syntax: ""}', "leaves out the region 'body'"),
    ('{attributes: {n: I32Attr}, syntax: ""}', "leaves out the attribute 'n'"),
    ('{operands: [a], syntax: " $a"}', "neither written nor derivable"),
    ('{syntax: " {...} to {...}"}', "shown twice"),
    ('{operands: {a: i32, b: i32}, syntax: " $a, $operands"}', "shown twice"),
    ('{operands: {a: {variadic: true}, b: {variadic: true}}, syntax: " $operands"}', "cannot be divided"),
    # Well placed
    ('{results: [r], syntax: " $r"}', "write r.type"),
    ('{attributes: {n: I32Attr}, syntax: " $n.type"}', "only operands, results"),
    ('{attributes: {n: I32Attr}, syntax: [{if: n > 1, then: " big"}, " $n"]}', "show it earlier"),
    ('{syntax: {optional: " word"}}', "add `when`"),
    ('{operands: {a: i32}, syntax: {optional: " of $a"}}', "never absent"),
    ('{attributes: {u: UnitAttr}, operands: {a: i32}, syntax: {optional: " $a", when: u}}', "may be absent"),
    ('{attributes: {u: UnitAttr}, syntax: " $u"}', "has no text"),
    ('{operands: {a: i32}, syntax: {each: " $a"}}', "is no list"),
    ('{attributes: {n: I32Attr}, syntax: " $n.short"}', "one generated class"),
    ('{syntax: "word"}', "start the syntax with a space"),
    ("{syntax: {hook: missing}}", "no hook 'parse_missing'"),
    ("{syntax: {use: typed_lsit, with: [a]}}", "did you mean 'typed_list'"),
    # Unambiguous
    ('{attributes: [a], results: [r], syntax: " $a : $r.type"}', "waive: {colon"),
    ('{attributes: [a], results: [r], syntax: " $a {...} : $r.type"}', "waive: {colon"),
    ('{regions: [body], syntax: " {...} $body"}', "waive: {brace"),
    ('{regions: [body], syntax: [{optional: " $body"}, " {...}"]}', "waive: {brace"),
    ('{operands: {a: {variadic: true, type: i1}}, syntax: " $a, end"}', "waive: {comma"),
    ('{operands: {a: {optional: true, type: i1}, b: i1}, syntax: " $a $b"}', "waive: {opener"),
    ('{attributes: {u: UnitAttr}, syntax: [{any_order: [{syntax: " k", when: u}]}, " k"]}', "waive: {opener"),
    (
        '{attributes: {u: UnitAttr, v: UnitAttr}, syntax: {any_order: [{syntax: " k", when: u}, {syntax: " k", when: v}]}}',
        "waive: {opener",
    ),
    ('{syntax: "", waive: {colno: why}}', "did you mean 'colon'"),
    # Names and expressions
    ("{operands: {a: SignlesInteger}}", "did you mean 'SignlessInteger'"),
    ("{operands: {a: llvm.PointerType}}", "add llvm to `imports`"),
    ("{operands: {a: I32Attr}}", "expected a type constraint"),
    ("{operands: [fooBar, foo_bar]}", "both foo_bar in Python"),
    ("{operands: [in, in_]}", "both in_ in Python"),
    ("{like: Binray}", "did you mean 'Binary'"),
    ("{like: Binary}", "takes 1 arguments"),
    ("{traits: [terminater]}", "did you mean 'terminator'"),
    ("{operands: [lhs], verify: [{check: lsh}]}", "did you mean 'lhs'"),
    ("{operands: [a], verify: [{check: a.type.shpae}]}", "did you mean 'shape'"),
    ("{verify: [{check: self.__class__}]}", "nothing has a member"),
    ("{verify: [{check: 'open(\"f\")'}]}", "no function 'open'"),
    ("{verify: [{check: 'lambda: 1'}]}", "cannot use Lambda"),
    ("{verify: [{check: 'self.erase()'}]}", "no function"),
    ("{attributes: {n: {type: I32Attr, default: many}}}", "whole number"),
    # Effects, constructors and hooks
    ("{traits: [pure], effects: {write: anywhere}}", "pure op has no effects"),
    ("{operands: [a], effects: {read: b}}", "'b'"),
    ("{attributes: {n: I32Attr}, effects: {read: n}}", "an effect is on a value"),
    ("{operands: [a], effects: {raed: a}}", "did you mean 'read'"),
    ("{results: {r: {usual: parent.name}}}", "before the op exists"),
    ("{operands: {a: {usual: i32}}}", "belongs elsewhere"),
    ("{operands: [a], attributes: {n: {type: DenseI64ArrayAttr, mixes: a}}}", "names a variadic operand"),
    ("{operands: {a: {variadic: true}}, attributes: {n: {type: StringAttr, mixes: a}}}", "list of integers"),
    ("{methods: {m: missing}}", "no hook 'missing'"),
    ("{constructors: {c: missing}}", "no hook 'missing'"),
    ("{implements: ViewLkie}", "did you mean 'ViewLike'"),
    ("{implements: ViewLike}", "view_source"),
    ("{operands: [a], implements: {ViewLike: {view_sorce: a}}}", "did you mean 'view_source'"),
    # Names and spellings in the text
    ("{results: {r: {variadic: true, name_each: true}}}", "name_each"),
    ('{operands: {a: i32}, regions: {body: {shadows: a}}, syntax: " $a $body"}', "has to be variadic"),
    ("{attributes: {n: I32Attr}, syntax: [{attributes: plain, words: [n]}]}", "is for enums"),
    ("{attributes: {m: applied_map}}", "attribute"),
    # YAML
    ("{operand: [a]}", "did you mean 'operands'"),
    ("{operands: {a: !llvm.ptr }}", "put this in quotes"),
    ("{operands: {a: tuple<i32, f32>}}", "put this in quotes"),
    ("{summary: a, summary: b}", "repeated"),
    ("{operands: &a [x], results: *a}", "anchors"),
]


@pytest.mark.parametrize(("op", "advice"), OP_ERRORS)
def test_refused_op(problems, op, advice):
    found = problems(f"ops:\n  x: {op}")
    assert any(advice in problem.message and problem.line == 3 for problem in found), found


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("types:\n  a:\n    parameters:\n      b: #gpu.address_space<global>", "put this in quotes"),
        ("ops:\n\tx: {}", "indented with a tab"),
        ("ops:\xa0a\nsummary: b", "no-break space"),
        ("imports: [t]", "imports itself"),
        ("imports: [lvm]", "did you mean 'llvm'"),
        ("include: t.yaml", "includes itself"),
        ("release: 16", "choose a release"),
        ("version: 2", "upgrade"),
        ("constraints: {A: B, B: A}", "in terms of itself"),
        ("families: {A: {like: A}}\nops: {x: {like: A}}", "like itself"),
        ("fragments: {a: {syntax: {use: a}}}\nops: {x: {syntax: {use: a}}}", "uses itself"),
        ("enums: {E: {cases: [a-b, a_b]}}", "two cases"),
        ("ops: {a_b: {}, a.b: {}}", "both ABOp in Python"),
        ("interfaces: {I: {members: {m: dict}}}", "no type for a member"),
        ("interfaces: {I: {of: types}}\nops: {x: {implements: I}}", "interface of types, not of ops"),
        ("types: {a: {parameters: {m: applied_map}}}", "only a temporary can"),
        ("attributes: {a: {traits: [second_spelling]}}", "meaning"),
        ("attributes: {a: {traits: [tensor_encoding]}}", "verify_tensor"),
        ("attributes: {a: {typed: true, parameters: {type: AnyType}}}", "'type'"),
        ("ops: {x: " + "[" * 100_000, "nests at most"),
    ],
    ids=lambda value: value[:30],
)
def test_refused_spec(problems, body, advice):
    assert any(advice in problem.message for problem in problems(body))


@pytest.mark.parametrize(
    ("overlay", "advice"),
    [
        ("scael: {summary: a}", "did you mean 'scale'"),
        ("scale: {operands: {inptu: i32}}", "did you mean 'input'"),
        ("scale: {attributes: {factor: I64Attr}}", "a new one goes under `add`"),
        ("scale: {add: {operands: [input]}}", "has 'input' already"),
        ("scale: {drop: traits.commutative}", "no longer fits"),
        ("scale: {drop: operands.input.equals}", "no longer fits"),
        ("scale: {done: C++ parser}", "no longer fits"),
        ("scale: {use_draft: true}", "no 'draft_syntax'"),
    ],
)
def test_an_overlay_that_does_not_fit(problems, overlay, advice):
    base = "ops: {scale: {operands: [input], traits: [pure], unfinished: [C++ verifier]}}"
    [problem] = problems(f"{base}\noverlay: {{ops: {{{overlay}}}}}")
    assert advice in problem.message and problem.line == 3


def test_a_method_needs_a_parameter_for_its_instance(problems):
    [problem] = problems("ops: {x: {methods: {m: alone}}}", "def alone() -> None: pass")
    assert "a first parameter" in problem.message


def test_fragments_that_multiply_are_refused(problems):
    fragments = "".join(f"  f{n}: {{syntax: [{{use: f{n + 1}}}, {{use: f{n + 1}}}]}}\n" for n in range(40))
    [problem] = problems(f'fragments:\n{fragments}  f40: {{syntax: " a"}}\nops: {{x: {{syntax: {{use: f0}}}}}}')
    assert "too many" in problem.message


def test_all_errors_come_in_one_run(problems):
    found = problems("""
        ops:
          a: {operands: {x: Nothing, y: Nowhere}}
          b: {sumary: text}
          c: {verify: [{check: one}, {check: two}]}
    """)
    assert [(problem.line, problem.owner) for problem in found] == [(3, "ops.a")] * 2 + [(4, "ops.b")] + [
        (5, "ops.c")
    ] * 2


@pytest.mark.parametrize(
    "user",
    [
        "types: {pair: {implements: Sized}}",
        'ops: {x: {operands: {a: Sized}, syntax: " $a : $a.type"}}',
        'ops: {x: {attributes: {k: Kind}, syntax: " $k"}}',
    ],
)
def test_what_uses_a_faulty_definition_adds_no_error(problems, user):
    faulty = "interfaces: {Sized: {sumary: a, of: types}}\nenums: {Kind: {caess: [a]}}\n"
    assert {problem.line for problem in problems(faulty + user)} == {2, 3}


def test_a_hook_is_checked_and_not_run(problems):
    hooks = "raise SystemExit\ndef loose(op): pass\ndef wide(op: object, more: int) -> None: pass"
    first, second = problems("ops: {x: {verify: [{hook: loose}, {hook: wide}]}}", hooks)
    assert "type annotations" in first.message and "takes 2" in second.message


def test_a_waiver_lifts_one_check(dialect):
    t = dialect('ops: {x: {regions: [body], syntax: " {...} $body", waive: {brace: it always has attributes}}}')
    assert t.XOp.NAME == "t.x"


def test_reserved_names_have_one_spelling(dialect):
    t = dialect("ops: {x: {operands: [in, results, max], attributes: {name: StringAttr, asyncOnly: UnitAttr}}}")
    assert {"in_", "results_", "max", "name_", "async_only"} <= vars(t.XOp).keys()
