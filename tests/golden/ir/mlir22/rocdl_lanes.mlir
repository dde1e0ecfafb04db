// A swap gives both of its registers back in a struct.
llvm.func @trade_halves(%kept: i32, %sent: i32) -> i32 {
  %pair = rocdl.permlane32.swap %kept, %sent, true, false : (i32, i32) -> !llvm.struct<(i32, i32)>
  %received = llvm.extractvalue %pair[1] : !llvm.struct<(i32, i32)>
  llvm.return %received : i32
}
