func.func @instructions(%v: vector<[4]xf32>, %x: f32, %n: i32) {
  %0 = "vcix.v.iv"(%v, %n) <{imm = 5 : i32, opcode = 1 : i32}> : (vector<[4]xf32>, i32) -> vector<[4]xf32>
  %1 = "vcix.v.sv"(%v, %x) <{opcode = 2}> : (vector<[4]xf32>, f32) -> vector<[4]xi32>
  %2 = "vcix.v.sv"(%v, %v, %n) <{opcode = 3 : i32}> : (vector<[4]xf32>, vector<[4]xf32>, i32) -> vector<[4]xf32>
  return
}
