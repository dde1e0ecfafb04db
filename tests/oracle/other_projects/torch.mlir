func.func @classify(%image: !torch.vtensor<[?,8],f32>, %rounds: !torch.int, %sharp: !torch.bool) -> !torch.vtensor<[?,8],f32> {
  %weights = torch.vtensor.literal(dense<0.25> : tensor<8x8xf32>) : !torch.vtensor<[8,8],f32>
  %one = torch.constant.int 1
  %true = torch.constant.bool true
  %none = torch.constant.none
  %deep = torch.prim.Loop %rounds, %true, init(%image) {
  ^bb0(%round: !torch.int, %x: !torch.vtensor<[?,8],f32>):
    %product = torch.aten.mm %x, %weights : !torch.vtensor<[?,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[?,8],f32>
    %sum = torch.aten.add.Tensor %product, %x, %one : !torch.vtensor<[?,8],f32>, !torch.vtensor<[?,8],f32>, !torch.int -> !torch.vtensor<[?,8],f32>
    torch.prim.Loop.condition %true, iter(%sum : !torch.vtensor<[?,8],f32>)
  } : (!torch.int, !torch.bool, !torch.vtensor<[?,8],f32>) -> !torch.vtensor<[?,8],f32>
  %scores = torch.prim.If %sharp -> (!torch.vtensor<[?,8],f32>) {
    %positive = torch.aten.relu %deep : !torch.vtensor<[?,8],f32> -> !torch.vtensor<[?,8],f32>
    torch.prim.If.yield %positive : !torch.vtensor<[?,8],f32>
  } else {
    %running = torch.aten.cumsum %deep, %one, %none : !torch.vtensor<[?,8],f32>, !torch.int, !torch.none -> !torch.vtensor<[?,8],f32>
    torch.prim.If.yield %running : !torch.vtensor<[?,8],f32>
  }
  %shares = torch.aten.softmax.int %scores, %one, %none : !torch.vtensor<[?,8],f32>, !torch.int, !torch.none -> !torch.vtensor<[?,8],f32>
  return %shares : !torch.vtensor<[?,8],f32>
}
