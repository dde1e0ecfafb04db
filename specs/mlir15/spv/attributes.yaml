attributes:
  device_type: {summary: A kind of device., enum: DeviceType, syntax: " $value"}
  ext: {summary: An extension of SPIR-V., class: ExtensionAttr, enum: Extension, syntax: " $value"}
  vendor: {summary: The maker of a device., enum: Vendor, syntax: " $value"}

  target_env:
    summary: What the device that will run the code supports.
    parameters:
      triple: VerCapExtAttr
      limits: ResourceLimitsAttr
      vendor: {type: Vendor, default: Unknown}
      device_type: {type: DeviceType, default: Unknown}
      device_id: {type: uint32, default: 2147483647}
    syntax:
      - "<$triple.full, "
      - when: vendor != Vendor.Unknown or device_type != DeviceType.Unknown or device_id != 2147483647
        optional:
          - $vendor
          - optional: [":$device_type", {optional: ":$device_id"}]
            when: device_type != DeviceType.Unknown or device_id != 2147483647
          - ", "
      - "$limits.full>"

  resource_limits:
    summary: The limits of a device. The defaults are the least that Vulkan asks for.
    parameters:
      max_compute_shared_memory_size: {type: int32, default: 16384}
      max_compute_workgroup_invocations: {type: int32, default: 128}
      max_compute_workgroup_size: {type: ArrayAttr, default: "[128 : i32, 128 : i32, 64 : i32]"}
      subgroup_size: {type: int32, default: 32}
      cooperative_matrix_properties_nv: {type: ArrayAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]

  coop_matrix_props:
    summary: Sizes and types for which a device can multiply cooperative matrices.
    class: CooperativeMatrixPropertiesNVAttr
    parameters:
      m_size: int32
      n_size: int32
      k_size: int32
      a_type: AnyType
      b_type: AnyType
      c_type: AnyType
      result_type: AnyType
      scope: Scope
    syntax:
      - "<"
      - {struct: [m_size, n_size, k_size, a_type, b_type, c_type, result_type, scope.full]}
      - ">"

  entry_point_abi:
    summary: Marks a function as an entry point, with its workgroup size.
    class: EntryPointABIAttr
    parameters: {local_size: {type: DenseIntElements, optional: true}}
    syntax: ["<", {struct: all}, ">"]

annotations:
  entry_point_abi:
    - {placed: [op], type: EntryPointABIAttr}
    - {placed: [argument, result], verify: [{check: "False", error: "cannot have '${key}' in its signature"}]}
  target_env:
    - {placed: [op], type: TargetEnvAttr}
    - {placed: [argument, result], verify: [{check: "False", error: "cannot have '${key}' in its signature"}]}
  interface_var_abi:
    - placed: [argument]
      type: InterfaceVarABIAttr
      verify:
        - check: value.storage_class is None or isa(type, IntOrFloat | IndexType)
          error: ca name a storage class in '${key}' only for a scalar argument
    - {placed: [op, result], verify: [{check: "False", error: "can have '${key}' only on an argument"}]}
  "*":
    placed: [op, argument, result]
    verify: [{check: "False", error: "has the attribute '${key}', which spv does not define"}]
