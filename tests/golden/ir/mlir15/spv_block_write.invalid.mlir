// The lanes are not of the pointer's element type.
func.func @spill(%row: !spv.ptr<i16, CrossWorkgroup>, %four: vector<4xi64>) {
  "spv.SubgroupBlockWriteINTEL"(%row, %four) : (!spv.ptr<i16, CrossWorkgroup>, vector<4xi64>) -> ()
  return
}

// -----

// The storage class is left out, as in the text that mlir-opt prints.
func.func @spill(%row: !spv.ptr<i16, CrossWorkgroup>, %one: i16) {
  spv.SubgroupBlockWriteINTEL %row, %one : i16
  return
}
