func.func private @f(!t.grid<2x3xf32>, !t.record<"list"(i32, grid<1x1xrecord<"list">>)>, !t.record<()>)
