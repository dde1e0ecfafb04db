constraints:
  LaunchSize: {any_of: [index, i32, i64], implied: index}

families:
  Clustered:
    takes: [T]
    operands:
      cluster_size_x: {type: T, optional: true}
      cluster_size_y: {type: T, optional: true}
      cluster_size_z: {type: T, optional: true}
      dynamic_shared_memory_size: {type: i32, optional: true}
    derived: {has_clusters: "None not in (cluster_size_x, cluster_size_y, cluster_size_z)"}
  ClusteredRegion: {like: Clustered, with: [index]}
  ClusteredKernel: {like: Clustered, with: [LaunchSize]}

fragments:
  launch_clusters:
    syntax:
      - " clusters($cluster_id_x, $cluster_id_y, $cluster_id_z)"
      - " in ($cluster_dim_x = $cluster_size_x, $cluster_dim_y = $cluster_size_y, $cluster_dim_z = $cluster_size_z)"
      - {require: "None not in (cluster_id_y, cluster_id_z)", error: clusters need three indices}
      - {require: "None not in (cluster_dim_x, cluster_dim_y, cluster_dim_z)", error: clusters need three names}
      - {require: "None not in (cluster_size_x, cluster_size_y, cluster_size_z)", error: clusters need three sizes}
  launch_buffers:
    syntax:
      - optional: [" workgroup(", {each: {use: attribution, with: [workgroup_buffers]}}, ")"]
      - {set: {workgroup_attributions: len(workgroup_buffers)}}
      - optional: [" private(", {each: {use: attribution, with: [private_buffers]}}, ")"]

ops:
  alloc:
    summary: Allocate memory on the device, or memory that it shares with the host.
    like: Alloc
    attributes: {host_shared: {type: UnitAttr, key: hostShared}}
    syntax:
      - {use: async}
      - {optional: " host_shared", when: host_shared}
      - " ($dynamic_sizes)"
      - {optional: "[$symbol_operands]"}
      - " {...} : $memref.type"

  host_unregister: {like: HostMapping, summary: Take a buffer of the host out of the device's reach.}

  launch:
    summary: Run a region on a grid of blocks of threads.
    like: [Launch, ClusteredRegion]
    attributes:
      module: {type: FlatSymbolRef, optional: true}
      function: {type: FlatSymbolRef, optional: true}
      workgroup_attributions: {type: I64Attr, default: 0, discardable: true, usual: len(workgroup_buffers.type)}
    regions:
      body:
        blocks: 1..
        usual_terminator: gpu.terminator
        arguments:
          block_id_x: LaunchArgument
          block_id_y: LaunchArgument
          block_id_z: LaunchArgument
          thread_id_x: LaunchArgument
          thread_id_y: LaunchArgument
          thread_id_z: LaunchArgument
          grid_dim_x: LaunchArgument
          grid_dim_y: LaunchArgument
          grid_dim_z: LaunchArgument
          block_dim_x: LaunchArgument
          block_dim_y: LaunchArgument
          block_dim_z: LaunchArgument
          cluster_id_x: {type: index, optional: true, count: self.has_clusters, usual: cluster_size_x is not None}
          cluster_id_y: {type: index, optional: true, count: self.has_clusters, usual: cluster_size_x is not None}
          cluster_id_z: {type: index, optional: true, count: self.has_clusters, usual: cluster_size_x is not None}
          cluster_dim_x: {type: index, optional: true, count: self.has_clusters, usual: cluster_size_x is not None}
          cluster_dim_y: {type: index, optional: true, count: self.has_clusters, usual: cluster_size_x is not None}
          cluster_dim_z: {type: index, optional: true, count: self.has_clusters, usual: cluster_size_x is not None}
          workgroup_buffers: {type: WorkgroupBuffer, variadic: true, count: workgroup_attributions}
          private_buffers: {type: PrivateBuffer, variadic: true}
    traits: [pure_inside]
    syntax:
      - {use: launch_prefix}
      - {optional: {use: launch_clusters}}
      - {use: launch_sizes}
      - {optional: " module($module)"}
      - {optional: " function($function)"}
      - {use: launch_buffers}
      - " $body"
      - {attributes: plain, refuse: [workgroup_attributions]}
    verify:
      - check: len(present([cluster_size_x, cluster_size_y, cluster_size_z])) in (0, 3)
        error: needs all three sizes of a cluster, or none
    bytecode:
      - {cooperative: optional, workgroup_attributions: optional}
      - {cooperative: optional, workgroup_attributions: optional, asyncObject: operand 11}

  launch_func:
    summary: Run a kernel on a grid of blocks of threads.
    like: [Sized, ClusteredKernel, LaunchFunc]
    with: [LaunchSize]
    operands:
      kernel_operands: {variadic: true}
      async_object: {optional: true}
    same_type: [grid_size_x, grid_size_y, grid_size_z, block_size_x, block_size_y, block_size_z]
    syntax:
      - {use: async}
      - {optional: "<$async_object : $async_object.type>"}
      - " $kernel"
      - optional:
          - " clusters in ($cluster_size_x, $cluster_size_y, $cluster_size_z)"
          - {require: "None not in (cluster_size_y, cluster_size_z)", error: clusters need three sizes}
      - {use: launch_func_sizes}
      - " "
      - {let: size_type, type: AnyType, optional: true, value: None if grid_size_x.type == index else grid_size_x.type}
      - {optional: ": $size_type"}
      - set:
          grid_size_x.type: size_type or index
          cluster_size_x.type: cluster_size_x and (size_type or index)
          cluster_size_y.type: cluster_size_y and (size_type or index)
          cluster_size_z.type: cluster_size_z and (size_type or index)
      - {optional: " dynamic_shared_memory_size $dynamic_shared_memory_size"}
      - " "
      - optional: ["args(", {use: typed_list, with: [kernel_operands]}, ")"]
      - " {...}"
    verify:
      - when: self.has_clusters
        check: all_same([cluster_size_x.type, cluster_size_y.type, cluster_size_z.type])
        error: needs the sizes of a cluster to have one type
    bytecode: [{cooperative: optional}]
