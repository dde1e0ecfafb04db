enums:
  DIFlags:
    flags: true
    cases: {
      Zero: 0, Private: 1, Protected: 2, Bit0: 1, Bit1: 2, Public: 3, FwdDecl: 4, AppleBlock: 8, ReservedBit4: 16,
      Virtual: 32, Artificial: 64, Explicit: 128, Prototyped: 256, ObjcClassComplete: 512, ObjectPointer: 1024,
      Vector: 2048, StaticMember: 4096, LValueReference: 8192, RValueReference: 16384, ExportSymbols: 32768,
      SingleInheritance: 65536, MultipleInheritance: 65536, VirtualInheritance: 65536, IntroducedVirtual: 262144,
      BitField: 524288, NoReturn: 1048576, TypePassByValue: 4194304, TypePassByReference: 8388608, EnumClass: 16777216,
      Thunk: 33554432, NonTrivial: 67108864, BigEndian: 134217728, LittleEndian: 268435456, AllCallsDescribed: 536870912
    }
    prefer_groups: true
    quote_combinations: true

  DISubprogramFlags:
    flags: true
    cases: {
      Virtual: 1, PureVirtual: 2, LocalToUnit: 4, Definition: 8, Optimized: 16, Pure: 32, Elemental: 64, Recursive: 128,
      MainSubprogram: 256, Deleted: 512, ObjCDirect: 2048
    }
    quote_combinations: true

  DIEmissionKind: {cases: [None, Full, LineTablesOnly, DebugDirectivesOnly]}
  DINameTableKind: {cases: [Default, GNU, None, Apple]}

constraints:
  DITypeAttr:
    any_of: [
      DINullTypeAttr, DIBasicTypeAttr, DICompositeTypeAttr, DIDerivedTypeAttr, DIStringTypeAttr, DISubroutineTypeAttr
    ]
    summary: the debug info of a type
  DIScopeAttr:
    any_of: [
      DISubprogramAttr, DILexicalBlockAttr, DILexicalBlockFileAttr, DIFileAttr, DICompileUnitAttr, DICompositeTypeAttr,
      DIDerivedTypeAttr, DICommonBlockAttr, DIModuleAttr, DINamespaceAttr
    ]
    summary: the debug info of a scope
  DIVariableAttr: {any_of: [DILocalVariableAttr, DIGlobalVariableAttr], summary: the debug info of a variable}
  DINodeAttr:
    any_of: [
      DITypeAttr, DIScopeAttr, DIVariableAttr, DISubrangeAttr, DIGenericSubrangeAttr, DIImportedEntityAttr, DILabelAttr,
      DIAnnotationAttr
    ]
    summary: a node of debug info
  DIGlobalVariableExpressionArrayAttr: {is: ArrayAttr, of: DIGlobalVariableExpressionAttr}

functions:
  is_encoding: {takes: {number: int}, value: 0x1 <= number <= 0x12 or 0x81 <= number <= 0x86}

fragments:
  string_type:
    summary: The type that may follow a string, whose plain value cannot hold it.
    takes: [kept]
    syntax:
      - {let: written, type: AnyType, optional: true, value: kept}
      - {optional: " : $written"}
      - {set: {kept: "None if isa(written, NoneType) else written"}, check: false}

