# Every element of a syntax that has an `assemblyFormat`. All of it is complete in TableGen.
version: 1
dialect: loom
release: 22
summary: "Says \"}]\", */ and {0}, and ends in \\"

enums:
  Weave: {cases: [plain, twill, satin], stored_as: i32, summary: "a \"weave\" \\ {0} $_self"}
  Side: {cases: {left: 1, right: 4, both-sides: 7}, stored_as: i64}
  Fibre: {cases: [wool, silk]}
  Finish: {flags: true, separator: ",", prefer_groups: true, cases: {none: 0, washed: 1, dyed: 2, full: 3, waxed: 4}}
  Fault: {flags: true, cases: {none: 0, knot: 1, gap: 2}}

constraints:
  Number: {any_of: [i32, f32], summary: "a \"number\" \\ {0} $_self }] é"}

types:
  shuttle: {summary: "No parameters.\n#error in a summary"}
  thread:
    summary: "Ends a raw string )\" and a line {{ stop( }} \\"
    description: "*/\n#error in a description\n}] $cppClass {{ 1 }} é\t\\"
    parameters: {count: uint32, twist: {type: int32, default: 0}}
    syntax: ["<$count", {optional: ", twist = $twist"}, ">"]
    verify: [{check: count > 0 and twist != 13, error: "is no \"thread\" }] $$cppClass \\"}]
  cloth:
    parameters: {warp: ThreadType, backing: AnyType, fibre: Fibre}
    syntax: "<$warp.short * $backing of $fibre>"
  bolt:
    parameters: {width: int64, label: string, folded: {type: bool, default: false}}
    syntax: ["<", {struct: all}, ">"]

attributes:
  fibre: {enum: Fibre, summary: "A \"fibre\" {{ stop( }} \\"}
  finish: {enum: Finish}
  fault: {enum: Fault}
  pattern:
    parameters: {over: int64, under: int64, note: AnyAttr}
    syntax: "<[$over,$under]:$note>"

ops:
  spin:
    summary: "Says \"}]\" */ {0} $x\n#error in a summary \\"
    description: "}];\ndef Injected;\n)\" \\"
    attributes: {length: I64Attr, weight: F32Attr, label: StringAttr, tight: BoolAttr}
    results: {result: {type: ThreadType, name: thread}}
    traits: [pure]
    syntax: " $length, $weight $label $tight {...} : $result.type.short"
  weave:
    operands: {warp: ThreadType, weft: {type: ThreadType, optional: true}, beads: {type: Number, variadic: true}}
    results: {result: ClothType}
    attributes: {weave: {type: Weave, default: plain}, loose: UnitAttr, rows: {type: I32Attr, optional: true}}
    syntax:
      - " $warp"
      - {optional: " across $weft"}
      - {optional: " as $weave"}
      - {optional: " loose", when: loose}
      - {optional: " rows($rows)"}
      - " [$beads] {...} : ($operands.type) -> $results.type.wrapped"
  treat:
    operands: {cloth: ClothType, heat: {type: f32, optional: true}}
    attributes: {finish: {type: FinishAttr, optional: true}, twice: UnitAttr, side: {type: Side, optional: true}}
    syntax:
      - " $cloth"
      - any_order: [" heat($heat)", " finish $finish.full", {syntax: " twice", when: twice}, " side = $side"]
      - " {...} on $cloth.type"
  inspect:
    attributes: {fibre: FibreAttr, fault: FaultAttr, pattern: PatternAttr, whole: FibreAttr}
    syntax: " $fibre.short faults $fault.short in $pattern.short or $whole.full attributes {...}"
  label:
    attributes: {maker: FlatSymbolRef, path: SymbolRefAttr, kind: TypeAttr, sizes: DenseI64ArrayAttr, extra: AnyAttr}
    syntax: " $maker, $path, $kind, $sizes, $extra {...}"
  knot:
    operands: {a: i32, b: i32, c: index}
    results: {result: i1}
    syntax: "( $a ,$b )  + [ $c ]->?<*> ... {...}"
  join: {like: Binary, with: [Number], traits: [pure, commutative]}
  split:
    operands: {inputs: {type: AnyType, variadic: true}}
    results: {first: AnyType, rest: {type: AnyType, variadic: true}}
    syntax: "($inputs) {...} : ($inputs.type) -> $results.type.wrapped"
  hang:
    operands: {weights: {type: AnyType, variadic: true}}
    syntax: [" {...}", {optional: " with $weights : $weights.type"}]
  repeat:
    operands: {times: index}
    regions: {body: {blocks: 1}, edge: {}}
    syntax: [" $times $body", {optional: " edge $edge"}, " {...}"]
  stop: {traits: [terminator], parent: [loom.repeat], syntax: " {...}"}
  turn:
    operands: {condition: i1}
    successors: {next: {}, others: {variadic: true}}
    traits: [terminator]
    syntax: " $condition, $next or [$others] {...}"
  reserve:
    results: {result: ShuttleType}
    effects: {allocate: result}
    syntax: " {...} : $result.type"
  peek:
    operands: {shuttle: ShuttleType}
    results: {result: i32}
    effects: {read: shuttle}
    syntax: " $shuttle {...} : $shuttle.type"
  load:
    operands: {shuttle: ShuttleType}
    effects: {write: shuttle}
    syntax: " $shuttle {...} : $shuttle.type"
  bell: {effects: {write: anywhere}, syntax: " {...}"}
  mark:
    operands: {input: Number}
    attributes: {count: I32Attr}
    results: {result: Number}
    same_type: [input, result]
