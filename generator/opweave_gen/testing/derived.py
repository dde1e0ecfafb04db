"""Round trips that follow from a spec alone: everything in it, with each optional part present and absent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from types import ModuleType

from opweave import Context, Error, Operation, UnregisteredOp, i1
from opweave.definitions.normal_form import drop_empty_annotations

from ..checking.dialect import check_dialect
from ..loading.spec import Spec
from ..model.dialect import Dialect
from ..model.fields import Field
from ..packages import Package, load_packages, package_files
from ..problems import Report
from .examples import OpBuilder
from .loading import temporary_package
from .pools import Pools, Subject, optional_fields
from .probes import ProbingPlanner

_TRIES = 40


@dataclass
class Example:
    definition: str
    custom: str
    generic: str


@dataclass
class Result:
    dialect: str
    examples: list[Example] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    without_example: list[str] = field(default_factory=list)


def derived_results(paths: Sequence[Path]) -> Iterator[Result]:
    report = Report()
    packages = load_packages(paths, report)
    report.raise_if_any()
    for package in packages.values():
        # Examples need the types of imported dialects too, so those are generated along.
        whole = Package({name: s for spec in package.specs.values() for name, s in spec.reachable().items()})
        models = {spec: check_dialect(spec, report) for spec in whole.specs.values()}
        report.raise_if_any()
        with temporary_package(package_files(whole, models, ProbingPlanner)) as generated:
            subjects = {spec: list(_subjects(model, getattr(generated, spec.module))) for spec, model in models.items()}
            yield from (_Deriver(spec, generated, subjects).run() for spec in package.specs.values())


def _subjects(dialect: Dialect, module: ModuleType) -> Iterator[Subject]:
    for definition in dialect.definitions:
        name = definition.ref.name
        probes = dict(zip(definition.structure.fields, getattr(module, f"_probes_{name}")()))
        yield Subject(definition, getattr(module, name), probes, getattr(module, f"_expected_{name}"))


def _variations(subject: Subject) -> list[set[Field]]:
    optional = optional_fields(subject)
    choices = [(), tuple(optional), *((item,) for item in optional)]
    return [set(choice) for choice in dict.fromkeys(choices)]


class _Deriver:
    def __init__(self, spec: Spec, package: ModuleType, subjects: dict[Spec, list[Subject]]) -> None:
        self.package = package
        in_reach = [subject for other in spec.reachable().values() for subject in subjects[other]]
        waived = [subject for subject in in_reach if "round_trip" in subject.definition.waived]
        # Such an op may come back in a normal form. Such a type or attribute cannot stand on its own.
        self.normalizing = {subject.definition.full_name for subject in waived if subject.definition.is_op}
        in_reach = [subject for subject in in_reach if subject.definition.is_op or subject not in waived]
        self.own = [subject for subject in in_reach if subject.definition.ref.dialect == spec.name]
        self.pools = Pools(self.context())
        self.pools.grow([subject for subject in in_reach if not subject.definition.is_op])
        self.ops = {s.definition.full_name: s for s in in_reach if s.definition.is_op}
        self.result = Result(spec.name)

    def context(self) -> Context:
        return Context(self.package, allow_unregistered=True)

    def run(self) -> Result:
        for subject in self.own:
            name = subject.definition.title
            builder, found = OpBuilder(self.pools, self.ops, Random(name)), []
            for present in _variations(subject):
                tries = (self.attempt(builder, subject, present) for _ in range(_TRIES))
                found += [module] if (module := next(filter(None, tries), None)) is not None else []
            for module in found:
                for function in (op for op in module.walk() if "function" in op.TRAITS):
                    drop_empty_annotations(function)
                self.round_trip(name, module)
                if subject.definition.is_op:
                    self.before_other_ops(subject, module)
            self.result.without_example += [] if found else [name]
        return self.result

    def attempt(self, builder: OpBuilder, subject: Subject, present: set[Field]) -> Operation | None:
        if subject.definition.is_op:
            return builder.module_with(subject, present)
        if (instance := self.pools.instance(subject, present, builder.rng)) is None:
            return None
        module = builder.empty_module()
        is_type = subject.definition.ref.section == "types"
        holder = UnregisteredOp(
            "example.use", (), [instance] * is_type, attributes={} if is_type else {"value": instance}
        )
        module.regions[0].entry.append(holder)
        return module

    def before_other_ops(self, subject: Subject, module: Operation) -> None:
        """An op must leave the start of the next one alone, be that a value, a string or a word."""
        for follower in (UnregisteredOp("example.next", (), [i1]), UnregisteredOp("example.next"), type(module)()):
            copy = module.clone()
            op = next(op for op in copy.walk(subject.cls))
            if op.block is None or op.has_trait("terminator"):
                return
            follower.move_after(op)
            try:
                text = copy.to_text(assume_verified=True)
                if self.context().parse(text, verified=False).to_text(assume_verified=True) == text:
                    continue
            except Error:
                pass
            if subject.definition.full_name not in self.normalizing:
                self.result.failures.append(f"{subject.definition.title} takes the start of the next op:\n{text}")
            return

    def round_trip(self, name: str, module: Operation) -> None:
        example = Example(name, module.to_text(assume_verified=True), module.to_text(generic=True))
        self.result.examples.append(example)
        for text in (example.custom, example.generic):
            try:
                again = self.context().parse(text)
            except Error as error:
                self.result.failures.append(f"{name} prints text that is refused:\n{text}{error}")
                return
            is_normalized = text is example.custom and any(op.name in self.normalizing for op in module.walk())
            if not is_normalized and (again.to_text() != example.custom or _meaning(again) != _meaning(module)):
                changed = again.to_text(generic=True)
                self.result.failures.append(f"{name} changes when it is read back:\n{example.generic}{text}{changed}")
                return


def _meaning(module: Operation) -> str:
    """The generic form, in which an absent attribute counts as being at its default."""
    copy = module.clone()
    for op in copy.walk():
        op.attributes = op._defaults | op.attributes
    return copy.to_text(generic=True)
