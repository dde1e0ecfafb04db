func.func @sizes(%t: tensor<3x?xf32>, %s: !shape.shape, %n: !shape.size, %i: index) {
  %0 = shape.const_shape [3, 5] : tensor<2xindex>
  %1 = shape.const_shape {note} [] : !shape.shape
  %2 = shape.const_size 7
  %3 = shape.shape_of %t : tensor<3x?xf32> -> tensor<?xindex>
  %4 = shape.add %n, %i : !shape.size, index -> !shape.size
  %5 = shape.max %s, %1 : !shape.shape, !shape.shape -> !shape.shape
  %6 = shape.broadcast %0, %s {error = "no match"} : tensor<2xindex>, !shape.shape -> !shape.shape
  %7 = shape.meet %0, %3, error = "ranks differ" : tensor<2xindex>, tensor<?xindex> -> tensor<2xindex>
  %8:2 = "shape.split_at"(%s, %i) : (!shape.shape, index) -> (!shape.shape, !shape.shape)
  %9 = shape.reduce(%s, %2) : !shape.shape -> !shape.size {
  ^bb0(%position: index, %extent: !shape.size, %product: !shape.size):
    %next = shape.mul %product, %extent : !shape.size, !shape.size -> !shape.size
    shape.yield %next : !shape.size
  }
  %w = shape.cstr_broadcastable %0, %3 : tensor<2xindex>, tensor<?xindex>
  shape.assuming %w {
  } {note}
  %10 = shape.assuming %w -> index {
    shape.assuming_yield %i : index
  }
  return
}

// -----

module attributes {shape.lib = [@rules]} {
  shape.function_library @rules {
    func @same(%value: !shape.value_shape) -> !shape.shape {
      %0 = shape_of %value : !shape.value_shape -> !shape.shape
      return %0 : !shape.shape
    }
    func private @elsewhere(!shape.value_shape) -> !shape.shape
  } mapping {user.negate = @same}
}
