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
#define ROWS(items) items, sizeof *(items), sizeof(items) / sizeof *(items), &count

/* Calls a function whose last argument is its answer, and checks that answer. */
#define GIVES(type, expected, function, ...) \
    do { \
        type given_; \
        CHECK(function(__VA_ARGS__, &given_) == TG_OK && given_ == (expected)); \
    } while (0)

void failed(const char *file, int line, const char *what);
TgWorld flat_world(void);

void rectangles_give_the_results_of_win32(const char *table);
void test_hits(void);
void test_time(void);
void test_input(void);
void test_in_2d(void);
void test_in_3d(void);
void test_ground(void);
void test_misuse(void);
