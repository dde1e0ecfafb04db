func.func private @no_strands(!loom.thread<0>)

// -----

func.func private @unlucky(!loom.thread<1, twist = 13>)

// -----

func.func @no_number(%x: i8) {
  %0 = loom.join %x, %x : i8
  return
}

// -----

func.func @two_types(%x: i32) {
  %0 = "loom.mark"(%x) <{count = 2 : i32}> : (i32) -> f32
  return
}

// -----

func.func @wide_count(%x: i32) {
  %0 = "loom.mark"(%x) <{count = 2 : i64}> : (i32) -> i32
  return
}

// -----

func.func @no_such_side(%x: !loom.cloth<<2> * f32 of wool>) {
  "loom.treat"(%x) <{side = 2 : i64}> : (!loom.cloth<<2> * f32 of wool>) -> ()
  return
}

// -----

func.func @other_parent() {
  loom.stop
}

// -----

func.func @no_block(%n: index) {
  "loom.repeat"(%n) ({}, {}) : (index) -> ()
  return
}
