constraints:
  TBAANodeAttr: TBAARootAttr | TBAATypeDescriptorAttr
  AccessGroupArrayAttr: {is: ArrayAttr, of: AccessGroupAttr}
  AliasScopeArrayAttr: {is: ArrayAttr, of: AliasScopeAttr}
  TBAATagArrayAttr: {is: ArrayAttr, of: TBAATagAttr}
  ModuleFlagArrayAttr: {is: ArrayAttr, of: ModuleFlagAttr}
  CGProfileArrayAttr: {is: ArrayAttr, of: ModuleFlagCGProfileEntryAttr}

functions:
  as_signed:
    summary: The low bits of a number, read as a signed integer.
    takes: {number: int, bits: int}
    value: (number + (1 << bits >> 1)) % (1 << bits) - (1 << bits >> 1)

attributes:
  access_group:
    summary: A set of memory accesses that a loop can declare to be parallel.
    parameters: {id: DistinctAttr}
    syntax: ["<", {struct: all}, ">"]
    alias: access_group

  address_space:
    summary: An address space of LLVM, as a memory space for other dialects.
    parameters: {addressSpace: uint32}
    syntax: "<$addressSpace>"

  alias_scope:
    summary: A set of memory accesses that others can be declared not to alias.
    parameters:
      id: StringAttr | DistinctAttr
      domain: AliasScopeDomainAttr
      description: {type: StringAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: alias_scope

  alias_scope_domain:
    summary: A group of alias scopes that are compared with each other.
    parameters: {id: AnyAttr, description: {type: StringAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]
    alias: alias_scope_domain

  blockaddress:
    summary: A tagged block of a function.
    class: BlockAddressAttr
    parameters: {function: FlatSymbolRef, tag: BlockTagAttr}
    syntax: ["<", {struct: all}, ">"]

  blocktag:
    summary: The number that marks a block within its function.
    class: BlockTagAttr
    parameters: {id: uint32}
    syntax: ["<", {struct: all}, ">"]

  cgprofile_entry:
    summary: How often one function calls another.
    class: ModuleFlagCGProfileEntryAttr
    parameters: {from: {type: FlatSymbolRef, optional: true}, to: {type: FlatSymbolRef, optional: true}, count: uint64}
    syntax: ["<", {struct: all}, ">"]

  comdat:
    summary: Which copy of a comdat the linker keeps.
    parameters: {comdat: Comdat}
    syntax: " $comdat"

  constant_range:
    summary: The integers from `lower` up to, but without, `upper`; it may wrap around.
    parameters: {bit_width: uint32, lower: int, upper: int}
    syntax:
      - {let: integer, type: IntegerType, value: IntegerType(bit_width)}
      - {let: first, type: int, value: lower}
      - {let: end, type: int, value: upper}
      - "<$integer, $first, $end>"
      - set:
          bit_width: integer.width
          lower: as_signed(first, integer.width)
          upper: as_signed(end, integer.width)
    verify:
      - check: lower == as_signed(lower, bit_width) and upper == as_signed(upper, bit_width)
        error: the ends of a range must be signed numbers of ${bit_width} bits

  dependent_libraries:
    summary: The libraries that a module must be linked with.
    parameters: {libs: {type: StringAttr, variadic: true}}
    syntax: ["<", {each: $libs, min: 1}, ">"]
    verify: [{check: libs, error: a list of libraries cannot be empty}]

  dereferenceable:
    summary: How many bytes may be read through a pointer.
    parameters: {bytes: uint64, mayBeNull: {type: bool, default: false}}
    syntax: ["<", {struct: all}, ">"]

  dso_local_equivalent:
    summary: A function, or a stand-in for it in the same shared object.
    class: DSOLocalEquivalentAttr
    parameters: {sym: FlatSymbolRef}
    syntax: " $sym"

  fastmath:
    summary: What may be assumed about floats to make arithmetic faster.
    class: FastmathFlagsAttr
    enum: FastmathFlags

  framePointerKind:
    summary: Which functions keep a frame pointer.
    enum: FramePointerKind

  memory_effects:
    summary: Which kinds of memory a function may read or write.
    parameters:
      other: ModRefInfo
      argMem: ModRefInfo
      inaccessibleMem: ModRefInfo
      errnoMem: ModRefInfo
      targetMem0: ModRefInfo
      targetMem1: ModRefInfo
    syntax: ["<", {struct: all}, ">"]

  mlir.module_flag:
    summary: A setting of a module, and what happens to it when modules are linked.
    class: ModuleFlagAttr
    parameters: {behavior: ModFlagBehavior, key: StringAttr, value: AnyAttr}
    syntax: "<$behavior, $key, $value>"
    verify:
      - check: >-
          isa(value, CGProfileArrayAttr) if key == "CG Profile"
          else isa(value, ModuleFlagProfileSummaryAttr) if key == "ProfileSummary"
          else isa(value, IntegerAttr | StringAttr)
        error: the module flag '${key}' cannot have the value ${value}

  mlir.workgroup_attribution:
    summary: The size and element type of a buffer that a GPU workgroup shares.
    class: WorkgroupAttributionAttr
    parameters: {num_elements: IntegerAttr, element_type: TypeAttr}
    syntax: "<$num_elements, $element_type>"

  mmra_tag:
    summary: A tag that relaxes the memory model.
    class: MMRATagAttr
    parameters: {prefix: string, suffix: string}
    syntax: "<$prefix:$suffix>"
    alias: mmra_tag

  overflow:
    summary: Which kinds of overflow an op is promised not to have.
    class: IntegerOverflowFlagsAttr
    enum: IntegerOverflowFlags

  poison: {summary: The poison value.}

  profile_summary:
    summary: Totals of a profile.
    class: ModuleFlagProfileSummaryAttr
    parameters:
      format: ProfileSummaryFormatKind
      total_count: uint64
      max_count: uint64
      max_internal_count: uint64
      max_function_count: uint64
      num_counts: uint64
      num_functions: uint64
      is_partial_profile: {type: uint64, optional: true}
      partial_profile_ratio: {type: FloatAttr, optional: true}
      detailed_summary: {type: ModuleFlagProfileSummaryDetailedAttr, variadic: true}
    syntax: ["<", {struct: all}, ">"]
    verify: [{check: detailed_summary, error: a profile summary needs at least one detailed entry}]

  profile_summary_detailed:
    summary: The counts of a profile above one cut-off.
    class: ModuleFlagProfileSummaryDetailedAttr
    parameters: {cut_off: uint32, min_count: uint64, num_counts: uint32}
    syntax: ["<", {struct: all}, ">"]

  tailcallkind:
    summary: Whether a call may or must reuse the frame of its caller.
    class: TailCallKindAttr
    enum: TailCallKind

  target:
    summary: The machine that code is made for.
    parameters: {triple: StringAttr, chip: StringAttr, features: {type: TargetFeaturesAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]

  target_features:
    summary: The features of a processor that are turned on or off.
    parameters: {features: {type: StringAttr, variadic: true}}
    syntax: "<[$features]>"
    verify:
      - check: all(matches(feature, "[-+][^,]*") for feature in features)
        error: a target feature starts with '+' or '-', and has no comma

  tbaa_member:
    summary: A member of a type descriptor, and its offset.
    class: TBAAMemberAttr
    parameters: {typeDesc: TBAANodeAttr, offset: int64}
    syntax: "<$typeDesc, $offset>"

  tbaa_root:
    summary: The root of a tree of types for alias analysis.
    class: TBAARootAttr
    parameters: {id: {type: StringAttr, optional: true}}
    syntax: {optional: ["<", {struct: all}, ">"]}
    alias: tbaa_root

  tbaa_tag:
    summary: The type through which memory is accessed.
    class: TBAATagAttr
    parameters:
      base_type: TBAATypeDescriptorAttr
      access_type: TBAATypeDescriptorAttr
      offset: int64
      constant: {type: bool, default: false}
    syntax: ["<", {struct: all}, ">"]
    alias: tbaa_tag

  tbaa_type_desc:
    summary: A type for alias analysis.
    class: TBAATypeDescriptorAttr
    parameters: {id: string, members: {type: TBAAMemberAttr, variadic: true}}
    syntax:
      - "<"
      - any_order:
          - {syntax: "id = $id", required: true}
          - {syntax: ["members = {", {each: $members.short, min: 1}, "}"], required: true}
        separator: ", "
      - ">"
    verify: [{check: members, error: a type descriptor needs at least one member}]
    alias: tbaa_type_desc

  undef: {summary: The undefined value.}

  uwtableKind:
    summary: Which unwind tables a function needs.
    class: UWTableKindAttr
    enum: UWTableKind

  vec_type_hint:
    summary: The type for which an OpenCL kernel is best vectorized.
    parameters: {hint: TypeAttr, is_signed: {type: bool, default: false}}
    syntax: ["<", {struct: all}, ">"]

  vscale_range:
    summary: The least and the greatest factor of scalable vectors.
    class: VScaleRangeAttr
    parameters: {minRange: IntegerAttr, maxRange: IntegerAttr}
    syntax: ["<", {struct: all}, ">"]

  zero: {summary: The value whose bits are all zero.}
