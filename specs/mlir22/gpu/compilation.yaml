hooks: gpu_targets.py

enums:
  CompilationTarget: {cases: {offload: 1, assembly: 2, bin: 3, fatbin: 4}}

interfaces:
  TargetInterface: {summary: An attribute of another dialect that names a device to compile for., of: attributes}
  OffloadingInterface:
    summary: An attribute of another dialect that tells how a binary is embedded and its kernels are launched.
    of: attributes

constraints:
  # Told by its text, so that one vendor's target does not import the dialects of the others.
  Target:
    any_of:
      - is: AnyAttr
        where: word(self).split("<")[0] in ("#nvvm.target", "#rocdl.target", "#spirv.target_env", "#xevm.target")
      - TargetInterface
    summary: a GPU target
  OffloadingHandler: {any_of: [SelectObjectAttr, OffloadingInterface], summary: "a #gpu.select_object"}
  Targets: {is: ArrayAttr, of: Target, where: len(self) > 0, summary: an array of one or more GPU targets}
  Objects: {is: ArrayAttr, of: ObjectAttr, where: len(self) > 0, summary: an array of one or more GPU objects}

attributes:
  kernel_metadata:
    summary: The name, the type and other facts of a compiled kernel.
    parameters:
      name: StringAttr
      function_type: AnyType
      arg_attrs: {type: DictArrayAttr, optional: true}
      metadata: {type: DictionaryAttr, optional: true}
    syntax:
      - "<$name, $function_type"
      - {optional: [", ", {struct: [arg_attrs, metadata]}], when: arg_attrs is not None or metadata is not None}
      - ">"
    verify:
      - {check: name, error: a kernel needs a name}

  kernel_table:
    summary: The kernels in an object, sorted by name.
    parameters: {kernel_table: {type: KernelMetadataAttr, variadic: true}}
    syntax:
      - {let: written, type: KernelMetadataAttr, variadic: true, value: kernel_table}
      - "<"
      - optional: ["[", {each: $written.full, min: 1}, "]"]
      - ">"
      - set: {kernel_table: "[k for _, _, k in sorted((k.name, n, k) for n, k in enumerate(written))]"}
    verify:
      - {check: unique(k.name for k in kernel_table), error: a table cannot have two kernels of one name}

  object:
    summary: The result of compiling a module for one target.
    parameters:
      target: Target
      format: {type: CompilationTarget, default: fatbin}
      object: StringAttr
      properties: {type: DictionaryAttr, optional: true}
      kernels: {type: KernelTableAttr, optional: true}
    syntax:
      - "<$target, "
      - {optional: "properties = $properties, "}
      - {optional: "kernels = $kernels.short, "}
      - {optional: "$format.word = "}
      - "$object>"

  select_object:
    summary: Embed one object of a binary, chosen by its place or its target, or else the first.
    parameters: {target: {type: IntegerAttr | Target, optional: true}}
    syntax: {optional: "<$target>"}
    verify:
      - {check: "not isa(target, IntegerAttr) or target.value >= 0", error: the place of an object cannot be negative}

ops:
  binary:
    summary: Hold compiled objects in place of a gpu.module.
    attributes:
      sym_name: SymbolName
      offloading_handler: {type: OffloadingHandler, default: "#gpu.select_object", key: offloadingHandler}
      objects: Objects
    traits: [symbol, in_symbol_table]
    syntax: [" $sym_name ", {optional: "<$offloading_handler>"}, " {...} $objects"]
    bytecode: [{sym_visibility: optional}]

  module:
    summary: Hold the code that is compiled for the device.
    class: GPUModuleOp
    attributes:
      sym_name: SymbolName
      targets: {type: Targets, optional: true}
      offloading_handler: {type: OffloadingHandler, optional: true, key: offloadingHandler}
    regions: {body_region: {blocks: 1, arguments: {}, filled: true}}
    traits: [isolated, symbol_table, symbol, in_symbol_table, no_terminator, graph]
    syntax:
      - " $sym_name"
      - {optional: "<$offloading_handler>"}
      - {optional: " $targets"}
      - " attributes {...} $body_region"
    verify:
      - {when: targets, hook: check_chips}
    # `dlti` comes last, out of the order of the keys. It is 0 unless the op has one.
    bytecode: [{sym_visibility: optional, dlti: varint}]