attributes:
  di_annotation:
    summary: A name and a value that are attached to a declaration.
    class: DIAnnotationAttr
    parameters: {name: StringAttr, value: StringAttr}
    syntax: ["<", {struct: all}, ">"]

  di_basic_type:
    summary: A type that is built into the source language.
    class: DIBasicTypeAttr
    parameters:
      tag: {type: DwarfTag, default: DW_TAG_null}
      name: StringAttr
      sizeInBits: {type: uint64, default: 0}
      encoding: {type: DwarfEncoding, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: di_basic_type
    bytecode:
      code: 0
      parts: {tag: varint, name: string, sizeInBits: varint, encoding: {as: varint, value: int(encoding or 0)}}
      set: {encoding: encoding or None}

  di_common_block:
    summary: A common block of Fortran.
    class: DICommonBlockAttr
    parameters:
      scope: DIScopeAttr
      decl: {type: DIGlobalVariableAttr, optional: true}
      name: StringAttr
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
    syntax: ["<", {struct: all}, ">"]
    alias: di_common_block

  di_compile_unit:
    summary: A source file with all that it includes, and how it was compiled.
    class: DICompileUnitAttr
    parameters:
      id: DistinctAttr
      sourceLanguage: DwarfLanguage
      file: DIFileAttr
      producer: {type: StringAttr, optional: true}
      isOptimized: bool
      emissionKind: DIEmissionKind
      nameTableKind: {type: DINameTableKind, default: Default}
      splitDebugFilename: {type: StringAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: di_compile_unit
    bytecode:
      code: 1
      parts:
        id: attribute
        sourceLanguage: varint
        file: attribute
        producer: optional attribute
        isOptimized: boolean
        emissionKind: varint
        nameTableKind: varint

  di_composite_type:
    summary: A struct, union, array or enumeration.
    class: DICompositeTypeAttr
    parameters:
      recId: {type: DistinctAttr, optional: true}
      isRecSelf: {type: bool, default: false}
      tag: {type: DwarfTag, default: DW_TAG_null}
      name: {type: StringAttr, optional: true}
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
      scope: {type: DIScopeAttr, optional: true}
      baseType: {type: DITypeAttr, optional: true}
      flags: {type: DIFlags, default: Zero}
      sizeInBits: {type: uint64, default: 0}
      alignInBits: {type: uint64, default: 0}
      dataLocation: {type: DIExpressionAttr, optional: true}
      rank: {type: DIExpressionAttr, optional: true}
      allocated: {type: DIExpressionAttr, optional: true}
      associated: {type: DIExpressionAttr, optional: true}
      elements: {type: DINodeAttr, variadic: true, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: di_composite_type
    bytecode:
      code: 2
      parts:
        recId: optional attribute
        isRecSelf: boolean
        tag: varint
        name: optional attribute
        file: optional attribute
        line: varint
        scope: optional attribute
        baseType: optional attribute
        flags: varint
        sizeInBits: varint
        alignInBits: varint
        dataLocation: optional attribute
        rank: optional attribute
        allocated: optional attribute
        associated: optional attribute
        elements: optional list of optional attribute

  di_derived_type:
    summary: A pointer, typedef, qualifier or member that is based on another type.
    class: DIDerivedTypeAttr
    parameters:
      tag: {type: DwarfTag, default: DW_TAG_null}
      name: {type: StringAttr, optional: true}
      baseType: {type: DITypeAttr, optional: true}
      sizeInBits: {type: uint64, default: 0}
      alignInBits: {type: uint32, default: 0}
      offsetInBits: {type: uint64, default: 0}
      dwarfAddressSpace: {type: uint32, optional: true}
      extraData: {type: DINodeAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: di_derived_type
    bytecode:
      code: 3
      parts:
        tag: varint
        name: optional attribute
        baseType: optional attribute
        sizeInBits: varint
        alignInBits: varint
        offsetInBits: varint
        dwarfAddressSpace: optional varint
        extraData: optional attribute

  di_expression:
    summary: The steps that lead from a value to that of a variable.
    class: DIExpressionAttr
    parameters: {operations: {type: DIExpressionElemAttr, variadic: true}}
    syntax: ["<", {optional: ["[", {each: $operations.short, min: 1}, "]"]}, ">"]
    bytecode: {code: 5, parts: {operations: optional list of optional attribute}}

  di_expression_elem:
    summary: One step of an expression.
    class: DIExpressionElemAttr
    parameters: {opcode: DwarfOperation, arguments: {type: uint64, variadic: true}}
    syntax:
      - $opcode
      - optional:
          - {let: first, type: uint64, value: "arguments[0]"}
          - {let: rest, type: uint64, variadic: true, value: "arguments[1:]"}
          - "($first"
          - each:
              - ", "
              - let: encoding
                type: DwarfEncoding
                optional: true
                value: >-
                  DwarfEncoding(rest) if opcode == DwarfOperation.DW_OP_LLVM_convert and is_encoding(rest) else None
              - one_of:
                  - - $encoding
                    - {require: opcode == DwarfOperation.DW_OP_LLVM_convert, error: only a conversion takes an encoding}
                    - {set: {rest: int(encoding)}}
                  - $rest
            separator: ""
          - ")"
          - {set: {arguments: "[first, *rest]"}}
        when: arguments
    waive: {round_trip: "it can be read only inside #llvm.di_expression"}
    bytecode: {code: 4, parts: {opcode: varint, arguments: optional list of varint}}

  di_file:
    summary: A source file.
    class: DIFileAttr
    parameters:
      name: StringAttr
      directory: StringAttr
      name_type: {type: AnyType, optional: true}
      directory_type: {type: AnyType, optional: true}
    syntax:
      - ["<$name", {use: string_type, with: [name_type]}]
      - [" in $directory", {use: string_type, with: [directory_type]}, ">"]
    verify:
      - check: not isa(name_type, NoneType) and not isa(directory_type, NoneType)
        error: a string without a type has None as its type, and not the type none
    alias: di_file
    bytecode: {code: 6, parts: {name: string, directory: string}}

  di_generic_subrange:
    summary: The bounds of all dimensions of an array whose rank is not fixed.
    class: DIGenericSubrangeAttr
    parameters:
      count: {type: AnyAttr, optional: true}
      lowerBound: AnyAttr
      upperBound: {type: AnyAttr, optional: true}
      stride: AnyAttr
    syntax: ["<", {struct: all}, ">"]

  di_global_variable:
    summary: A global variable of the source.
    class: DIGlobalVariableAttr
    parameters:
      scope: {type: DIScopeAttr, optional: true}
      name: {type: StringAttr, optional: true}
      linkageName: {type: StringAttr, optional: true}
      file: DIFileAttr
      line: uint32
      type: DITypeAttr
      isLocalToUnit: {type: bool, default: false}
      isDefined: {type: bool, default: false}
      alignInBits: {type: uint32, default: 0}
    syntax: ["<", {struct: all}, ">"]
    alias: di_global_variable
    bytecode:
      code: 7
      parts:
        scope: optional attribute
        name: optional attribute
        linkageName: optional attribute
        file: attribute
        line: varint
        type: attribute
        isLocalToUnit: boolean
        isDefined: boolean
        alignInBits: varint

  di_global_variable_expression:
    summary: A global variable of the source, and how to find its value.
    class: DIGlobalVariableExpressionAttr
    parameters: {var: DIGlobalVariableAttr, expr: {type: DIExpressionAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]
    alias: di_global_variable_expression
    bytecode: {code: 8, parts: {var: attribute, expr: optional attribute}}

  di_imported_entity:
    summary: A name that is brought in from another scope.
    class: DIImportedEntityAttr
    parameters:
      tag: {type: DwarfTag, default: DW_TAG_null}
      scope: DIScopeAttr
      entity: DINodeAttr
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
      name: {type: StringAttr, optional: true}
      elements: {type: DINodeAttr, variadic: true, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: di_imported_entity
    bytecode:
      code: 9
      parts:
        tag: varint
        scope: attribute
        entity: attribute
        file: optional attribute
        line: varint
        name: optional attribute
        elements: optional list of optional attribute

  di_label:
    summary: A label of the source.
    class: DILabelAttr
    parameters:
      scope: DIScopeAttr
      name: {type: StringAttr, optional: true}
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
    syntax: ["<", {struct: all}, ">"]
    alias: di_label
    bytecode: {code: 10, parts: {scope: attribute, name: optional attribute, file: optional attribute, line: varint}}

  di_lexical_block:
    summary: A nested scope of a function.
    class: DILexicalBlockAttr
    parameters:
      scope: DIScopeAttr
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
      column: {type: uint32, default: 0}
    syntax: ["<", {struct: all}, ">"]
    alias: di_lexical_block
    bytecode: {code: 11, parts: {scope: attribute, file: optional attribute, line: varint, column: varint}}

  di_lexical_block_file:
    summary: A part of a scope that has a file or a discriminator of its own.
    class: DILexicalBlockFileAttr
    parameters: {scope: DIScopeAttr, file: {type: DIFileAttr, optional: true}, discriminator: uint32}
    syntax: ["<", {struct: all}, ">"]
    alias: di_lexical_block_file
    bytecode: {code: 12, parts: {scope: attribute, file: optional attribute, discriminator: varint}}

  di_local_variable:
    summary: A local variable or a parameter of the source.
    class: DILocalVariableAttr
    parameters:
      scope: DIScopeAttr
      name: {type: StringAttr, optional: true}
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
      arg: {type: uint32, default: 0}
      alignInBits: {type: uint32, default: 0}
      type: {type: DITypeAttr, optional: true}
      flags: {type: DIFlags, default: Zero}
    syntax: ["<", {struct: all}, ">"]
    alias: di_local_variable
    bytecode:
      code: 13
      parts:
        scope: attribute
        name: optional attribute
        file: optional attribute
        line: varint
        arg: varint
        alignInBits: varint
        type: optional attribute
        flags: varint

  di_module:
    summary: A module of the source language.
    class: DIModuleAttr
    parameters:
      file: {type: DIFileAttr, optional: true}
      scope: {type: DIScopeAttr, optional: true}
      name: {type: StringAttr, optional: true}
      configMacros: {type: StringAttr, optional: true}
      includePath: {type: StringAttr, optional: true}
      apinotes: {type: StringAttr, optional: true}
      line: {type: uint32, default: 0}
      isDecl: {type: bool, default: false}
    syntax: ["<", {struct: all}, ">"]
    alias: di_module

  di_namespace:
    summary: A namespace of the source.
    class: DINamespaceAttr
    parameters:
      name: {type: StringAttr, optional: true}
      scope: {type: DIScopeAttr, optional: true}
      exportSymbols: bool
    syntax: ["<", {struct: all}, ">"]
    alias: di_namespace
    bytecode: {code: 14, parts: {name: optional attribute, scope: optional attribute, exportSymbols: boolean}}

  di_null_type:
    summary: The absence of a type, as in the result of a void function.
    class: DINullTypeAttr
    alias: di_null_type

  di_string_type:
    summary: A string type of Fortran.
    class: DIStringTypeAttr
    parameters:
      tag: {type: DwarfTag, default: DW_TAG_null}
      name: StringAttr
      sizeInBits: {type: uint64, default: 0}
      alignInBits: {type: uint32, default: 0}
      stringLength: {type: DIVariableAttr, optional: true}
      stringLengthExp: {type: DIExpressionAttr, optional: true}
      stringLocationExp: {type: DIExpressionAttr, optional: true}
      encoding: {type: DwarfEncoding, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: di_string_type

  di_subprogram:
    summary: A function of the source.
    class: DISubprogramAttr
    parameters:
      recId: {type: DistinctAttr, optional: true}
      isRecSelf: {type: bool, default: false}
      id: {type: DistinctAttr, optional: true}
      compileUnit: {type: DICompileUnitAttr, optional: true}
      scope: {type: DIScopeAttr, optional: true}
      name: {type: StringAttr, optional: true}
      linkageName: {type: StringAttr, optional: true}
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
      scopeLine: {type: uint32, default: 0}
      subprogramFlags: {type: DISubprogramFlags, optional: true}
      type: {type: DISubroutineTypeAttr, optional: true}
      retainedNodes: {type: DINodeAttr, variadic: true, optional: true}
      annotations: {type: DINodeAttr, variadic: true, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: di_subprogram
    bytecode:
      code: 15
      parts:
        recId: optional attribute
        isRecSelf: boolean
        id: optional attribute
        compileUnit: optional attribute
        scope: optional attribute
        name: optional attribute
        linkageName: optional attribute
        file: optional attribute
        line: varint
        scopeLine: varint
        subprogramFlags: {as: varint, value: int(subprogramFlags or 0)}
        type: optional attribute
        retainedNodes: optional list of optional attribute
        annotations: optional list of optional attribute
      set: {subprogramFlags: subprogramFlags or None}

  di_subrange:
    summary: The bounds of one dimension of an array.
    class: DISubrangeAttr
    parameters:
      count: {type: AnyAttr, optional: true}
      lowerBound: {type: AnyAttr, optional: true}
      upperBound: {type: AnyAttr, optional: true}
      stride: {type: AnyAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]
    bytecode:
      code: 16
      parts:
        count: optional attribute
        lowerBound: optional attribute
        upperBound: optional attribute
        stride: optional attribute

  di_subroutine_type:
    summary: The result and parameter types of a function of the source.
    class: DISubroutineTypeAttr
    parameters:
      callingConvention: {type: DwarfCallingConvention, optional: true}
      types: {type: DITypeAttr, variadic: true, optional: true}
    syntax: ["<", {struct: all}, ">"]
    alias: di_subroutine_type
    bytecode:
      code: 17
      parts:
        callingConvention: {as: varint, value: int(callingConvention or 0)}
        types: optional list of optional attribute
      set: {callingConvention: callingConvention or None}
