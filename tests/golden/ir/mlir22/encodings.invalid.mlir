func.func private @f(tensor<2x3xf32, #sparse_tensor.encoding<{map = (i) -> (i : dense)}>>)

// -----

func.func private @f(tensor<2xf32, #sparse_tensor.encoding<{map = (i) -> (i : dense), explicitVal = 1.0}>>)

// -----

func.func private @f(tensor<2xi8, #sparse_tensor.encoding<{map = (i) -> (i : dense), implicitVal = 1 : i8}>>)
