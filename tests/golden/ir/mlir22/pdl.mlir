pdl.pattern @swap : benefit(2) {
  %type = type : i32
  %types = types
  %attribute = attribute : %type
  %first = operand : %type
  %rest = operands : %types
  %op = operation "some.op"(%first, %rest : !pdl.value, !pdl.range<value>) {"n" = %attribute} -> (%type : !pdl.type)
  %double = apply_native_constraint "small"(%attribute : !pdl.attribute) : !pdl.attribute {isNegated = true}
  rewrite %op {
    %all = range %rest, %first : !pdl.range<value>, !pdl.value
    %none = range : !pdl.range<type>
    %flag = attribute = true
    %made = apply_native_rewrite "make"(%double : !pdl.attribute) : !pdl.operation
    %new = operation "other.op"(%all : !pdl.range<value>) {"flag" = %flag}
    %one = result 0 of %new
    %group = results 1 of %new -> !pdl.range<value>
    %each = results of %new
    replace %op with (%one, %group : !pdl.value, !pdl.range<value>)
    replace %made with %new
    erase %new
  }
}
pdl.pattern : benefit(0) {
  %op = operation
  rewrite %op with "outside"(%op : !pdl.operation)
}
