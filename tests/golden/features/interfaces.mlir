%x = "test.value"() : () -> !t.pair<!t.word<5>>
%0 = t.view %x : !t.pair<!t.word<5>> to !t.word<16>
