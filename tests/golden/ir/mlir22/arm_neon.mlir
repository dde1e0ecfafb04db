func.func @products(%b: vector<16xi8>, %h: vector<8xi8>, %s: vector<4xi32>, %rows: vector<4x4xi8>, %v: vector<4xf32>, %f: vector<8xbf16>) {
  %0 = arm_neon.intr.smull %h, %h : vector<8xi8> to vector<8xi16>
  %1 = arm_neon.intr.sdot %s, %b, %b : vector<16xi8>, vector<16xi8> to vector<4xi32>
  %2 = arm_neon.2d.sdot %s, %rows, %rows : vector<4x4xi8>, vector<4x4xi8> to vector<4xi32>
  %3 = arm_neon.intr.ummla %s, %b, %b : vector<16xi8> to vector<4xi32>
  %4 = arm_neon.intr.bfmmla %v, %f, %f : vector<8xbf16> to vector<4xf32>
  return
}
