func.func @f(%b: vector<[16]xi8>, %v: vector<[4]xf32>) {
  %0 = arm_sve.sdot %v, %b, %b : vector<[16]xi8> to vector<[4]xf32>
  return
}

// -----

func.func @f(%s: vector<[4]xi32>, %all: vector<[16]xi1>) {
  %0 = arm_sve.masked.addi %all, %s, %s : vector<[16]xi1>, vector<[4]xi32>
  return
}

// -----

func.func @f(%rows: vector<2x[16]xi1>) {
  %0 = arm_sve.convert_from_svbool %rows : vector<2x[3]xi1>
  return
}

// -----

func.func @f(%p: vector<[4]xi1>) {
  %0:2 = arm_sve.zip.x2 %p, %p : vector<[4]xi1>
  return
}
