%0 = "test.value"() : () -> tensor<2xf32, #t.columns>
// -----
"test.attributes"() {doubled = #t.doubled<21> : f32} : () -> ()
