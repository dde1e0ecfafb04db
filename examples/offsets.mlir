// The byte offset of a pixel, in an image with rows of 4096 bytes and pixels of 3.
func.func @pixel_offset(%row: i32, %column: i32) -> i32 {
  %row_bytes = arith.constant 4096 : i32
  %pixel_bytes = arith.constant 3 : i32
  %down = arith.muli %row_bytes, %row overflow<nuw> : i32
  %across = arith.muli %column, %pixel_bytes : i32
  %offset = arith.addi %down, %across : i32
  return %offset : i32
}
