"""The checks that a spec writes under `verify`."""

from __future__ import annotations

import ast
from typing import Any

from ..loading.tree import Text
from ..model.dialect import STAGES, Rule, Rules
from ..model.expressions import Message
from ..model.values import OP
from ..problems import Code
from .expressions.conditions import read_check, read_when
from .expressions.reader import read_expression, read_message
from .expressions.scope import Scope
from .fields import Declarations

_NOTHING = ("None", "'None'", "NoReturn", "Never", "typing.NoReturn", "typing.Never")


def read_rules(declarations: Declarations, node: Any, scope: Scope, hook_arguments: int = 1) -> Rules:
    return {stage: _stage(declarations, node[stage], scope, hook_arguments) for stage in STAGES if node.get(stage)}


def _stage(declarations: Declarations, checks: Any, scope: Scope, hook_arguments: int) -> tuple[Rule, ...]:
    rules = []
    for check in checks:
        with declarations.report.collecting():
            rules.append(rule := _rule(declarations, check, scope, hook_arguments))
            if rule.holds is not None and rule.when is None:
                scope = scope.given(rule.holds)
    return tuple(rules)


def _rule(declarations: Declarations, check: Any, scope: Scope, hook_arguments: int) -> Rule:
    when = read_when(declarations, check["when"], scope) if "when" in check else None
    if check.keys() - {"when"} == {"hook"}:
        hook = declarations.surroundings.hook(check["hook"], hook_arguments)
        if (gives := ast.unparse(declarations.surroundings.hook_function(hook).returns or ast.Pass())) not in _NOTHING:
            fix = f"raise Error in it and annotate it with None, or write `check: {hook.name}(self)`"
            raise Code.HOOK.at(check["hook"], f"{hook.name} returns {gives}, which nothing looks at; {fix}")
        return Rule(f"the hook {check['hook']}", when, hook)
    if "check" not in check or "hook" in check:
        raise Code.SCHEMA.at(check, "a check has either `check` and `error`, or `hook`")
    scope = scope if when is None else scope.given(when.value)
    holds, failing = (found := read_check(declarations, check["check"], scope)), scope.given(found, False)
    text: Text | None = check.get("error")
    message = read_message(declarations, text, failing) if text else Message((f"needs {check['check']}",))
    blamed = read_expression(declarations, check["at"], failing, OP) if "at" in check else None
    return Rule(str(text or f"needs {check['check']}"), when, None, holds, message, blamed)
