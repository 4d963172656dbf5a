// A frei0r plugin with a choice of faults, which TEST_FAULT names.
#include <stdlib.h>
#include <string.h>
#pragma GCC visibility push(default)
#include <frei0r.h>

typedef struct {
    int width;
    int height;
    double amount;
} Invert;

static int has(const char* fault) {
    const char* chosen = getenv("TEST_FAULT");
    return chosen != NULL && strcmp(chosen, fault) == 0;
}

int f0r_init(void) {
    return 1;
}
void f0r_deinit(void) {}

void f0r_get_plugin_info(f0r_plugin_info_t* info) {
    *info = (f0r_plugin_info_t){
        "Invert red", "", F0R_PLUGIN_TYPE_FILTER, F0R_COLOR_MODEL_BGRA8888, 1, 1, 0, 1, NULL};
}

void f0r_get_param_info(f0r_param_info_t* info, int param_index) {
    (void)param_index;
    *info = (f0r_param_info_t){"Max. amount", F0R_PARAM_DOUBLE, NULL};
}

f0r_instance_t f0r_construct(unsigned width, unsigned height) {
    Invert* made = malloc(sizeof *made);
    *made = (Invert){(int)width, (int)height, 1};
    return made;
}

void f0r_destruct(f0r_instance_t instance) {
    free(instance);
}

void f0r_set_param_value(f0r_instance_t instance, f0r_param_t param, int param_index) {
    (void)param_index;
    ((Invert*)instance)->amount = *(double*)param;
}

void f0r_get_param_value(f0r_instance_t instance, f0r_param_t param, int param_index) {
    (void)param_index;
    *(double*)param = ((Invert*)instance)->amount;
}

// As a plugin that parses a file does, and then keeps a row for each field.
static void overrun_own_memory(const Invert* own) {
    for (int i = 0; i < 5000; ++i) {
        void* volatile token = malloc(16);
        free(token);
    }
    volatile char* rows = malloc((size_t)(own->height / 2) * 4096);
    rows[(size_t)((own->height - 1) / 2) * 4096] = 1;
    free((void*)rows);
}

void f0r_update(f0r_instance_t instance, double time, const uint32_t* inframe, uint32_t* outframe) {
    (void)time;
    const Invert* own = instance;
    const int rows = has("eight_rows") ? (own->height + 7) / 8 * 8
                     : has("last_row") ? own->height - 1
                                       : own->height;
    const uint32_t red = (uint32_t)(255 * own->amount) << 16;
    const int back = has("row_above") ? own->width : 0;
    for (int i = 0; i < rows * own->width; ++i)
        outframe[i] = inframe[i - back] ^ red;
    if (has("scribble"))
        *(uint32_t*)inframe ^= 1;
    if (has("own_memory"))
        overrun_own_memory(own);
    if (has("chance"))
        outframe[0] = (uint32_t)rand() * 2654435761U;
    if (has("abort") && own->height == 486)
        abort();
}
