!mod$ v1 sum:0384bce7b773150b
module field
real(8)::weights(1_8:16_8)
!$acc declare create(weights)
contains
function damped(x)
real(8),intent(in)::x
real(8)::damped
!$acc routine seq
end
subroutine relax(grid,next,n,change,hits)
integer(4),intent(in)::n
real(8),intent(inout)::grid(1_8:int(n,kind=8),1_8:int(n,kind=8))
real(8),intent(inout)::next(:,:)
real(8),intent(out)::change
integer(4),intent(inout)::hits
end
end
