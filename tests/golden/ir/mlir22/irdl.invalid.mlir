irdl.dialect @Big

// -----

irdl.dialect @d {
  irdl.operation @op {
    %a = irdl.base
  }
}

// -----

irdl.dialect @d {
  irdl.operation @op {
    %a = irdl.base @d::@missing
  }
}

// -----

irdl.dialect @d {
  irdl.operation @op {
    %a = irdl.any
    irdl.operands(x: %a, x: %a)
  }
}

// -----

irdl.dialect @d {
  irdl.operation @op {
    %a = irdl.any
    irdl.operands(x: %a)
    irdl.results(x: %a)
  }
}

// -----

irdl.dialect @d {
  irdl.operation @op {
    %r = irdl.region with size 0
  }
}
