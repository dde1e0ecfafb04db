version: 1
dialect: spv
release: 15
allow_unknown_types: true

enums:
  AddressingModel: {cases: {Logical: 0, Physical32: 1, Physical64: 2, PhysicalStorageBuffer64: 5348}, stored_as: i32}
  ImageArrayedInfo: {cases: [NonArrayed, Arrayed]}

  BuiltIn:
    cases: {
      Position: 0, PointSize: 1, ClipDistance: 3, CullDistance: 4, VertexId: 5, InstanceId: 6, PrimitiveId: 7,
      InvocationId: 8, Layer: 9, ViewportIndex: 10, TessLevelOuter: 11, TessLevelInner: 12, TessCoord: 13,
      PatchVertices: 14, FragCoord: 15, PointCoord: 16, FrontFacing: 17, SampleId: 18, SamplePosition: 19,
      SampleMask: 20, FragDepth: 22, HelperInvocation: 23, NumWorkgroups: 24, WorkgroupSize: 25, WorkgroupId: 26,
      LocalInvocationId: 27, GlobalInvocationId: 28, LocalInvocationIndex: 29, WorkDim: 30, GlobalSize: 31,
      EnqueuedWorkgroupSize: 32, GlobalOffset: 33, GlobalLinearId: 34, SubgroupSize: 36, SubgroupMaxSize: 37,
      NumSubgroups: 38, NumEnqueuedSubgroups: 39, SubgroupId: 40, SubgroupLocalInvocationId: 41, VertexIndex: 42,
      InstanceIndex: 43, SubgroupEqMask: 4416, SubgroupGeMask: 4417, SubgroupGtMask: 4418, SubgroupLeMask: 4419,
      SubgroupLtMask: 4420, BaseVertex: 4424, BaseInstance: 4425, DrawIndex: 4426, PrimitiveShadingRateKHR: 4432,
      DeviceIndex: 4438, ViewIndex: 4440, ShadingRateKHR: 4444, BaryCoordNoPerspAMD: 4992,
      BaryCoordNoPerspCentroidAMD: 4993, BaryCoordNoPerspSampleAMD: 4994, BaryCoordSmoothAMD: 4995,
      BaryCoordSmoothCentroidAMD: 4996, BaryCoordSmoothSampleAMD: 4997, BaryCoordPullModelAMD: 4998,
      FragStencilRefEXT: 5014, ViewportMaskNV: 5253, SecondaryPositionNV: 5257, SecondaryViewportMaskNV: 5258,
      PositionPerViewNV: 5261, ViewportMaskPerViewNV: 5262, FullyCoveredEXT: 5264, TaskCountNV: 5274,
      PrimitiveCountNV: 5275, PrimitiveIndicesNV: 5276, ClipDistancePerViewNV: 5277, CullDistancePerViewNV: 5278,
      LayerPerViewNV: 5279, MeshViewCountNV: 5280, MeshViewIndicesNV: 5281, BaryCoordNV: 5286, BaryCoordNoPerspNV: 5287,
      FragSizeEXT: 5292, FragInvocationCountEXT: 5293, LaunchIdKHR: 5319, LaunchSizeKHR: 5320, WorldRayOriginKHR: 5321,
      WorldRayDirectionKHR: 5322, ObjectRayOriginKHR: 5323, ObjectRayDirectionKHR: 5324, RayTminKHR: 5325,
      RayTmaxKHR: 5326, InstanceCustomIndexKHR: 5327, ObjectToWorldKHR: 5330, WorldToObjectKHR: 5331, HitTNV: 5332,
      HitKindKHR: 5333, CurrentRayTimeNV: 5334, IncomingRayFlagsKHR: 5351, RayGeometryIndexKHR: 5352,
      WarpsPerSMNV: 5374, SMCountNV: 5375, WarpIDNV: 5376, SMIDNV: 5377
    }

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

  ImageDepthInfo: {cases: [NoDepth, IsDepth, DepthUnknown]}
  Dim: {cases: [Dim1D, Dim2D, Dim3D, Cube, Rect, Buffer, SubpassData]}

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

  ImageFormat:
    cases: [
      Unknown, Rgba32f, Rgba16f, R32f, Rgba8, Rgba8Snorm, Rg32f, Rg16f, R11fG11fB10f, R16f, Rgba16, Rgb10A2, Rg16, Rg8,
      R16, R8, Rgba16Snorm, Rg16Snorm, Rg8Snorm, R16Snorm, R8Snorm, Rgba32i, Rgba16i, Rgba8i, R32i, Rg32i, Rg16i, Rg8i,
      R16i, R8i, Rgba32ui, Rgba16ui, Rgba8ui, R32ui, Rgb10a2ui, Rg32ui, Rg16ui, Rg8ui, R16ui, R8ui, R64ui, R64i
    ]

  ImageOperands:
    flags: true
    cases: {
      None: 0, Bias: 1, Lod: 2, Grad: 4, ConstOffset: 8, Offset: 16, ConstOffsets: 32, Sample: 64, MinLod: 128,
      MakeTexelAvailable: 256, MakeTexelVisible: 512, NonPrivateTexel: 1024, VolatileTexel: 2048, SignExtend: 4096,
      Offsets: 65536, ZeroExtend: 8192
    }
    stored_as: i32
    quote_combinations: true

  LinkageType: {cases: [Export, Import, LinkOnceODR]}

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

  Opcode:
    cases: {
      OpNop: 0, OpUndef: 1, OpSourceContinued: 2, OpSource: 3, OpSourceExtension: 4, OpName: 5, OpMemberName: 6,
      OpString: 7, OpLine: 8, OpExtension: 10, OpExtInstImport: 11, OpExtInst: 12, OpMemoryModel: 14, OpEntryPoint: 15,
      OpExecutionMode: 16, OpCapability: 17, OpTypeVoid: 19, OpTypeBool: 20, OpTypeInt: 21, OpTypeFloat: 22,
      OpTypeVector: 23, OpTypeMatrix: 24, OpTypeImage: 25, OpTypeSampledImage: 27, OpTypeArray: 28,
      OpTypeRuntimeArray: 29, OpTypeStruct: 30, OpTypePointer: 32, OpTypeFunction: 33, OpTypeForwardPointer: 39,
      OpConstantTrue: 41, OpConstantFalse: 42, OpConstant: 43, OpConstantComposite: 44, OpConstantNull: 46,
      OpSpecConstantTrue: 48, OpSpecConstantFalse: 49, OpSpecConstant: 50, OpSpecConstantComposite: 51,
      OpSpecConstantOp: 52, OpFunction: 54, OpFunctionParameter: 55, OpFunctionEnd: 56, OpFunctionCall: 57,
      OpVariable: 59, OpLoad: 61, OpStore: 62, OpCopyMemory: 63, OpAccessChain: 65, OpPtrAccessChain: 67,
      OpInBoundsPtrAccessChain: 70, OpDecorate: 71, OpMemberDecorate: 72, OpVectorExtractDynamic: 77,
      OpVectorInsertDynamic: 78, OpVectorShuffle: 79, OpCompositeConstruct: 80, OpCompositeExtract: 81,
      OpCompositeInsert: 82, OpTranspose: 84, OpImageDrefGather: 97, OpImage: 100, OpImageQuerySize: 104,
      OpConvertFToU: 109, OpConvertFToS: 110, OpConvertSToF: 111, OpConvertUToF: 112, OpUConvert: 113, OpSConvert: 114,
      OpFConvert: 115, OpBitcast: 124, OpSNegate: 126, OpFNegate: 127, OpIAdd: 128, OpFAdd: 129, OpISub: 130,
      OpFSub: 131, OpIMul: 132, OpFMul: 133, OpUDiv: 134, OpSDiv: 135, OpFDiv: 136, OpUMod: 137, OpSRem: 138,
      OpSMod: 139, OpFRem: 140, OpFMod: 141, OpVectorTimesScalar: 142, OpMatrixTimesScalar: 143,
      OpMatrixTimesMatrix: 146, OpISubBorrow: 150, OpIsNan: 156, OpIsInf: 157, OpOrdered: 162, OpUnordered: 163,
      OpLogicalEqual: 164, OpLogicalNotEqual: 165, OpLogicalOr: 166, OpLogicalAnd: 167, OpLogicalNot: 168,
      OpSelect: 169, OpIEqual: 170, OpINotEqual: 171, OpUGreaterThan: 172, OpSGreaterThan: 173,
      OpUGreaterThanEqual: 174, OpSGreaterThanEqual: 175, OpULessThan: 176, OpSLessThan: 177, OpULessThanEqual: 178,
      OpSLessThanEqual: 179, OpFOrdEqual: 180, OpFUnordEqual: 181, OpFOrdNotEqual: 182, OpFUnordNotEqual: 183,
      OpFOrdLessThan: 184, OpFUnordLessThan: 185, OpFOrdGreaterThan: 186, OpFUnordGreaterThan: 187,
      OpFOrdLessThanEqual: 188, OpFUnordLessThanEqual: 189, OpFOrdGreaterThanEqual: 190, OpFUnordGreaterThanEqual: 191,
      OpShiftRightLogical: 194, OpShiftRightArithmetic: 195, OpShiftLeftLogical: 196, OpBitwiseOr: 197,
      OpBitwiseXor: 198, OpBitwiseAnd: 199, OpNot: 200, OpBitFieldInsert: 201, OpBitFieldSExtract: 202,
      OpBitFieldUExtract: 203, OpBitReverse: 204, OpBitCount: 205, OpControlBarrier: 224, OpMemoryBarrier: 225,
      OpAtomicExchange: 229, OpAtomicCompareExchange: 230, OpAtomicCompareExchangeWeak: 231, OpAtomicIIncrement: 232,
      OpAtomicIDecrement: 233, OpAtomicIAdd: 234, OpAtomicISub: 235, OpAtomicSMin: 236, OpAtomicUMin: 237,
      OpAtomicSMax: 238, OpAtomicUMax: 239, OpAtomicAnd: 240, OpAtomicOr: 241, OpAtomicXor: 242, OpPhi: 245,
      OpLoopMerge: 246, OpSelectionMerge: 247, OpLabel: 248, OpBranch: 249, OpBranchConditional: 250, OpReturn: 253,
      OpReturnValue: 254, OpUnreachable: 255, OpGroupBroadcast: 263, OpNoLine: 317, OpModuleProcessed: 330,
      OpGroupNonUniformElect: 333, OpGroupNonUniformBroadcast: 337, OpGroupNonUniformBallot: 339,
      OpGroupNonUniformIAdd: 349, OpGroupNonUniformFAdd: 350, OpGroupNonUniformIMul: 351, OpGroupNonUniformFMul: 352,
      OpGroupNonUniformSMin: 353, OpGroupNonUniformUMin: 354, OpGroupNonUniformFMin: 355, OpGroupNonUniformSMax: 356,
      OpGroupNonUniformUMax: 357, OpGroupNonUniformFMax: 358, OpSubgroupBallotKHR: 4421,
      OpTypeCooperativeMatrixNV: 5358, OpCooperativeMatrixLoadNV: 5359, OpCooperativeMatrixStoreNV: 5360,
      OpCooperativeMatrixMulAddNV: 5361, OpCooperativeMatrixLengthNV: 5362, OpSubgroupBlockReadINTEL: 5575,
      OpSubgroupBlockWriteINTEL: 5576, OpAssumeTrueKHR: 5630, OpAtomicFAddEXT: 6035
    }

  ImageSamplerUseInfo: {cases: [SamplerUnknown, NeedSampler, NoSampler]}
  ImageSamplingInfo: {cases: [SingleSampled, MultiSampled]}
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

