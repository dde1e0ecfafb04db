"""The type of a memref that is viewed through a buffer descriptor."""

from __future__ import annotations

from math import prod

from opweave import Error, MemRefType, StridedLayoutAttr


def _plain_strides(source: MemRefType) -> tuple[int, ...]:
    """The strides that go without saying. With a dynamic size, that is so only for one dimension."""
    if not source.has_static_shape:
        return (1,) if source.rank == 1 else ()
    return tuple(prod(size or 0 for size in source.shape[after:]) for after in range(1, source.rank + 1))


def fat_buffer_type(source: MemRefType, reset_offset: bool) -> MemRefType:
    from .amdgpu import AddressSpace, AddressSpaceAttr

    layout = source.layout
    if reset_offset and layout is not None:
        if not isinstance(layout, StridedLayoutAttr):
            raise Error(f"cannot reset the offset of {source}, whose layout states no strides")
        layout = None if layout.strides == _plain_strides(source) else StridedLayoutAttr(layout.strides)
    return MemRefType(source.shape, source.element_type, layout, AddressSpaceAttr(AddressSpace.fat_raw_buffer))
