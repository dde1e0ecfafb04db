// Structs that refer to themselves, unions, bit fields, enums, globals and function pointers.
typedef unsigned long size_t;
void *malloc(size_t);
void free(void *);
int printf(const char *, ...);

enum colour { RED, BLACK = 7, UNSET = -1 };
struct forest;
struct node {
  struct node *left, *right;
  struct forest *home;
  enum colour colour;
  unsigned height : 5, dirty : 1;
  union { long whole; double real; char text[8]; } key;
};
struct forest { struct node *roots[4]; int (*compare)(const struct node *, const struct node *); };
struct __attribute__((packed)) header { char kind; int length; };
struct matrix { double cell[3][3]; };

static int by_key(const struct node *a, const struct node *b) {
  return (a->key.whole > b->key.whole) - (a->key.whole < b->key.whole);
}

struct node sentinel = {&sentinel, &sentinel, 0, BLACK, 0, 0, {42}};
struct forest woods = {{&sentinel}, by_key};
const struct header headers[] = {{'a', 1}, {'b', 2}};
const char *const names[] = {"red", "bl\xc3\xa4" "ck\n"};
const float weights[2][3] = {{0.5f, 0.25f, 0.1f}, {1e-9f, -2, 3}};
_Thread_local int depth;
__attribute__((weak, visibility("hidden"), section(".counters"))) long visits;
extern long visits_again __attribute__((alias("visits")));

struct node *insert(struct node *at, struct node *fresh) {
  if (at == &sentinel) return fresh;
  depth++;
  if (woods.compare(fresh, at) < 0) at->left = insert(at->left, fresh);
  else at->right = insert(at->right, fresh);
  at->height++;
  return at;
}

void release(struct node *at) {
  if (at == &sentinel) return;
  release(at->left);
  release(at->right);
  free(at);
}

struct node *copy(const struct node *from) {
  struct node *to = malloc(sizeof *to);
  if (__builtin_expect(!to, 0)) __builtin_trap();
  *to = *from;
  printf("%s %f\n", names[from->colour == BLACK], from->key.real);
  return to;
}

struct matrix transposed(struct matrix m) {
  struct matrix result = {0};
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++) result.cell[i][j] = m.cell[j][i];
  return result;
}

__attribute__((constructor)) static void start(void) { visits = printf("start\n"); }
