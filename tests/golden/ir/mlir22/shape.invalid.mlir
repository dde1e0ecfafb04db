func.func @f(%s: !shape.shape, %n: !shape.size) {
  %0 = shape.add %n, %n : !shape.size, !shape.size -> index
  return
}

// -----

func.func @f(%s: !shape.shape, %n: !shape.size) {
  %0 = shape.broadcast %s : !shape.shape -> tensor<?xindex>
  return
}

// -----

func.func @f(%s: !shape.shape, %n: !shape.size) {
  %0 = shape.min %s, %s : !shape.shape, !shape.shape -> !shape.size
  return
}

// -----

func.func @f(%s: !shape.shape, %n: !shape.size) {
  %0 = shape.meet %s, %n : !shape.shape, !shape.size -> !shape.shape
  return
}

// -----

func.func @f(%s: !shape.shape, %n: !shape.size) {
  %0 = shape.cstr_broadcastable %s : !shape.shape
  return
}

// -----

func.func @f(%s: !shape.shape, %n: !shape.size) {
  %0 = shape.reduce(%s, %n) : !shape.shape -> !shape.size {
  ^bb0(%i: index, %extent: index, %carried: !shape.size):
    shape.yield %n : !shape.size
  }
  return
}

// -----

func.func @f() {
  %0 = shape.const_shape [1, 2] : tensor<3xindex>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %0 = shape.shape_of %t : tensor<4xf32> -> tensor<2xindex>
  return
}

// -----

func.func @f(%w: !shape.witness) {
  %0 = shape.assuming %w -> index {
  }
  return
}

// -----

module attributes {shape.lib = @absent} {}

// -----

func.func private @f() attributes {shape.lib = []}
