func.func @speed(%metres: f64, %time: !units.quantity<s = 1>) -> f64 {
  %length = units.attach %metres : !units.quantity<m = 1>
  %there_and_back = units.add %length, %length : !units.quantity<m = 1>
  %speed = units.div %there_and_back, %time : !units.quantity<m = 1>, !units.quantity<s = 1>
  %number = units.strip %speed : !units.quantity<s = -1, m = 1>
  return %number : f64
}

// -----

func.func @area(%side: !units.quantity<m = 1>) -> !units.quantity<m = 2> {
  %area = units.mul %side, %side : !units.quantity<m = 1>, !units.quantity<m = 1>
  return %area : !units.quantity<m = 2>
}
