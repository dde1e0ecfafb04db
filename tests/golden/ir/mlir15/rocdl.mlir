func.func @buffers(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1) {
  %x = rocdl.workitem.id.x : i32
  %z = rocdl.grid.dim.z {demo.note} : i64
  rocdl.barrier
  %old = rocdl.raw.buffer.load %d, %i, %x, %i : vector<4xf32>
  %new = rocdl.mfma.f32.4x4x1f32 %f, %f, %old, %i, %i, %i : (f32, f32, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  rocdl.raw.buffer.store %new, %d, %i, %x, %i : vector<4xf32>
  rocdl.raw.buffer.atomic.fadd %f, %d, %i, %i, %i : f32
  %half = rocdl.buffer.load %d, %i, %x, %c, %c : f16
  rocdl.buffer.store %half, %d, %i, %x, %c, %c : f16
  return
}

// -----

llvm.func @entry() attributes {rocdl.kernel} {
  llvm.return
}
