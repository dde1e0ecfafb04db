// Aliases are numbered in the order of the text, whether or not an encoding has a map.
#columns = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
func.func private @f(tensor<2x3xf32, #columns>, !sparse_tensor.storage_specifier<#columns>)

// -----

// The attributes of a named argument use aliases, but make none.
func.func @f(%a: i32 {user.maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i + 2)>]}) {
  "user.op"() {map = affine_map<(i) -> (i + 2)>} : () -> ()
  return
}
