// Intrinsics on vectors of pointers.
llvm.func @tag_slots(%slots: vector<2x!llvm.ptr<3>>, %live: vector<2xi1>, %count: i32) {
  %tags = "llvm.intr.vp.ptrtoint"(%slots, %live, %count) : (vector<2x!llvm.ptr<3>>, vector<2xi1>, i32) -> vector<2xi16>
  llvm.intr.masked.scatter %tags, %slots, %live {alignment = 2 : i32} : vector<2xi16>, vector<2xi1> into vector<2x!llvm.ptr<3>>
  llvm.return
}
