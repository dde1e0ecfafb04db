func.func @compute(%grid: memref<8xf64>, %n: index, %q: i32, %go: i1) {
  acc.parallel async(%q: i32) wait(%q: i32, %n: index) num_gangs(%n: index) if(%go) copy() copyout_zero(%grid: memref<8xf64>)
      firstprivate(%q: i32) {
    acc.loop {
      acc.yield
    } attributes {seq, collapse = 2}
    acc.loop gang worker vector private(%grid: memref<8xf64>) {
      acc.yield
    }
    acc.loop gang(num=%q: i32, static=%n: index) vector(%q: i32) tile(%q: i32, %n: index) {
      acc.yield
    } attributes {independent}
    %one = acc.loop gang(static=%n: index) worker(%q: i32) tile() reduction(%q: i32) -> i32 {
      acc.yield %q : i32
    } attributes {reductionOp = #acc<reduction_op redop_max>}
    %two:2 = acc.loop gang(num=%q: i32) -> (i32, index) {
      acc.yield %q, %n : i32, index
    }
    acc.yield
  } attributes {defaultAttr = #acc<defaultvalue none>, selfAttr}
  acc.parallel {
  }
  return
}

// -----

func.func @data(%grid: memref<8xf64>, %n: index, %q: i32, %go: i1) {
  acc.init device_type(%q, %q : i32, i32) device_num(%n : index)
  acc.enter_data if(%go) wait_devnum(%q : i32) wait(%n : index) create_zero(%grid : memref<8xf64>) attributes {async}
  acc.data present(%grid : memref<8xf64>) {
    acc.update async(%q : i32) device_type(%q : i32) device(%grid : memref<8xf64>) attributes {ifPresent}
    acc.terminator
  }
  acc.exit_data detach(%grid : memref<8xf64>) attributes {finalize, wait}
  acc.wait(%q, %n : i32, index) async(%q : i32) if(%go)
  acc.wait
  acc.shutdown if(%go)
  return
}
