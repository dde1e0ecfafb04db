func.func @f(%c: !mpi.comm) {
  %0 = mpi.comm_size(%c) : i64
  return
}

// -----

func.func @f(%c: !mpi.comm, %m: memref<3xf32>) {
  mpi.allreduce(%m, %m, MPI_MEAN, %c) : memref<3xf32>, memref<3xf32>
  return
}
