version: 1
dialect: mpi
release: 22
summary: Calls of the Message Passing Interface, on memrefs.

enums:
  MPIErrorClassEnum:
    cases: [
      MPI_SUCCESS, MPI_ERR_ACCESS, MPI_ERR_AMODE, MPI_ERR_ARG, MPI_ERR_ASSERT, MPI_ERR_BAD_FILE, MPI_ERR_BASE,
      MPI_ERR_BUFFER, MPI_ERR_COMM, MPI_ERR_CONVERSION, MPI_ERR_COUNT, MPI_ERR_DIMS, MPI_ERR_DISP, MPI_ERR_DUP_DATAREP,
      MPI_ERR_ERRHANDLER, MPI_ERR_FILE, MPI_ERR_FILE_EXISTS, MPI_ERR_FILE_IN_USE, MPI_ERR_GROUP, MPI_ERR_INFO,
      MPI_ERR_INFO_KEY, MPI_ERR_INFO_NOKEY, MPI_ERR_INFO_VALUE, MPI_ERR_IN_STATUS, MPI_ERR_INTERN, MPI_ERR_IO,
      MPI_ERR_KEYVAL, MPI_ERR_LOCKTYPE, MPI_ERR_NAME, MPI_ERR_NO_MEM, MPI_ERR_NO_SPACE, MPI_ERR_NO_SUCH_FILE,
      MPI_ERR_NOT_SAME, MPI_ERR_OP, MPI_ERR_OTHER, MPI_ERR_PENDING, MPI_ERR_PORT, MPI_ERR_PROC_ABORTED, MPI_ERR_QUOTA,
      MPI_ERR_RANK, MPI_ERR_READ_ONLY, MPI_ERR_REQUEST, MPI_ERR_RMA_ATTACH, MPI_ERR_RMA_CONFLICT, MPI_ERR_RMA_FLAVOR,
      MPI_ERR_RMA_RANGE, MPI_ERR_RMA_SHARED, MPI_ERR_RMA_SYNC, MPI_ERR_ROOT, MPI_ERR_SERVICE, MPI_ERR_SESSION,
      MPI_ERR_SIZE, MPI_ERR_SPAWN, MPI_ERR_TAG, MPI_ERR_TOPOLOGY, MPI_ERR_TRUNCATE, MPI_ERR_TYPE, MPI_ERR_UNKNOWN,
      MPI_ERR_UNSUPPORTED_DATAREP, MPI_ERR_UNSUPPORTED_OPERATION, MPI_ERR_VALUE_TOO_LARGE, MPI_ERR_WIN, MPI_ERR_LASTCODE
    ]
  MPIReductionOpEnum:
    cases: [
      MPI_OP_NULL, MPI_MAX, MPI_MIN, MPI_SUM, MPI_PROD, MPI_LAND, MPI_BAND, MPI_LOR, MPI_BOR, MPI_LXOR, MPI_BXOR,
      MPI_MINLOC, MPI_MAXLOC, MPI_REPLACE
    ]
    stored_as: i32

types:
  comm: {summary: A group of processes that can send messages to each other.}
  request: {summary: A transfer that may be under way.}
  retval: {summary: "The code with which a call reports success, or what went wrong."}
  status: {summary: What is known of a message that was received.}

attributes:
  errclass: {summary: A kind of failure., class: MPIErrorClassEnumAttr, enum: MPIErrorClassEnum}

fragments:
  outcome: {syntax: {optional: " -> $retval.type"}}
  message:
    takes: [peer]
    syntax: "($ref, $tag, $peer, $comm) {...} : $ref.type, $tag.type, $peer.type"

families:
  Call: {results: {retval: {type: RetvalType, optional: true}}}
  Lifetime: {like: Call, syntax: [" {...}", {optional: " : $retval.type"}]}
  Query:
    summary: A call with a further result. Its results are printed under their names.
    like: Call
    results: {retval: {name: retval}}
  OnGroup:
    like: Query
    operands: {comm: CommType}
    traits: [pure, speculatable]
    syntax: "($comm) {...} : $results.type"
  Transfer:
    takes: [peer]
    like: Call
    operands: {ref: MemRefType, tag: i32, peer: i32, comm: CommType}
    syntax: [{use: message, with: [peer]}, {use: outcome}]
  StartedTransfer:
    takes: [other]
    like: [Transfer, Query]
    with: [other]
    results: {req: {type: RequestType, name: req}}
    syntax: [{use: message, with: [other]}, " -> $results.type"]

ops:
  init: {summary: Set up the library., like: Lifetime}
  finalize: {summary: Shut down the library., like: Lifetime}

  comm_world:
    summary: The group of all processes.
    results: {comm: CommType}
    traits: [pure, speculatable]
    syntax: " {...} : $results.type"
  comm_rank: {summary: The number of this process in a group., like: OnGroup, results: {rank: {type: i32, name: rank}}}
  comm_size: {summary: How many processes a group has., like: OnGroup, results: {size: {type: i32, name: size}}}
  comm_split:
    summary: The group of the processes that give the same color, in the order of their keys.
    like: OnGroup
    operands: {color: i32, key: i32}
    results: {newcomm: {type: CommType, name: newcomm}}
    syntax: "($comm, $color, $key) {...} : $results.type"

  send: {summary: Send a buffer to a process., like: Transfer, with: [dest]}
  recv: {summary: Fill a buffer with a message from a process., like: Transfer, with: [source]}
  isend: {summary: Start to send a buffer., class: ISendOp, like: StartedTransfer, with: [dest]}
  irecv: {summary: Start to receive into a buffer., class: IRecvOp, like: StartedTransfer, with: [source]}
  wait:
    summary: Wait for the end of a transfer.
    like: Call
    operands: {req: RequestType}
    syntax: ["($req) {...} : $req.type", {use: outcome}]

  allreduce:
    summary: Combine the buffers of all processes of a group, and give each of them the outcome.
    class: AllReduceOp
    like: Call
    operands: {sendbuf: MemRefType, recvbuf: MemRefType, comm: CommType}
    attributes: {op: MPIReductionOpEnum}
    syntax: ["($sendbuf, $recvbuf, $op, $comm) {...} : $sendbuf.type, $recvbuf.type", {use: outcome}]
  barrier:
    summary: Wait until all processes of a group have come here.
    like: Call
    operands: {comm: CommType}
    syntax: ["($comm) {...}", {use: outcome}]

  error_class:
    summary: The general code for the kind of failure that a code stands for.
    operands: {val: RetvalType}
    results: {errclass: RetvalType}
    syntax: " $val {...} : $val.type"
  retval_check:
    summary: Whether a code is that of a kind of failure.
    operands: {val: RetvalType}
    results: {res: i1}
    attributes: {errclass: MPIErrorClassEnumAttr}
    syntax: " $val = $errclass.short {...} : $res.type"
