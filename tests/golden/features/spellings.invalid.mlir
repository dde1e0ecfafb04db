t.round {mode = sideways}
// -----
%i = "test.value"() : () -> index
t.touch [%i * %i]
