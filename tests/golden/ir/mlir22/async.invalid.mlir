async.func private @f()

// -----

async.func private @f() -> (!async.value<i8>, !async.token)

// -----

async.func @f() -> !async.token

// -----

async.func @f() -> !async.value<i8> {
  return
}

// -----

func.func @f() {
  %0 = async.call @f() : () -> !async.token
  return
}

// -----

async.func private @g() -> !async.token
func.func @f(%x: f16) {
  %0 = async.call @g(%x) : (f16) -> !async.token
  return
}

// -----

func.func @f(%t: !async.token) {
  %0 = async.execute {
    async.await %t : !async.token
  }
  return
}

// -----

func.func @f(%x: f16) {
  %0:2 = async.execute -> !async.value<i8> {
    async.yield %x : f16
  }
  return
}

// -----

func.func @f(%t: !async.token) {
  %0 = "async.await"(%t) : (!async.token) -> f16
  return
}

// -----

func.func @f(%v: !async.value<f16>) {
  %0 = "async.await"(%v) : (!async.value<f16>) -> i8
  return
}

// -----

func.func @f(%g: !async.group) {
  async.await %g : !async.group
  return
}

// -----

func.func @f(%t: !async.token) {
  async.runtime.add_ref %t {count = 0 : i64} : !async.token
  return
}
