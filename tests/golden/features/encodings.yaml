version: 1
dialect: t
hooks: encodings_of_t.py
attributes:
  order:
    summary: Checks each tensor type that has it.
    parameters: {dimensions: {type: uint32, variadic: true}}
    traits: [tensor_encoding]
    methods: {verify_tensor: check_order}
  columns:
    summary: Is read as another attribute.
    traits: [second_spelling]
    derived: {meaning: "OrderAttr([1, 0])"}
    waive: {round_trip: it comes back as `order`}
  doubled:
    summary: Reads the type that follows it.
    typed: true
    parameters: {value: IntegerAttr}
    syntax:
      - {let: half, type: int, value: value.value // 2}
      - "<$half>"
      - {set: {value: "IntegerAttr(2 * half, type)"}, check: false}
  zero:
    summary: Sets its type, so that none has to follow it.
    typed: true
    syntax:
      - {let: bits, type: uint8, value: type.width}
      - "<$bits>"
      - {set: {type: IntegerType(bits)}, check: false}
