%x = "test.value"() : () -> f32
%0 = t.scale %x by 0 : f32
// -----
%x = "test.value"() : () -> i32
%0 = t.scale %x by 3 : i32