constraints:
  PointerType: {is: AnyType, summary: PointerType (not checked)}
  Integer: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64
  Numerical: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | f16 | f32 | f64
  Float2: f16 | f32 | f64
  X2: {where: self.element_count == 2}
  X3: {where: self.element_count == 3}
  X4: {where: self.element_count == 4}
  X8: {where: self.element_count == 8}
  X16: {where: self.element_count == 16}

  VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O:
    all_of: [VectorType, X2 | X3 | X4 | X8 | X16]
    of: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64
    where: self.rank > 0

  VectorX2OrX3OrX4OrX8OrX16OfI1OrI8OrSi8Or:
    all_of: [VectorType, X2 | X3 | X4 | X8 | X16]
    of: i1 | i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | f16 | f32 | f64
    where: self.rank > 0

  ScalarOrVectorOrPtr: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | f16 | f32 | f64 | i1 | VectorX2OrX3OrX4OrX8OrX16OfI1OrI8OrSi8Or | PointerType
  ArrayType: {is: AnyType, summary: ArrayType (not checked)}
  RuntimeArrayType: {is: AnyType, summary: RuntimeArrayType (not checked)}
  StructType: {is: AnyType, summary: StructType (not checked)}
  CooperativeMatrixNVType: {is: AnyType, summary: CooperativeMatrixNVType (not checked)}
  MatrixType: {is: AnyType, summary: MatrixType (not checked)}
  SampledImageType: {is: AnyType, summary: SampledImageType (not checked)}
  Type2: none | i1 | i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfI1OrI8OrSi8Or | PointerType | ArrayType | RuntimeArrayType | StructType | CooperativeMatrixNVType | MatrixType | SampledImageType

  VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64:
    all_of: [VectorType, X2 | X3 | X4 | X8 | X16]
    of: f16 | f32 | f64
    where: self.rank > 0

  Composite: VectorX2OrX3OrX4OrX8OrX16OfI1OrI8OrSi8Or | ArrayType | RuntimeArrayType | StructType | CooperativeMatrixNVType | MatrixType
  CooperativeMatrixNVOfF16OrF32OrF64: {is: CooperativeMatrixNVType, of: f16 | f32 | f64}

  CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or:
    is: CooperativeMatrixNVType
    of: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64

  VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0: {all_of: [VectorType, X2 | X3 | X4 | X8 | X16], of: i1, where: self.rank > 0}

  VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA:
    all_of: [VectorType, X2 | X3 | X4 | X8 | X16]
    of: f16 | f32
    where: self.rank > 0

  VectorX2OrX3OrX4OrX8OrX16OfI32RankAbove0:
    all_of: [VectorType, X2 | X3 | X4 | X8 | X16]
    of: i32
    where: self.rank > 0

  IOrUIVec4: {all_of: [VectorType, X4], of: i8 | ui8 | i16 | ui16 | i32 | ui32 | i64 | ui64, where: self.rank > 0}
  ImageType: {is: AnyType, summary: ImageType (not checked)}
  Int32Vec4: {all_of: [VectorType, X4], of: i32 | si32 | ui32, where: self.rank > 0}
  Scalar: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | f16 | f32 | f64 | i1

  VectorX2OrX3OrX4OfF16OrF32OrF64RankAbove:
    all_of: [VectorType, X2 | X3 | X4]
    of: f16 | f32 | f64
    where: self.rank > 0

  TypeOfFunction: {is: TypeAttr, of: FunctionType}
  VerCapExtAttr: {is: AnyAttr, summary: VerCapExtAttr (not checked)}

