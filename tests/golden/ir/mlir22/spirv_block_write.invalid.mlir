// The lanes are not of the pointer's element type.
func.func @spill(%row: !spirv.ptr<i16, CrossWorkgroup>, %four: vector<4xi64>) {
  "spirv.INTEL.SubgroupBlockWrite"(%row, %four) : (!spirv.ptr<i16, CrossWorkgroup>, vector<4xi64>) -> ()
  return
}

// -----

// The storage class is left out, as in the text that mlir-opt prints.
func.func @spill(%row: !spirv.ptr<i16, CrossWorkgroup>, %one: i16) {
  spirv.INTEL.SubgroupBlockWrite %row, %one : i16
  return
}
