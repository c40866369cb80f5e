/* What the C tests share. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tegotae.h>

#define CHECK(truth) ((truth) ? (void)0 : failed(__FILE__, __LINE__, #truth))
#define OK(call) CHECK((call) == TG_OK)
#define FAILS(code, call) CHECK((call) == TG_ERROR_##code && tg_last_status() == TG_ERROR_##code)
#define NEAR(a, b) (fabs((double)(a) - (double)(b)) < 1e-4)
#define OUT(answer) &(answer), sizeof(answer)
#define LIST(items) items, sizeof(items) / sizeof *(items), &count

void failed(const char *file, int line, const char *what);
TgWorld flat_world(void);

void rectangles_give_the_results_of_win32(const char *table);
void test_hits(void);
void test_worlds(void);
void test_sim(void);
void test_misuse(void);
