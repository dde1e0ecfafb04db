func.func @f(%h: vector<8xi8>) {
  %0 = arm_neon.intr.smull %h, %h : vector<8xi8> to vector<8xi32>
  return
}

// -----

func.func @f(%h: vector<8xi8>, %s: vector<4xi32>) {
  %0 = arm_neon.intr.sdot %s, %h, %h : vector<8xi8>, vector<8xi8> to vector<4xi32>
  return
}

// -----

func.func @f(%b: vector<16xi8>, %s: vector<4xi32>) {
  %0 = arm_neon.2d.sdot %s, %b, %b : vector<16xi8>, vector<16xi8> to vector<4xi32>
  return
}

// -----

func.func @f(%h: vector<8xi8>, %s: vector<4xi32>) {
  %0 = arm_neon.intr.smmla %s, %h, %h : vector<8xi8> to vector<4xi32>
  return
}
