pdl_interp.func @matcher(%root: !pdl.operation) {
  pdl_interp.switch_operation_name of %root to ["some.op"](^named) -> ^end
^named:
  pdl_interp.check_operand_count of %root is at_least 1 -> ^counted, ^end
^counted:
  %values = pdl_interp.get_operands of %root : !pdl.range<value>
  %types = pdl_interp.get_value_type of %values : !pdl.range<type>
  %first = pdl_interp.extract 0 of %values : !pdl.value
  %users = pdl_interp.get_users of %first : !pdl.value
  pdl_interp.foreach %user : !pdl.operation in %users {
    pdl_interp.switch_result_count of %user to dense<[1, 2]> : vector<2xi32>(^found, ^found) -> ^next
  ^found:
    pdl_interp.record_match @rewriters::@make(%user : !pdl.operation) : benefit(1), loc([%root]), root("some.op") -> ^next
  ^next:
    pdl_interp.continue
  } -> ^end
^end:
  pdl_interp.finalize
}
module @rewriters {
  pdl_interp.func @make(%old: !pdl.operation) {
    %flag = pdl_interp.create_attribute true
    %type = pdl_interp.create_type i32
    %new = pdl_interp.create_operation "other.op" {"flag" = %flag} -> (%type : !pdl.type)
    %result = pdl_interp.get_result 0 of %new
    %user = pdl_interp.create_operation "other.user"(%result : !pdl.value)
    pdl_interp.replace %old with (%result : !pdl.value)
    pdl_interp.finalize
  }
}
