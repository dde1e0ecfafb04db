async.func private @elsewhere(i8) -> (!async.token, !async.value<f16>)

async.func @twice(%seed: i8 {note.kind = "seed"}) -> !async.value<f16> attributes {note.hot} {
  %done, %half = call @elsewhere(%seed) : (i8) -> (!async.token, !async.value<f16>)
  await %done : !async.token
  %ready = await %half : !async.value<f16>
  return %ready : f16
}

func.func @regions(%after: !async.token, %half: !async.value<f16>, %size: index) {
  %idle = async.execute [] () {
    async.yield
  }
  %done, %pair:2 = async.execute [%after, %idle] (%half as %x: !async.value<f16>)
      -> (!async.value<f16>, !async.value<index>) attributes {note.hot} {
    async.yield %x, %size : f16, index
  }
  %group = async.create_group %size : !async.group
  %rank = async.add_to_group %pair#1, %group : !async.value<index>
  async.await_all %group
  return
}

func.func @lowered(%x: f16, %size: index) {
  %id = async.coro.id
  %frame = async.coro.begin %id
  %token = async.runtime.create : !async.token
  %cell = async.runtime.create : !async.value<f16>
  %group = async.runtime.create_group %size : !async.group
  %rank = async.runtime.add_to_group %token, %group : !async.token
  %threads = async.runtime.num_worker_threads : index
  async.runtime.add_ref %group {count = 2 : i64} : !async.group
  %state = async.coro.save %frame
  async.runtime.await_and_resume %group, %frame : !async.group
  async.runtime.resume %frame
  async.coro.suspend %state, ^leave, ^resume, ^destroy
^resume:
  async.runtime.store %x, %cell : !async.value<f16>
  async.runtime.set_available %cell : !async.value<f16>
  async.runtime.await %cell : !async.value<f16>
  %back = async.runtime.load %cell : <f16>
  %failed = async.runtime.is_error %group : !async.group
  async.runtime.set_error %token : !async.token
  async.runtime.drop_ref %group {count = 1 : i64} : !async.group
  return
^destroy:
  async.coro.free %id, %frame
  return
^leave:
  async.coro.end %frame
  return
}
