attributes:
  addressing_model: {enum: AddressingModel, summary: How a module addresses memory.}
  built_in: {enum: BuiltIn, summary: A variable that the pipeline provides.}
  capability: {enum: Capability, summary: A feature that a module may declare.}
  client_api: {class: ClientAPIAttr, enum: ClientAPI, summary: The API that runs a module.}

  coop_matrix_layout_khr:
    summary: The order of a cooperative matrix in memory.
    class: CooperativeMatrixLayoutKHRAttr
    enum: CooperativeMatrixLayoutKHR

  coop_matrix_use_khr:
    summary: The role of a cooperative matrix in a product.
    class: CooperativeMatrixUseKHRAttr
    enum: CooperativeMatrixUseKHR

  cooperative_matrix_operands_khr:
    summary: Which matrices of a product are signed, and whether it saturates.
    class: CooperativeMatrixOperandsKHRAttr
    enum: CooperativeMatrixOperandsKHR
  decoration: {enum: Decoration, summary: An extra property of a value or a member.}
  device_type: {enum: DeviceType, summary: A kind of device.}
  dim: {enum: Dim, summary: The dimensionality of an image.}
  execution_mode: {enum: ExecutionMode, summary: A setting of an entry point.}
  execution_model: {enum: ExecutionModel, summary: The pipeline stage of an entry point.}
  ext: {class: ExtensionAttr, enum: Extension, summary: An extension of SPIR-V.}
  f_p_encoding: {enum: FPEncoding, summary: An encoding of floats other than that of IEEE 754.}
  fastmath_mode: {class: FPFastMathModeAttr, enum: FPFastMathMode, summary: The liberties that float math may take.}
  fp_rounding_mode: {class: FPRoundingModeAttr, enum: FPRoundingMode, summary: The direction in which floats round.}
  function_control: {enum: FunctionControl, summary: Hints on inlining a function and on its side effects.}
  group_operation: {enum: GroupOperation, summary: Whether a group reduces or scans.}
  image_arrayed_info: {enum: ImageArrayedInfo, summary: Whether an image has layers.}
  image_depth_info: {enum: ImageDepthInfo, summary: Whether an image holds depths.}
  image_format: {enum: ImageFormat, summary: How the texels of an image are stored.}
  image_operands: {enum: ImageOperands, summary: Which extra operands an image op has.}
  image_sampler_use_info: {enum: ImageSamplerUseInfo, summary: Whether an image is used with a sampler.}
  image_sampling_info: {enum: ImageSamplingInfo, summary: Whether an image has several samples for a texel.}
  linkage_type: {enum: LinkageType, summary: Whether a symbol is imported or exported.}
  load_cache_control: {enum: LoadCacheControl, summary: How a load uses a cache.}
  loop_control: {enum: LoopControl, summary: Hints on transforming a loop.}
  matrixLayout: {enum: MatrixLayout, summary: The order and packing of a matrix in memory.}
  memory_access: {enum: MemoryAccess, summary: The flags of a load or a store.}
  memory_model: {enum: MemoryModel, summary: The rules of memory consistency in a module.}
  memory_semantics: {enum: MemorySemantics, summary: An ordering and the memory that it covers.}
  opcode: {enum: Opcode, summary: An instruction of the binary format.}
  packed_vector_format: {enum: PackedVectorFormat, summary: How a vector is packed into an integer.}
  scope: {enum: Scope, summary: A set of invocations.}
  selection_control: {enum: SelectionControl, summary: Hints on flattening a selection.}
  storage_class: {enum: StorageClass, summary: A kind of memory.}
  store_cache_control: {enum: StoreCacheControl, summary: How a store uses a cache.}
  vendor: {enum: Vendor, summary: The maker of a device.}
  version: {enum: Version, summary: A version of SPIR-V.}

  cache_control_load_intel:
    summary: How a load uses one level of cache.
    class: CacheControlLoadINTELAttr
    parameters: {cache_level: uint32, load_cache_control: LoadCacheControl}
    syntax: ["<", {struct: all}, ">"]

  cache_control_store_intel:
    summary: How a store uses one level of cache.
    class: CacheControlStoreINTELAttr
    parameters: {cache_level: uint32, store_cache_control: StoreCacheControl}
    syntax: ["<", {struct: all}, ">"]

  coop_matrix_props_khr:
    summary: A product of cooperative matrices that a device supports, under the Khronos extension.
    class: CooperativeMatrixPropertiesKHRAttr
    parameters:
      m_size: uint32
      n_size: uint32
      k_size: uint32
      a_type: AnyType
      b_type: AnyType
      c_type: AnyType
      result_type: AnyType
      acc_sat: bool
      scope: ScopeAttr
    syntax: ["<", {struct: all}, ">"]

  coop_matrix_props_nv:
    summary: A product of cooperative matrices that a device supports, under NVIDIA's extension.
    class: CooperativeMatrixPropertiesNVAttr
    parameters:
      m_size: int32
      n_size: int32
      k_size: int32
      a_type: AnyType
      b_type: AnyType
      c_type: AnyType
      result_type: AnyType
      scope: ScopeAttr
    syntax: ["<", {struct: all}, ">"]

  entry_point_abi:
    summary: The sizes with which a function is to become an entry point.
    class: EntryPointABIAttr
    parameters:
      workgroup_size: {type: DenseI32ArrayAttr, optional: true}
      subgroup_size: {type: int32, optional: true}
      target_width: {type: int32, optional: true}
    syntax: ["<", {struct: all}, ">"]

  linkage_attributes:
    summary: The name under which a symbol is imported or exported.
    parameters: {linkage_name: StringAttr, linkage_type: LinkageTypeAttr}
    syntax: ["<", {struct: all}, ">"]

  resource_limits:
    summary: The limits of a device. The defaults are the least that Vulkan allows.
    parameters:
      max_compute_shared_memory_size: {type: int32, default: 16384}
      max_compute_workgroup_invocations: {type: int32, default: 128}
      max_compute_workgroup_size: {type: ArrayAttr, default: "[128 : i32, 128 : i32, 64 : i32]"}
      subgroup_size: {type: int32, default: 32}
      min_subgroup_size: {type: int32, optional: true}
      max_subgroup_size: {type: int32, optional: true}
      cooperative_matrix_properties_khr: {type: ArrayAttr, optional: true}
      cooperative_matrix_properties_nv: {type: ArrayAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]

  target_env:
    summary: The features, the identity and the limits of the device that code is meant for.
    parameters:
      triple: VerCapExtAttr
      limits: ResourceLimitsAttr
      client_api: {type: ClientAPI, default: Unknown}
      vendor: {type: Vendor, default: Unknown}
      device_type: {type: DeviceType, default: Unknown}
      device_id: {type: uint32, default: 2147483647}
    syntax:
      - "<$triple, "
      - {optional: "api=$client_api.word, "}
      - optional:
          - $vendor.word
          - optional: [":$device_type.word", {optional: ":$device_id"}]
          - ", "
      - "$limits>"

