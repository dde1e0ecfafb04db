%x = "test.value"() : () -> f32
%0 = t.scale %x by 3 : f32
