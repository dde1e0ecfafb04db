# What flang's types are to OpenACC. In C++ that stands apart from the TableGen files.
imports: [acc]
overlay:
  types:
    ref: {implements: acc.PointerLikeType}
    heap: {implements: acc.PointerLikeType}
    box: {implements: acc.MappableType}
