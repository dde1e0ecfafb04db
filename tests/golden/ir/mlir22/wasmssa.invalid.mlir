wasmssa.func @f(%x: i32) {
  wasmssa.return
}

// -----

wasmssa.import_global "clock" from "host" as @clock mutable : f64
wasmssa.global @now f64 : {
  %0 = wasmssa.global_get @clock : f64
  wasmssa.return %0 : f64
}

// -----

wasmssa.global @root f64 : {
  %0 = wasmssa.const 2.0 : f64
  %1 = wasmssa.sqrt %0 : f64
  wasmssa.return %1 : f64
}

// -----

func.func @f(%x: i64) {
  %0 = wasmssa.extend 24 low bits from %x : i64
  return
}

// -----

func.func @f(%x: i64) {
  %0 = wasmssa.reinterpret %x : i64 as f32
  return
}

// -----

func.func @f(%x: i64, %v: !wasmssa<local ref to f64>) {
  wasmssa.local_set %v : ref to f64 to %x : i64
  return
}
