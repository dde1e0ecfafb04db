func.func @exchange(%out: memref<?xi16>, %in: memref<3x5xf64>, %tag: i32) -> i1 {
  mpi.init
  %all = mpi.comm_world : !mpi.comm
  %me = mpi.comm_rank(%all) : i32
  %code, %some = mpi.comm_split(%all, %tag, %me) : !mpi.retval, !mpi.comm
  %sent, %request = mpi.isend(%out, %tag, %me, %some) : memref<?xi16>, i32, i32 -> !mpi.retval, !mpi.request
  %received = mpi.recv(%in, %tag, %me, %some) : memref<3x5xf64>, i32, i32 -> !mpi.retval
  mpi.wait(%request) : !mpi.request
  mpi.allreduce(%out, %out, MPI_BXOR, %all) {tag} : memref<?xi16>, memref<?xi16>
  %cut = mpi.retval_check %received = <MPI_ERR_TRUNCATE> : i1
  %last = mpi.finalize : !mpi.retval
  return %cut : i1
}
