t.round {mode = down, note = 1}
t.round {mode = #t.mode<up>}
t.wait eager for 4
t.wait
%i, %n = "test.values"() : () -> (index, index)
t.touch [%i + symbol(%n), %i floordiv 2]
