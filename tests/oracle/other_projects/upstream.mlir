func.func @total(%values: memref<8xf32>, %start: index, %end: index, %step: index) -> f32 {
  %zero = arith.constant 0.0 : f32
  %sum = scf.for %i = %start to %end step %step iter_args(%so_far = %zero) -> f32 {
    %value = memref.load %values[%i] : memref<8xf32>
    %next = arith.addf %so_far, %value fastmath<fast> : f32
    scf.yield %next : f32
  }
  return %sum : f32
}
