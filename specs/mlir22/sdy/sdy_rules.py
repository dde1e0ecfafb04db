"""Whether a sharding rule fits its op."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Operation, ShapedType, Value

from . import sdy


def _used_factors(
    op: Operation, values: Sequence[Value], mappings: Sequence[sdy.TensorMappingAttr], sizes: Sequence[int], noun: str
) -> set[int]:
    if len(values) != len(mappings):
        raise op.error(f"has {len(values)} {noun}s, but its sharding rule has {len(mappings)}")
    used: set[int] = set()
    for number, (value, mapping) in enumerate(zip(values, mappings)):
        type, products = value.type, [dimension.factor_indices for dimension in mapping.dim_mappings]
        if not isinstance(type, ShapedType) or not type.has_static_shape or type.rank != len(products):
            raise op.error(f"needs {noun} {number} to have a static shape of rank {len(products)} for its rule")
        factors = [factor for product in products for factor in product]
        if not all(products) or len(set(factors)) < len(factors) or max(factors, default=-1) >= len(sizes):
            raise op.error(f"needs its sharding rule to give {noun} {number} different factors that have a size")
        if any(sizes[factor] == 1 for product in products if len(product) > 1 for factor in product):
            raise op.error("cannot have a factor of size 1 in a product of its sharding rule")
        used.update(factors)
    return used


def check_rule(op: Operation, rule: sdy.OpShardingRuleAttr) -> None:
    sizes = rule.factor_sizes
    of_operands = _used_factors(op, op.operands, rule.operand_mappings, sizes, "operand")
    of_results = _used_factors(op, op.results, rule.result_mappings, sizes, "result")
    if len(of_operands | of_results) < len(sizes):
        raise op.error("has a factor in its sharding rule that no operand or result uses")
    exclusive = (rule.reduction_factors, rule.need_replication_factors, rule.permutation_factors)
    for factors in (*exclusive, rule.blocked_propagation_factors):
        if list(factors) != sorted(set(factors)) or max(factors, default=-1) >= len(sizes):
            raise op.error("needs each list of its sharding rule to name factors that have a size, in order and once")
    if len({factor for factors in exclusive for factor in factors}) < sum(map(len, exclusive)):
        raise op.error("has a factor in more than one of reduction, need_replication and permutation")
    if not of_results.isdisjoint(rule.reduction_factors):
        raise op.error("cannot have a reduction factor in a result")
