# Ops that make masks, and the op that applies one to another op.
constraints:
  AnyMask: {is: VectorType, of: i1, summary: a vector of i1}

traits:
  maskable: {summary: "`vector.mask` may hold it, with a mask of its `mask_type`."}

ops:
  constant_mask:
    summary: A mask that is set in a corner of a static size.
    results: {result: AnyMask}
    attributes: {mask_dim_sizes: DenseI64ArrayAttr}
    traits: [pure, speculatable]
    syntax: " $mask_dim_sizes {...} : $result.type"
    verify:
      - check: len(mask_dim_sizes) == max(result.type.rank, 1)
        error: needs one size for each dimension, or one for a 0-d vector
      - check: all(0 <= n <= extent for n, extent in zip(mask_dim_sizes, result.type.shape or [1]))
        error: needs sizes that fit in ${result.type}
      - check: >-
          all(n in (0, extent) for n, (extent, scalable) in zip(mask_dim_sizes, dimensions(result.type)) if scalable)
        error: must set all or none of a scalable dimension
      - {check: all(mask_dim_sizes) or not any(mask_dim_sizes), error: needs all its sizes to be zero if one is}

  create_mask:
    summary: A mask that is set in a corner of a dynamic size.
    operands: {operands: {type: index, variadic: true}}
    results: {result: AnyMask}
    traits: [pure, speculatable]
    syntax: " $operands {...} : $result.type"
    verify:
      - check: len(operands) == max(result.type.rank, 1)
        error: needs one operand for each dimension, or one for a 0-d vector

  mask:
    summary: Run an op on the elements that a mask selects.
    operands: {mask: Mask, passthru: {optional: true, implied: "results.type[0] if results.type else None"}}
    results: {results: {variadic: true}}
    regions: {mask_region: {blocks: 1, implicit_terminator: vector.yield, arguments: {}}}
    derived:
      masked_op: "mask_region.blocks[0].operations[0] if len(mask_region.blocks[0].operations) > 1 else None"
      yielded: mask_region.blocks[0].operations[-1].operands
    traits: [pure_inside]
    syntax:
      - " $mask"
      - {optional: ", $passthru"}
      - " "
      - {hook: masked_op, binds: [mask_region]}
      - " {...} : $mask.type"
      - {optional: " -> $results.type.wrapped"}
      - {require: passthru is None or results.type, error: a mask with a passthru value needs a result}
    verify:
      - {check: "len(mask_region.blocks[0].operations) <= 2", error: cannot mask more than one op}
      - {check: len(self.yielded) == len(results), error: needs its region to yield one value for each result}
      - when: self.masked_op is not None
        check: self.masked_op.has_trait("maskable")
        error: cannot mask ${self.masked_op.name}
      - when: self.masked_op is not None
        check: same(self.masked_op.results, self.yielded) and same(types(self.yielded), results.type)
        error: needs to yield and return just the results of the masked op
      - when: self.masked_op is not None
        check: mask.type == self.masked_op.mask_type
        error: needs a mask of type ${self.masked_op.mask_type}
      - when: self.masked_op is not None and passthru is not None
        check: isa(self.masked_op, "vector.transfer_read") and same([passthru.type], results.type)
        error: can have a passthru value only around vector.transfer_read, and of the type of its result

  yield:
    summary: Leave a region with its results.
    like: Return
    traits: [pure, speculatable]
