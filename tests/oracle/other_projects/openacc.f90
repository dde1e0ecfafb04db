module field
  real(8) :: weights(16)
  !$acc declare create(weights)
contains
  real(8) function damped(x)
    !$acc routine seq
    real(8), intent(in) :: x
    damped = x / (1 + abs(x))
  end function

  subroutine relax(grid, next, n, change, hits)
    integer, intent(in) :: n
    real(8), intent(inout) :: grid(n, n), next(:, :)
    real(8), intent(out) :: change
    integer, intent(inout) :: hits
    real(8) :: mean
    integer :: i, j
    change = 0
    !$acc data copy(grid, hits) create(next(2:n, :))
    !$acc parallel loop gang vector collapse(2) private(mean) reduction(max:change) async(1)
    do j = 2, n - 1
      do i = 2, n - 1
        mean = (grid(i - 1, j) + grid(i + 1, j)) / 2
        next(i, j) = damped(mean) * weights(1)
        change = max(change, abs(mean - grid(i, j)))
        !$acc atomic update
        hits = hits + 1
      end do
    end do
    !$acc wait(1)
    !$acc kernels if(n > 4)
    grid = next
    !$acc end kernels
    !$acc update self(grid(1:2, 1))
    !$acc end data
  end subroutine
end module
