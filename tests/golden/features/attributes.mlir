func.func private @f(i32 {t.level = 2 : i32}) attributes {
  a = #t<axis y>, b = #t.note<next = <text = "in", weight = 1>, weight = -2, text = "out">, c = #t.zero : f32}
