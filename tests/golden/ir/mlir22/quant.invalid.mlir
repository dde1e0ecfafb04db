func.func @f(%x: f32) {
  %0 = quant.qcast %x : f32 to tensor<!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @f(%q: !quant.uniform<i8:f32, 0.5>) {
  %0 = quant.dcast %q : !quant.uniform<i8:f32, 0.5> to f16
  return
}

// -----

func.func @f(%n: i8) {
  %0 = quant.scast %n : i8 to i8
  return
}

// -----

func.func @f(%q: !quant.uniform<i8:f32, 0.5>) {
  %0 = quant.scast %q : !quant.uniform<i8:f32, 0.5> to i16
  return
}

// -----

func.func @f(%x: f32) {
  %0 = quant.qcast %x : f32 to !quant.uniform<i8:f32:0, {1.0, 2.0}>
  return
}

// -----

func.func @f(%t: tensor<2x4xf32>) {
  %0 = quant.qcast %t : tensor<2x4xf32> to tensor<2x4x!quant.uniform<i8:f32:1, {1.0, 2.0}>>
  return
}

// -----

func.func @f(%t: tensor<2x4xf32>) {
  %0 = quant.qcast %t : tensor<2x4xf32> to tensor<2x4x!quant.uniform<i8:f32:{1:3}, {{1.0, 2.0}}>>
  return
}

// -----

%0 = "other.op"() : () -> !quant.any<i64>

// -----

%0 = "other.op"() : () -> !quant.any<i8<-129:0>>

// -----

%0 = "other.op"() : () -> !quant.calibrated<f32<1.0:1.0>>

// -----

%0 = "other.op"() : () -> !quant.uniform<i8:f32, 0.0>

// -----

%0 = "other.op"() : () -> !quant.uniform<i8:f16, 70000.0>

// -----

%0 = "other.op"() : () -> !quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 2.0}, {3.0}}>
