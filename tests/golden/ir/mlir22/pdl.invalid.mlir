"some.op"() : () -> !pdl.range<range<type>>

// -----

pdl.pattern : benefit(1) {
  %t = type
  %op = operation
  rewrite %op with "f"
}

// -----

pdl.pattern : benefit(1) {
  rewrite with "f"
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  rewrite %op
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  rewrite %op {
    %new = operation
  }
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  rewrite %op {
    %t = type
    %new = operation "builtin.unrealized_conversion_cast" -> (%t : !pdl.type)
  }
}

// -----

pdl.pattern : benefit(1) {
  %a = operation
  %b = operation
  rewrite %a {
    erase %b
  }
}
