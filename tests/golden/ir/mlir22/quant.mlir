func.func @types() {
  %0 = "other.op"() : () -> !quant.any<i8>
  %1 = "other.op"() : () -> !quant.any<u4<1:14>:f16>
  %2 = "other.op"() : () -> !quant.calibrated<f32<-1.5:2.25>>
  %3 = "other.op"() : () -> !quant.uniform<i8<-128:127>:f32, 0.25:0>
  %4 = "other.op"() : () -> !quant.uniform<u8<1:255>:bf16, 0.1:128>
  %5 = "other.op"() : () -> !quant.uniform<i16:f64:1, {2.0:-3, 0.125}>
  %6 = "other.op"() : () -> !quant.uniform<i4:f32:{0:1, 1:2}, {{1.0, 2.0:1}, {3.0:-2, 0.1}}>
  return
}

func.func @casts(%x: f32, %t: tensor<2x4xf32>, %n: i8, %q: !quant.uniform<i8:f32, 0.5>) {
  %0 = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5>
  %1 = quant.dcast %q : !quant.uniform<i8:f32, 0.5> to f32
  %2 = quant.scast %n : i8 to !quant.uniform<u8:f32, 0.5:3>
  %3 = quant.qcast %t : tensor<2x4xf32> to tensor<2x4x!quant.uniform<i8:f32:0, {1.0, 2.0}>>
  %4 = quant.scast %3 : tensor<2x4x!quant.uniform<i8:f32:0, {1.0, 2.0}>> to tensor<2x4xi8>
  %5 = quant.qcast %t : tensor<2x4xf32> to tensor<2x4x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>>
  return
}
