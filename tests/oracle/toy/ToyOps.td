// A dialect of audio signals, for trying out `opweave import-td`.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let cppNamespace = "::toy";
  let summary = "Audio signals.";
}

def Toy_Signal : TypeDef<Toy_Dialect, "Signal"> {
  let mnemonic = "signal";
  let summary = "Sound on one or more channels.";
  let parameters = (ins "unsigned":$channels);
  let assemblyFormat = "`<` $channels `>`";
}

def Toy_Wave : I32EnumAttr<"Wave", "The shape of a tone.", [
    I32EnumAttrCase<"sine", 0>, I32EnumAttrCase<"square", 1>, I32EnumAttrCase<"saw", 2>]> {
  let cppNamespace = "::toy";
}

class Toy_Op<string mnemonic, list<Trait> traits = []> : Op<Toy_Dialect, mnemonic, traits>;

def Toy_ToneOp : Toy_Op<"tone"> {
  let summary = "A steady tone.";
  let description = [{
    The pitch is in hertz.
  }];
  let arguments = (ins Toy_Wave:$wave, F32:$pitch);
  let results = (outs Toy_Signal:$result);
  let assemblyFormat = "$wave `(` $pitch `)` attr-dict `:` qualified(type($result))";
}

class Toy_BlendOp<string mnemonic> : Toy_Op<mnemonic, [AllTypesMatch<["lhs", "rhs", "result"]>]> {
  let arguments = (ins Toy_Signal:$lhs, Toy_Signal:$rhs);
  let results = (outs Toy_Signal:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` qualified(type($result))";
}

def Toy_MixOp : Toy_BlendOp<"mix">;
def Toy_ModulateOp : Toy_BlendOp<"modulate">;

def Toy_ChannelOp : Toy_Op<"channel"> {
  let summary = "One channel of a signal.";
  let arguments = (ins Toy_Signal:$input, I32Attr:$number);
  let results = (outs Toy_Signal:$result);
  let assemblyFormat = "$input `[` $number `]` attr-dict `:` functional-type($input, $result)";
  let hasVerifier = 1;
}

def Toy_DelayOp : Toy_Op<"delay", [AllTypesMatch<["input", "result"]>]> {
  let summary = "The same signal, later.";
  let arguments = (ins Toy_Signal:$input, I32Attr:$time);
  let results = (outs Toy_Signal:$result);
  let assemblyFormat = "$input `by` custom<Duration>($time) attr-dict `:` qualified(type($result))";
}
