"""What the affine maps of contractions and transfers say about dimensions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from opweave import AffineMapAttr, ArrayAttr, Attribute, DictionaryAttr, Error, StringAttr, VectorType, i1


def minor_identity(dims: int, results: int) -> AffineMapAttr | None:
    """The map that keeps the last dimensions, if there are enough."""
    return AffineMapAttr.projection(dims, range(dims - results, dims)) if 0 <= results <= dims else None


def contraction_header(attributes: Mapping[str, Attribute], iterators: Sequence[object]) -> DictionaryAttr:
    """The dictionary that starts a contraction, in which the iterator types are strings."""
    names = ArrayAttr([StringAttr(str(iterator)) for iterator in iterators])
    shown = {key: value for key, value in attributes.items() if key in ("indexing_maps", "kind")}
    return DictionaryAttr(shown | {"iterator_types": names})


def entries(header: DictionaryAttr, trailer: DictionaryAttr | None) -> dict[str, Any]:
    """What the two dictionaries of a contraction hold together."""
    return dict([*header.items(), *(() if trailer is None else trailer.items())])


def iteration_space(maps: Sequence[AffineMapAttr], vectors: Sequence[VectorType]) -> list[tuple[int | None, bool]]:
    """For each dimension that the maps use, in order: its size in the vectors, and whether that is scalable."""
    # A vector.mask asks for the mask of its op before that is verified.
    if not isinstance(maps, Sequence) or not all(isinstance(indexing, AffineMapAttr) for indexing in maps):
        raise Error("cannot work out a mask without affine maps")
    if not all(isinstance(vector, VectorType) for vector in vectors):
        raise Error("cannot work out a mask without vector types")
    found = {
        position: (size, scalable)
        for indexing, vector in zip(maps, vectors)
        for position, size, scalable in zip(indexing.picked_dims, vector.shape, vector.scalable)
        if position is not None
    }
    return [found[position] for position in sorted(found)]


def transfer_mask(vector: VectorType, permutation: AffineMapAttr) -> VectorType:
    """A transfer's mask has the order of the memory, and no broadcast dimensions."""
    space = iteration_space([permutation], [vector]) or [(1, False)]
    return VectorType([size or 0 for size, _ in space], i1, [scalable for _, scalable in space])