attributes:
  device_type:
    enum: DeviceType
    syntax: " $value"

  ext:
    class: ExtensionAttr
    enum: Extension
    syntax: " $value"

  vendor:
    enum: Vendor
    syntax: " $value"

families:
  LikeAtomicAnd:
    takes: [T]
    operands: {pointer: PointerType, value: T}
    results: {result: T}
    attributes: {memory_scope: Scope, semantics: MemorySemantics}
    unfinished: [C++ syntax, constraint PointerType, C++ verifier]

  LikeAtomicCompareExchange:
    operands: {pointer: PointerType, value: Integer, comparator: Integer}
    results: {result: Integer}
    attributes: {memory_scope: Scope, equal_semantics: MemorySemantics, unequal_semantics: MemorySemantics}
    unfinished: [C++ syntax, constraint PointerType, C++ verifier]

  AtomicUpdate:
    operands: {pointer: PointerType}
    results: {result: Integer}
    attributes: {memory_scope: Scope, semantics: MemorySemantics}
    unfinished: [C++ syntax, constraint PointerType, C++ verifier]

  AtomicUpdateWithValue:
    operands: {pointer: PointerType, value: Integer}
    results: {result: Integer}
    attributes: {memory_scope: Scope, semantics: MemorySemantics}
    unfinished: [trait UnsignedOp, C++ syntax, constraint PointerType, C++ verifier]

  LikeBitCount:
    takes: [T]
    operands: {operand: T}
    results: {result: T}
    same_type: [operand, result]
    syntax: " $operand : $operand.type {...}"

  BitBinary:
    operands:
      operand1: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      operand2: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    same_type: [operand1, operand2, result]
    syntax: " $operands {...} : $result.type"
    unfinished: [trait UsableInSpecConstantOp]

  ExtInst:
    takes: [T]
    operands: {lhs: T, rhs: T}
    results: {result: T}
    same_type: [lhs, rhs, result]
    syntax: " $operands {...} : $result.type"

  Cast:
    operands: {operand: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64 | CooperativeMatrixNVOfF16OrF32OrF64}
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
    traits: [same_operands_and_result_shape]
    syntax: " $operand {...} : $operand.type to $result.type"
    unfinished: [constraint CooperativeMatrixNVType, C++ verifier]

  ArithmeticBinary:
    operands:
      operand1: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64 | CooperativeMatrixNVOfF16OrF32OrF64
      operand2: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64 | CooperativeMatrixNVOfF16OrF32OrF64
    results: {result: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64 | CooperativeMatrixNVOfF16OrF32OrF64}
    same_type: [operand1, operand2, result]
    syntax: " $operands {...} : $result.type"
    unfinished: [constraint CooperativeMatrixNVType]

  LogicalBinary:
    operands:
      operand1: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64
      operand2: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64
    results: {result: i1 | VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0}
    traits: [same_operands_and_result_shape]
    same_type: [operand1, operand2]
    unfinished: [C++ relation of operand1 and result, C++ type inference]
    draft_syntax: " $operand1, $operand2 : $operand1.type {...}"

  GLTernaryArithmetic: {takes: [T], operands: {x: T, y: T, z: T}, results: {result: T}, unfinished: [C++ syntax]}

  GroupNonUniformArithmetic:
    takes: [T]
    operands: {value: T, cluster_size: {type: Integer, optional: true}}
    results: {result: T}
    attributes: {execution_scope: Scope, group_operation: GroupOperation}
    unfinished: [C++ syntax, C++ verifier]

  LikeGroupNonUniformSMax:
    operands:
      value: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      cluster_size: {type: Integer, optional: true}
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    attributes: {execution_scope: Scope, group_operation: GroupOperation}
    unfinished: [trait SignedOp, C++ syntax, C++ verifier]

  LikeGroupNonUniformUMax:
    operands:
      value: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      cluster_size: {type: Integer, optional: true}
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    attributes: {execution_scope: Scope, group_operation: GroupOperation}
    unfinished: [trait UnsignedOp, C++ syntax, C++ verifier]

  LikeIAdd:
    operands:
      operand1: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
      operand2: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
    same_type: [operand1, operand2, result]
    syntax: " $operands {...} : $result.type"
    unfinished: [trait UsableInSpecConstantOp, constraint CooperativeMatrixNVType]

  LikeIEqual:
    operands:
      operand1: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      operand2: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    results: {result: i1 | VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0}
    traits: [same_operands_and_result_shape]
    same_type: [operand1, operand2]
    unfinished: [trait UsableInSpecConstantOp, C++ relation of operand1 and result, C++ type inference]
    draft_syntax: " $operand1, $operand2 : $operand1.type {...}"

  LikeInBoundsPtrAccessChain:
    operands: {base_ptr: PointerType, element: Integer, indices: {type: Integer, variadic: true}}
    results: {result: PointerType}
    unfinished: [C++ syntax, constraint PointerType, C++ verifier]

  LogicalUnary:
    operands: {operand: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64}
    results: {result: i1 | VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0}
    traits: [same_operands_and_result_shape]
    unfinished: [C++ relation of operand and result, C++ type inference]
    draft_syntax: " $operand : $operand.type {...}"

  LikeLogicalAnd:
    operands:
      operand1: i1 | VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0
      operand2: i1 | VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0
    results: {result: i1 | VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0}
    traits: [same_operands_and_result_shape]
    same_type: [operand1, operand2]
    unfinished: [trait UsableInSpecConstantOp, C++ relation of operand1 and result, C++ type inference]
    draft_syntax: " $operand1, $operand2 : $operand1.type {...}"

  Unary:
    operands:
      operand: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    same_type: [operand, result]
    syntax: " $operand : $operand.type {...}"
    unfinished: [trait UsableInSpecConstantOp]

  LikeReturn:
    traits: [terminator]
    syntax: " {...}"
    unfinished: [trait InFunctionScope, C++ verifier]

  LikeSGreaterThan:
    operands:
      operand1: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      operand2: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    results: {result: i1 | VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0}
    traits: [same_operands_and_result_shape]
    same_type: [operand1, operand2]
    unfinished: [trait UsableInSpecConstantOp, trait SignedOp, C++ relation of operand1 and result, C++ type inference]
    draft_syntax: " $operand1, $operand2 : $operand1.type {...}"

  Shift:
    operands:
      operand1: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      operand2: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    traits: [same_operands_and_result_shape]
    same_type: [operand1, result]
    syntax: " $operands {...} : $operand1.type, $operand2.type"
    unfinished: [trait UsableInSpecConstantOp, C++ verifier]

  LikeUDiv:
    operands:
      operand1: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
      operand2: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
    same_type: [operand1, operand2, result]
    syntax: " $operands {...} : $result.type"
    unfinished: [trait UnsignedOp, trait UsableInSpecConstantOp, constraint CooperativeMatrixNVType]

  LikeUGreaterThan:
    operands:
      operand1: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      operand2: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    results: {result: i1 | VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0}
    traits: [same_operands_and_result_shape]
    same_type: [operand1, operand2]
    unfinished:
      - trait UnsignedOp
      - trait UsableInSpecConstantOp
      - C++ relation of operand1 and result
      - C++ type inference
    draft_syntax: " $operand1, $operand2 : $operand1.type {...}"

