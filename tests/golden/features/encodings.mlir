%0:2 = "test.values"() : () -> (tensor<2x3xf32, #t.order<[0, 1]>>, tensor<2x3xf32, #t.columns>)
"test.attributes"() {doubled = #t.doubled<21> : i16, zero = #t.zero<7>} : () -> ()
