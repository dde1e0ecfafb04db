// passes: --gpu-kernel-outlining --convert-scf-to-cf --nvvm-attach-target=chip=sm_80 --convert-gpu-to-nvvm --reconcile-unrealized-casts
// Counts bytes into 256 bins, with a loop that steps by the size of the grid.
func.func @histogram(%bytes: memref<?xi8>, %bins: memref<256xi32>, %blocks: index) {
  %c1 = arith.constant 1 : index
  %c128 = arith.constant 128 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %blocks, %gy = %c1, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %c128, %sy = %c1, %sz = %c1) {
    %c0 = arith.constant 0 : index
    %one = arith.constant 1 : i32
    %lanes = arith.constant 32 : i32
    %count = memref.dim %bytes, %c0 : memref<?xi8>
    %base = arith.muli %bx, %sx : index
    %first = arith.addi %base, %tx : index
    %stride = arith.muli %gx, %sx : index
    scf.for %i = %first to %count step %stride {
      %byte = memref.load %bytes[%i] : memref<?xi8>
      %bin = arith.index_castui %byte : i8 to index
      %before = memref.atomic_rmw addi %one, %bins[%bin] : (i32, memref<256xi32>) -> i32
      %neighbour, %valid = gpu.shuffle down %before, %one, %lanes : i32
      scf.if %valid {
        gpu.printf "%d after %d\n", %before, %neighbour : i32, i32
      }
    }
    gpu.barrier
    gpu.terminator
  }
  return
}
