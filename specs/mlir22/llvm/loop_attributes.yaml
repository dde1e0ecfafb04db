attributes:
  loop_annotation:
    summary: All hints for the optimization of one loop.
    parameters:
      disableNonforced: {type: BoolAttr, optional: true}
      vectorize: {type: LoopVectorizeAttr, optional: true}
      interleave: {type: LoopInterleaveAttr, optional: true}
      unroll: {type: LoopUnrollAttr, optional: true}
      unrollAndJam: {type: LoopUnrollAndJamAttr, optional: true}
      licm: {type: LoopLICMAttr, optional: true}
      distribute: {type: LoopDistributeAttr, optional: true}
      pipeline: {type: LoopPipelineAttr, optional: true}
      peeled: {type: LoopPeeledAttr, optional: true}
      unswitch: {type: LoopUnswitchAttr, optional: true}
      mustProgress: {type: BoolAttr, optional: true}
      isVectorized: {type: BoolAttr, optional: true}
      startLoc: {type: FusedLoc, optional: true}
      endLoc: {type: FusedLoc, optional: true}
      parallelAccesses: {type: AccessGroupAttr, variadic: true, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: loop_annotation
    bytecode:
      code: 18
      parts:
        disableNonforced: optional attribute
        vectorize: optional attribute
        interleave: optional attribute
        unroll: optional attribute
        unrollAndJam: optional attribute
        licm: optional attribute
        distribute: optional attribute
        pipeline: optional attribute
        peeled: optional attribute
        unswitch: optional attribute
        mustProgress: optional attribute
        isVectorized: optional attribute
        startLoc: optional attribute
        endLoc: optional attribute
        parallelAccesses: optional list of optional attribute

  loop_distribute:
    summary: Hints for splitting a loop into several.
    parameters:
      disable: {type: BoolAttr, optional: true}
      followupCoincident: {type: LoopAnnotationAttr, optional: true}
      followupSequential: {type: LoopAnnotationAttr, optional: true}
      followupFallback: {type: LoopAnnotationAttr, optional: true}
      followupAll: {type: LoopAnnotationAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: loop_distribute

  loop_interleave:
    summary: How many iterations of a loop to interleave.
    parameters: {count: IntegerAttr}
    syntax: ["<", {struct: all}, ">"]
    alias: loop_interleave

  loop_licm:
    summary: Hints for moving invariant code out of a loop.
    class: LoopLICMAttr
    parameters: {disable: {type: BoolAttr, optional: true}, versioningDisable: {type: BoolAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]
    alias: loop_licm

  loop_peeled:
    summary: How many iterations were peeled off a loop.
    parameters: {count: {type: IntegerAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]
    alias: loop_peeled

  loop_pipeline:
    summary: Hints for overlapping the iterations of a loop.
    parameters: {disable: {type: BoolAttr, optional: true}, initiationinterval: {type: IntegerAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]
    alias: loop_pipeline

  loop_unroll:
    summary: Hints for unrolling a loop.
    parameters:
      disable: {type: BoolAttr, optional: true}
      count: {type: IntegerAttr, optional: true}
      runtimeDisable: {type: BoolAttr, optional: true}
      full: {type: BoolAttr, optional: true}
      followupUnrolled: {type: LoopAnnotationAttr, optional: true}
      followupRemainder: {type: LoopAnnotationAttr, optional: true}
      followupAll: {type: LoopAnnotationAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: loop_unroll

  loop_unroll_and_jam:
    summary: Hints for unrolling an outer loop and merging the copies of the inner one.
    parameters:
      disable: {type: BoolAttr, optional: true}
      count: {type: IntegerAttr, optional: true}
      followupOuter: {type: LoopAnnotationAttr, optional: true}
      followupInner: {type: LoopAnnotationAttr, optional: true}
      followupRemainderOuter: {type: LoopAnnotationAttr, optional: true}
      followupRemainderInner: {type: LoopAnnotationAttr, optional: true}
      followupAll: {type: LoopAnnotationAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: loop_unroll_and_jam

  loop_unswitch:
    summary: Hints for moving conditions out of a loop.
    parameters: {partialDisable: {type: BoolAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]
    alias: loop_unswitch

  loop_vectorize:
    summary: Hints for vectorizing a loop.
    parameters:
      disable: {type: BoolAttr, optional: true}
      predicateEnable: {type: BoolAttr, optional: true}
      scalableEnable: {type: BoolAttr, optional: true}
      width: {type: IntegerAttr, optional: true}
      followupVectorized: {type: LoopAnnotationAttr, optional: true}
      followupEpilogue: {type: LoopAnnotationAttr, optional: true}
      followupAll: {type: LoopAnnotationAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: loop_vectorize
