subroutine tally(samples, bins, n, total)
  type :: span
    real :: low, high
  end type
  integer, intent(in) :: n
  real, intent(inout) :: samples(n)
  integer, intent(inout) :: bins(8)
  real, intent(out) :: total
  type(span) :: seen
  integer :: i, bin
  total = 0
  seen = span(0, 1)
  !$omp parallel do private(bin) firstprivate(seen) reduction(+:total) schedule(dynamic, 4)
  do i = 1, n
    total = total + samples(i) * seen%high
    select case (int(samples(i)))
    case (:0)
      bin = 1
    case (1:6)
      bin = int(samples(i)) + 1
    case default
      bin = 8
    end select
    !$omp atomic
    bins(bin) = bins(bin) + 1
  end do
  !$omp parallel
  !$omp single
  !$omp task depend(out:total)
  where (samples < 0) samples = 0
  !$omp end task
  !$omp end single
  !$omp critical (report)
  print *, "100% of {samples} // @total", sum(samples)
  !$omp end critical (report)
  !$omp end parallel
  !$omp target teams distribute parallel do map(tofrom:samples)
  do i = 1, n
    samples(i) = samples(i) / total
  end do
end subroutine
