"""Python refuses to spell an integer of thousands of digits. That must not show, in a name or in a message."""

import pytest

from opweave import Error

HUGE = "9" * 5000


@pytest.mark.parametrize(
    "text",
    [
        "%N = arith.constant N : i20000",
        '"a.b"() {a = dense<[N, 1]> : tensor<2xi20000>, b = array<i20000: N>} : () -> ()',
    ],
)
def test_one_that_fits_is_printed(context, text):
    assert HUGE in context.parse(text.replace("N", HUGE)).to_text()


@pytest.mark.parametrize(
    "text",
    [
        '%a:N = "a.b"() : () -> ()',
        '"a.b"(%a#N) : (i1) -> ()',
        '"a.b"() : () -> () loc("a":N:1)',
        "%a = index.constant N",
        *(
            f'"a.b"() {{a = {attribute}}} : () -> ()'
            for attribute in (
                *("N", "iN", "0xN : f32", "distinct[N]<>", "tensor<Nxi8>", "strided<[N]>", "affine_map<() -> (N)>"),
                *("sparse<N, 1> : tensor<2xi8>", "!llvm.ptr<N>", "!llvm.array<N x i8>"),
                "#ptr.address<N> : !ptr.ptr<#ptr.generic_space>",
                "#sparse_tensor.encoding<{map = (i) -> (i : structured[N, 4])}>",
            )
        ),
    ],
)
def test_one_that_does_not_fit_is_refused(context, text):
    with pytest.raises(Error) as caught:
        context.parse(text.replace("N", HUGE))
    assert "int_max_str_digits" not in str(caught.value)
