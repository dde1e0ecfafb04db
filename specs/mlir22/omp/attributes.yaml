enums:
  ClauseBindKind: {cases: [parallel, teams, thread]}
  ClauseCancellationConstructType: {cases: [parallel, loop, sections, taskgroup]}
  ClauseDepend: {cases: [dependsource, dependsink]}
  ClauseGrainsizeType: {cases: [strict]}
  ClauseMapFlags:
    flags: true
    cases: {
      none: 0, storage: 1, to: 2, from: 4, always: 8, del: 16, return_param: 32, priv: 64, literal: 128, implicit: 256,
      close: 512, present: 1024, ompx_hold: 2048, attach: 4096, attach_always: 8192, attach_none: 16384,
      attach_auto: 32768, ref_ptr: 65536, ref_ptee: 131072, ref_ptr_ptee: 262144, is_device_ptr: 524288
    }
  ClauseMemoryOrderKind: {cases: [seq_cst, acq_rel, acquire, release, relaxed]}
  ClauseNumTasksType: {cases: [strict]}
  ClauseNumThreadsType: {cases: [strict]}
  ClauseOrderKind: {cases: {concurrent: 1}}
  ClauseProcBindKind: {cases: [primary, master, close, spread]}
  ClauseRequires:
    flags: true
    cases: {none: 0, reverse_offload: 1, unified_address: 2, unified_shared_memory: 4, dynamic_allocators: 8}
  ClauseScheduleKind: {cases: [static, dynamic, guided, auto, runtime, distribute]}
  ClauseTaskDepend: {cases: [taskdependin, taskdependout, taskdependinout, taskdependmutexinoutset, taskdependinoutset]}
  DataSharingClauseType: {cases: [private, firstprivate]}
  DeclareTargetCaptureClause: {cases: [none, to, link, enter]}
  DeclareTargetDeviceType: {cases: [any, host, nohost]}
  OrderModifier: {cases: [reproducible, unconstrained]}
  ReductionModifier: {cases: [defaultmod, inscan, task]}
  ScheduleModifier: {cases: [none, monotonic, nonmonotonic, simd]}
  SyncHint: {cases: {uncontended: 1, contended: 2, nonspeculative: 4, speculative: 8}}
  VariableCaptureKind: {cases: [This, ByRef, ByCopy, VLAType]}

attributes:
  atomic_control:
    summary: What an atomic update may assume about its memory and its floats.
    parameters:
      ignore_denormal_mode: {type: bool, default: false}
      fine_grained_memory: {type: bool, default: false}
      remote_memory: {type: bool, default: false}
    syntax: ["<", {struct: all}, ">"]

  declaretarget:
    summary: How a function or a global is made available on devices.
    class: DeclareTargetAttr
    parameters:
      device_type: {type: DeclareTargetDeviceTypeAttr, optional: true}
      capture_clause: {type: DeclareTargetCaptureClauseAttr, optional: true}
      automap: {type: BoolAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]

  flags:
    summary: The options with which a module uses the device runtime.
    parameters:
      debug_kind: {type: uint32, default: 0}
      assume_teams_oversubscription: {type: bool, default: false}
      assume_threads_oversubscription: {type: bool, default: false}
      assume_no_thread_state: {type: bool, default: false}
      assume_no_nested_parallelism: {type: bool, default: false}
      no_gpu_lib: {type: bool, default: false}
      openmp_device_version: {type: uint32, default: 50}
    syntax: ["<", {struct: all}, ">"]

  version:
    summary: The version of OpenMP that a module is written for.
    parameters: {version: uint32}
    syntax: ["<", {struct: all}, ">"]

  bindkind: {enum: ClauseBindKind, class: ClauseBindKindAttr, syntax: " $value"}
  cancellationconstructtype:
    {enum: ClauseCancellationConstructType, class: ClauseCancellationConstructTypeAttr, syntax: " $value"}
  capture_clause: {enum: DeclareTargetCaptureClause, class: DeclareTargetCaptureClauseAttr, syntax: "($value)"}
  clause_depend: {enum: ClauseDepend, syntax: "($value)"}
  clause_map_flags: {enum: ClauseMapFlags, syntax: " $value"}
  clause_requires: {enum: ClauseRequires, syntax: " $value"}
  clause_task_depend: {enum: ClauseTaskDepend, syntax: "($value)"}
  data_sharing_type: {enum: DataSharingClauseType, class: DataSharingClauseTypeAttr, syntax: "{type = $value}"}
  device_type: {enum: DeclareTargetDeviceType, class: DeclareTargetDeviceTypeAttr, syntax: "($value)"}
  grainsizetype: {enum: ClauseGrainsizeType, class: ClauseGrainsizeTypeAttr, syntax: " $value"}
  memoryorderkind: {enum: ClauseMemoryOrderKind, class: ClauseMemoryOrderKindAttr, syntax: " $value"}
  numtaskstype: {enum: ClauseNumTasksType, class: ClauseNumTasksTypeAttr, syntax: " $value"}
  numthreadstype: {enum: ClauseNumThreadsType, class: ClauseNumThreadsTypeAttr, syntax: " $value"}
  order_mod: {enum: OrderModifier, class: OrderModifierAttr, syntax: " $value"}
  orderkind: {enum: ClauseOrderKind, class: ClauseOrderKindAttr, syntax: " $value"}
  procbindkind: {enum: ClauseProcBindKind, class: ClauseProcBindKindAttr, syntax: " $value"}
  reduction_modifier: {enum: ReductionModifier, syntax: "($value)"}
  sched_mod: {enum: ScheduleModifier, class: ScheduleModifierAttr, syntax: " $value"}
  schedulekind: {enum: ClauseScheduleKind, class: ClauseScheduleKindAttr, syntax: " $value"}
  variable_capture_kind: {enum: VariableCaptureKind, syntax: "($value)"}
