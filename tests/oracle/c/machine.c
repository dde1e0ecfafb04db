// Switches, computed jumps, variable arguments, atomics, vectors, wide numbers and assembly.
typedef float floats __attribute__((vector_size(16)));
typedef int ints __attribute__((vector_size(16)));
void report(const char *, ...);
void fill(int *, int);

int step(int opcode, int a, int b) {
  switch (opcode) {
  case -3: return a + b;
  case 1: return a / b;
  case 2: report("shift %d", b); // Falls through.
  case 40: return a >> b;
  case 1000: return __builtin_popcount(a) + __builtin_clz(b);
  default: __builtin_unreachable();
  }
}

int run(const unsigned char *code) {
  static void *const handlers[] = {&&add, &&twice, &&stop};
  int total = 0;
  goto *handlers[*code++];
add:
  total += *code++;
  goto *handlers[*code++];
twice:
  total *= 2;
  goto *handlers[*code++];
stop:
  return total;
}

double mean(int count, ...) {
  __builtin_va_list rest;
  __builtin_va_start(rest, count);
  double total = 0;
  for (int i = 0; i < count; i++) total += __builtin_va_arg(rest, double);
  __builtin_va_end(rest);
  return total / count;
}

long ticket;
int take(int *lock, volatile short *port) {
  int expected = 0;
  while (!__atomic_compare_exchange_n(lock, &expected, 1, 1, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED)) expected = 0;
  *port = __atomic_fetch_add(&ticket, 1, __ATOMIC_SEQ_CST);
  __atomic_thread_fence(__ATOMIC_RELEASE);
  __atomic_store_n(lock, 0, __ATOMIC_RELEASE);
  __asm__ volatile("" : "+r"(expected) : : "memory");
  return __atomic_load_n(lock, __ATOMIC_ACQUIRE) + expected;
}

floats blend(floats a, floats b, ints picks) {
  floats mixed = __builtin_shufflevector(a, b, 0, 5, 2, -1) * (floats){1, 2, 3, 0.1f};
  mixed[3] = a[picks[0] & 3];
  return mixed + __builtin_convertvector(picks > 0, floats);
}

void scale(float *restrict to, const float *restrict from, unsigned count) {
#pragma clang loop vectorize_width(4) interleave_count(2)
  for (unsigned i = 0; i < count; i++) to[i] += 2.5f * __builtin_fabsf(from[i]);
}

int largest(int count) {
  int items[count], best = -1;
  fill(items, count);
  for (int i = 0; i < count; i++) best = items[i] > best ? items[i] : best;
  return best;
}

long double widened(unsigned __int128 n, _Complex double z, _Bool flip) {
  long product;
  if (__builtin_mul_overflow((long)n, (long)(n >> 64), &product)) return 0.1L;
  return flip ? -__real__ z : (long double)product * __imag__ z;
}