functions:
  fits_storage:
    takes: {abi: InterfaceVarABIAttr, t: Type}
    value: abi.storage_class is None or isa(t, IntOrFloat | index)

annotations:
  entry_point_abi:
    - {placed: [op], type: EntryPointABIAttr}
    - {placed: [argument, result], verify: [{check: "False", error: "cannot have '${key}' on an argument or result"}]}
  target_env:
    - {placed: [op], type: TargetEnvAttr}
    - {placed: [argument, result], verify: [{check: "False", error: "cannot have '${key}' on an argument or result"}]}
  interface_var_abi:
    - placed: [argument]
      type: InterfaceVarABIAttr
      verify:
        - {check: "fits_storage(value, type)", error: "cannot give a storage class to ${type}, which is no scalar"}
    - placed: [result]
      type: InterfaceVarABIAttr
      verify:
        - {check: 'isa(op, "spirv.ARM.Graph")', error: "cannot have '${key}' on a result"}
        - {check: "fits_storage(value, type)", error: "cannot give a storage class to ${type}, which is no scalar"}
    - {placed: [op], verify: [{check: "False", error: "may have '${key}' only on an argument"}]}
  decoration:
    - {placed: [argument], type: DecorationAttr}
    - placed: [result]
      type: DecorationAttr
      verify: [{check: 'isa(op, "spirv.ARM.Graph")', error: "cannot have '${key}' on a result"}]
    - {placed: [op], verify: [{check: "False", error: "may have '${key}' only on an argument"}]}
  "*":
    placed: [op, argument, result]
    verify: [{check: "False", error: "has '${key}', which the spirv dialect does not define"}]
