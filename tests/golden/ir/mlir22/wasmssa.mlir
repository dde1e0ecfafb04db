wasmssa.import_func "log" from "host" as @log {type = (i64) -> f32}
wasmssa.import_global "start" from "host" as @start : i64
wasmssa.import_global "clock" from "host" as @clock mutable : f64
wasmssa.import_mem "heap" from "host" as @heap {limits = !wasmssa<limit[2:]>}
wasmssa.memory exported @stack !wasmssa<limit[1: 16]>
wasmssa.table @handlers !wasmssa<tabletype !wasmssa.funcref [3:]>

wasmssa.global exported @count i64 mutable : {
  %0 = wasmssa.global_get @start : i64
  wasmssa.return %0 : i64
}

wasmssa.func exported @count_down(%n: !wasmssa<local ref to i64> {other.name = "n"}) -> f32 attributes {tag} {
  %one = wasmssa.const 1 : i64
  %spare = wasmssa.local of type f32
  wasmssa.block : {
    wasmssa.loop(%one) : i64 : {
    ^bb0(%step: i64):
      %0 = wasmssa.local_get %n : ref to i64
      %1 = wasmssa.sub %0 %step : i64
      %2 = wasmssa.local_tee %n : ref to i64 to %1 : i64
      %3 = wasmssa.eqz %2 : i64 -> i32
      wasmssa.branch_if %3 to level 1 with args(%2 : i64) else ^bb1
    ^bb1:
      wasmssa.if %3 : {
        wasmssa.block_return
      } > ^bb2
    ^bb2:
      wasmssa.block_return %step : i64
    }> ^bb1
  ^bb1:
    wasmssa.block_return
  }> ^bb1
^bb1:
  %low = wasmssa.extend 16 low bits from %one : i64
  %turned = wasmssa.rotl %low by %one bits : i64
  %float = wasmssa.reinterpret %turned : i64 as f64
  %logged = wasmssa.call @log(%turned) : (i64) -> f32
  wasmssa.return %logged : f32
}
