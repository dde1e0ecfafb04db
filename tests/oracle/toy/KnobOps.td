// Properties and other corners in which an import that calls itself complete could differ from the C++.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Knob_Dialect : Dialect {
  let name = "knob";
  let cppNamespace = "::knob";
  let useDefaultTypePrinterParser = 1;
}
class Knob_Op<string name, list<Trait> traits = []> : Op<Knob_Dialect, name, traits>;

def Knob_Dial : TypeDef<Knob_Dialect, "Dial"> {
  let mnemonic = "dial";
  let parameters = (ins "unsigned":$steps);
  let assemblyFormat = "`<` $steps `>`";
}
def Knob_HexSteps : TypeParameter<"unsigned", "steps"> {
  let printer = [{ $_printer << "0x" << ::llvm::utohexstr($_self) }];
}
def Knob_Hex : TypeDef<Knob_Dialect, "Hex"> {
  let mnemonic = "hex";
  let parameters = (ins Knob_HexSteps:$steps);
  let assemblyFormat = "`<` $steps `>`";
}

def Knob_HeatOp : Knob_Op<"heat"> {
  let arguments = (ins UnitProp:$hot);
  let assemblyFormat = "(`hot` $hot^)? attr-dict";
}
def Knob_GlowOp : Knob_Op<"glow"> {
  let arguments = (ins UnitProp:$hot);
  let assemblyFormat = "$hot attr-dict";
}
def Knob_SwitchOp : Knob_Op<"switch"> {
  let arguments = (ins BoolProp:$on, I64Prop:$count, StringProp:$label);
  let assemblyFormat = "$on $count $label attr-dict";
}
def Knob_TrimOp : Knob_Op<"trim"> {
  let arguments = (ins OptionalProp<I32Prop>:$limit, DefaultValuedProp<I32Prop, "3">:$steps);
  let assemblyFormat = "(`limit` $limit^)? (`steps` $steps^)? attr-dict";
}
def Knob_CapOp : Knob_Op<"cap"> {
  let arguments = (ins OptionalProp<I64Prop>:$limit);
  let assemblyFormat = "`at` $limit attr-dict";
}
def Knob_PanelOp : Knob_Op<"panel"> {
  let arguments = (ins I32Prop:$row, DefaultValuedProp<I64Prop, "7">:$width, UnitProp:$lit, OptionalProp<I32Prop>:$depth,
                       DefaultValuedAttr<I32Attr, "2">:$gap, OptionalAttr<StrAttr>:$title, BoolProp:$on);
  let assemblyFormat = "$row prop-dict attr-dict";
}
def Knob_RangeOp : Knob_Op<"range"> {
  let arguments = (ins ConfinedProp<I32Prop, CPred<"$_self > 0">>:$top);
  let assemblyFormat = "$top attr-dict";
}
def Knob_StopsOp : Knob_Op<"stops"> {
  let arguments = (ins IntArrayProp<I32Prop>:$stops);
  let assemblyFormat = "$stops attr-dict";
}
def Knob_PlainOp : Knob_Op<"plain"> {
  let arguments = (ins UnitProp:$hot, BoolProp:$on, OptionalProp<StringProp>:$label);
}
def Knob_SplitOp : Knob_Op<"split"> {
  let results = (outs I32:$low, I32:$high);
  let assemblyFormat = "attr-dict";
}
def Knob_FanOp : Knob_Op<"fan"> {
  let results = (outs I32:$first, Variadic<I32>:$rest);
  let assemblyFormat = "attr-dict `:` type($rest)";
}
def Knob_BoxOp : Knob_Op<"box", [NoTerminator, SingleBlock]> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$body attr-dict";
  let extraClassDeclaration = [{ static ::llvm::StringRef getDefaultDialect() { return "knob"; } }];
}
def Knob_CaseOp : Knob_Op<"case", [NoTerminator, SingleBlock, OpAsmOpInterface]> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$body attr-dict";
  let extraClassDeclaration = [{ static ::llvm::StringRef getDefaultDialect() { return "knob"; } }];
}
def Knob_PackOp : Knob_Op<"pack"> {
  let results = (outs NestedTupleOf<[I32]>:$packed);
  let assemblyFormat = "attr-dict `:` type($packed)";
}
def Knob_PokeOp : Knob_Op<"poke", [NoMemoryEffect]> {
  let arguments = (ins Arg<AnyMemRef, "", [MemWrite]>:$target);
  let results = (outs I32);
  let assemblyFormat = "$target attr-dict `:` type($target)";
}
