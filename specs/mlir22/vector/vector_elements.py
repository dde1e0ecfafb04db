"""The results of taking a vector apart."""

from __future__ import annotations

from opweave import Error, Type, VectorType

# The parser reads no more results under one name.
_MOST_RESULTS = 2**20


def scalars_of(vector: Type) -> list[Type]:
    if not isinstance(vector, VectorType):
        raise Error(f"only a vector can be taken apart, not {vector}")
    if vector.element_count > _MOST_RESULTS:
        raise Error(f"cannot take {vector} apart, since an op has at most {_MOST_RESULTS} results")
    return [vector.element_type] * vector.element_count
