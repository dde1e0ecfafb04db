"""The ways in which MLIR releases spell builtin things differently."""

from __future__ import annotations

from typing import NamedTuple


class Release(NamedTuple):
    """What a release's `builtin` spec states under `spelling`. The defaults are those of current MLIR."""

    number: int = 0
    # The generic form keeps an op's own attributes apart, in `<{...}>`.
    properties: bool = True
    operand_segments: str = "operandSegmentSizes"
    result_segments: str = "resultSegmentSizes"
    # Segment sizes are a dense array; otherwise dense elements of a vector type.
    segments_are_arrays: bool = True
    # `array<i32: 1>`; otherwise `[:i32 1]`.
    array_keyword: bool = True
    # `strided<[1]>` is an attribute; otherwise `offset: 0, strides: [1]` stands for an affine map.
    strided_attribute: bool = True
    # `vector<[2]x[4]xf32>`; otherwise only the last sizes are scalable, as in `vector<[2x4]xf32>`.
    scalable_per_dimension: bool = True
    # Aliases hold other aliases, and count `#map`, `#map1`; otherwise they are flat, and count `#map0`, `#map1`.
    nested_aliases: bool = True
    # In generic form no two values share a number.
    unique_generic_names: bool = True
    # `{...}` leaves out attributes that are at their default.
    hides_defaults: bool = True
    # `d1 + d0` becomes `d0 + d1`, and a constraint may have any right side.
    ordered_affine_terms: bool = True
    # The 4-, 6- and 8-bit floats and tf32 exist.
    small_floats: bool = True
    # `distinct[0]<...>`, `dense_resource<...>` and location ranges exist; otherwise `opaque<...>` does.
    distinct_and_resources: bool = True
    # Dense elements may have a memref type.
    elements_of_memrefs: bool = True
    # Enums in types and attributes may be written in quotes.
    quoted_enum_parameters: bool = True
    # Each part of a split file counts as a file of its own, and an empty line follows it.
    parts_are_files: bool = False
    # Dialects whose ops may drop their prefix anywhere.
    implicit_dialects: tuple[str, ...] = ()
    # The dialects that its mlir-opt has. A reader that lacks a dialect garbles the properties of its ops in bytecode.
    own_dialects: tuple[str, ...] = ()
    # Shipped dialects that only tools on a later LLVM have.
    later_dialects: tuple[str, ...] = ()
