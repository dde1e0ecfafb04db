# Ops that grow, sort and fill buffers.
imports: [memref]

enums:
  SparseTensorSortKind: {cases: [hybrid_quick_sort, insertion_sort_stable, quick_sort, heap_sort]}

constraints:
  List: {is: MemRefType, where: self.rank == 1, summary: a one-dimensional memref}
  StridedList: {all_of: [List, memref.Strided], summary: a one-dimensional memref with a strided layout}
  FlagList: {is: List, of: i1, summary: a one-dimensional memref of i1}
  IndexList: {is: List, of: index, summary: a one-dimensional memref of indices}
  KeyList: {is: List, of: IntOrIndex, summary: a one-dimensional memref of integers or indices}

attributes:
  SparseTensorSortAlgorithm:
    summary: A way to sort.
    enum: SparseTensorSortKind
    class: SparseTensorSortKindAttr
    syntax: " $value"

functions:
  may_hold: {takes: {t: ShapedType, count: int}, value: "t.shape[0] is None or t.shape[0] >= count"}

ops:
  expand:
    summary: Dense buffers in which to collect the entries of the last level.
    operands: {tensor: SparseTensor}
    results:
      values: {type: StridedList, name: values, usual: "MemRefType([None], tensor.type.element_type)"}
      filled: {type: FlagList, name: filled, usual: "MemRefType([None], i1)"}
      added: {type: IndexList, name: added, usual: "MemRefType([None], index)"}
      count: {type: index, name: count}
    syntax: " $tensor {...} : $tensor.type to $values.type, $filled.type, $added.type"

  compress:
    summary: Move the entries that were collected into a tensor, and reset their buffers.
    operands:
      values: StridedList
      filled: FlagList
      added: IndexList
      count: index
      tensor: SparseTensor
      lvl_coords: {type: index, variadic: true}
    results: {result: SparseTensor}
    same_type: [tensor, result]
    syntax:
      - " $values, $filled, $added, $count into $tensor[$lvl_coords] {...}"
      - " : $values.type, $filled.type, $added.type, $tensor.type"
    verify:
      - {check: len(lvl_coords) == level_rank(tensor.type) - 1, error: needs a coordinate for each level but the last}

  push_back:
    summary: Append a value to a buffer once or `n` times, and grow the buffer if need be.
    operands:
      cur_size: index
      in_buffer: List
      value: {equals: in_buffer.type.element_type}
      n: {type: index, optional: true}
    results: {out_buffer: {type: List, name: outBuffer}, new_size: {type: index, name: newSize}}
    attributes: {inbounds: UnitAttr}
    same_type: [in_buffer, out_buffer]
    syntax:
      - {optional: " inbounds", when: inbounds}
      - " $cur_size, $in_buffer, $value"
      - {optional: ", $n"}
      - " {...} : $cur_size.type, $in_buffer.type, $value.type"
      - {optional: ", $n.type"}
    verify:
      - {when: n and known_integer(n) is not None, check: known_integer(n) >= 1, error: needs to append one or more values}

  sort:
    summary: Sort `n` rows of keys, and other buffers along with them.
    operands: {n: index, xy: KeyList, ys: {type: List, variadic: true}}
    attributes: {perm_map: AffineMapAttr, ny: {type: IndexAttr, optional: true}, algorithm: SparseTensorSortKindAttr}
    syntax:
      - " $algorithm.short $n, $xy"
      - {optional: " jointly $ys"}
      - " {...} : $xy.type"
      - {optional: " jointly $ys.type"}
    verify:
      - check: perm_map.dims and perm_map.is_permutation and not perm_map.symbols
        error: needs a permutation of one or more keys
      - check: may_hold(xy.type, (known_integer(n) or 0) * (perm_map.dims + (ny or 0)))
        error: needs ${xy.type} to hold ${known_integer(n)} rows
      - check: all(may_hold(t, known_integer(n) or 0) for t in ys.type)
        error: needs each further buffer to hold ${known_integer(n)} values
