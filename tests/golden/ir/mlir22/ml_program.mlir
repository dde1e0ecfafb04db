ml_program.global nested mutable @steps(0 : i64) : i64 {tag}
ml_program.global public @"layer 1"(#ml_program.extern : tensor<3xf16>) : tensor<?xf16>
ml_program.func private @log(i64 {other.unit = "steps"})

ml_program.func @weights(%n: i64) -> tensor<?xf16> {
  ml_program.global_store @steps = %n : i64
  %0 = ml_program.global_load_const @"layer 1" : tensor<?xf16>
  ml_program.return %0 : tensor<?xf16>
}

ml_program.subgraph @rewrite() -> !ml_program.token {
  %done = ml_program.global_store_graph @steps = %n ordering(%read, %start -> !ml_program.token) : i64
  %n, %read = ml_program.global_load_graph @steps ordering(() -> !ml_program.token) : i64
  %start = ml_program.token
  ml_program.output %done : !ml_program.token
}

module @inner {
  ml_program.func @from_outside() -> i64 {
    %0 = ml_program.global_load @steps : i64
    ml_program.return %0 : i64
  }
}