ops:
  AccessChain:
    operands: {base_ptr: PointerType, indices: {type: Integer, variadic: true}}
    results: {component_ptr: PointerType}
    unfinished: [C++ syntax, constraint PointerType, C++ verifier]

  AssumeTrueKHR:
    operands: {condition: i1}
    syntax: " $condition {...}"

  AtomicAnd: {like: LikeAtomicAnd, with: [Integer]}
  AtomicCompareExchange: {like: LikeAtomicCompareExchange}
  AtomicCompareExchangeWeak: {like: LikeAtomicCompareExchange}
  AtomicExchange: {like: LikeAtomicAnd, with: [Numerical]}
  AtomicFAddEXT: {like: LikeAtomicAnd, with: [Float2]}
  AtomicIAdd: {like: LikeAtomicAnd, with: [Integer]}
  AtomicIDecrement: {like: AtomicUpdate}
  AtomicIIncrement: {like: AtomicUpdate}
  AtomicISub: {like: LikeAtomicAnd, with: [Integer]}
  AtomicOr: {like: LikeAtomicAnd, with: [Integer]}
  AtomicSMax: {like: LikeAtomicAnd, with: [Integer]}
  AtomicSMin: {like: LikeAtomicAnd, with: [Integer]}
  AtomicUMax: {like: AtomicUpdateWithValue}
  AtomicUMin: {like: AtomicUpdateWithValue}
  AtomicXor: {like: LikeAtomicAnd, with: [Integer]}

  BitCount:
    like: LikeBitCount
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  BitFieldInsert:
    operands:
      base: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      insert: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      offset: Integer
      count: Integer
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    same_type: [base, insert, result]
    syntax: " $operands {...} : $base.type, $offset.type, $count.type"

  BitFieldSExtract:
    operands:
      base: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      offset: Integer
      count: Integer
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    same_type: [base, result]
    syntax: " $operands {...} : $base.type, $offset.type, $count.type"
    unfinished: [trait SignedOp]

  BitFieldUExtract:
    operands:
      base: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      offset: Integer
      count: Integer
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    same_type: [base, result]
    syntax: " $operands {...} : $base.type, $offset.type, $count.type"
    unfinished: [trait UnsignedOp]

  BitReverse:
    like: LikeBitCount
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  Bitcast:
    operands: {operand: ScalarOrVectorOrPtr}
    results: {result: ScalarOrVectorOrPtr}
    syntax: " $operand {...} : $operand.type to $result.type"
    unfinished: [constraint PointerType, C++ verifier]

  BitwiseAnd: {like: BitBinary}
  BitwiseOr: {like: BitBinary}
  BitwiseXor: {like: BitBinary}

  Branch:
    operands: {target_operands: {type: Type2, variadic: true}}
    successors: [target]
    traits: [terminator]
    syntax: [" $target", {optional: "($target_operands : $target_operands.type)"}, " {...}"]
    unfinished:
      - trait InFunctionScope
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType

  BranchConditional:
    operands:
      condition: i1
      true_target_operands: {type: Type2, variadic: true}
      false_target_operands: {type: Type2, variadic: true}
    attributes: {branch_weights: {type: I32ArrayAttr, optional: true}}
    successors: [true_target, false_target]
    traits: [terminator]
    unfinished:
      - trait InFunctionScope
      - C++ syntax
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  CL.ceil: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  CL.cos: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  CL.erf: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  CL.exp: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  CL.fabs: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64], class: CLFAbsOp}
  CL.floor: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}

  CL.fma:
    operands:
      x: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64
      y: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64
      z: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64
    results: {result: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64}
    same_type: [x, y, z, result]
    syntax: " $operands {...} : $result.type"

  CL.log: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  CL.pow: {like: ExtInst, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  CL.round: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  CL.rsqrt: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}

  CL.s_abs:
    like: LikeBitCount
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  CL.sin: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  CL.sqrt: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  CL.tanh: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}

  CompositeConstruct:
    operands: {constituents: {type: Type2, variadic: true}}
    results: {result: Composite}
    unfinished:
      - C++ syntax
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  CompositeExtract:
    operands: {composite: Composite}
    results: {component: Type2}
    attributes: {indices: I32ArrayAttr}
    unfinished:
      - trait UsableInSpecConstantOp
      - C++ syntax
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  CompositeInsert:
    operands: {object: Type2, composite: Composite}
    results: {result: Composite}
    attributes: {indices: I32ArrayAttr}
    unfinished:
      - trait UsableInSpecConstantOp
      - C++ syntax
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  Constant:
    results: {constant: Type2}
    attributes: {value: AnyAttr}
    traits: [constant]
    unfinished:
      - C++ names of values
      - C++ syntax
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  ControlBarrier:
    attributes: {execution_scope: Scope, memory_scope: Scope, memory_semantics: MemorySemantics}
    syntax: " $execution_scope, $memory_scope, $memory_semantics {...}"
    unfinished: [C++ verifier]

  ConvertFToS: {like: Cast}
  ConvertFToU: {like: Cast}

  ConvertSToF:
    operands:
      operand: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
    results: {result: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64 | CooperativeMatrixNVOfF16OrF32OrF64}
    traits: [same_operands_and_result_shape]
    syntax: " $operand {...} : $operand.type to $result.type"
    unfinished: [trait SignedOp, constraint CooperativeMatrixNVType, C++ verifier]

  ConvertUToF:
    operands:
      operand: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
    results: {result: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64 | CooperativeMatrixNVOfF16OrF32OrF64}
    traits: [same_operands_and_result_shape]
    syntax: " $operand {...} : $operand.type to $result.type"
    unfinished: [trait UnsignedOp, constraint CooperativeMatrixNVType, C++ verifier]

  CooperativeMatrixLengthNV:
    results: {result: i32}
    attributes: {type: TypeAttr}
    syntax: " {...} : $type"

  CooperativeMatrixLoadNV:
    operands: {pointer: PointerType, stride: Integer, columnmajor: i1}
    results: {result: CooperativeMatrixNVType}
    attributes: {memory_access: {type: MemoryAccess, optional: true}}
    unfinished: [C++ syntax, constraint CooperativeMatrixNVType, constraint PointerType, C++ verifier]

  CooperativeMatrixMulAddNV:
    operands: {a: CooperativeMatrixNVType, b: CooperativeMatrixNVType, c: CooperativeMatrixNVType}
    results: {result: CooperativeMatrixNVType}
    same_type: [c, result]
    syntax: " $operands {...} : $a.type, $b.type -> $c.type"
    unfinished: [constraint CooperativeMatrixNVType, C++ verifier]

  CooperativeMatrixStoreNV:
    operands: {pointer: PointerType, object: CooperativeMatrixNVType, stride: Integer, columnmajor: i1}
    attributes: {memory_access: {type: MemoryAccess, optional: true}}
    unfinished: [C++ syntax, constraint CooperativeMatrixNVType, constraint PointerType, C++ verifier]

  CopyMemory:
    operands: {target: PointerType, source: PointerType}
    attributes:
      memory_access: {type: MemoryAccess, optional: true}
      alignment: {type: I32Attr, optional: true}
      source_memory_access: {type: MemoryAccess, optional: true}
      source_alignment: {type: I32Attr, optional: true}
    unfinished: [C++ syntax, constraint PointerType, C++ verifier]

  EntryPoint:
    attributes: {execution_model: ExecutionModel, fn: FlatSymbolRef, interface: SymbolRefArrayAttr}
    unfinished: [trait InModuleScope, C++ syntax, C++ verifier]

  ExecutionMode:
    attributes: {fn: FlatSymbolRef, execution_mode: ExecutionMode, values: I32ArrayAttr}
    unfinished: [trait InModuleScope, C++ syntax]

  FAdd: {like: ArithmeticBinary}

  FConvert:
    operands: {operand: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64 | CooperativeMatrixNVOfF16OrF32OrF64}
    results: {result: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64 | CooperativeMatrixNVOfF16OrF32OrF64}
    traits: [same_operands_and_result_shape]
    syntax: " $operand {...} : $operand.type to $result.type"
    unfinished: [trait UsableInSpecConstantOp, constraint CooperativeMatrixNVType, C++ verifier]

  FDiv: {like: ArithmeticBinary}
  FMod: {like: ArithmeticBinary}
  FMul: {like: ArithmeticBinary}
  FNegate: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  FOrdEqual: {like: LogicalBinary}
  FOrdGreaterThan: {like: LogicalBinary}
  FOrdGreaterThanEqual: {like: LogicalBinary}
  FOrdLessThan: {like: LogicalBinary}
  FOrdLessThanEqual: {like: LogicalBinary}
  FOrdNotEqual: {like: LogicalBinary}
  FRem: {like: ArithmeticBinary}
  FSub: {like: ArithmeticBinary}
  FUnordEqual: {like: LogicalBinary}
  FUnordGreaterThan: {like: LogicalBinary}
  FUnordGreaterThanEqual: {like: LogicalBinary}
  FUnordLessThan: {like: LogicalBinary}
  FUnordLessThanEqual: {like: LogicalBinary}
  FUnordNotEqual: {like: LogicalBinary}

  FunctionCall:
    operands: {arguments: {type: Type2, variadic: true}}
    results: {result: {type: Type2, optional: true}}
    attributes: {callee: FlatSymbolRef}
    syntax: " $callee($arguments) {...} : ($arguments.type) -> $results.type.wrapped"
    unfinished:
      - trait InFunctionScope
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  GL.Acos: {like: LikeBitCount, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}
  GL.Asin: {like: LikeBitCount, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}
  GL.Atan: {like: LikeBitCount, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}
  GL.Ceil: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  GL.Cos: {like: LikeBitCount, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}
  GL.Cosh: {like: LikeBitCount, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}
  GL.Exp: {like: LikeBitCount, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}
  GL.FAbs: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  GL.FClamp: {like: GLTernaryArithmetic, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  GL.FMax: {like: ExtInst, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  GL.FMin: {like: ExtInst, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}

  GL.FMix:
    operands:
      x: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64
      y: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64
      a: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64
    results: {result: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64}
    same_type: [x, y, a, result]
    syntax: " {...} $x : $x.type, $y : $y.type, $a : $a.type -> $result.type"

  GL.FSign: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  GL.FindUMsb: {like: LikeBitCount, with: [i32 | VectorX2OrX3OrX4OrX8OrX16OfI32RankAbove0]}
  GL.Floor: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  GL.Fma: {like: GLTernaryArithmetic, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}

  GL.FrexpStruct:
    operands: {operand: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64}
    results: {result: StructType}
    syntax: " {...} $operand : $operand.type -> $result.type"
    unfinished: [constraint StructType, C++ verifier]

  GL.InverseSqrt: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}

  GL.Ldexp:
    operands:
      x: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64
      exp: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    results: {y: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64}
    same_type: [x, y]
    syntax: " {...} $x : $x.type, $exp : $exp.type -> $y.type"
    unfinished: [C++ verifier]

  GL.Log: {like: LikeBitCount, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}
  GL.Pow: {like: ExtInst, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}
  GL.Round: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}

  GL.SAbs:
    like: LikeBitCount
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  GL.SClamp:
    like: GLTernaryArithmetic
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  GL.SMax:
    like: ExtInst
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  GL.SMin:
    like: ExtInst
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  GL.SSign:
    like: LikeBitCount
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  GL.Sin: {like: LikeBitCount, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}
  GL.Sinh: {like: LikeBitCount, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}
  GL.Sqrt: {like: LikeBitCount, with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]}
  GL.Tan: {like: LikeBitCount, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}
  GL.Tanh: {like: LikeBitCount, with: [f16 | f32 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32RankA]}

  GL.UClamp:
    like: GLTernaryArithmetic
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  GL.UMax:
    like: ExtInst
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  GL.UMin:
    like: ExtInst
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  GlobalVariable:
    attributes:
      type: TypeAttr
      sym_name: StringAttr
      initializer: {type: FlatSymbolRef, optional: true}
      location: {type: I32Attr, optional: true}
      binding: {type: I32Attr, optional: true}
      descriptor_set: {type: I32Attr, optional: true}
      builtin: {type: StringAttr, optional: true}
    traits: [symbol]
    unfinished: [trait InModuleScope, C++ syntax, C++ verifier]

  GroupBroadcast:
    operands:
      value: Type2
      localid: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    results: {result: Type2}
    attributes: {execution_scope: Scope}
    same_type: [value, result]
    syntax: " $execution_scope $operands {...} : $value.type, $localid.type"
    unfinished:
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  GroupNonUniformBallot:
    operands: {predicate: i1}
    results: {result: IOrUIVec4}
    attributes: {execution_scope: Scope}
    syntax: " $execution_scope $predicate {...} : $result.type"
    unfinished: [C++ verifier]

  GroupNonUniformBroadcast:
    operands: {value: Type2, id: Integer}
    results: {result: Type2}
    attributes: {execution_scope: Scope}
    same_type: [value, result]
    syntax: " $execution_scope $operands {...} : $value.type, $id.type"
    unfinished:
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  GroupNonUniformElect:
    results: {result: i1}
    attributes: {execution_scope: Scope}
    syntax: " $execution_scope {...} : $result.type"
    unfinished: [C++ verifier]

  GroupNonUniformFAdd:
    like: GroupNonUniformArithmetic
    with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]

  GroupNonUniformFMax:
    like: GroupNonUniformArithmetic
    with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]

  GroupNonUniformFMin:
    like: GroupNonUniformArithmetic
    with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]

  GroupNonUniformFMul:
    like: GroupNonUniformArithmetic
    with: [f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64]

  GroupNonUniformIAdd:
    like: GroupNonUniformArithmetic
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  GroupNonUniformIMul:
    like: GroupNonUniformArithmetic
    with:
      - i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O

  GroupNonUniformSMax: {like: LikeGroupNonUniformSMax}
  GroupNonUniformSMin: {like: LikeGroupNonUniformSMax}
  GroupNonUniformUMax: {like: LikeGroupNonUniformUMax}
  GroupNonUniformUMin: {like: LikeGroupNonUniformUMax}
  IAdd: {like: LikeIAdd}
  IEqual: {like: LikeIEqual}
  IMul: {like: LikeIAdd}
  INotEqual: {like: LikeIEqual}
  ISub: {like: LikeIAdd}

  ISubBorrow:
    operands:
      operand1: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
      operand2: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    results: {result: StructType}
    unfinished: [C++ syntax, constraint StructType, C++ verifier]

  Image:
    operands: {sampledimage: SampledImageType}
    results: {result: {type: ImageType}}
    unfinished: [constraint ImageType, constraint SampledImageType, C++ predicate, C++ type inference]
    draft_syntax: " {...} $sampledimage : $sampledimage.type"

  ImageDrefGather:
    operands:
      sampledimage: SampledImageType
      coordinate: f16 | f32 | f64 | VectorX2OrX3OrX4OrX8OrX16OfF16OrF32OrF64
      dref: Float2
      operand_arguments: {type: Type2, variadic: true}
    results: {result: VectorX2OrX3OrX4OrX8OrX16OfI1OrI8OrSi8Or}
    attributes: {imageoperands: {type: ImageOperands, optional: true}}
    draft_syntax:
      - " $sampledimage : $sampledimage.type, $coordinate : $coordinate.type, $dref : $dref.type "
      - {use: image_operands, with: [imageoperands]}
      - {optional: "($operand_arguments : $operand_arguments.type)"}
      - " {...} -> $result.type"
    unfinished:
      - directive ImageOperands
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  ImageQuerySize:
    operands: {image: ImageType}
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O
    syntax: " {...} $image : $image.type -> $result.type"
    unfinished: [constraint ImageType, C++ verifier]

  InBoundsPtrAccessChain: {like: LikeInBoundsPtrAccessChain}
  IsInf: {like: LogicalUnary}
  IsNan: {like: LogicalUnary}

  Load:
    operands: {ptr: PointerType}
    results: {value: Type2}
    attributes: {memory_access: {type: MemoryAccess, optional: true}, alignment: {type: I32Attr, optional: true}}
    unfinished:
      - C++ syntax
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  LogicalAnd: {like: LikeLogicalAnd}
  LogicalEqual: {like: LikeLogicalAnd}

  LogicalNot:
    operands: {operand: i1 | VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0}
    results: {result: i1 | VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0}
    traits: [same_operands_and_result_shape]
    unfinished: [trait UsableInSpecConstantOp, C++ relation of operand and result, C++ type inference]
    draft_syntax: " $operand : $operand.type {...}"

  LogicalNotEqual: {like: LikeLogicalAnd}
  LogicalOr: {like: LikeLogicalAnd}

  MatrixTimesMatrix:
    operands: {leftmatrix: MatrixType, rightmatrix: MatrixType}
    results: {result: MatrixType}
    syntax: " $operands {...} : $leftmatrix.type, $rightmatrix.type -> $result.type"
    unfinished: [constraint MatrixType, C++ verifier]

  MatrixTimesScalar:
    operands: {matrix: MatrixType, scalar: Float2}
    results: {result: MatrixType}
    syntax: " $operands {...} : $matrix.type, $scalar.type -> $result.type"
    unfinished: [constraint MatrixType, C++ verifier]

  MemoryBarrier:
    attributes: {memory_scope: Scope, memory_semantics: MemorySemantics}
    syntax: " $memory_scope, $memory_semantics {...}"
    unfinished: [C++ verifier]

  Not: {like: Unary}
  Ordered: {like: LogicalBinary}
  PtrAccessChain: {like: LikeInBoundsPtrAccessChain}
  Return: {like: LikeReturn}

  ReturnValue:
    operands: {value: Type2}
    traits: [terminator]
    syntax: " $value {...} : $value.type"
    unfinished:
      - trait InFunctionScope
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  SConvert:
    operands:
      operand: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
    traits: [same_operands_and_result_shape]
    syntax: " $operand {...} : $operand.type to $result.type"
    unfinished: [trait UsableInSpecConstantOp, trait SignedOp, constraint CooperativeMatrixNVType, C++ verifier]

  SDiv: {like: LikeIAdd}
  SGreaterThan: {like: LikeSGreaterThan}
  SGreaterThanEqual: {like: LikeSGreaterThan}
  SLessThan: {like: LikeSGreaterThan}
  SLessThanEqual: {like: LikeSGreaterThan}
  SMod: {like: LikeIAdd}
  SNegate: {like: Unary}
  SRem: {like: LikeIAdd}

  Select:
    operands:
      condition: i1 | VectorX2OrX3OrX4OrX8OrX16OfI1RankAbove0
      true_value: ScalarOrVectorOrPtr
      false_value: ScalarOrVectorOrPtr
    results: {result: ScalarOrVectorOrPtr}
    same_type: [true_value, false_value, result]
    syntax: " $operands {...} : $condition.type, $result.type"
    unfinished: [trait UsableInSpecConstantOp, constraint PointerType, C++ verifier]

  ShiftLeftLogical: {like: Shift}
  ShiftRightArithmetic: {like: Shift}
  ShiftRightLogical: {like: Shift}

  SpecConstant:
    attributes: {sym_name: StringAttr, default_value: AnyAttr}
    traits: [symbol]
    unfinished: [trait InModuleScope, C++ syntax, C++ verifier]

  SpecConstantComposite:
    attributes: {type: TypeAttr, sym_name: StringAttr, constituents: SymbolRefArrayAttr}
    traits: [symbol]
    unfinished: [trait InModuleScope, C++ syntax, C++ verifier]

  SpecConstantOperation:
    results: [result]
    regions: {body: {blocks: 1, filled: true, implicit_terminator: spv.mlir.yield}}
    unfinished: [trait InFunctionScope, C++ syntax, C++ verifier]

  Store:
    operands: {ptr: PointerType, value: Type2}
    attributes: {memory_access: {type: MemoryAccess, optional: true}, alignment: {type: I32Attr, optional: true}}
    unfinished:
      - C++ syntax
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  SubgroupBallotKHR:
    operands: {predicate: i1}
    results: {result: Int32Vec4}
    syntax: " $predicate {...} : $result.type"

  SubgroupBlockReadINTEL:
    operands: {ptr: PointerType}
    results: {value: Type2}
    unfinished:
      - C++ syntax
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  SubgroupBlockWriteINTEL:
    operands: {ptr: PointerType, value: Type2}
    unfinished:
      - C++ syntax
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  Transpose:
    operands: {matrix: MatrixType}
    results: {result: MatrixType}
    syntax: " $operands {...} : $matrix.type -> $result.type"
    unfinished: [constraint MatrixType, C++ verifier]

  UConvert:
    operands:
      operand: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
    results:
      result: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | i64 | si64 | ui64 | VectorX2OrX3OrX4OrX8OrX16OfI8OrSi8OrUi8O | CooperativeMatrixNVOfI8OrSi8OrUi8OrI16Or
    traits: [same_operands_and_result_shape]
    syntax: " $operand {...} : $operand.type to $result.type"
    unfinished: [trait UnsignedOp, trait UsableInSpecConstantOp, constraint CooperativeMatrixNVType, C++ verifier]

  UDiv: {like: LikeUDiv}
  UGreaterThan: {like: LikeUGreaterThan}
  UGreaterThanEqual: {like: LikeUGreaterThan}
  ULessThan: {like: LikeUGreaterThan}
  ULessThanEqual: {like: LikeUGreaterThan}
  UMod: {like: LikeUDiv}

  Undef:
    results: {result: Type2}
    syntax: " {...} : $result.type"
    unfinished:
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType

  Unordered: {like: LogicalBinary}
  Unreachable: {like: LikeReturn}

  Variable:
    operands: {initializer: {optional: true}}
    results: {pointer: PointerType}
    attributes: {storage_class: StorageClass}
    unfinished: [C++ syntax, constraint PointerType, C++ verifier]

  VectorExtractDynamic:
    operands: {vector: VectorX2OrX3OrX4OrX8OrX16OfI1OrI8OrSi8Or, index: Integer}
    results: {result: {type: Scalar, equals: vector.type.element_type}}
    syntax: " $vector[$index] {...} : $vector.type, $index.type"

  VectorInsertDynamic:
    operands:
      vector: VectorX2OrX3OrX4OrX8OrX16OfI1OrI8OrSi8Or
      component: {type: Scalar, equals: vector.type.element_type}
      index: Integer
    results: {result: VectorX2OrX3OrX4OrX8OrX16OfI1OrI8OrSi8Or}
    same_type: [vector, result]
    syntax: " $component, $vector[$index] {...} : $vector.type, $index.type"

  VectorShuffle:
    operands: {vector1: VectorX2OrX3OrX4OrX8OrX16OfI1OrI8OrSi8Or, vector2: VectorX2OrX3OrX4OrX8OrX16OfI1OrI8OrSi8Or}
    results: {result: VectorX2OrX3OrX4OrX8OrX16OfI1OrI8OrSi8Or}
    attributes: {components: I32ArrayAttr}
    syntax: " {...} $components $vector1 : $vector1.type, $vector2 : $vector2.type -> $result.type"
    verify:
      - check: "all_same(element(t) for t in present(flatten([vector1.type, vector2.type, result.type])))"
        error: needs vector1 and vector2 and result to have one element type
    unfinished: [C++ verifier]

  VectorTimesScalar:
    operands: {vector: VectorX2OrX3OrX4OfF16OrF32OrF64RankAbove, scalar: Float2}
    results: {result: VectorX2OrX3OrX4OfF16OrF32OrF64RankAbove}
    syntax: " $operands {...} : ($operands.type) -> $result.type"
    unfinished: [C++ verifier]

  func:
    attributes: {function_type: TypeOfFunction, sym_name: StringAttr, function_control: FunctionControl}
    regions: [body]
    traits: [isolated, symbol]
    unfinished: [trait FunctionOpInterface, trait InModuleScope, C++ syntax]

  mlir.addressof:
    class: AddressOfOp
    results: {pointer: PointerType}
    attributes: {variable: FlatSymbolRef}
    syntax: " $variable {...} : $pointer.type"
    unfinished: [C++ names of values, trait InFunctionScope, constraint PointerType, C++ verifier]

  mlir.loop:
    class: LoopOp
    attributes: {loop_control: LoopControl}
    regions: [body]
    unfinished: [trait InFunctionScope, C++ syntax, C++ verifier]

  mlir.merge:
    class: MergeOp
    traits: [terminator]
    syntax: " {...}"
    unfinished: [C++ verifier]

  mlir.referenceof:
    class: ReferenceOfOp
    results: {reference: Type2}
    attributes: {spec_const: FlatSymbolRef}
    syntax: " $spec_const {...} : $reference.type"
    unfinished:
      - constraint ArrayType
      - constraint CooperativeMatrixNVType
      - constraint MatrixType
      - constraint PointerType
      - constraint RuntimeArrayType
      - constraint SampledImageType
      - constraint StructType
      - C++ verifier

  mlir.selection:
    class: SelectionOp
    attributes: {selection_control: SelectionControl}
    regions: [body]
    unfinished: [trait InFunctionScope, C++ syntax, C++ verifier]

  mlir.yield:
    class: YieldOp
    operands: [operand]
    parent: spv.SpecConstantOperation
    traits: [terminator]
    syntax: " {...} $operand : $operand.type"

  module:
    attributes:
      addressing_model: AddressingModel
      memory_model: MemoryModel
      vce_triple: {type: VerCapExtAttr, optional: true}
      sym_name: {type: StringAttr, optional: true}
    regions: {region: {arguments: {}, blocks: 0..1, filled: true}}
    traits: [isolated, no_terminator, symbol_table, symbol]
    unfinished: [C++ syntax, constraint VerCapExtAttr, C++ verifier]
