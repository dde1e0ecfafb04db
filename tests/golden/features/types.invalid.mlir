func.func private @f(!t.grid<0x3xf32>)
// -----
func.func private @f(!t.record<"a"(i32)>, !t.record<"a"(f32)>)
// -----
func.func private @f(!t.record<"a">)
