# Outer products, which are added to a tile or taken from it.
constraints:
  HalfFloats: "vector<[8]xf16> | vector<[8]xbf16>"
  SmallIntegers: "vector<[16]xi8> | vector<[8]xi16>"
  WideIntegerTile: "vector<[4]x[4]xi32> | vector<[2]x[2]xi64>"

families:
  Product:
    like: [OnTile, Pure]
    with: [result]
    operands:
      lhs: AnyType
      rhs: AnyType
      lhs_mask: {optional: true, equals: "with_element(lhs.type, i1)"}
      rhs_mask: {optional: true, equals: "with_element(rhs.type, i1)"}
      acc: {optional: true, equals: result.type}
    same_type: [lhs, rhs]
    verify:
      - {check: (lhs_mask is None) == (rhs_mask is None), error: "needs a mask for both factors, or for neither"}
  Widening:
    like: Product
    syntax:
      - " $lhs, $rhs"
      - {any_order: [" acc($acc)", " masks($lhs_mask, $rhs_mask)"]}
      - " {...} : $lhs.type, $rhs.type into $result.type"
  TwoWayFloat:
    like: Widening
    operands: {lhs: HalfFloats}
    results: {result: "vector<[4]x[4]xf32>"}
  TwoWay:
    like: Widening
    operands: {lhs: "vector<[8]xi16>"}
    results: {result: "vector<[4]x[4]xi32>"}
  FourWay:
    like: Widening
    operands: {lhs: SmallIntegers}
    results: {result: {type: WideIntegerTile, equals: tile_of(IntegerType(4 * width(lhs.type)))}}

ops:
  outerproduct:
    summary: Multiply each element of one vector by each of another.
    class: OuterProductOp
    like: Product
    operands: {lhs: Slice}
    results: {result: {type: Tile, equals: "square(size(lhs.type), element(lhs.type))"}}
    attributes: {kind: {type: CombiningKindAttr, default: add}}
    syntax:
      - " $lhs, $rhs"
      - {any_order: [" kind$kind.short", " acc($acc)", " masks($lhs_mask, $rhs_mask)"]}
      - " {...} : $lhs.type, $rhs.type"

  fmopa_2way: {like: TwoWayFloat, class: FMopa2WayOp, summary: Add two products of floats.}
  fmops_2way: {like: TwoWayFloat, class: FMops2WayOp, summary: Subtract two products of floats.}
  smopa_2way: {like: TwoWay, class: SMopa2WayOp, summary: Add two products of signed integers.}
  smops_2way: {like: TwoWay, class: SMops2WayOp, summary: Subtract two products of signed integers.}
  umopa_2way: {like: TwoWay, class: UMopa2WayOp, summary: Add two products of unsigned integers.}
  umops_2way: {like: TwoWay, class: UMops2WayOp, summary: Subtract two products of unsigned integers.}

  smopa_4way: {like: FourWay, class: SMopa4WayOp, summary: Add four products of signed integers.}
  smops_4way: {like: FourWay, class: SMops4WayOp, summary: Subtract four products of signed integers.}
  umopa_4way: {like: FourWay, class: UMopa4WayOp, summary: Add four products of unsigned integers.}
  umops_4way: {like: FourWay, class: UMops4WayOp, summary: Subtract four products of unsigned integers.}
  sumopa_4way: {like: FourWay, class: SuMopa4WayOp, summary: Add four products of signed by unsigned integers.}
  sumops_4way: {like: FourWay, class: SuMops4WayOp, summary: Subtract four products of signed by unsigned integers.}
  usmopa_4way: {like: FourWay, class: UsMopa4WayOp, summary: Add four products of unsigned by signed integers.}
  usmops_4way: {like: FourWay, class: UsMops4WayOp, summary: Subtract four products of unsigned by signed integers.}
