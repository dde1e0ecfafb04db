# What Triton's TableGen files leave to C++, as far as text needs it. The import builds on this part.

functions:
  # The importer finds it by its name, for `getPointeeType` in the relations of loads and stores.
  pointee_type:
    takes: [t]
    value: with_element(t, element(t).pointee) if isa(element(t), PointerType) else t

enums:
  PtrAddrSpace: {cases: {descriptor: 0, global: 1, constant: 4}}

# A type that is defined here is not imported, and the ops' formats use its syntax.
types:
  ptr:
    class: PointerType
    parameters: {pointee: AnyType, address_space: {type: PtrAddrSpace, default: global}}
    syntax: ["<$pointee", {optional: ", $address_space.quoted"}, ">"]

  tensordesc:
    class: TensorDescType
    parameters: {shape: {type: dimension, variadic: true}, element_type: AnyType, layout: {type: AnyAttr, optional: true}}
    syntax: ["<", {each: "${shape}x", separator: ""}, "$element_type", {optional: ", $layout"}, ">"]

# These change what is imported, key by key. A new import reports those that no longer fit.
overlay:
  ops:
    func: {done: ["C++ syntax (taken for a function's)"]}
    unsplat: {results: {result: {equals: element(src.type)}}, use_draft: true, done: [C++ type inference]}
