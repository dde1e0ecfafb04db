functions:
  points_to:
    takes: {pointer: Value, t: Type}
    value: pointee(pointer.type) in (None, t)

ops:
  atomic.read:
    summary: Read `x` atomically and store the value in `v`.
    operands: {x: PointerLikeType, v: PointerLikeType, if_cond: {type: i1, optional: true}}
    attributes: {element_type: {type: TypeAttr, usual: pointee(x.type)}}
    syntax: [{optional: " if($if_cond)"}, " $v = $x : $v.type, $x.type, $element_type {...}"]
    verify:
      - {check: x is not v, error: cannot store to the location that it reads}

  atomic.write:
    summary: Store a value atomically.
    operands: {x: PointerLikeType, expr: AnyType, if_cond: {type: i1, optional: true}}
    syntax: [{optional: " if($if_cond)"}, " $x = $expr : $x.type, $expr.type {...}"]
    verify:
      - {check: "points_to(x, expr.type)", error: "cannot store ${expr.type} in ${x.type}"}

  atomic.update:
    summary: Replace a stored value atomically with what a region makes of it.
    operands: {x: PointerLikeType, if_cond: {type: i1, optional: true}}
    regions: {region: {blocks: 1, filled: true, implicit_terminator: acc.yield}}
    traits: [pure_inside]
    effects: {read: x, write: x}
    syntax: [{optional: " if($if_cond)"}, " $x : $x.type $region {...}"]
    verify:
      - check: len(region.arguments) == 1 and points_to(x, region.arguments[0].type)
        error: needs its region to take one argument, of the type that ${x.type} holds
    verify_regions:
      - check: exits_with(region, types(region.arguments))
        error: needs its region to yield one value, of the type of its argument

  atomic.capture:
    summary: Read and change one location in a single atomic step.
    operands: {if_cond: {type: i1, optional: true}}
    regions: {region: {blocks: 1, filled: true, implicit_terminator: acc.terminator}}
    traits: [pure_inside]
    syntax: [{optional: " if($if_cond)"}, " $region {...}"]
    verify_regions:
      - {check: len(region.operations) == 3, error: needs exactly two ops before its terminator}
      - check: >-
          (region.operations[0].name, region.operations[1].name) in [("acc.atomic.update", "acc.atomic.read"),
          ("acc.atomic.read", "acc.atomic.update"), ("acc.atomic.read", "acc.atomic.write")]
        at: region.operations[0]
        error: must be an atomic update before a read, or an atomic read before an update or a write, to be captured
      - check: region.operations[0].operands[0] is region.operations[1].operands[0]
        at: region.operations[0]
        error: needs to access the same location as the op that it is captured with
