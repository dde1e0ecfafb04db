func.func @length_plus_time(%length: !units.quantity<m = 1>, %time: !units.quantity<s = 1>) {
  %sum = units.add %length, %time : !units.quantity<m = 1>
  return
}

// -----

func.func @area_as_length(%side: !units.quantity<m = 1>) {
  %area = "units.mul"(%side, %side) : (!units.quantity<m = 1>, !units.quantity<m = 1>) -> !units.quantity<m = 1>
  return
}
