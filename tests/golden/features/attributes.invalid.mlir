func.func private @f(i32 {t.level = 4 : i32})
// -----
module attributes {t.a = #t.note<weight = 1>} {}
