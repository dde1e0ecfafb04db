ml_program.global @steps(0) : i64

// -----

ml_program.global private @steps : i64

// -----

ml_program.subgraph @missing()

// -----

ml_program.func @f(%x: f16) {
  ml_program.return %x : f16
}

// -----

ml_program.global private @steps(0) : i64
ml_program.subgraph @f(%x: i64) {
  %0 = ml_program.global_store_graph @steps = %x ordering(() -> !ml_program.token) : i64
  ml_program.output
}

// -----

ml_program.global private @steps(0) : i64
module {
  %0 = ml_program.global_load_const @steps : i64
}
