enums:
  AddressingModel: {cases: {Logical: 0, Physical32: 1, Physical64: 2, PhysicalStorageBuffer64: 5348}, stored_as: i32}
  Capability:
    cases: {
      Matrix: 0, Addresses: 4, Linkage: 5, Kernel: 6, Float16: 9, Float64: 10, Int64: 11, Groups: 18, Int16: 22,
      Int8: 39, Sampled1D: 43, SampledBuffer: 46, GroupNonUniform: 61, ShaderLayer: 69, ShaderViewportIndex: 70,
      SubgroupBallotKHR: 4423, SubgroupVoteKHR: 4431, StorageBuffer16BitAccess: 4433, StoragePushConstant16: 4435,
      StorageInputOutput16: 4436, DeviceGroup: 4437, AtomicStorageOps: 4445, SampleMaskPostDepthCoverage: 4447,
      StorageBuffer8BitAccess: 4448, StoragePushConstant8: 4450, DenormPreserve: 4464, DenormFlushToZero: 4465,
      SignedZeroInfNanPreserve: 4466, RoundingModeRTE: 4467, RoundingModeRTZ: 4468, ImageFootprintNV: 5282,
      FragmentBarycentricNV: 5284, ComputeDerivativeGroupQuadsNV: 5288, GroupNonUniformPartitionedNV: 5297,
      VulkanMemoryModel: 5345, VulkanMemoryModelDeviceScope: 5346, ComputeDerivativeGroupLinearNV: 5350,
      BindlessTextureNV: 5390, SubgroupShuffleINTEL: 5568, SubgroupBufferBlockIOINTEL: 5569,
      SubgroupImageBlockIOINTEL: 5570, SubgroupImageMediaBlockIOINTEL: 5579, RoundToInfinityINTEL: 5582,
      FloatingPointModeINTEL: 5583, FunctionPointersINTEL: 5603, IndirectReferencesINTEL: 5604, AsmINTEL: 5606,
      AtomicFloat32MinMaxEXT: 5612, AtomicFloat64MinMaxEXT: 5613, AtomicFloat16MinMaxEXT: 5616, VectorAnyINTEL: 5619,
      ExpectAssumeKHR: 5629, SubgroupAvcMotionEstimationINTEL: 5696, SubgroupAvcMotionEstimationIntraINTEL: 5697,
      SubgroupAvcMotionEstimationChromaINTEL: 5698, VariableLengthArrayINTEL: 5817, FunctionFloatControlINTEL: 5821,
      FPGAMemoryAttributesINTEL: 5824, ArbitraryPrecisionIntegersINTEL: 5844,
      ArbitraryPrecisionFloatingPointINTEL: 5845, UnstructuredLoopControlsINTEL: 5886, FPGALoopControlsINTEL: 5888,
      KernelAttributesINTEL: 5892, FPGAKernelAttributesINTEL: 5897, FPGAMemoryAccessesINTEL: 5898,
      FPGAClusterAttributesINTEL: 5904, LoopFuseINTEL: 5906, FPGABufferLocationINTEL: 5920,
      ArbitraryPrecisionFixedPointINTEL: 5922, USMStorageClassesINTEL: 5935, IOPipesINTEL: 5943,
      BlockingPipesINTEL: 5945, FPGARegINTEL: 5948, DotProductInputAllKHR: 6016, DotProductInput4x8BitPackedKHR: 6018,
      DotProductKHR: 6019, BitInstructions: 6025, LongConstantCompositeINTEL: 6089, OptNoneINTEL: 6094,
      DebugInfoModuleINTEL: 6114, Shader: 1, Vector16: 7, Float16Buffer: 8, Int64Atomics: 12, ImageBasic: 13, Pipes: 17,
      DeviceEnqueue: 19, LiteralSampler: 20, GenericPointer: 38, Image1D: 44, ImageBuffer: 47, NamedBarrier: 59,
      GroupNonUniformVote: 62, GroupNonUniformArithmetic: 63, GroupNonUniformBallot: 64, GroupNonUniformShuffle: 65,
      GroupNonUniformShuffleRelative: 66, GroupNonUniformClustered: 67, GroupNonUniformQuad: 68, StorageUniform16: 4434,
      UniformAndStorageBuffer8BitAccess: 4449, UniformTexelBufferArrayDynamicIndexing: 5304, VectorComputeINTEL: 5617,
      FPFastMathModeINTEL: 5837, DotProductInput4x8BitKHR: 6017, Geometry: 2, Tessellation: 3, ImageReadWrite: 14,
      ImageMipmap: 15, AtomicStorage: 21, ImageGatherExtended: 25, StorageImageMultisample: 27,
      UniformBufferArrayDynamicIndexing: 28, SampledImageArrayDynamicIndexing: 29,
      StorageBufferArrayDynamicIndexing: 30, StorageImageArrayDynamicIndexing: 31, ClipDistance: 32, CullDistance: 33,
      SampleRateShading: 35, SampledRect: 37, InputAttachment: 40, SparseResidency: 41, MinLod: 42,
      SampledCubeArray: 45, ImageMSArray: 48, StorageImageExtendedFormats: 49, ImageQuery: 50, DerivativeControl: 51,
      InterpolationFunction: 52, TransformFeedback: 53, StorageImageReadWithoutFormat: 55,
      StorageImageWriteWithoutFormat: 56, SubgroupDispatch: 58, PipeStorage: 60, FragmentShadingRateKHR: 4422,
      DrawParameters: 4427, WorkgroupMemoryExplicitLayoutKHR: 4428, WorkgroupMemoryExplicitLayout16BitAccessKHR: 4430,
      MultiView: 4439, VariablePointersStorageBuffer: 4441, RayQueryProvisionalKHR: 4471, RayQueryKHR: 4472,
      RayTracingKHR: 4479, Float16ImageAMD: 5008, ImageGatherBiasLodAMD: 5009, FragmentMaskAMD: 5010,
      StencilExportEXT: 5013, ImageReadWriteLodAMD: 5015, Int64ImageEXT: 5016, ShaderClockKHR: 5055,
      FragmentFullyCoveredEXT: 5265, MeshShadingNV: 5266, FragmentDensityEXT: 5291, ShaderNonUniform: 5301,
      RuntimeDescriptorArray: 5302, StorageTexelBufferArrayDynamicIndexing: 5305, RayTracingNV: 5340,
      RayTracingMotionBlurNV: 5341, PhysicalStorageBufferAddresses: 5347, RayTracingProvisionalKHR: 5353,
      CooperativeMatrixNV: 5357, FragmentShaderSampleInterlockEXT: 5363, FragmentShaderShadingRateInterlockEXT: 5372,
      ShaderSMBuiltinsNV: 5373, FragmentShaderPixelInterlockEXT: 5378, DemoteToHelperInvocationEXT: 5379,
      IntegerFunctions2INTEL: 5584, AtomicFloat32AddEXT: 6033, AtomicFloat64AddEXT: 6034, AtomicFloat16AddEXT: 6095,
      TessellationPointSize: 23, GeometryPointSize: 24, ImageCubeArray: 34, ImageRect: 36, GeometryStreams: 54,
      MultiViewport: 57, WorkgroupMemoryExplicitLayout8BitAccessKHR: 4429, VariablePointers: 4442,
      RayTraversalPrimitiveCullingKHR: 4478, SampleMaskOverrideCoverageNV: 5249, GeometryShaderPassthroughNV: 5251,
      PerViewAttributesNV: 5260, InputAttachmentArrayDynamicIndexing: 5303, UniformBufferArrayNonUniformIndexing: 5306,
      SampledImageArrayNonUniformIndexing: 5307, StorageBufferArrayNonUniformIndexing: 5308,
      StorageImageArrayNonUniformIndexing: 5309, InputAttachmentArrayNonUniformIndexing: 5310,
      UniformTexelBufferArrayNonUniformIndexing: 5311, StorageTexelBufferArrayNonUniformIndexing: 5312,
      ShaderViewportIndexLayerEXT: 5254, ShaderViewportMaskNV: 5255, ShaderStereoViewNV: 5259
    }

  Decoration:
    cases: {
      RelaxedPrecision: 0, SpecId: 1, Block: 2, BufferBlock: 3, RowMajor: 4, ColMajor: 5, ArrayStride: 6,
      MatrixStride: 7, GLShared: 8, GLPacked: 9, CPacked: 10, BuiltIn: 11, NoPerspective: 13, Flat: 14, Patch: 15,
      Centroid: 16, Sample: 17, Invariant: 18, Restrict: 19, Aliased: 20, Volatile: 21, Constant: 22, Coherent: 23,
      NonWritable: 24, NonReadable: 25, Uniform: 26, UniformId: 27, SaturatedConversion: 28, Stream: 29, Location: 30,
      Component: 31, Index: 32, Binding: 33, DescriptorSet: 34, Offset: 35, XfbBuffer: 36, XfbStride: 37,
      FuncParamAttr: 38, FPRoundingMode: 39, FPFastMathMode: 40, LinkageAttributes: 41, NoContraction: 42,
      InputAttachmentIndex: 43, Alignment: 44, MaxByteOffset: 45, AlignmentId: 46, MaxByteOffsetId: 47,
      NoSignedWrap: 4469, NoUnsignedWrap: 4470, ExplicitInterpAMD: 4999, OverrideCoverageNV: 5248, PassthroughNV: 5250,
      ViewportRelativeNV: 5252, SecondaryViewportRelativeNV: 5256, PerPrimitiveNV: 5271, PerViewNV: 5272,
      PerTaskNV: 5273, PerVertexNV: 5285, NonUniform: 5300, RestrictPointer: 5355, AliasedPointer: 5356,
      BindlessSamplerNV: 5398, BindlessImageNV: 5399, BoundSamplerNV: 5400, BoundImageNV: 5401, SIMTCallINTEL: 5599,
      ReferencedIndirectlyINTEL: 5602, ClobberINTEL: 5607, SideEffectsINTEL: 5608, VectorComputeVariableINTEL: 5624,
      FuncParamIOKindINTEL: 5625, VectorComputeFunctionINTEL: 5626, StackCallINTEL: 5627,
      GlobalVariableOffsetINTEL: 5628, CounterBuffer: 5634, UserSemantic: 5635, UserTypeGOOGLE: 5636,
      FunctionRoundingModeINTEL: 5822, FunctionDenormModeINTEL: 5823, RegisterINTEL: 5825, MemoryINTEL: 5826,
      NumbanksINTEL: 5827, BankwidthINTEL: 5828, MaxPrivateCopiesINTEL: 5829, SinglepumpINTEL: 5830,
      DoublepumpINTEL: 5831, MaxReplicatesINTEL: 5832, SimpleDualPortINTEL: 5833, MergeINTEL: 5834, BankBitsINTEL: 5835,
      ForcePow2DepthINTEL: 5836, BurstCoalesceINTEL: 5899, CacheSizeINTEL: 5900, DontStaticallyCoalesceINTEL: 5901,
      PrefetchINTEL: 5902, StallEnableINTEL: 5905, FuseLoopsInFunctionINTEL: 5907, BufferLocationINTEL: 5921,
      IOPipeStorageINTEL: 5944, FunctionFloatingPointModeINTEL: 6080, SingleElementVectorINTEL: 6085,
      VectorComputeCallableFunctionINTEL: 6087
    }

  ExecutionMode:
    cases: {
      Invocations: 0, SpacingEqual: 1, SpacingFractionalEven: 2, SpacingFractionalOdd: 3, VertexOrderCw: 4,
      VertexOrderCcw: 5, PixelCenterInteger: 6, OriginUpperLeft: 7, OriginLowerLeft: 8, EarlyFragmentTests: 9,
      PointMode: 10, Xfb: 11, DepthReplacing: 12, DepthGreater: 14, DepthLess: 15, DepthUnchanged: 16, LocalSize: 17,
      LocalSizeHint: 18, InputPoints: 19, InputLines: 20, InputLinesAdjacency: 21, Triangles: 22,
      InputTrianglesAdjacency: 23, Quads: 24, Isolines: 25, OutputVertices: 26, OutputPoints: 27, OutputLineStrip: 28,
      OutputTriangleStrip: 29, VecTypeHint: 30, ContractionOff: 31, Initializer: 33, Finalizer: 34, SubgroupSize: 35,
      SubgroupsPerWorkgroup: 36, SubgroupsPerWorkgroupId: 37, LocalSizeId: 38, LocalSizeHintId: 39,
      SubgroupUniformControlFlowKHR: 4421, PostDepthCoverage: 4446, DenormPreserve: 4459, DenormFlushToZero: 4460,
      SignedZeroInfNanPreserve: 4461, RoundingModeRTE: 4462, RoundingModeRTZ: 4463, StencilRefReplacingEXT: 5027,
      OutputLinesNV: 5269, OutputPrimitivesNV: 5270, DerivativeGroupQuadsNV: 5289, DerivativeGroupLinearNV: 5290,
      OutputTrianglesNV: 5298, PixelInterlockOrderedEXT: 5366, PixelInterlockUnorderedEXT: 5367,
      SampleInterlockOrderedEXT: 5368, SampleInterlockUnorderedEXT: 5369, ShadingRateInterlockOrderedEXT: 5370,
      ShadingRateInterlockUnorderedEXT: 5371, SharedLocalMemorySizeINTEL: 5618, RoundingModeRTPINTEL: 5620,
      RoundingModeRTNINTEL: 5621, FloatingPointModeALTINTEL: 5622, FloatingPointModeIEEEINTEL: 5623,
      MaxWorkgroupSizeINTEL: 5893, MaxWorkDimINTEL: 5894, NoGlobalOffsetINTEL: 5895, NumSIMDWorkitemsINTEL: 5896,
      SchedulerTargetFmaxMhzINTEL: 5903
    }
    stored_as: i32

  ExecutionModel:
    cases: {
      Vertex: 0, TessellationControl: 1, TessellationEvaluation: 2, Geometry: 3, Fragment: 4, GLCompute: 5, Kernel: 6,
      TaskNV: 5267, MeshNV: 5268, RayGenerationKHR: 5313, IntersectionKHR: 5314, AnyHitKHR: 5315, ClosestHitKHR: 5316,
      MissKHR: 5317, CallableKHR: 5318
    }
    stored_as: i32

  FunctionControl:
    flags: true
    cases: {None: 0, Inline: 1, DontInline: 2, Pure: 4, Const: 8, OptNoneINTEL: 65536}
    stored_as: i32
    quote_combinations: true

  GroupOperation:
    cases: {
      Reduce: 0, InclusiveScan: 1, ExclusiveScan: 2, ClusteredReduce: 3, PartitionedReduceNV: 6,
      PartitionedInclusiveScanNV: 7, PartitionedExclusiveScanNV: 8
    }
    stored_as: i32

  ImageOperands:
    flags: true
    cases: {
      None: 0, Bias: 1, Lod: 2, Grad: 4, ConstOffset: 8, Offset: 16, ConstOffsets: 32, Sample: 64, MinLod: 128,
      MakeTexelAvailable: 256, MakeTexelVisible: 512, NonPrivateTexel: 1024, VolatileTexel: 2048, SignExtend: 4096,
      Offsets: 65536, ZeroExtend: 8192
    }
    stored_as: i32
    quote_combinations: true

  LoopControl:
    flags: true
    cases: {
      None: 0, Unroll: 1, DontUnroll: 2, DependencyInfinite: 4, DependencyLength: 8, MinIterations: 16,
      MaxIterations: 32, IterationMultiple: 64, PeelCount: 128, PartialCount: 256, InitiationIntervalINTEL: 65536,
      LoopCoalesceINTEL: 1048576, MaxConcurrencyINTEL: 131072, MaxInterleavingINTEL: 2097152,
      DependencyArrayINTEL: 262144, SpeculatedIterationsINTEL: 4194304, PipelineEnableINTEL: 524288,
      NoFusionINTEL: 8388608
    }
    stored_as: i32
    quote_combinations: true

  MemoryAccess:
    flags: true
    cases: {
      None: 0, Volatile: 1, Aligned: 2, Nontemporal: 4, MakePointerAvailable: 8, MakePointerVisible: 16,
      NonPrivatePointer: 32
    }
    stored_as: i32
    quote_combinations: true

  MemoryModel: {cases: [Simple, GLSL450, OpenCL, Vulkan], stored_as: i32}

  MemorySemantics:
    flags: true
    cases: {
      None: 0, Acquire: 2, Release: 4, AcquireRelease: 8, SequentiallyConsistent: 16, UniformMemory: 64,
      SubgroupMemory: 128, WorkgroupMemory: 256, CrossWorkgroupMemory: 512, AtomicCounterMemory: 1024,
      ImageMemory: 2048, OutputMemory: 4096, MakeAvailable: 8192, MakeVisible: 16384, Volatile: 32768
    }
    stored_as: i32
    quote_combinations: true

  Scope: {cases: [CrossDevice, Device, Workgroup, Subgroup, Invocation, QueueFamily, ShaderCallKHR], stored_as: i32}

  SelectionControl:
    flags: true
    cases: {None: 0, Flatten: 1, DontFlatten: 2}
    stored_as: i32
    quote_combinations: true

  StorageClass:
    cases: {
      UniformConstant: 0, Input: 1, Uniform: 2, Output: 3, Workgroup: 4, CrossWorkgroup: 5, Private: 6, Function: 7,
      Generic: 8, PushConstant: 9, AtomicCounter: 10, Image: 11, StorageBuffer: 12, CallableDataKHR: 5328,
      IncomingCallableDataKHR: 5329, RayPayloadKHR: 5338, HitAttributeKHR: 5339, IncomingRayPayloadKHR: 5342,
      ShaderRecordBufferKHR: 5343, PhysicalStorageBuffer: 5349, CodeSectionINTEL: 5605, DeviceOnlyINTEL: 5936,
      HostOnlyINTEL: 5937
    }
    stored_as: i32

  Version: {cases: [v1.0, v1.1, v1.2, v1.3, v1.4, v1.5]}
  DeviceType: {cases: {Other: 3, IntegratedGPU: 2, DiscreteGPU: 1, CPU: 0, Unknown: 4}}

  Vendor:
    cases: {AMD: 0, Apple: 1, ARM: 2, Imagination: 3, Intel: 4, NVIDIA: 5, Qualcomm: 6, SwiftShader: 7, Unknown: 255}

  Extension:
    cases: {
      SPV_KHR_16bit_storage: 0, SPV_KHR_8bit_storage: 1, SPV_KHR_device_group: 2, SPV_KHR_float_controls: 3,
      SPV_KHR_physical_storage_buffer: 4, SPV_KHR_multiview: 5, SPV_KHR_no_integer_wrap_decoration: 6,
      SPV_KHR_post_depth_coverage: 7, SPV_KHR_shader_atomic_counter_ops: 8, SPV_KHR_shader_ballot: 9,
      SPV_KHR_shader_clock: 10, SPV_KHR_shader_draw_parameters: 11, SPV_KHR_storage_buffer_storage_class: 12,
      SPV_KHR_subgroup_vote: 13, SPV_KHR_variable_pointers: 14, SPV_KHR_vulkan_memory_model: 15,
      SPV_KHR_expect_assume: 16, SPV_KHR_integer_dot_product: 17, SPV_KHR_bit_instructions: 18,
      SPV_KHR_fragment_shading_rate: 19, SPV_KHR_workgroup_memory_explicit_layout: 20, SPV_KHR_ray_query: 21,
      SPV_KHR_ray_tracing: 22, SPV_KHR_subgroup_uniform_control_flow: 23, SPV_KHR_linkonce_odr: 24,
      SPV_EXT_demote_to_helper_invocation: 25, SPV_EXT_descriptor_indexing: 26, SPV_EXT_fragment_fully_covered: 27,
      SPV_EXT_fragment_invocation_density: 28, SPV_EXT_fragment_shader_interlock: 29,
      SPV_EXT_physical_storage_buffer: 30, SPV_EXT_shader_stencil_export: 31, SPV_EXT_shader_viewport_index_layer: 32,
      SPV_EXT_shader_atomic_float_add: 33, SPV_EXT_shader_atomic_float_min_max: 34, SPV_EXT_shader_image_int64: 35,
      SPV_EXT_shader_atomic_float16_add: 36, SPV_AMD_gpu_shader_half_float_fetch: 37, SPV_AMD_shader_ballot: 38,
      SPV_AMD_shader_explicit_vertex_parameter: 39, SPV_AMD_shader_fragment_mask: 40,
      SPV_AMD_shader_image_load_store_lod: 41, SPV_AMD_texture_gather_bias_lod: 42, SPV_GOOGLE_decorate_string: 43,
      SPV_GOOGLE_hlsl_functionality1: 44, SPV_GOOGLE_user_type: 45, SPV_INTEL_device_side_avc_motion_estimation: 46,
      SPV_INTEL_media_block_io: 47, SPV_INTEL_shader_integer_functions2: 48, SPV_INTEL_subgroups: 49,
      SPV_INTEL_vector_compute: 53, SPV_INTEL_float_controls2: 50, SPV_INTEL_function_pointers: 51,
      SPV_INTEL_inline_assembly: 52, SPV_INTEL_variable_length_array: 54, SPV_INTEL_fpga_memory_attributes: 55,
      SPV_INTEL_unstructured_loop_controls: 58, SPV_INTEL_fpga_loop_controls: 59,
      SPV_INTEL_arbitrary_precision_integers: 56, SPV_INTEL_arbitrary_precision_floating_point: 57,
      SPV_INTEL_kernel_attributes: 60, SPV_INTEL_fpga_memory_accesses: 61, SPV_INTEL_fpga_cluster_attributes: 62,
      SPV_INTEL_loop_fuse: 63, SPV_INTEL_fpga_buffer_location: 64, SPV_INTEL_arbitrary_precision_fixed_point: 65,
      SPV_INTEL_usm_storage_classes: 66, SPV_INTEL_io_pipes: 67, SPV_INTEL_blocking_pipes: 68, SPV_INTEL_fpga_reg: 69,
      SPV_INTEL_long_constant_composite: 70, SPV_INTEL_optnone: 71, SPV_INTEL_debug_module: 72,
      SPV_INTEL_fp_fast_math_mode: 73, SPV_NV_compute_shader_derivatives: 74, SPV_NV_cooperative_matrix: 75,
      SPV_NV_fragment_shader_barycentric: 76, SPV_NV_geometry_shader_passthrough: 77, SPV_NV_mesh_shader: 78,
      SPV_NV_ray_tracing: 79, SPV_NV_sample_mask_override_coverage: 80, SPV_NV_shader_image_footprint: 81,
      SPV_NV_shader_sm_builtins: 82, SPV_NV_shader_subgroup_partitioned: 83, SPV_NV_shading_rate: 84,
      SPV_NV_stereo_view_rendering: 85, SPV_NV_viewport_array2: 86, SPV_NV_bindless_texture: 87,
      SPV_NV_ray_tracing_motion_blur: 88, SPV_NVX_multiview_per_view_attributes: 89
    }
