// opweave-passes: canonicalize

func.func @integers() -> (i8, i8, i8, i8, vector<2xi8>, vector<2xi1>, i8, i8, i1, f32) {
  %big = arith.constant 100 : i8
  %less = arith.constant -7 : i8
  %pair = arith.constant dense<[-7, 9]> : vector<2xi8>
  %twos = arith.constant dense<2> : vector<2xi8>
  %wraps = arith.addi %big, %big : i8
  %fits = arith.addi %big, %less overflow<nsw> : i8
  %quotient = arith.divsi %big, %less : i8
  %unsigned = arith.divui %less, %big : i8
  %floors = arith.floordivsi %pair, %twos : vector<2xi8>
  %above = arith.cmpi ugt, %pair, %twos : vector<2xi8>
  %low, %high = arith.mului_extended %less, %big : i8
  %sum, %carry = arith.addui_extended %less, %big : i8, i1
  %one = arith.constant 0x3F800000 : i32
  %real = arith.bitcast %one : i32 to f32
  return %wraps, %fits, %quotient, %unsigned, %floors, %above, %low, %high, %carry, %real
    : i8, i8, i8, i8, vector<2xi8>, vector<2xi1>, i8, i8, i1, f32
}

func.func @undefined() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i4) {
  %zero = arith.constant 0 : i8
  %minus = arith.constant -1 : i8
  %lowest = arith.constant -128 : i8
  %eight = arith.constant 8 : i8
  %large = arith.constant 128.0 : f32
  %0 = arith.divui %eight, %zero : i8
  %1 = arith.divsi %lowest, %minus : i8
  %2 = arith.remsi %lowest, %minus : i8
  %3 = arith.shli %minus, %eight : i8
  %4 = arith.shrsi %eight, %minus : i8
  %5 = arith.addi %lowest, %minus overflow<nsw> : i8
  %6 = arith.subi %eight, %minus overflow<nuw> : i8
  %7 = arith.divsi %minus, %eight exact : i8
  %8 = arith.fptosi %large : f32 to i8
  %9 = arith.trunci %eight overflow<nsw> : i8 to i4
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i4
}

func.func @floats(%x: f32) -> (f32, f32, f32, f32, f32, f32, f32, f16) {
  %zero = arith.constant 0.0 : f32
  %minus = arith.negf %zero : f32
  %tenth = arith.constant 0.1 : f32
  %stays = arith.addf %x, %zero : f32
  %goes = arith.addf %minus, %x : f32
  %may_be_nan = arith.mulf %x, %zero : f32
  %infinite = arith.divf %tenth, %minus : f32
  %nan = arith.remf %tenth, %zero : f32
  %least = arith.minimumf %zero, %minus : f32
  %number = arith.maxnumf %nan, %tenth : f32
  %rounds = arith.truncf %tenth upward : f32 to f16
  return %stays, %goes, %may_be_nan, %infinite, %nan, %least, %number, %rounds : f32, f32, f32, f32, f32, f32, f32, f16
}

func.func @two_widths() -> (index, index, index, i1, i1) {
  %huge = index.constant 4294967296
  %two = index.constant 2
  %sum = index.add %huge, %two
  %differs = index.divu %huge, %two
  %same = index.shl %two, %two
  %unsure = index.cmp ult(%huge, %two)
  %sure = index.cmp ne(%huge, %two)
  return %sum, %differs, %same, %unsure, %sure : index, index, index, i1, i1
}

func.func @round_trips(%x: i32) -> (i32, i32, i16) {
  %real = builtin.unrealized_conversion_cast %x : i32 to f32
  %back = builtin.unrealized_conversion_cast %real : f32 to i32
  %same = builtin.unrealized_conversion_cast %back : i32 to i32
  %wide = arith.extui %same : i32 to i64
  %narrow = arith.trunci %wide : i64 to i32
  %other = builtin.unrealized_conversion_cast %real : f32 to i16
  return %same, %narrow, %other : i32, i32, i16
}

func.func @branches(%x: i8, %y: i8) -> i8 {
  %no = arith.cmpi slt, %x, %x : i8
  %flag = arith.constant -56 : i8
  scf.if %no { vector.print %x : i8 }
  %chosen = scf.if %no -> i8 { scf.yield %x : i8 } else {
    %sum = arith.addi %x, %y : i8
    scf.yield %sum : i8
  }
  cf.cond_br %no, ^loop(%x : i8), ^choice
^loop(%kept: i8):
  cf.br ^latch
^latch:
  cf.br ^loop(%kept : i8)
^choice:
  cf.switch %flag : i8, [default: ^end(%x : i8), 1: ^end(%y : i8), 200: ^end(%chosen : i8)]
^end(%result: i8):
  return %result : i8
}
