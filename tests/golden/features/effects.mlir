%0 = t.new
%1 = t.new
t.copy %0 to [%1, %1] {volatile}
t.anything
