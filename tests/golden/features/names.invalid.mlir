%a, %b = t.split : i32, f32
t.inside %b : f32 {
  "test.use"(%a) : (i32) -> ()
}
