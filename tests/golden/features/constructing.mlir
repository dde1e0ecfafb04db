%m, %i = "test.values"() : () -> (memref<4x4xf32>, index)
%0 = t.window %m[%i, 2] step 1 : memref<4x4xf32> to memref<2x2xf32>
"t.scope"(%i) ({
  "test.other_end"() : () -> ()
}) : (index) -> ()
