# Modules, functions, graphs and global variables.
traits:
  in_graph:
    summary: It is inside a graph, with no symbol table in between.
    verify:
      - check: isa(ancestor(self, "spirv.ARM.Graph", "symbol_table"), "spirv.ARM.Graph")
        error: must be inside a spirv.ARM.Graph

ops:
  module:
    summary: A unit of SPIR-V code with its addressing and memory models.
    attributes:
      addressing_model: AddressingModelAttr
      memory_model: MemoryModelAttr
      vce_triple: {type: VerCapExtAttr, optional: true}
      sym_name: {type: SymbolName, optional: true}
    regions:
      region: {arguments: {}, blocks: 1, filled: true}
    traits: [isolated, no_terminator, symbol_table]
    syntax:
      - {optional: " $sym_name"}
      - " $addressing_model.word $memory_model.word"
      - {optional: " requires $vce_triple"}
      - " attributes {...} $region"
    verify:
      - when: sym_name is not None
        check: has_valid_visibility(self)
        error: needs its visibility to be public, private or nested
      - when: sym_name is not None
        check: parent is None or parent.has_trait("symbol_table") or not parent.NAME
        error: has a name, so it must be directly inside a symbol table
    verify_regions: [{hook: check_module}]
    bytecode: [{sym_visibility: optional}]

  func:
    summary: Define or declare a function with at most one result.
    like: Routine
    attributes:
      function_control: {type: FunctionControlAttr, usual: FunctionControl.None_}
      linkage_attributes: {type: LinkageAttributesAttr, optional: true}
    syntax:
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - " $function_control.quoted attributes {...}"
      - {optional: " $body"}
    verify:
      - {check: len(function_type.results) < 2, error: cannot have several results}
      - {hook: check_argument_aliasing}
      - {hook: check_returns}
    bytecode: [{sym_visibility: optional}]

  EntryPoint:
    summary: Make a function an entry point, and list the variables that it shares with the pipeline.
    attributes: {execution_model: ExecutionModelAttr, fn: FlatSymbolRef, interface: SymbolRefArrayAttr}
    traits: [in_module]
    syntax: [" $execution_model.quoted $fn", {use: interface_variables}]

  ExecutionMode:
    summary: Give an entry point a setting.
    attributes: {fn: FlatSymbolRef, execution_mode: ExecutionModeAttr, values: I32ArrayAttr}
    traits: [in_module]
    syntax:
      - " $fn $execution_mode.quoted"
      - {let: numbers, type: I32Attr, variadic: true, value: values}
      - {optional: [", ", {each: $numbers, min: 1}], starts: ","}
      - {set: {values: numbers}}

  GlobalVariable:
    summary: Define a variable of the module.
    attributes:
      type: {type: {is: TypeAttr, of: PointerType}}
      sym_name: SymbolName
      initializer: {type: FlatSymbolRef, optional: true}
      location: {type: I32Attr, optional: true}
      binding: {type: I32Attr, optional: true}
      descriptor_set: {type: I32Attr, optional: true}
      built_in: {type: StringAttr, optional: true}
      linkage_attributes: {type: LinkageAttributesAttr, optional: true}
    traits: [symbol, in_module]
    syntax:
      - " $sym_name"
      - {optional: " initializer($initializer)"}
      # What has no clause of its own, such as a binding without a set, is in the dictionary.
      - {let: group, type: I32Attr, optional: true, value: "None if binding is None else descriptor_set"}
      - {let: slot, type: I32Attr, optional: true, value: "None if descriptor_set is None else binding"}
      - {let: meaning, type: StringAttr, optional: true, value: "built_in if group is None else None"}
      - when: descriptor_set is not None and binding is not None
        optional:
          - " bind($group, $slot)"
          - {require: group is not None and slot is not None, error: bind takes two numbers}
          - {attributes: plain, keep: [built_in]}
        else:
          - {optional: " built_in($meaning)"}
          - {attributes: plain, keep: [descriptor_set, binding]}
      - {set: {descriptor_set: group, binding: slot, built_in: meaning}, check: false}
      - " : $type"
    verify:
      - check: type.storage_class not in (StorageClass.Generic, StorageClass.Function)
        error: cannot have the storage class ${type.storage_class}
      - when: initializer is not None
        check: spec_constant_type(lookup(initializer)) is not None
        error: needs its initializer @${initializer} to be a specialization constant
    bytecode: [{sym_visibility: optional}]

  mlir.addressof:
    summary: The pointer to a global variable.
    class: AddressOfOp
    results: {pointer: {type: PointerType, name: "${variable}_addr", usual: lookup(variable).type_}}
    attributes: {variable: FlatSymbolRef}
    traits: [in_function, pure, speculatable]
    syntax: " $variable {...} : $pointer.type"
    verify:
      - check: isa(lookup(variable), "spirv.GlobalVariable")
        error: refers to @${variable}, which is no spirv.GlobalVariable
      - {check: lookup(variable).type_ == pointer.type, error: "does not have the type of @${variable}"}

  # The builtin graph type is written like a function type, so that stands for it here.
  ARM.Graph:
    summary: Define or declare a dataflow graph over tensors.
    class: GraphARMOp
    like: Routine
    attributes:
      entry_point: {type: BoolAttr, optional: true}
    syntax:
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - " attributes {...}"
      - {optional: " $body"}
    verify:
      - {check: function_type.results, error: needs at least one result}
      - check: all(isa(t, TensorArmType) for t in function_type.inputs + function_type.results)
        error: may take and return only values of !spirv.arm.tensor
      - {hook: check_graph_outputs}
    bytecode: [{sym_visibility: optional}]

  ARM.GraphConstant:
    summary: A constant tensor that is supplied with the graph, by its number.
    class: GraphConstantARMOp
    results: {output: TensorArmType}
    attributes: {graph_constant_id: I32Attr}
    traits: [in_graph, pure, speculatable]
    implements: ConstantLike
    syntax: " {...} : $output.type"

  ARM.GraphEntryPoint:
    summary: Make a graph an entry point, and list the variables of its inputs and outputs.
    class: GraphEntryPointARMOp
    attributes: {fn: FlatSymbolRef, interface: SymbolRefArrayAttr}
    traits: [in_module]
    syntax: [" $fn", {use: interface_variables}]

  ARM.GraphOutputs:
    summary: End a graph with its results.
    class: GraphOutputsARMOp
    operands: {value: {type: TensorArmType, variadic: true}}
    traits: [terminator, in_graph, pure, speculatable]
    syntax: " $value {...} : $value.type"

  EmitVertex: {summary: Add the current outputs to the primitive as a vertex., syntax: " {...}"}
  EndPrimitive: {summary: Finish the current primitive and start another., syntax: " {...}"}

  EXT.EmitMeshTasks:
    summary: End a task shader and launch a grid of mesh workgroups.
    operands:
      group_count_x: i32 | ui32
      group_count_y: i32 | ui32
      group_count_z: i32 | ui32
      payload: {type: PointerType, optional: true}
    traits: [terminator]
    syntax: " $operands {...} : $operands.type"
    verify:
      - when: payload is not None
        check: payload.type.storage_class == StorageClass.TaskPayloadWorkgroupEXT
        error: needs its payload to be in the storage class TaskPayloadWorkgroupEXT

  EXT.SetMeshOutputs:
    summary: State how many vertices and primitives a mesh workgroup makes.
    operands: {vertex_count: i32 | ui32, primitive_count: i32 | ui32}
    syntax: " $operands {...} : $operands.type"
