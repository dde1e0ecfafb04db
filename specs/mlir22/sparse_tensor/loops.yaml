# Loops over the entries that a sparse tensor stores.
hooks: [sparse_tensor_loops.py]

functions:
  namesakes:
    summary: With this, the hook of coiterate gives each case the arguments that all share.
    takes: {arguments: "list[Value]"}
    value: namesake(arguments)

fragments:
  level_range:
    summary: "1 to 3, or only 1 for one level."
    takes: [low, high]
    syntax:
      - {let: first, type: uint64, value: low}
      - {let: end, type: uint64, value: high}
      - $first
      - {optional: " to $end", when: high != low + 1, else: {set: {end: first + 1}, check: false}}
      - {require: first < end < 2**63, error: a range of levels has to end after its start}
      - {set: {low: first, high: end}, check: false}

types:
  iter_space:
    summary: The entries of some neighbouring levels, under one entry of the level before.
    parameters: {encoding: SparseTensorEncodingAttr, lo_lvl: uint64, hi_lvl: uint64}
    derived: {iterator_type: "IteratorType(encoding, lo_lvl, hi_lvl)", space_dim: hi_lvl - lo_lvl}
    syntax: ["<$encoding.short, lvls = ", {use: level_range, with: [lo_lvl, hi_lvl]}, ">"]
    verify:
      - {check: lo_lvl < hi_lvl, error: needs one or more levels}

  iterator:
    summary: A place in an iteration space.
    parameters: {encoding: SparseTensorEncodingAttr, lo_lvl: uint64, hi_lvl: uint64}
    syntax: ["<$encoding.short, lvls = ", {use: level_range, with: [lo_lvl, hi_lvl]}, ">"]
    verify:
      - {check: lo_lvl < hi_lvl, error: needs one or more levels}

families:
  Loop:
    results: {results: {variadic: true, equals: init_args.type}}
    verify_regions:
      - check: all(yields(region.entry.last_op, results.type) for region in regions)
        error: needs to yield the types of its results

ops:
  foreach:
    summary: Run a region for each element that is stored, carrying values along.
    like: Loop
    operands: {tensor: RankedTensorType, init_args: {variadic: true}}
    attributes: {order: {type: AffineMapAttr, optional: true}}
    regions:
      region:
        blocks: 1
        filled: true
        implicit_terminator: sparse_tensor.yield
        arguments:
          coordinates: {type: index, variadic: true, count: tensor.type.rank, usual: indices(tensor.type.rank)}
          value: {equals: tensor.type.element_type}
          iter_args: {variadic: true, implied: init_args.type}
    syntax:
      - " in $tensor"
      - {optional: " init($init_args)"}
      - " {...} : $tensor.type"
      - {optional: ", $init_args.type"}
      - {optional: " -> $results.type"}
      - " do $region"
    verify:
      - {check: order is None or order.dims == level_rank(tensor.type), error: needs its order to take each level}
      - {check: len(iter_args) == len(init_args), error: needs its region to take each value that it carries}

  extract_iteration_space:
    summary: The entries of some levels of a tensor, under the place of an iterator.
    class: ExtractIterSpaceOp
    like: Pure
    operands: {tensor: SparseTensor, parent_iter: {type: IteratorType, optional: true}}
    results: {extracted_space: {type: IterSpaceType, equals: "IterSpaceType(tensor.type.encoding, lo_lvl, hi_lvl)"}}
    attributes:
      lo_lvl: {type: IndexAttr, key: loLvl, usual: parent_iter.type.hi_lvl if parent_iter else 0}
      hi_lvl: {type: IndexAttr, key: hiLvl, usual: lo_lvl + 1}
    syntax:
      - " $tensor"
      - {optional: " at $parent_iter"}
      - " lvls = "
      - {use: level_range, with: [lo_lvl, hi_lvl]}
      - " {...} : $tensor.type"
      - {optional: ", $parent_iter.type"}
      - " -> $extracted_space.type"
    verify:
      - check: lo_lvl == (parent_iter.type.hi_lvl if parent_iter else 0)
        error: needs to start where its iterator ends, or without one at level 0
      - when: parent_iter
        check: parent_iter.type.encoding == tensor.type.encoding
        error: needs an iterator with the encoding of its tensor

  extract_value:
    summary: The element at an iterator.
    class: ExtractValOp
    like: Pure
    operands: {tensor: SparseTensor, iterator: IteratorType}
    results: {result: {equals: tensor.type.element_type}}
    syntax: " $tensor at $iterator {...} : $tensor.type, $iterator.type"
    verify:
      - {check: iterator.type.encoding == tensor.type.encoding, error: needs an iterator with the encoding of its tensor}
      - {check: iterator.type.hi_lvl == level_rank(tensor.type), error: needs an iterator that reaches the last level}

  iterate:
    summary: Run a region for each entry of an iteration space, carrying values along.
    like: Loop
    operands: {iter_space: IterSpaceType, init_args: {variadic: true, equals: results.type}}
    attributes: {crd_used_lvls: {type: I64Attr, key: crdUsedLvls, usual: 2**iter_space.type.space_dim - 1}}
    regions:
      region:
        blocks: 1
        filled: true
        implicit_terminator: sparse_tensor.yield
        arguments:
          iter_args: {variadic: true, equals: init_args.type}
          crds: {type: index, variadic: true, count: crd_used_lvls.bit_count(), usual: indices(crd_used_lvls.bit_count())}
          iterator: {equals: iter_space.type.iterator_type}
    traits: [pure_inside, speculatable_inside]
    implements: {LoopLike: {initial_values: init_args, carried_values: iter_args}}
    syntax:
      - " $iterator in $iter_space"
      - {let: rank, type: int, value: iter_space.type.space_dim}
      - {hook: coordinates, binds: [crds, crd_used_lvls, rank]}
      - {optional: [" iter_args(", {each: "$iter_args = $init_args"}, ")"], when: init_args}
      - " : $iter_space.type "
      - {if: init_args, then: " -> $results.type.wrapped"}
      - " $region {...}"
    verify:
      - {check: "0 <= crd_used_lvls < 2**min(iter_space.type.space_dim, 64)", error: has more coordinates than levels}

  coiterate:
    summary: Walk several iteration spaces together, with a region for each set of them that has an entry.
    class: CoIterateOp
    like: Loop
    operands: {iter_spaces: {type: IterSpaceType, variadic: true}, init_args: {variadic: true, equals: results.type}}
    attributes:
      crd_used_lvls: {type: I64Attr, key: crdUsedLvls}
      cases: I64ArrayAttr
    regions: {case_regions: {variadic: true, blocks: 1, implicit_terminator: sparse_tensor.yield}}
    traits: [pure_inside]
    constructors: {of: coiteration}
    syntax:
      - " ($iter_spaces)"
      - hook: cases
        binds: [iter_spaces.type, crd_used_lvls, init_args, results.type, cases, case_regions]
      - " {...}"
    verify:
      - {check: iter_spaces, error: needs one or more iteration spaces}
      - {check: "0 <= crd_used_lvls < 2**min(iter_spaces.type[0].space_dim, 64)", error: has more coordinates than levels}
      - {check: len(cases) == len(case_regions) and unique(cases), error: needs a different case for each region}
      - {check: all(0 <= case < 2**len(iter_spaces) for case in cases), error: has a case with more iterators than spaces}
      - {hook: check_case_arguments}
