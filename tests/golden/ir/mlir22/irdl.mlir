irdl.dialect @shapes {
  irdl.attribute @color
  irdl.type @box {
    %narrow = irdl.is f32
    %integer = irdl.base "!builtin.integer"
    %either = irdl.any_of(%narrow, %integer)
    irdl.parameters(element: %either)
  }
  irdl.operation @stack {
    %any = irdl.any
    %odd = irdl.c_pred "isOdd($_self)"
    %both = irdl.all_of(%any, %odd)
    %box = irdl.parametric @shapes::@box<%any>
    %color = irdl.base @shapes::@color
    %body = irdl.region(%box) with size 1
    %free = irdl.region
    irdl.operands(bottom: %box, others: variadic %box)
    irdl.results(top: optional %both)
    irdl.attributes {"color" = %color}
    irdl.regions(body: %body, rest: %free)
  }
}
